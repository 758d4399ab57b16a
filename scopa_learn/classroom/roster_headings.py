"""What the headings of a class list mean, in English and Italian."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

HEADER_DEPTH = 40  # how far down a header may stand


class Heading(Enum):
    FIRST_NAME = auto()
    SURNAME = auto()
    NAME = auto()  # the first name if there is a surname too, else the whole
    SURNAME_THEN_NAME = auto()
    NAME_THEN_SURNAME = auto()
    WHOLE_NAME = auto()
    PUPIL = auto()
    ROLE = auto()
    IDENTIFIER = auto()
    OTHER = auto()  # known to be a heading, and not a pupil's name


_PUPIL = re.compile(
    r"(student|pupil|learner|participant|member|player)s?|child(ren)?|student(e|i|essa)|partecipant[ei]"
    r"|(alunn|alliev|bambin|ragazz|iscritt)[oaie]|giocator[ei]|corsist[ai]"
)
_FILLER = {"s", "a", "e", "o", "ssa", "and", "of", "the", "di", "del", "dell", "dello", "legal", "preferred"}
_FIRST = "(first|firstnames?|forenames?|givennames?|christianname|nomeproprio|nomebattesimo)"
_SURNAME = "(last|lastnames?|surnames?|familyname|cognom[ei])"
_NAME = "(names?|nom[ei])"
# Matched against a heading's words run together, less those above. "Nome del padre" matches none.
_PATTERNS = {
    Heading.FIRST_NAME: _FIRST,
    Heading.SURNAME: _SURNAME,
    Heading.NAME: _NAME,
    Heading.SURNAME_THEN_NAME: f"{_NAME}?{_SURNAME}({_FIRST}|{_NAME})",
    Heading.NAME_THEN_SURNAME: f"({_NAME}?{_FIRST}|{_NAME}){_SURNAME}",
    Heading.WHOLE_NAME: "(full|display)names?|nome(completo|visualizzato)|nominativ[oi]",
    Heading.ROLE: "role|ruolo",
    Heading.IDENTIFIER: "cod(ice)?fisc(ale)?|cf|upn|matricola|adno|admissionn(o|umber)",
    Heading.OTHER: "(indirizzo)?e?mail(address)?|n|nr|no|num|numero|number|id|classe?|sesso|gender|sex|dob"
    "|datanascita|datebirth|phone|telefono|username|notes?|genitore|parent",
}
_MEANINGS = {heading: re.compile(pattern) for heading, pattern in _PATTERNS.items()}
_ONE_COLUMN = (
    Heading.SURNAME_THEN_NAME,
    Heading.NAME_THEN_SURNAME,
    Heading.WHOLE_NAME,
    Heading.NAME,
    Heading.PUPIL,
    Heading.FIRST_NAME,
    Heading.SURNAME,
)


class Header(NamedTuple):
    place: int
    headings: list[Heading | None]
    columns: tuple[int, ...]  # the first name and the surname, or the one column that holds the name

    @property
    def merit(self) -> tuple[int, int, int]:
        """A title such as "Alunni" also reads as a header, but a poorer one."""
        return len(self.columns), sum(map(bool, self.headings)), len(self.headings)

    def column(self, heading: Heading) -> int | None:
        return self.headings.index(heading) if heading in self.headings else None


def heading_of(cell: str) -> Heading | None:
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", cell).casefold())
    rest = "".join(word for word in words if word not in _FILLER and not _PUPIL.fullmatch(word))
    if not rest:
        is_lettered = re.fullmatch(r"\w+ [A-Z]", cell)  # "Pupil A" is somebody
        return Heading.PUPIL if any(map(_PUPIL.fullmatch, words)) and not is_lettered else None
    return next((heading for heading, pattern in _MEANINGS.items() if pattern.fullmatch(rest)), None)


def find_header(rows: Sequence[Sequence[str]]) -> Header | None:
    top = [[heading_of(cell) for cell in cells] for cells in rows[:HEADER_DEPTH]]
    headers = []
    for place, headings in enumerate(top):
        near = [*top[max(place - 1, 0) : place], *top[place + 1 : place + 2]]
        columns = _name_columns(headings)
        # "Student" on one row after another is a role.
        if columns and not (
            headings[columns[0]] is Heading.PUPIL
            and any(other[columns[0] :][:1] == [Heading.PUPIL] for other in near)
        ):
            headers.append(Header(place, headings, columns))
    return max(headers, key=lambda header: header.merit[:2], default=None)


def _name_columns(headings: list[Heading | None]) -> tuple[int, ...]:
    """Where a heading is repeated, the pupil comes before the parents."""
    if Heading.SURNAME in headings:
        for first in (Heading.FIRST_NAME, Heading.NAME):
            if first in headings:
                return headings.index(first), headings.index(Heading.SURNAME)
    return next(((headings.index(heading),) for heading in _ONE_COLUMN if heading in headings), ())
