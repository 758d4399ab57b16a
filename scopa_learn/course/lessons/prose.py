"""A lesson's Markdown as JupyterLab shows it, in HTML that can do nothing but be read."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import cache
from html import unescape
from typing import Any

import nh3
from markdown_it import MarkdownIt
from markupsafe import Markup, escape
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from scopa_learn.course.lessons.notebook import Cell
from scopa_learn.course.lessons.pictures import PictureError, Pictures
from scopa_learn.i18n import _, language


def _names(text: str) -> set[str]:
    return set(text.split())


_MATHML = _names(
    "math menclose mfrac mi mn mo mover mpadded mphantom mroot mrow mspace msqrt mstyle msub msubsup msup"
    " mtable mtd mtext mtr munder munderover"
)
_MATHML_ATTRIBUTES = _names(
    "accent columnalign display displaystyle fence linethickness mathvariant stretchy"
)
# No id, role, data- attribute or class of ours: those are how the page's script finds its actions.
_ATTRIBUTES = {
    "*": _names("align dir lang style title"),
    "a": {"href"},
    "details": {"open"},
    "font": {"color"},
    "img": _names("alt height src width"),
    "input": {"checked"},
    "ol": {"start"},
    **{tag: _names("colspan rowspan") for tag in ("td", "th")},
    **dict.fromkeys(_MATHML, _MATHML_ATTRIBUTES),
}
_CLASSES = {
    "div": _names("alert alert-danger alert-info alert-success alert-warning"),
    "li": {"task-list-item"},
}
# None that could lay the text over a button.
_STYLES = _names(
    "background-color border border-radius color font-family font-size font-style font-weight max-width"
    " padding text-align text-decoration vertical-align width"
)
_WEB = re.compile(r"(?:https?|mailto):", re.IGNORECASE)
# These two are for cleaned HTML, whose attributes always have double quotes.
_PICTURE = re.compile(r'<img((?: [\w-]+="[^"]*")*)>')
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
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
            html = "".join(_with_pictures(to_html(cell.text), cell, pictures) for cell in self._cells)
            if (heading := _HEADING.search(html)) and _plain(heading[0]) == str(self._title):
                html = html.replace(heading[0], "", 1)
            self._drawn[language()] = Markup(re.sub(r"(</?h)1\b", r"\g<1>2", html).strip())
        return self._drawn[language()]

    def __bool__(self) -> bool:
        return bool(self.__html__())

    def __contains__(self, html: str) -> bool:
        return html in self.__html__()


def to_html(markdown: str) -> str:
    """One cell as clean HTML. Its tags are all closed, so it cannot reach into the page around it."""
    html = _cleaner().clean(_parser().render(markdown))
    html = re.sub(r'<a (?=href="[^#])', '<a target="_blank" ', html)  # or the lesson would be left
    # What is too wide for a phone scrolls by itself.
    html = re.sub(r"<table\b", r'<div class="sl-wide" tabindex="0">\g<0>', html)
    html = html.replace("</table>", "</table></div>")
    return re.sub(r'<math display="block".*?</math>', r'<div class="sl-wide">\g<0></div>', html, flags=re.S)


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
    return " ".join(unescape(nh3.clean(html.replace("<br>", " "), tags=set())).split())


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("gfm-like").use(tasklists_plugin)
    parser.use(dollarmath_plugin, allow_labels=False, allow_digits=False, double_inline=True)
    parser.use(amsmath_plugin)
    for kind in ("math_inline", "math_inline_double", "math_block", "amsmath"):
        parser.add_render_rule(kind, _formula)
    parser.linkify.set({"fuzzy_link": False})  # type: ignore[union-attr]  # "bot.py" is no address
    parser.validateLink = lambda url: True  # type: ignore[method-assign]  # the cleaner decides
    return parser


def _formula(_renderer: object, tokens: Any, place: int, _options: object, _env: object) -> str:
    """TeX as MathML, which browsers draw by themselves."""
    from latex2mathml.converter import convert  # few lessons need its tables of symbols

    token = tokens[place]
    try:
        return str(convert(token.content, display="inline" if token.type == "math_inline" else "block"))
    except Exception:  # its errors have no common base
        return f"<code>{escape(token.content)}</code>"


@cache
def _cleaner() -> nh3.Cleaner:
    return nh3.Cleaner(
        tags=(nh3.ALLOWED_TAGS | _MATHML | _names("font input tfoot")) - _names("area aside map nav"),
        attributes=_ATTRIBUTES,
        attribute_filter=_keep,
        allowed_classes=_CLASSES,
        filter_style_properties=_STYLES,
        set_tag_attribute_values={"input": {"type": "checkbox", "disabled": ""}},
        url_schemes=_names("attachment data http https mailto"),
    )


def _keep(_tag: str, attribute: str, value: str) -> str | None:
    """An attribute's value, or None for a link that leads neither to a page of the app nor to the web."""
    return None if attribute == "href" and not (value.startswith("#") or _WEB.match(value)) else value


def _with_pictures(html: str, cell: Cell, pictures: Pictures) -> str:
    def draw(found: re.Match[str]) -> str:
        attributes = {name: unescape(value) for name, value in _ATTRIBUTE.findall(found[1])}
        return _picture({"alt": "", "src": ""} | attributes, cell, pictures)

    return _PICTURE.sub(draw, html)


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
