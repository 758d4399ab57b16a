"""What all responses share: the guard on who is asking, safe headers and plain errors."""

from collections.abc import Callable
from typing import Any

from tornado.httputil import HTTPMessageDelegate, HTTPServerRequest
from tornado.web import Application, HTTPError, RequestHandler

from scopa_learn.hosts.voila.address import is_trusted
from scopa_learn.i18n import N_, in_every_language
from scopa_learn.i18n.choosing import best_language

# Widgets arrive as inline styles and blob modules. The point is that nothing outside can be reached.
_POLICY = (
    "default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


class Handler(RequestHandler):
    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("Cache-Control", "no-store")
        self.set_header("Content-Security-Policy", _POLICY)
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("X-Content-Type-Options", "nosniff")
        for name, value in self.settings.get("added_headers", {}).items():
            self.set_header(name, value)

    def compute_etag(self) -> None:
        return None  # a response is cached either for good or not at all

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        if status_code == 403:
            text = N_("Open Scopa Learn at the address shown in its terminal.")
        elif status_code < 500:
            text = N_("Scopa Learn has no such page.")
        else:
            text = N_("Something went wrong. Please try again.")
        self.finish(in_every_language(text)[best_language(self.request.headers.get("Accept-Language", ""))])


class _Refusal(Handler):
    def initialize(self, status: int) -> None:
        self._status = status

    def prepare(self) -> None:
        raise HTTPError(self._status)


class GuardedApplication(Application):
    """Refuses a foreign request before any handler sees it, those added later included."""

    def __init__(self, routes: list[Any], answers_to: Callable[[str], bool], **settings: Any) -> None:
        self._answers_to = answers_to
        super().__init__([*routes, (".*", _Refusal, {"status": 404})], **settings)

    def find_handler(self, request: HTTPServerRequest, **kwargs: Any) -> HTTPMessageDelegate:  # type: ignore[override]
        if not is_trusted(request, self._answers_to):
            return self.get_handler_delegate(request, _Refusal, {"status": 403})
        return super().find_handler(request, **kwargs)

    def log_request(self, handler: RequestHandler) -> None:
        pass  # errors are logged where they are raised
