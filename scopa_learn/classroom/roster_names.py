"""Telling a name from a remark, and a first name from a surname."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from pathlib import Path

_PARTICLE = re.compile(
    r"d[aeio]'?|d[ae](l|ll[aeo]|i|gli)|d(all|ell)?'|l[aeio]|van|von|de[nr]|d[ao]s|el|al|ben"
)
_REMARKS = (
    r"# |//|```|[^\W\d][\w .]*:( |$)|pag(e|ina|\.) \d|\d+ (alunn|student|pupil|rows|righe|record)",
    r"(date|data|points|points possible|punti|media|(class )?average|count|tot|end|fine)[\W\d]*$",
    r"((grand |sub)?totals?|total[ei])([\W\d]*$| (alunn|student|pupil|iscritt|number|general|compless))",
    r"(maschi|femmine|boys|girls|males|females|year|form|grade|group|gruppo|sezione)\W+\d",
)
_TITLES = (
    r"^(a\. ?s\.|(prof|teacher|docente|insegnante|firma|il dirigente|numero|lista)\b)",
    r"\b(classe?|elenco|list of|(pupil|student|name)s? list|roster|registro|istituto|scuola|school)\b(?!=)",
    r"\b(liceo|club|report|export(ed)?|generated|printed|stampato|cognome|surname)\b",
    r"\b20\d\d ?[/-] ?\d\d|^\d ?[a-zª°^]{1,3}$",
)
_REMARK = re.compile("|".join(_REMARKS), re.IGNORECASE)
_TITLE = re.compile("|".join(_TITLES), re.IGNORECASE)
_NUMBERING = re.compile(r"^(\d{1,4}(\ ?[.)-]\ ?|\ )(?=[^\W\d])|[-*•·\u2013]\ )")
_DETAILS = re.compile(
    r"(?: -)?[ ,;(<]{1,3}(\d\d?[/.-]\d\d?[/.-]\d\d|\d{4}-\d\d-\d\d|[\w.+-]++@[\w-]++\.\w).*"
)
_DATUM = re.compile(r"\d[\d\s/.,:%-]*|[\w.+-]+@[\w.-]+|[-=_*.#?/\s\u2013\u2014]*")


def without_details(cell: str) -> str:
    """Drop the number before a name and the date or address after it, as in a line copied from a PDF."""
    return _DETAILS.sub("", _NUMBERING.sub("", cell)).strip(" ,;")


def is_remark(text: str) -> bool:
    """A total, a date, a page number: anything that stands among names and is not one."""
    return bool(_DATUM.fullmatch(text) or _REMARK.match(text))


def could_be_title(text: str) -> bool:
    """Less sure than a remark, since there are people called Scuola."""
    return is_remark(text) or bool(_TITLE.search(text))


def is_wordy(text: str) -> bool:
    """Made only of what names are made of."""
    return bool(text) and all(unicodedata.category(sign)[0] in "LM" or sign in " '\u2019.-" for sign in text)


def weight(name: str) -> int:
    """How many words, not counting such as "De"."""
    return sum(not _PARTICLE.fullmatch(word) for word in name.casefold().split())


def is_first_name(word: str) -> bool:
    plain = unicodedata.normalize("NFKD", word).encode("ascii", "ignore").decode()
    return plain.casefold().strip("',") in _first_names()


def lean_to_surname_first(names: Sequence[str]) -> int:
    """How many more of the names end with a common first name than begin with one."""
    return sum(is_first_name(words[-1]) - is_first_name(words[0]) for words in map(str.split, names) if words)


def split_at_comma(name: str) -> list[str]:
    """The two halves of "Rossi, Mario". Any other name stays whole."""
    parts = [part.strip() for part in name.split(",")]
    is_pair = len(parts) == 2 and all(map(is_wordy, parts)) and parts[1].strip(".") not in ("Jr", "Sr")
    return parts if is_pair else [name]


def turned(name: str) -> str:
    """From "De Luca Maria Grazia" to "Maria Grazia De Luca"."""
    words = name.split()
    if len(words) < 2 or not is_wordy(name):
        return name
    start = 1
    while start < len(words) - 1 and _PARTICLE.fullmatch(words[start - 1].casefold()):
        start += 1
    later = range(start, len(words))
    if words[0].isupper() and not name.isupper():  # ROSSI BRUNO Mario
        start = next((place for place in later if not words[place].isupper()), start)
    else:
        start = next((place for place in later if is_first_name(words[place])), start)
    return " ".join(words[start:] + words[:start])


def has_capitals(name: str) -> bool:
    return is_wordy(name.replace(",", "")) and any(len(word) > 2 and word.isupper() for word in name.split())


def without_capitals(name: str) -> str:
    """From "ANNA D'AMICO" to "Anna D'Amico"."""
    if not is_wordy(name):
        return name
    words = (word.title() if word.isupper() else word for word in unicodedata.normalize("NFC", name).split())
    return re.sub(r"\bMc[a-z]", lambda start: "Mc" + start[0][2].upper(), " ".join(words))


@cache
def _first_names() -> frozenset[str]:
    return frozenset(Path(__file__).with_name("roster_first_names.txt").read_text("ascii").split())
