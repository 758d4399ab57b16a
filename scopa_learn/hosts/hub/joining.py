"""A hub's pages for logging in and out, and for joining a class the first time."""

from typing import Any

from jupyterhub.services.auth import HubOAuthCallbackHandler

from scopa_learn.hosts.hub.sign_in import HubSignIn
from scopa_learn.hosts.teach.name_form import NameForm
from scopa_learn.hosts.voila.plain_pages import PlainPage, show
from scopa_learn.store import StoreError


def joining_routes(sign_in: HubSignIn) -> list[Any]:
    """These pages, as Tornado's routes."""
    pages = {"/logout": LogoutHandler, "/join/?": ClassCodeHandler, "/join/([^/]+)/?": OwnNameHandler}
    own = [(path, handler, {"sign_in": sign_in}) for path, handler in pages.items()]
    return [*own, ("/oauth_callback", CallbackHandler)]


class CallbackHandler(PlainPage, HubOAuthCallbackHandler):  # type: ignore[misc]
    """Where the hub sends a browser after its login. It is the hub's own, with our pages for its errors."""


class LogoutHandler(PlainPage):
    """Signs out of the hub too, or the next person at this device would be let straight in."""

    def initialize(self, sign_in: HubSignIn) -> None:
        self.sign_in = sign_in

    def get(self) -> None:
        auth = self.sign_in.auth
        if self.get_signed_cookie(auth.cookie_name):
            self.sign_in.end_session()
        auth.clear_cookie(self)
        # Not a redirect: the app would stay open while its server stops, reload, and cancel the signing out.
        self.set_header("Refresh", f"0; url={auth.hub_prefix}logout")
        show(self, "logging_out")


class _HubJoiningPage(NameForm):
    """A page for a user who is logged in, and is in no class yet."""

    def initialize(self, sign_in: HubSignIn) -> None:
        self.sign_in, self.store, self.limits = sign_in, sign_in.store, sign_in.limits
        self.login = self.address = self.browser = sign_in.login

    def prepare(self) -> None:
        if not self.sign_in.user(self):
            self.sign_in.ask_who(self)
        elif self.sign_in.token(self):
            self.redirect(self.sign_in.auth.base_url, status=303)

    def ask_for_code(self, **values: Any) -> None:
        show(self, "class_code", login=self.login, **values)


class ClassCodeHandler(_HubJoiningPage):
    def get(self) -> None:
        self.sign_in.ask_who(self)

    def post(self) -> None:
        group = self.group(self.get_body_argument("code", ""))
        self.redirect(f"{self.sign_in.auth.base_url}join/{group.code}", status=303)


class OwnNameHandler(_HubJoiningPage):
    def get(self, code: str) -> None:
        self.ask_for_name("own_name", self.group(code), login=self.login)

    def post(self, code: str) -> None:
        group = self.group(code)
        try:
            pupil = self.claim_name(group)
        except StoreError as error:
            self.ask_for_name("own_name", group, login=self.login, status=409, error=str(error))
        else:
            self.save_language(pupil.id)
            self.redirect(self.sign_in.auth.base_url, status=303)
