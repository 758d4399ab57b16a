"""Reading gettext's .po files as they are, so that nothing has to be compiled.

Not Babel, which writes them: it would cost every learner's kernel several megabytes.
"""

import json
import re
from pathlib import Path
from typing import TypeAlias

from scopa_learn.paths import notebooks_dir
from scopa_learn.text_files import decode_text

# From a context and an English text to its translation: one form, or the singular and the plural.
Catalog: TypeAlias = dict[tuple[str, str], tuple[str, ...]]

_TEXT = r'(?:"[^\n]*"\s*)+'
_ENTRY = re.compile(
    rf"^((?:#[^\n]*\n\s*)*)(?:msgctxt\s+({_TEXT}))?msgid\s+({_TEXT})(?:msgid_plural\s+{_TEXT})?"
    rf"((?:msgstr(?:\[\d\])?\s+{_TEXT})+)",
    re.MULTILINE,
)
_FUZZY = re.compile(r"^#,.*\bfuzzy\b", re.MULTILINE)


def read_catalog(path: Path) -> Catalog:
    """The finished translations. What is missing or cannot be read is left out, and so stays as written."""
    try:
        saved = path.read_bytes()
        text = saved.decode("utf-8-sig") if _is_shipped(path) else decode_text(saved)
    except (OSError, UnicodeError):
        return {}
    catalog = {}
    for comments, context, source, translations in _ENTRY.findall(re.sub(r"\r\n?", "\n", text)):
        try:
            key = _unquoted(context), _unquoted(source)
            forms = tuple(map(_unquoted, re.findall(_TEXT, translations)))
        except ValueError:
            continue
        if key[1] and all(forms) and not _FUZZY.search(comments):
            catalog[key] = forms
    return catalog


def _is_shipped(path: Path) -> bool:
    """Our own catalogs are UTF-8, so a kernel need not load the detector of encodings for them."""
    return path.is_relative_to(Path(__file__).parents[1]) or path.is_relative_to(notebooks_dir())


def _unquoted(lines: str) -> str:
    pieces = re.findall(r'"[^\n]*"', lines)
    return "".join(json.loads(piece, strict=False) if "\\" in piece else piece[1:-1] for piece in pieces)
