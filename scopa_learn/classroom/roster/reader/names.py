"""Telling a name from a remark, and a first name from a surname."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

from scopa_learn.store.names import without_accents

_PARTICLE = re.compile(
    r"d[aeio]'?|d[ae](l|ll[aeo]|i|gli)|d(all|ell)?'|l[aeio]|van|von|de[nr]|d[ao]s|el|al|ben"
)
_REMARKS = (
    r"# |//|```|[^\W\d][\w .]*:( |$)|pag(e|ina|\.) \d|\d+ (alunn|student|pupil|rows|righe|record)",
    r"(date|data|points|points possible|punti|media|(class )?average|count|tot|end|fine)[\W\d]*$",
    r"((grand |sub)?totals?|total[ei])([\W\d]*$| (alunn|student|pupil|iscritt|number|general|compless))",
    r"(maschi|femmine|boys|girls|males|females|year|form|grade|group|gruppo|sezione)\W+\d",
    r"(test,? student|student,? test|studente,? (di )?prova|n/a|none|null|nan|tb[acd]|#\w+[!?])$|.*:$",
)
_TITLES = (
    r"^(a\. ?s\.|(prof|teacher|docente|insegnante|firma|il dirigente|numero|lista)\b)",
    r"^((boys|girls|maschi|femmine)$|(team|squadra|(il|la) (docente|coordinat\w+))\b)",
    r"^(hi|hello|dear|thanks|thank you|(kind |best )?regards)\b",
    r"^(ciao|buongiorno|salve|grazie|(cordiali )?saluti)\b",
    r"\b(classe?|klasse|liste|elenco|list of|(pupil|student|name)s? list|roster|registro)\b(?!=)",
    r"\b(istituto|scuola|school|schule|[ée]cole|colegio)\b(?!=)",
    r"\b(liceo|club|report|export(ed)?|generated|printed|stampato|cognome|surname)\b",
    r"\b20\d\d ?[/-] ?\d\d|^\d ?[a-zª°^]{1,3}$",
)
_REMARK = re.compile("|".join(_REMARKS), re.IGNORECASE)
_TITLE = re.compile("|".join(_TITLES), re.IGNORECASE)
_NUMBERING = re.compile(r"^(\d{1,4}( ?[.)-] ?| )(?=[^\W\d])|([-*>\u2013]|\[[ x]\]|and|&) |[•·▪●☐\uf0b7] ?)+")
_DETAILS = re.compile(
    r"(?: -)?[ ,;(<]{1,3}(\d\d?[/.-]\d\d?[/.-]\d\d|\d{4}-\d\d-\d\d|[\w.+-]++@[\w-]++\.\w).*"
)
_DATUM = re.compile(r"\d[\d\s/.,:%-]*|[<(\[]?(mailto:)?[\w.+-]+@[\w.-]+[>)\]]?|[-=_*.#?/\s\u2013\u2014]*")


def split_details(cell: str) -> tuple[str, str]:
    """A name less the number before it, and the date or address after it, as in a line copied from a PDF."""
    text = _NUMBERING.sub("", cell)
    end = details.start() if (details := _DETAILS.search(text)) else len(text)
    name = re.sub(r"(?<=[a-zà-ù]{3})\.$", "", text[:end].strip(" ,;"))  # the end of a sentence
    is_quoted = re.fullmatch(r"""["\u201c][^"]*["\u201d]|'.*'""", name)
    return (name[1:-1] if is_quoted else name.strip('"') if name.count('"') == 1 else name), text[end:]


def without_details(cell: str) -> str:
    return split_details(cell)[0]


def could_be_name(cell: str) -> bool:
    """Whether a cell might be a name. Generous, since whatever is not taken is shown to the teacher."""
    return bool(re.search(r"[^\W\d_]{2}|[^\0-\u052f]", re.sub(r"(?<!\S)\S*?[@\d]\S*", "", cell)))


def is_remark(text: str) -> bool:
    """Whether the text is a total, a date, a page number or the like."""
    return bool(_DATUM.fullmatch(text) or _REMARK.match(text))


def could_be_title(text: str) -> bool:
    """Whether the text might be a title. It is never sure, since there are people called Scuola."""
    return is_remark(text) or bool(_TITLE.search(text))


def is_sentence(text: str) -> bool:
    """Whether the text is written like a phrase, such as "Torneo di carte", and not like a name."""
    first, *rest = text.split() or [""]
    small = [word for word in rest if word.islower() and not _PARTICLE.fullmatch(word)]
    is_small = len(small) > 1 or (bool(small) and small == rest[-1:])  # "Chidi bin Ahmad" is a name
    return weight(text) > 6 or (first[:1].isupper() and is_small and not has_first_name(text))


def is_wordy(text: str) -> bool:
    """Whether the text has only the letters and punctuation that a name can have."""
    return bool(text) and all(unicodedata.category(sign)[0] in "LM" or sign in " '\u2019.-" for sign in text)


def weight(name: str) -> int:
    """How many words a name has, not counting particles such as "De"."""
    return sum(not _PARTICLE.fullmatch(word) for word in name.casefold().split())


@lru_cache(maxsize=4096)
def is_first_name(word: str) -> bool:
    """Whether the word is a common first name. Jean-Luc counts by Jean."""
    return without_accents(word).strip("',.").split("-")[0] in _first_names()


def has_first_name(name: str) -> bool:
    """Whether a name includes a common first name. The Luca of "De Luca" does not count."""
    words = ["", *name.casefold().split()]
    return any(is_first_name(word) and not _PARTICLE.fullmatch(before) for before, word in pairwise(words))


def is_only_first_names(name: str) -> bool:
    return bool(name) and all(map(is_first_name, name.split()))


def is_whole_name(text: str) -> bool:
    return weight(text) > 1 and has_first_name(text) and not is_only_first_names(text)


def share_a_surname(one: str, other: str) -> bool:
    shared = set(one.casefold().split()) & set(other.casefold().split())
    return any(not (is_first_name(word) or _PARTICLE.fullmatch(word)) for word in shared)


def lean_to_surname_first(names: Sequence[str]) -> int:
    """How many more of the names end with a common first name than begin with one."""
    return sum(is_first_name(words[-1]) - is_first_name(words[0]) for words in map(str.split, names) if words)


def split_at_comma(name: str) -> list[str]:
    """The two halves of "Rossi, Mario". Any other name stays whole."""
    parts = [part.strip() for part in name.split(",")]
    is_pair = len(parts) == 2 and all(map(is_wordy, parts)) and parts[1].strip(".") not in ("Jr", "Sr")
    return parts if is_pair else [name]


def turned(name: str) -> str:
    """The name with its surname moved to the end: "De Luca Maria Grazia" gives "Maria Grazia De Luca"."""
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
    """The name in ordinary capitals: "ANNA D'AMICO" gives "Anna D'Amico"."""
    if not is_wordy(name):
        return name
    words = (word.title() if word.isupper() else word for word in unicodedata.normalize("NFC", name).split())
    return re.sub(r"\bMc[a-z]", lambda start: "Mc" + start[0][2].upper(), " ".join(words))


@cache
def _first_names() -> frozenset[str]:
    return frozenset(Path(__file__).with_name("first_names.txt").read_text("ascii").split())
