"""One cell or line that names several people, such as an e-mail's To line."""

import re
from collections.abc import Sequence

from scopa_learn.classroom.roster.reader import names as naming
from scopa_learn.classroom.roster.reader.headings import Heading, has_left, heading_of
from scopa_learn.store.names import tidy

_EMAIL = r"(?<![\w.+-])[\w.+-]++@[\w-]++(?:\.[\w-]++)++"
_ADDRESS = re.compile(rf"((?:[<(\[](?:mailto:)?)?{_EMAIL}[>)\]]?+)")
_IN_ANGLES = re.compile(rf"<{_EMAIL}>")
_LABEL = re.compile(r"\s*+([^:\n]{1,60}):\s+(?=\S)")
_RECIPIENTS = ("to", "cc", "bcc", "a", "à", "ccn", "an", "para", "aan")
_GROUP = re.compile(
    r"(?i:(classe?|team|group|table|pair|squadra|gruppo|tavolo|coppia) )?(\d\d? ?[A-Z]{0,2}|(?<= )[A-Z])"
)
_NAME_LABELS = (Heading.PUPIL, Heading.NAME, Heading.WHOLE_NAME)
_BREAK = re.compile(r"[\r\n]")
_GAP = re.compile(r"\s{2,}")
_COMMA = re.compile(",")
_AND = re.compile(r"\s(?:and|ed?|et|und|y|&)\s")
# In the order in which they are tried. The third is the numbering of "1. Ada Neri 2. Ugo Fonti".
_BETWEEN = (_BREAK, re.compile(r"[;|\t•]| [/-] "), re.compile(r"\s(?=\d{1,3}[.)]\s)"), _GAP, _COMMA, _AND)


def has_address(text: str) -> bool:
    return bool(_IN_ANGLES.search(text))


def list_label(text: str) -> str:
    """The "To", "Pupils" or "Team 2" that stands, with a colon, before names. Else empty."""
    if not (label := _LABEL.match(text)):
        return ""
    rest = text[label.end() :][:300]
    if label[1].casefold() in _RECIPIENTS:
        return label[1]
    is_fitting = _is_usual(label[1])
    if not is_fitting and _names_several(text):  # "Here are the names", but not "Names of the teachers"
        is_fitting = Heading.ADULT not in map(heading_of, label[1].split()) and not has_left(label[1])
    has_names = naming.has_first_name(re.sub("[,;]", " ", rest)) and not naming.could_be_title(rest)
    return label[1] if is_fitting and has_names else ""


def _is_usual(label: str) -> bool:
    return (
        label.casefold() in _RECIPIENTS or heading_of(label) in _NAME_LABELS or bool(_GROUP.fullmatch(label))
    )


def _names_several(text: str) -> bool:
    """Whether the text is a label and then several people, with commas as a sentence has them."""
    if not (label := _LABEL.match(text)) or re.search(r"[\t;|]|,\S", text[:300]):
        return False
    return sum(map(naming.has_first_name, text[label.end() :][:300].split(", "))) > 1


def is_running_list(line: str) -> bool:
    """Whether the line's commas are those of a sentence, or of an e-mail's recipients, and not a table's."""
    if list_label(line) or _names_several(line):
        return not re.search(r"[,;\t]{2}|[;\t]$", line)
    return has_address(line) and bool(re.search(r'>[,;] |>,\S[^,]*<|>;\S[^;]*<|" <', line))


def is_wrapped_address_line(line: str) -> bool:
    """Whether a line of e-mail recipients breaks off in the middle of one."""
    return has_address(line) and bool(re.search(r">[,;] [^<>@]+$", line[-200:]))


def do_commas_join(cells: Sequence[str]) -> bool:
    """Whether the commas of a column are those of "Rossi, Mario", and not those of "Anna, Marco"."""
    pairs = [
        halves for cell in cells if len(halves := naming.split_at_comma(naming.without_details(cell))) == 2
    ]
    return bool(pairs) and 2 * sum(not _are_two_people(*halves) for halves in pairs) >= len(pairs)


def people_in(typed: str, *, commas_join: bool) -> list[str]:
    """The cell cut into one piece for each person. Only a usual label and the separators are dropped."""
    if label := _LABEL.match(typed):
        if not list_label(typed):
            return [tidy(typed)]
        typed = typed[label.end() :]
        if not _is_usual(label[1]):  # it may be somebody's name, so it has to be accounted for
            return [tidy(label[0]), *_pieces(typed, commas_join=False)]
    parts = _ADDRESS.split(typed)
    if len(parts) > 3 or has_address(typed):
        recipients = (piece for part in parts for piece in re.findall(r'"[^"]*"|[^";\n]+', part))
        names = (name.strip(" ,\t") for name in recipients)
        return [piece for name in names for piece in _pieces(name, commas_join=name.startswith('"'))]
    return _pieces(typed, commas_join=commas_join)


def _pieces(text: str, *, commas_join: bool) -> list[str]:
    for between in _BETWEEN:
        parts = [part for part in between.split(text) if part.strip()]
        is_halved = between is _COMMA and commas_join and len(parts) == 2
        if len(parts) > 1 and not is_halved and _are_people(parts, between):
            return [piece for part in parts for piece in _pieces(part, commas_join=commas_join)]
    whole = tidy(text)
    if len(whole.split()) > 3 and naming.is_only_first_names(whole):
        return whole.split()
    return [whole] if whole else []


def _are_people(parts: list[str], between: re.Pattern[str]) -> bool:
    names = [naming.without_details(tidy(part[:300])) for part in parts]
    wordy = [name for name in names if naming.is_wordy(re.sub("[,&]", "", name))]
    if len(wordy) < len(names) and not (len(wordy) > 2 and 2 * len(wordy) > len(names)):
        return False
    # A name may be wrapped in its cell, or typed as "Maria  Grazia  De Luca".
    if (between is _GAP or (between is _BREAK and len(names) == 2)) and min(map(naming.weight, names)) < 2:
        return False
    if len(names) == 2 and any(map(naming.could_be_title, names)):
        return False
    if len(names) == 2 and names[1].islower() and not (names[0].islower() or naming.has_first_name(names[1])):
        return False  # a note after a name
    if between is _COMMA and names[-1].strip(".") in ("Jr", "Sr"):
        return False
    are_joined = between is _AND and min(map(naming.weight, names)) > 1
    return len(names) > 2 or are_joined or _are_two_people(*names)


def _are_two_people(one: str, other: str) -> bool:
    """Whether these are two people, and not halves of one name, as "García López" and "Juan Carlos" are."""
    if naming.has_first_name(one) and naming.has_first_name(other):
        return True
    are_long = naming.weight(one) > 1 and naming.weight(other) > 1
    return are_long and not (naming.is_only_first_names(one) or naming.is_only_first_names(other))
