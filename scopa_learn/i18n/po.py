"""Reading gettext's .po files as they are, so that nothing has to be compiled."""

import logging
from pathlib import Path
from typing import TypeAlias

from scopa_learn.paths import notebooks_dir
from scopa_learn.text_files import decode_text

# From a context and an English text to its translation: one form, or the singular and the plural.
Catalog: TypeAlias = dict[tuple[str, str], tuple[str, ...]]

log = logging.getLogger(__name__)


def read_catalog(path: Path, context: str = "") -> Catalog:
    """The finished translations in a file. A missing or damaged file has none, so texts stay as written.

    Given a `context`, paragraphs that do not name it are skipped, which is much quicker.
    """
    try:
        saved = path.read_bytes()
        text = saved.decode("utf-8-sig") if _is_shipped(path) else decode_text(saved)
        return _parse("\n\n".join(paragraph for paragraph in text.split("\n\n") if context in paragraph))
    except FileNotFoundError:
        return {}
    except (OSError, ValueError) as error:
        log.warning("The translation %s cannot be read: %s", path, error)
        return {}


def _parse(text: str) -> Catalog:
    import polib  # English needs no catalog

    return {
        (entry.msgctxt or "", entry.msgid): tuple(entry.msgstr_plural.values()) or (entry.msgstr,)
        for entry in polib.pofile(text, encoding="utf-8").translated_entries()
    }


def _is_shipped(path: Path) -> bool:
    """Our own catalogs are UTF-8, so a kernel need not load the detector of encodings for them."""
    return path.is_relative_to(Path(__file__).parents[1]) or path.is_relative_to(notebooks_dir())
