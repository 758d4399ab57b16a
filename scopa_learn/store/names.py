"""Names as people type them."""

import re
import unicodedata

from scopa_learn.i18n import _
from scopa_learn.store.database import StoreError

# Letters and signs by Unicode's account, which are drawn as nothing.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
# Letters whose mark Unicode does not set apart, as they are typed without it.
_PLAIN = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})


def tidy(typed: str) -> str:
    """The text on one line, with single spaces. Empty if there is nothing to be seen."""
    if typed.isascii() and typed.isprintable():  # a class list may have 200,000 cells
        return " ".join(typed.split())
    kept = (" " if unicodedata.category(letter) in {"Cc", "Cs"} else letter for letter in typed)
    text = unicodedata.normalize(
        "NFC", " ".join(_BLANKS.sub(" ", "".join(kept)).replace("\ufeff", "").split())
    )
    return "" if all(unicodedata.category(letter) in {"Cf", "Zs", "Mn"} for letter in text) else text


def checked_name(typed: str, longest: int) -> str:
    if not (name := tidy(typed)):
        raise StoreError(_("Type a name first."))
    if len(name) > longest:
        raise StoreError(_("A name can have up to {most} characters.").format(most=longest))
    return name


def name_key(name: str) -> str:
    """A form that is the same for two names which a reader would take for one."""
    letters = unicodedata.normalize("NFKC", name).replace("\u2019", "'").casefold()
    return " ".join("".join(letter for letter in letters if unicodedata.category(letter) != "Cf").split())


def without_accents(text: str) -> str:
    """The text in small letters and without accents: "niccolo" for "Niccolò"."""
    if text.isascii():
        return " ".join(text.lower().split())
    letters = unicodedata.normalize("NFKD", name_key(text)).translate(_PLAIN)
    return "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")


def name_words(name: str) -> tuple[str, ...]:
    """A name's words, sorted and plain: the same for "Niccolò D'Amico" and "DAMICO, Niccolo'"."""
    words = re.split(r"[\s,.-]+", re.sub("['`]", "", without_accents(name)))
    return tuple(sorted(filter(None, words))) or (name,)
