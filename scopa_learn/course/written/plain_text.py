"""A teacher's plain text as Markdown that shows just those characters, and as the HTML that it gives."""

import re

from markupsafe import escape

# In a span, as JupyterLab looks for formulas in the finished page.
_SPELT = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "$": "<span>&#36;</span>", "\\": "<span>&#92;</span>"}
_MARKUP = re.compile(
    r"[&<>$\\`*_~\[\]{}#|@]"
    r"|:(?=//)|(?<=www)\.|/(?=/)"  # an address would become a link
    r"|^[-+=:]",  # a list, a rule or a table
    re.MULTILINE | re.IGNORECASE,
)
_NUMBERED = re.compile(r"^(\d+)([.)])", re.MULTILINE)


def as_markdown(text: str, heading: str = "", level: int = 2) -> str:
    blocks = [f"{'#' * level} {_escaped(heading)}"] if heading else []
    return "\n\n".join(blocks + [_escaped(block).replace("\n", "  \n") for block in paragraphs(text)])


def as_html(text: str, heading: str = "", level: int = 2) -> str:
    blocks = [f"<h{level}>{escape(heading)}</h{level}>"] if heading else []
    blocks += ["<p>{}</p>".format(str(escape(block)).replace("\n", "<br>\n")) for block in paragraphs(text)]
    return "".join(f"{block}\n" for block in blocks)


def paragraphs(text: str) -> list[str]:
    """The parts of a text between its empty lines."""
    return re.split(r"\n{2,}", text) if text else []


def _escaped(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(lambda found: _SPELT.get(found[0], f"\\{found[0]}"), text))
