"""Reading gettext's .po files as they are, so that nothing has to be compiled."""

import logging
import re
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from scopa_learn.paths import notebooks_dir
from scopa_learn.text_files import decode_text

# From a context and an English text to its translation: one form, or the singular and the plural.
Catalog: TypeAlias = dict[tuple[str, str], tuple[str, ...]]

_FAULTS = (OSError, ValueError)  # what polib raises at a syntax error

log = logging.getLogger(__name__)


def read_catalog(path: Path, context: str = "") -> Catalog:
    """The finished translations in a file. What is missing or damaged is left out, and so stays as written.

    Given a `context`, paragraphs that do not name it are skipped, which is much quicker.
    """
    try:
        saved = path.read_bytes()
        text = saved.decode("utf-8-sig") if _is_shipped(path) else decode_text(saved)
    except (OSError, UnicodeError):
        return {}
    paragraphs = [paragraph for paragraph in re.split(r"\n\s*\n", text) if context in paragraph]
    try:
        return _parse("\n\n".join(paragraphs))
    except _FAULTS:
        log.warning("Part of the translation %s cannot be read, and is left out.", path)
    catalog: Catalog = {}
    for paragraph in paragraphs:
        with suppress(*_FAULTS):
            catalog |= _parse(paragraph)
    return catalog


def catalog_fault(path: Path) -> str:
    """Why `read_catalog` would leave out some of a user's file, in polib's words. Nothing if it would not."""
    try:
        _parse(decode_text(path.read_bytes()))
    except FileNotFoundError:
        return ""
    except _FAULTS as error:
        return str(error)
    return ""


def _parse(text: str) -> Catalog:
    import polib  # English needs no catalog

    entries = polib.pofile(f"{text}\n", encoding="utf-8")  # a line alone might be taken for a path
    return {
        (entry.msgctxt or "", entry.msgid): tuple(entry.msgstr_plural.values()) or (entry.msgstr,)
        for entry in entries.translated_entries()
    }


def _is_shipped(path: Path) -> bool:
    """Our own catalogs are UTF-8, so a kernel need not load the detector of encodings for them."""
    return path.is_relative_to(Path(__file__).parents[1]) or path.is_relative_to(notebooks_dir())
