"""Markdown as JupyterLab shows it, in HTML that can do nothing but be read."""

import re
from functools import cache
from typing import Any

import nh3
from markdown_it import MarkdownIt
from markupsafe import escape
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.tasklists import tasklists_plugin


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


def render(markdown: str) -> str:
    """One cell as clean HTML. Its tags are all closed, so it cannot reach into the page around it."""
    html = _cleaner().clean(_parser().render(markdown))
    html = re.sub(r'<a (?=href="[^#])', '<a target="_blank" ', html)  # or the lesson would be left
    # What is too wide for a phone scrolls by itself.
    html = re.sub(r"<table\b", r'<div class="sl-wide" tabindex="0">\g<0>', html)
    html = html.replace("</table>", "</table></div>")
    return re.sub(r'<math display="block".*?</math>', r'<div class="sl-wide">\g<0></div>', html, flags=re.S)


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
