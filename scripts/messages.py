"""Write the gettext template from the source: python -m scripts.messages"""

from functools import cache
from io import BytesIO

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from scopa_learn.i18n import CATALOGS

TEMPLATE = CATALOGS / "scopa_learn.pot"
# The package's catalogs, each for the files whose paths begin so. The last takes all the rest.
PARTS = {
    "reference": ("course/reference/",),
    "puzzles": ("puzzles/", "cli/puzzles", "store/packs"),
    "teaching": ("classroom/guide/", "classroom/printing/"),
    "classroom": (
        "classroom/",
        "app/class_",
        "hosts/teach/",
        "hosts/hub/",
        "hosts/voila/plain_pages/",
        "cli/report",
        "cli/roster",
        "store/assignments",
        "store/class",
        "store/pupils",
        "store/tables",
        "store/tournament",
    ),
    "app": ("",),
}
_READERS = [("**.py", "python"), ("**.j2", "jinja2.ext:babel_extract")]


@cache
def extract() -> Catalog:
    catalog = Catalog()
    found = extract_from_dir(
        CATALOGS.parent, _READERS, {"**.j2": {"silent": "false"}}, comment_tags=["Translators:"]
    )
    for file, _line, message, comments, _context in found:
        catalog.add(message, locations=[(file, 0)], auto_comments=comments)
    return catalog


def part_of(message: Message) -> str:
    files = [file for file, _line in message.locations]
    return next(part for part, starts in PARTS.items() if all(file.startswith(starts) for file in files))


def template() -> str:
    """Without line numbers or a date, so that it changes only when a message does."""
    written = BytesIO()
    write_po(written, extract(), omit_header=True, include_lineno=False, sort_by_file=True, width=0)
    return written.getvalue().decode().rstrip() + "\n"


if __name__ == "__main__":
    TEMPLATE.write_text(template(), encoding="utf-8", newline="\n")
