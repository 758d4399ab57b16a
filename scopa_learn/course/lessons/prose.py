"""A lesson's prose, with its pictures, as the app shows it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping
from functools import cache
from html import unescape

from markupsafe import Markup

from scopa_learn.course.lessons.notebook import Cell
from scopa_learn.course.lessons.pictures import PictureError, Pictures
from scopa_learn.i18n import _, language
from scopa_learn.paths import notebooks_dir

RENDERED = "prose.json"  # among the notebooks of a static site, which has no Markdown libraries
_WEB = re.compile(r"(?:https?|mailto):", re.IGNORECASE)
# These three are for cleaned HTML, whose attributes always have double quotes.
_PICTURE = re.compile(r'<img((?: [\w-]+="[^"]*")*)>')
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
_TAG = re.compile(r"""<(?:[^">]|"[^"]*")*>""")
_HEADING = re.compile(r"<h1\b.*?</h1>", re.DOTALL)


class Passage:
    """Markdown cells, to draw in a template. It is false when there are none.

    A first heading that is only the lesson's `title` is left out, as the page shows that already.
    """

    def __init__(self, cells: Iterable[Cell] = (), title: str = "") -> None:
        self._cells, self._title = tuple(cells), title
        self._drawn: dict[str, Markup] = {}  # by language, so that a tap reads no picture again

    def __html__(self) -> Markup:
        if language() not in self._drawn:
            pictures = Pictures()
            html = "".join(
                cell.html or _with_pictures(to_html(cell.text), cell, pictures) for cell in self._cells
            )
            if (heading := _HEADING.search(html)) and _plain(heading[0]) == str(self._title):
                html = html.replace(heading[0], "", 1)
            self._drawn[language()] = Markup(re.sub(r"(</?h)1\b", r"\g<1>2", html).strip())
        return self._drawn[language()]

    def __bool__(self) -> bool:
        return bool(self.__html__())

    def __contains__(self, html: str) -> bool:
        return html in self.__html__()


def to_html(markdown: str) -> str:
    """One cell as clean HTML."""
    if (html := _rendered().get(markdown)) is not None:
        return html
    from scopa_learn.course.lessons.markdown import render

    return render(markdown)


@cache
def _rendered() -> dict[str, str]:
    """The HTML of each cell's text, if that was made beforehand."""
    path = notebooks_dir() / RENDERED
    return json.loads(path.read_bytes()) if path.exists() else {}


def heading_and_opening(cells: Iterable[Cell]) -> tuple[str, str]:
    """The first heading and the first paragraph, as plain text."""
    heading = opening = ""
    for cell in cells:
        html = to_html(cell.source)
        heading = heading or _first(r"h[1-6]", html)
        opening = opening or _first("p", html)
        if heading and opening:
            break
    return heading, opening


def _first(tag: str, html: str) -> str:
    found = re.finditer(rf"<({tag})\b.*?</\1>", html, re.DOTALL)
    return next(filter(None, (_plain(element[0]) for element in found)), "")


def _plain(html: str) -> str:
    return " ".join(unescape(_TAG.sub("", html.replace("<br>", " "))).split())


def _with_pictures(html: str, cell: Cell, pictures: Pictures) -> str:
    def draw(found: re.Match[str]) -> str:
        attributes = {name: unescape(value) for name, value in _ATTRIBUTE.findall(found[1])}
        return _picture({"alt": "", "src": ""} | attributes, cell, pictures)

    return _PICTURE.sub(draw, html)


def pictures_in(markdown: str) -> list[str]:
    """The address of each picture that is not on the web."""
    tags = (dict(_ATTRIBUTE.findall(found)) for found in _PICTURE.findall(to_html(markdown)))
    return [address for tag in tags if not _WEB.match(address := unescape(tag.get("src", "")))]


def _picture(attributes: Mapping[str, str], cell: Cell, pictures: Pictures) -> Markup:
    address, name = attributes["src"], attributes["alt"]
    if _WEB.match(address):  # the app fetches nothing from outside
        link = Markup('<a target="_blank" rel="noopener noreferrer" href="{}">{}</a>')
        return link.format(address, _("Picture on the web: {name}").format(name=name or address))
    try:
        shown = {**attributes, "src": pictures.read(address, cell)}
    except PictureError as error:
        return Markup('<span class="sl-missing">{}</span>').format(error)
    return Markup("<img {}>").format(
        Markup(" ").join(Markup('{}="{}"').format(*pair) for pair in shown.items())
    )
