"""Checking a class's code and taking a pupil's name, as both `teach` and a hub do."""

from typing import Any, NoReturn

from tornado.web import Finish

from scopa_learn.hosts.teach.code_limits import CodeLimits
from scopa_learn.hosts.voila.plain_pages import PlainPage, chosen_language, show
from scopa_learn.i18n import _
from scopa_learn.pages.ids import read_id
from scopa_learn.store import Store
from scopa_learn.store.classes import SchoolClass
from scopa_learn.store.names import name_key
from scopa_learn.store.pupils import LONGEST_PUPIL_NAME, Pupil

_LONGEST_FIELD = 200


class NameForm(PlainPage):
    store: Store
    limits: CodeLimits
    address: str  # wrong codes are counted against this and against `browser`
    browser: str
    login: str | None = None  # on a hub

    def decode_argument(self, value: bytes, name: str | None = None) -> str:
        return value.decode(errors="replace")[:_LONGEST_FIELD]

    def ask_for_code(self, **values: Any) -> None:
        """Show the page that has the box for a code."""
        raise NotImplementedError

    def group(self, code: str) -> SchoolClass:
        """The class that has this code. Any other code ends the request."""
        self.require_tries_left(code)
        return self.store.classes.by_code(code) or self.refuse_code(code)

    def require_tries_left(self, typed: str) -> None:
        """End the request after too many wrong codes, even if this one is right, or guessing could go on."""
        if not self.limits.allows(self.address, self.browser):
            error = _("Too many wrong codes. Wait a minute, then try again.")
            self.ask_for_code(status=429, error=error, typed=typed)
            raise Finish

    def refuse_code(self, typed: str) -> NoReturn:
        self.limits.count_wrong(self.address, self.browser)
        self.ask_for_code(status=404, error=_("That code is not right. Check it and try again."), typed=typed)
        raise Finish

    @property
    def picked_pupil(self) -> int | None:
        return read_id(self.get_body_argument("pupil", ""))

    @property
    def typed_name(self) -> str:
        return self.get_body_argument("name", "")

    def ask_for_name(self, page: str, group: SchoolClass, **values: Any) -> None:
        free = [pupil for pupil in self.store.pupils.of(group.id) if pupil.code is None and group.joining]
        free.sort(key=lambda pupil: name_key(pupil.name))
        show(self, page, group=group, free=free, typed=self.typed_name, longest=LONGEST_PUPIL_NAME, **values)

    def claim_name(self, group: SchoolClass) -> Pupil:
        """The pupil whose name was picked or typed. Raises `StoreError` if it cannot be had."""
        if self.picked_pupil:
            return self.store.pupils.claim(group.id, self.picked_pupil, self.login)
        self._offer_listed_names(group, self.typed_name)
        return self.store.pupils.join_as(group.id, self.typed_name, self.login)

    def save_language(self, learner_id: int) -> None:
        if language := chosen_language(self):
            self.store.of(learner_id).save_setting("language", language)

    def _offer_listed_names(self, group: SchoolClass, typed: str) -> None:
        """Ask before adding a pupil who may be on the list already, under a slightly different name."""
        if not group.joining or not name_key(typed) or self.get_body_argument("new", ""):
            return
        alike = self.store.pupils.could_be(group.id, typed)
        if alike and not any(name_key(typed) in map(name_key, (each.name, each.label)) for each in alike):
            free = [pupil for pupil in alike if pupil.code is None]  # a claimed name is never shown
            show(self, "alike", group=group, typed=typed, listed=free, login=self.login)
            raise Finish
