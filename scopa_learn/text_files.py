"""Text on its way from a user's editor or spreadsheet, in whichever encoding that chose, or back to one."""

import re
import unicodedata

# What Windows, a Macintosh and MS-DOS save in Europe. A few lines are too little to choose among more.
CODE_PAGES = ("cp1252", "cp1250", "cp1251", "cp1254", "mac_roman", "cp850")
# For text that is mostly notation, whose few accents cannot tell more code pages apart.
WESTERN = ("cp1252", "mac_roman")
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_SEPARATORS = ",;|\t\r\n\v\f\x85\u2028\u2029"


def decode_text(data: bytes, code_pages: tuple[str, ...] = CODE_PAGES) -> str:
    """Never fails: a byte that makes no sense becomes U+FFFD."""
    import chardet  # its models take tens of megabytes, and most kernels never read a user's file

    found = chardet.detect(data, include_encodings=_UNICODE + code_pages, max_bytes=len(data) + 1)
    return data.decode(found["encoding"] or "utf-8", "replace")


def without_colours(text: str) -> str:
    """Rid of the colour codes that are saved with a terminal's output."""
    return re.sub(r"\x1b\[[\d;]{0,40}[mK]", "", text)


def without_formulas(cell: str) -> str:
    """The cell with a ' before each formula's sign, which keeps a spreadsheet from running it.

    One that expects another separator starts a cell after any of them, whatever the quotation marks, so a
    sign is guarded there too. Some read full-width signs as plain ones.
    """
    guarded, is_at_start = [], True
    for letter in cell:
        plain = unicodedata.normalize("NFKC", letter)[0]
        guarded.append(f"'{letter}" if is_at_start and plain in "=+-@" else letter)
        is_passed_over = letter.isspace() or plain == '"' or not letter.isprintable()
        is_at_start = plain in _SEPARATORS or (is_at_start and is_passed_over)
    return "".join(guarded)
