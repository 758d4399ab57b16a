"""The pages by which a pupil joins, with a code and then a name. The teacher has a link instead."""

from typing import Any

from scopa_learn.hosts.teach.name_form import NameForm
from scopa_learn.hosts.teach.sign_in import CodeSignIn
from scopa_learn.hosts.voila.address import LOOPBACK
from scopa_learn.hosts.voila.plain_pages import show
from scopa_learn.i18n import _
from scopa_learn.store import StoreError
from scopa_learn.store.classes import SchoolClass
from scopa_learn.store.codes import spaced
from scopa_learn.store.pupils import Pupil
from scopa_learn.store.sessions import Identity


def joining_routes(sign_in: CodeSignIn) -> list[Any]:
    """These pages, as Tornado's routes."""
    pages = {
        "/join/?": CodeHandler,
        "/join/([^/]+)/?": NameHandler,
        "/welcome": WelcomeHandler,
        "/teacher(?:/([^/]*))?": TeacherHandler,
    }
    return [(path, handler, {"sign_in": sign_in}) for path, handler in pages.items()]


class _JoiningPage(NameForm):
    def initialize(self, sign_in: CodeSignIn) -> None:
        self.sign_in, self.store, self.limits = sign_in, sign_in.store, sign_in.limits

    def prepare(self) -> None:
        self.address, self.browser = str(self.request.remote_ip), self.sign_in.browser(self)

    def identity(self) -> Identity | None:
        token = self.sign_in.token(self)
        return self.store.sessions.find(token) if token else None

    def pupil(self, identity: Identity | None) -> Pupil | None:
        if identity and identity.group:
            return self.store.pupils.find(identity.group.id, identity.learner_id)
        return None

    def ask_for_code(self, **values: Any) -> None:
        show(self, "code", **values)

    def start_session(self, learner_id: int) -> str:
        self.save_language(learner_id)
        return self.store.sessions.start(learner_id)


class CodeHandler(_JoiningPage):
    """Takes a class's code or a personal one in the same box, so nobody has to know which they hold."""

    def get(self) -> None:
        self.sign_in.ask_who(self)

    def post(self) -> None:
        typed = self.get_body_argument("code", "")
        self.require_tries_left(typed)
        if group := self.store.classes.by_code(typed):
            self.redirect(f"/join/{group.code}", status=303)
        elif learner_id := self.store.pupils.by_code(typed):
            self.sign_in.set_cookie(self, self.start_session(learner_id))
            self.redirect("/welcome?back=yes", status=303)
        else:
            self.refuse_code(typed)


class NameHandler(_JoiningPage):
    def get(self, code: str) -> None:
        self._ask(self.group(code))

    def post(self, code: str) -> None:
        group = self.group(code)
        claim = self.browser, group.id, self.picked_pupil, self.typed_name
        token = self.limits.repeated_claim(claim)
        if not token or not self.sign_in.visitor(token):
            try:
                token = self.start_session(self._claim(group).id)
            except StoreError as error:
                self._ask(group, status=409, error=str(error))
                return
            self.limits.remember_claim(claim, token)
        self.sign_in.set_cookie(self, token)
        self.redirect("/welcome", status=303)

    def _claim(self, group: SchoolClass) -> Pupil:
        if self.picked_pupil:
            return self.claim_name(group)
        if not self.limits.typed_names.allows(self.address):
            raise StoreError(_("Too many new names at once. Wait a minute, then try again."))
        pupil = self.claim_name(group)
        self.limits.typed_names.count(self.address)
        return pupil

    def _ask(self, group: SchoolClass, **values: Any) -> None:
        identity = self.identity()
        is_teacher = bool(identity and identity.is_teacher)
        self.ask_for_name("name", group, is_teacher=is_teacher, pupil=self.pupil(identity), **values)


class WelcomeHandler(_JoiningPage):
    """Gives a new pupil their personal code, and asks every pupil whose device this is."""

    def get(self) -> None:
        if (pupil := self.pupil(self.identity())) and pupil.code:
            is_back = bool(self.get_query_argument("back", ""))
            show(self, "welcome", pupil=pupil, code="" if is_back else spaced(pupil.code))
        else:
            self.redirect("/", status=303)

    def post(self) -> None:
        if self.pupil(self.identity()) and (token := self.sign_in.token(self)):
            self.sign_in.set_cookie(self, token, own_device=True)
        self.redirect("/", status=303)


class TeacherHandler(_JoiningPage):
    """Signs the teacher in and redirects, so that the key does not stay in sight on the projector."""

    def get(self, key: str | None) -> None:
        identity, may_try = self.identity(), self.limits.teacher_keys.allows(self.address)
        is_right = bool(key and may_try and self.sign_in.teacher_key.use(key))
        if identity and identity.is_teacher:
            self._let_in(self.sign_in.token(self) if is_right else None)
        elif is_right:
            self._let_in(self.store.sessions.start(self.store.profiles.last_used(), teacher=True))
        elif not key:
            show(self, "teacher", is_wrong=False)
        elif not may_try:
            show(self, "wait", status=429, reason="TOO_FAST")
        else:
            self.limits.teacher_keys.count(self.address)
            show(self, "teacher", status=403, is_wrong=True)

    def _let_in(self, token: str | None) -> None:
        if token:  # any computer but the one that serves the class may be shared
            self.sign_in.set_cookie(self, token, own_device=self.address == LOOPBACK)
        self.redirect("/#teach", status=303)
