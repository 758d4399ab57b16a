"""How the server tells its visitors apart. Each way of signing in is a `SignIn`."""

from dataclasses import dataclass
from typing import Protocol

from tornado.web import HTTPError, RequestHandler

from scopa_learn.hosts.voila.address import OWN_NAMES


@dataclass(frozen=True, slots=True)
class Visitor:
    token: str  # of the session: one person in one browser
    person: int
    is_teacher: bool = False


class SignIn(Protocol):
    def answers_to(self, host_name: str) -> bool:
        """Whether this is one of the server's names."""

    def token(self, handler: RequestHandler) -> str | None:
        """The session that the request proves to be its own, even one that has ended."""

    def visitor(self, token: str) -> Visitor | None:
        """Whose session this is, while it lasts."""

    def ask_who(self, handler: RequestHandler) -> None:
        """Answer a request for the app from someone who has no session."""


class NoSignIn:
    """Lets everyone in: on loopback they are all the computer's owner."""

    def answers_to(self, host_name: str) -> bool:
        return host_name in OWN_NAMES

    def token(self, handler: RequestHandler) -> str:
        return "owner"

    def visitor(self, token: str) -> Visitor:
        return Visitor(token, 0)

    def ask_who(self, handler: RequestHandler) -> None:
        raise HTTPError(403)
