"""The pages that need no kernel: joining, signing in, and being asked to wait."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup
from tornado.web import RequestHandler

from scopa_learn import art, i18n
from scopa_learn.hosts.voila.web import Handler
from scopa_learn.i18n.choosing import best_language

LANGUAGE_COOKIE = "scopa_language"
_HOSTS = Path(__file__).parents[2]
_TEMPLATE_FOLDERS = "voila/plain_pages", "voila/template", "teach", "hub"
_NO_ROOM = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}
_FAN = ("10c", "7d", "1s")

_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader([_HOSTS / folder for folder in _TEMPLATE_FOLDERS]),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(_=i18n._, language=i18n.language, languages=i18n.LANGUAGES)


class PlainPage(Handler):
    """A handler of a page that people open, which shows a fault as a page too."""

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        if status_code < 500:
            super().write_error(status_code, **kwargs)
        else:
            error = kwargs["exc_info"][1] if "exc_info" in kwargs else None
            is_full = isinstance(error, OSError) and error.errno in _NO_ROOM
            show(self, "wait", status=status_code, reason="DISK_FULL" if is_full else "FAULT")


def chosen_language(handler: RequestHandler) -> str | None:
    """What the visitor picked with the link on these pages, if anything."""
    code = handler.get_query_argument("language", None) or handler.get_cookie(LANGUAGE_COOKIE)
    return code if code in i18n.LANGUAGES else None


@contextmanager
def _in_language_of(handler: RequestHandler) -> Iterator[None]:
    """Put texts into the visitor's language. Await nothing inside: the language is the process's."""
    before = i18n.language()
    wishes = chosen_language(handler) or handler.request.headers.get("Accept-Language", "")
    i18n.set_language(best_language(wishes))
    try:
        yield
    finally:
        i18n.set_language(before)


def show(handler: RequestHandler, name: str, *, status: int = 200, error: str = "", **values: object) -> None:
    """Answer with the template of that name, in the visitor's language."""
    base = handler.settings.get("base_url", "/")
    if (code := chosen_language(handler)) and code != handler.get_cookie(LANGUAGE_COOKIE):
        handler.set_cookie(LANGUAGE_COOKIE, code, httponly=True, samesite="Lax")
    with _in_language_of(handler):
        html = _templates.get_template(f"{name}.html.j2").render(base=base, fan=_fan(), error=error, **values)
    handler.set_status(status)
    handler.write(html)


@cache
def _fan() -> list[Markup]:
    return [Markup(art.card_svg(card)) for card in _FAN]
