"""Signing in to one user's server on a JupyterHub: the hub says who is there, and whether they teach."""

from collections.abc import Sequence
from typing import Any

from jupyterhub.services.auth import HubOAuth
from tornado.httputil import url_concat
from tornado.web import Finish, RequestHandler

from scopa_learn.hosts.teach.code_limits import CodeLimits
from scopa_learn.hosts.voila.plain_pages import show
from scopa_learn.hosts.voila.sign_in import Visitor
from scopa_learn.store import Store


class HubSignIn:
    """Lets in only the hub's user `login`. Members of the hub's group `teachers` are teachers.

    The user is in `groups` whatever the hub reports.
    """

    def __init__(
        self,
        store: Store,
        auth: HubOAuth,
        *,
        login: str,
        teachers: str,
        host: str,
        groups: Sequence[str] = (),
    ) -> None:
        self.store, self.auth, self.login = store, auth, login
        self.limits = CodeLimits()
        self._teachers, self._host, self._groups = teachers, host, groups
        self._token = ""  # one session serves all the user's browsers, and never leaves the server

    def answers_to(self, host_name: str) -> bool:
        return host_name == self._host

    def user(self, handler: RequestHandler) -> dict[str, Any] | None:
        """The hub's record of who is asking, or None if they are not logged in.

        `HubOAuth.get_user` would want an XSRF token that Voilà does not send. `is_trusted` does that job.
        """
        if not (cookie := handler.get_signed_cookie(self.auth.cookie_name)):
            return None
        user: dict[str, Any] | None = self.auth.user_for_token(
            cookie.decode(), session_id=self.auth.get_session_id(handler)
        )
        # The hub lets its administrators into any server, where they would play as its owner.
        if user and not (
            user["name"] == self.login and self.auth.check_scopes(self.auth.access_scopes, user)
        ):
            show(handler, "stranger", status=403)
            raise Finish
        return user

    def token(self, handler: RequestHandler) -> str | None:
        if not (user := self.user(handler)):
            return None
        is_teacher = self._teachers in [*user["groups"], *self._groups]
        if not (known := self.visitor(self._token)) or known.is_teacher != is_teacher:
            self.end_session()
            logins = self.store.logins
            if learner_id := logins.teacher(self.login) if is_teacher else logins.pupil(self.login):
                self._token = self.store.sessions.start(learner_id, teacher=is_teacher, lasting=None)
        return self._token or None

    def visitor(self, token: str) -> Visitor | None:
        identity = self.store.sessions.find(token) if token else None
        return Visitor(token, identity.learner_id, identity.is_teacher) if identity else None

    def ask_who(self, handler: RequestHandler) -> None:
        if self.user(handler):
            show(handler, "class_code", typed="", login=self.login)
        else:
            self._send_to_login(handler)

    def end_session(self) -> None:
        if self._token:
            self.store.sessions.end(self._token)
            self._token = ""

    def _send_to_login(self, handler: RequestHandler) -> None:
        """The hub sends the browser back to /oauth_callback, and that to the page which was asked for."""
        verifier, challenge, method = self.auth.generate_pkce_code_challenge()
        state = self.auth.set_state_cookie(handler, next_url=handler.request.uri, code_verifier=verifier)
        query = {"state": state, "code_challenge": challenge, "code_challenge_method": method}
        handler.redirect(url_concat(self.auth.login_url, query))
