"""Signing in to `scopa-learn teach`: a signed cookie, earned with a code or with the teacher's link."""

import secrets
import socket
from ipaddress import ip_address

from tornado.web import RequestHandler, create_signed_value, decode_signed_value

from scopa_learn.hosts.teach.code_limits import CodeLimits
from scopa_learn.hosts.teach.teacher_key import TeacherKey
from scopa_learn.hosts.voila.address import OWN_NAMES
from scopa_learn.hosts.voila.plain_pages import show
from scopa_learn.hosts.voila.sign_in import Visitor
from scopa_learn.store import Store
from scopa_learn.store.sessions import TERM

SESSION_COOKIE = "scopa_session"
_BROWSER_COOKIE = "scopa_browser"


class CodeSignIn:
    """Knows a visitor by their cookie. `host` is the name or address that pupils are given."""

    def __init__(self, store: Store, host: str) -> None:
        self.store = store
        self.limits = CodeLimits()
        self._secret = store.sessions.server_key("cookie")
        self.teacher_key = TeacherKey()
        computer = socket.gethostname().lower()
        self._names = {*OWN_NAMES, host.lower(), computer, f"{computer.partition('.')[0]}.local"}

    def answers_to(self, host_name: str) -> bool:
        try:
            ip_address(host_name.strip("[]"))  # unlike a name, another site cannot point it here
        except ValueError:
            return host_name in self._names
        return True

    def token(self, handler: RequestHandler) -> str | None:
        cookie = handler.get_cookie(SESSION_COOKIE)
        token = decode_signed_value(self._secret, SESSION_COOKIE, cookie, TERM.days, min_version=2)
        return token.decode() if token else None

    def visitor(self, token: str) -> Visitor | None:
        identity = self.store.sessions.find(token)
        return Visitor(token, identity.learner_id, identity.is_teacher) if identity else None

    def ask_who(self, handler: RequestHandler) -> None:
        self.browser(handler)
        show(handler, "code", typed="")

    def set_cookie(self, handler: RequestHandler, token: str, *, own_device: bool = False) -> None:
        """Sign this browser in, for a term on one's own device and else until it closes or the day ends.

        Whoever used this browser before is signed out, in every tab.
        """
        if (before := self.token(handler)) and before != token:
            self.store.sessions.end(before)
        if own_device:
            self.store.sessions.keep(token)
        cookie = create_signed_value(self._secret, SESSION_COOKIE, token)
        days = TERM.days if own_device else None
        handler.set_cookie(SESSION_COOKIE, cookie, expires_days=days, httponly=True, samesite="Lax")

    def browser(self, handler: RequestHandler) -> str:
        """A mark that tells apart the browsers behind one address. It lets nobody in."""
        if not (mark := handler.get_cookie(_BROWSER_COOKIE)):
            mark = secrets.token_urlsafe(16)
            handler.set_cookie(_BROWSER_COOKIE, mark, httponly=True, samesite="Lax")
        return mark[:32]
