"""The way in on a hub: its login, and then, the first time, a class's code and a name."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jupyterhub.services.auth import HubOAuth, HubOAuthCallbackHandler
from tornado.httputil import url_concat
from tornado.web import Finish, RequestHandler

from scopa_learn.hosts.teach.joining import FormPage, free_names
from scopa_learn.hosts.voila.plain_pages import PlainPage, chosen_language, show, speaking_to
from scopa_learn.i18n import _
from scopa_learn.pages.ids import read_id
from scopa_learn.store import StoreError
from scopa_learn.store.classes import Group
from scopa_learn.store.pupils import LONGEST_PUPIL_NAME

if TYPE_CHECKING:
    from scopa_learn.hosts.hub.sign_in import HubSignIn


def send_to_login(handler: RequestHandler, auth: HubOAuth) -> None:
    """The hub sends the browser back to `CallbackHandler`, and that to the page which was asked for."""
    verifier, challenge, method = auth.generate_pkce_code_challenge()
    state = auth.set_state_cookie(handler, next_url=handler.request.uri, code_verifier=verifier)
    query = {"state": state, "code_challenge": challenge, "code_challenge_method": method}
    handler.redirect(url_concat(auth.login_url, query))


class CallbackHandler(PlainPage, HubOAuthCallbackHandler):  # type: ignore[misc]
    """The hub's own, with our pages for its errors."""


class LogoutHandler(PlainPage):
    """Signs out of the hub too, or the next person at this device would be let straight in."""

    def initialize(self, door: HubSignIn) -> None:
        self.door = door

    def get(self) -> None:
        if self.get_signed_cookie(self.door.auth.cookie_name):
            self.door.end_session()
        self.door.auth.clear_cookie(self)
        # Not a redirect: the app would stay open while its server stops, reload, and cancel the signing out.
        self.set_header("Refresh", f"0; url={self.door.auth.hub_prefix}logout")
        show(self, "hub_leaving")


class _Joining(FormPage):
    """Only for a pupil who is in no class."""

    def initialize(self, door: HubSignIn) -> None:
        self.door, self.store, self.login = door, door.store, door.login

    def prepare(self) -> None:
        if not self.door.user(self):
            self.door.ask_who(self)
        elif self.door.token(self):
            self.redirect(self.door.auth.base_url, status=303)

    def group(self, code: str) -> Group:
        may_try = self.door.guesses.allows(self.login, self.login)
        if may_try and (group := self.store.classes.by_code(code)):
            return group
        with speaking_to(self):
            if may_try:
                self.door.guesses.count_wrong(self.login, self.login)
                error = _("That code is not right. Check it and try again.")
            else:
                error = _("Too many wrong codes. Wait a minute, then try again.")
        show(self, "hub_code", status=404 if may_try else 429, error=error, typed=code, login=self.login)
        raise Finish


class ClassCodeHandler(_Joining):
    def get(self) -> None:
        self.door.ask_who(self)

    def post(self) -> None:
        group = self.group(self.get_body_argument("code", ""))
        self.redirect(f"{self.door.auth.base_url}join/{group.code}", status=303)


class OwnNameHandler(_Joining):
    def get(self, code: str) -> None:
        self._ask(self.group(code))

    def post(self, code: str) -> None:
        group, pupils = self.group(code), self.store.pupils
        picked, typed = self.get_body_argument("pupil", ""), self.get_body_argument("name", "")
        try:
            with speaking_to(self):
                if pupil_id := read_id(picked):
                    pupil = pupils.claim(group.id, pupil_id, self.login)
                else:
                    self.offer_listed_names(group, typed, self.login)
                    pupil = pupils.join_as(group.id, typed, self.login)
        except StoreError as error:
            self._ask(group, status=409, error=str(error), typed=typed)
            return
        if language := chosen_language(self):
            self.store.of(pupil.id).save_setting("language", language)
        self.redirect(self.door.auth.base_url, status=303)

    def _ask(self, group: Group, *, status: int = 200, error: str = "", typed: str = "") -> None:
        values = {"group": group, "free": free_names(self.store, group), "longest": LONGEST_PUPIL_NAME}
        show(self, "hub_name", status=status, error=error, typed=typed, login=self.login, **values)
