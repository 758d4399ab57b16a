"""Names as people type them."""

import unicodedata

from scopa_learn.i18n import _
from scopa_learn.store.database import StoreError


def checked_name(typed: str, longest: int) -> str:
    """The name on one line, with single spaces."""
    kept = (" " if unicodedata.category(letter) in {"Cc", "Cs"} else letter for letter in typed)
    name = unicodedata.normalize("NFC", " ".join("".join(kept).replace("\ufeff", "").split()))
    if all(unicodedata.category(letter) in {"Cf", "Zs"} for letter in name):  # nothing to be seen
        raise StoreError(_("Type a name first."))
    if len(name) > longest:
        raise StoreError(_("A name can have up to {most} characters.").format(most=longest))
    return name


def name_key(name: str) -> str:
    """The same for two names that a reader would take for one."""
    letters = unicodedata.normalize("NFKC", name).replace("\u2019", "'").casefold()
    return " ".join("".join(letter for letter in letters if unicodedata.category(letter) != "Cf").split())
