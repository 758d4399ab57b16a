"""The way in: a code, then a name. The teacher has a link instead."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tornado.web import Finish

from scopa_learn.hosts.voila.address import LOOPBACK
from scopa_learn.hosts.voila.plain_pages import PlainPage, chosen_language, show, speaking_to
from scopa_learn.i18n import _
from scopa_learn.pages.ids import read_id
from scopa_learn.store import Store, StoreError
from scopa_learn.store.classes import Group
from scopa_learn.store.codes import spaced
from scopa_learn.store.names import name_key
from scopa_learn.store.pupils import LONGEST_PUPIL_NAME, Pupil
from scopa_learn.store.sessions import Identity

if TYPE_CHECKING:
    from scopa_learn.hosts.teach.sign_in import CodeSignIn

_LONGEST_FIELD = 200


def free_names(store: Store, group: Group) -> list[Pupil]:
    free = [pupil for pupil in store.pupils.of(group.id) if pupil.code is None and group.joining]
    return sorted(free, key=lambda pupil: name_key(pupil.name))


class FormPage(PlainPage):
    store: Store

    def decode_argument(self, value: bytes, name: str | None = None) -> str:
        return value.decode(errors="replace")[:_LONGEST_FIELD]

    def offer_listed_names(self, group: Group, typed: str, login: str | None = None) -> None:
        """Ask before adding a pupil who may be on the list already, under a slightly different name."""
        if not group.joining or not name_key(typed) or self.get_body_argument("new", ""):
            return
        alike = self.store.pupils.could_be(group.id, typed)
        if alike and not any(name_key(typed) in map(name_key, (each.name, each.label)) for each in alike):
            free = [pupil for pupil in alike if pupil.code is None]  # a claimed name is never shown
            show(self, "alike", group=group, typed=typed, listed=free, login=login)
            raise Finish


class _Entrance(FormPage):
    def initialize(self, door: CodeSignIn) -> None:
        self.door, self.store, self.guesses = door, door.store, door.guesses

    def prepare(self) -> None:
        self.address, self.browser = str(self.request.remote_ip), self.door.browser(self)

    def identity(self) -> Identity | None:
        token = self.door.token(self)
        return self.store.sessions.find(token) if token else None

    def pupil(self, identity: Identity | None) -> Pupil | None:
        if identity and identity.group:
            return self.store.pupils.find(identity.group.id, identity.learner_id)
        return None

    def require_tries_left(self, typed: str) -> None:
        """Even for a right code, or guessing could go on regardless."""
        if not self.guesses.allows(self.address, self.browser):
            with speaking_to(self):
                error = _("Too many wrong codes. Wait a minute, then try again.")
            show(self, "code", status=429, error=error, typed=typed)
            raise Finish

    def refuse_code(self, typed: str) -> Finish:
        self.guesses.count_wrong(self.address, self.browser)
        with speaking_to(self):
            error = _("That code is not right. Check it and try again.")
        show(self, "code", status=404, error=error, typed=typed)
        return Finish()

    def start_session(self, learner_id: int) -> str:
        if language := chosen_language(self):
            self.store.of(learner_id).save_setting("language", language)
        return self.store.sessions.start(learner_id)


class CodeHandler(_Entrance):
    """One box takes either kind of code, so that nobody has to know which they hold."""

    def get(self) -> None:
        self.door.ask_who(self)

    def post(self) -> None:
        typed = self.get_body_argument("code", "")
        self.require_tries_left(typed)
        if group := self.store.classes.by_code(typed):
            self.redirect(f"/join/{group.code}", status=303)
        elif learner_id := self.store.pupils.by_code(typed):
            self.door.sign_in(self, self.start_session(learner_id))
            self.redirect("/welcome?back=yes", status=303)
        else:
            raise self.refuse_code(typed)


class NameHandler(_Entrance):
    def get(self, code: str) -> None:
        self._ask(self._group(code))

    def post(self, code: str) -> None:
        group = self._group(code)
        picked, typed = self.get_body_argument("pupil", ""), self.get_body_argument("name", "")
        claim = self.browser, group.id, picked, typed
        token = self.guesses.repeated_claim(claim)
        if not token or not self.door.visitor(token):
            try:
                with speaking_to(self):
                    token = self.start_session(self._claim(group, picked, typed).id)
            except StoreError as error:
                self._ask(group, status=409, error=str(error), typed=typed)
                return
            self.guesses.remember_claim(claim, token)
        self.door.sign_in(self, token)
        self.redirect("/welcome", status=303)

    def _group(self, code: str) -> Group:
        self.require_tries_left(code)
        if not (group := self.store.classes.by_code(code)):
            raise self.refuse_code(code)
        return group

    def _claim(self, group: Group, picked: str, typed: str) -> Pupil:
        if pupil_id := read_id(picked):
            return self.store.pupils.claim(group.id, pupil_id)
        if not self.guesses.typed_names.allows(self.address):
            raise StoreError(_("Too many new names at once. Wait a minute, then try again."))
        self.offer_listed_names(group, typed)
        pupil = self.store.pupils.join_as(group.id, typed)
        self.guesses.typed_names.count(self.address)
        return pupil

    def _ask(self, group: Group, *, status: int = 200, error: str = "", typed: str = "") -> None:
        identity = self.identity()
        show(
            self,
            "name",
            status=status,
            error=error,
            typed=typed,
            longest=LONGEST_PUPIL_NAME,
            group=group,
            free=free_names(self.store, group),
            is_teacher=bool(identity and identity.is_teacher),
            pupil=self.pupil(identity),
        )


class WelcomeHandler(_Entrance):
    """Gives a new pupil their personal code, and asks every pupil whose device this is."""

    def get(self) -> None:
        if (pupil := self.pupil(self.identity())) and pupil.code:
            is_back = bool(self.get_query_argument("back", ""))
            show(self, "welcome", pupil=pupil, code="" if is_back else spaced(pupil.code))
        else:
            self.redirect("/", status=303)

    def post(self) -> None:
        if self.pupil(self.identity()) and (token := self.door.token(self)):
            self.door.sign_in(self, token, own_device=True)
        self.redirect("/", status=303)


class TeacherHandler(_Entrance):
    """Redirects at once, so that the key does not stay in an address bar that is on the projector."""

    def get(self, key: str | None) -> None:
        identity, may_try = self.identity(), self.guesses.teacher_keys.allows(self.address)
        is_right = bool(key and may_try and self.door.teacher_key.use(key))
        if identity and identity.is_teacher:
            self._let_in(self.door.token(self) if is_right else None)
        elif is_right:
            self._let_in(self.store.sessions.start(self.store.profiles.last_used(), teacher=True))
        elif not key:
            show(self, "teacher", is_wrong=False)
        elif not may_try:
            show(self, "wait", status=429, reason="TOO_FAST")
        else:
            self.guesses.teacher_keys.count(self.address)
            show(self, "teacher", status=403, is_wrong=True)

    def _let_in(self, token: str | None) -> None:
        if token:  # any computer but the one that serves the class may be shared
            self.door.sign_in(self, token, own_device=self.address == LOOPBACK)
        self.redirect("/#teach", status=303)
