"""What the headings of a class list mean, in the languages of Europe."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from scopa_learn.store.names import without_accents

# The columns that hold one pupil's name: the whole, or the first name and then one or two surnames.
Block: TypeAlias = tuple[int, ...]


class Heading(Enum):
    FIRST_NAME = auto()
    SURNAME = auto()
    SECOND_SURNAME = auto()
    NAME = auto()  # the half that no other column holds, or else the whole
    SURNAME_THEN_NAME = auto()
    NAME_THEN_SURNAME = auto()
    WHOLE_NAME = auto()
    PUPIL = auto()
    ADULT = auto()  # anything about a parent or a teacher
    ROLE = auto()
    CLASS = auto()
    IDENTIFIER = auto()
    OTHER = auto()  # known to be a heading, and not a pupil's name


# All patterns are for small letters without accents.
_PUPIL = re.compile(
    r"(student|pupil|learner|participant|member|player|eleve|etudiante?|enfant|estudiante|alu(m?)n[oae])s?"
    r"|child(ren)?|student(e|i|essa)|partecipant[ei]|(alunn|alliev|bambin|ragazz|iscritt)[oaie]|giocator[ei]"
    r"|corsist[ai]|schuler(in|innen|s)?|teilnehmer|leerling(en)?|uczen|ucznia|uczniowie|elev(i|ului)?"
    r"|ogrenci(nin)?|ученика?|учащегося"
)
_ADULT = re.compile(
    r"(parent|guardian|carer|mother|father|(co|head)?teacher|tutor|aide|assistant|administrator|admin"
    r"|organi[sz]er|owner|proctor|relative|instructor|contact|professeur|enseignant|responsable)s?|staff"
    r"|genitor[ei]|[mp]adres?|mamma|papa|tutor[ei]|docent[ei]|insegnant[ei]|maestr[aeio]|profess?or(e|i|essa|a|es)?"
    r"|organizzatore|proprietario|coordinat(ore|rice)|educat(ore|rice)|[mp]ere|mutter|vater|eltern"
    r"|lehr(er|erin|kraft)|erziehungsberechtigter?|ouders?|rodzica?|nauczyciel|veli|родителя?|учитель"
)
_GONE = re.compile(
    r"(ritirat|trasferit)[aeio]|withdrawn|transferred|dropped|inactive|unenrolled|leavers?|tobedeleted"
)
_FILLER = re.compile(
    r"[aeosy]|ssa|and|of|the|legal|preferred|what|is|your|di|del|dell[aeo]?|qual|il|tuo|et|de|du|l|und|de[rs]"
    r"|in|innen|i|si|en|do"
)
_FIRST = (
    "(first|(first|fore|given|christian|vor|ruf)names?|nome(proprio|battesimo)|prenoms?|primeironome|voornaam"
    "|roepnaam|imie|imiona|prenume|forna[mv]n|etunimi|jmeno|keresztnev|имя|ім.?я|ονομα)"
)
_SURNAME = (
    "(last|(last|sur|family|nach|familien|zu)names?|cognom[eis]?|nomfamille|(primer)?apellidos?(1|paterno)?"
    "|sobrenome|apelidos?|achternaam|nazwisko|e[ft]ternam?v?n|sukunimi|prijmeni|priezvisko|prezime|vezeteknev"
    "|soyadi?|фамилия|прізвище|επωνυμο)"
)
_NAME = "(names?|nom[eis]?|nombres?|naam|nume)"
# Matched against a heading's words run together, less the fillers and the words for a pupil.
_PATTERNS = {
    Heading.FIRST_NAME: _FIRST,
    Heading.SURNAME: _SURNAME,
    Heading.SECOND_SURNAME: "segundoapellido|apellido(2|materno)|second(surname|lastname|ocognome)",
    Heading.NAME: _NAME,
    Heading.SURNAME_THEN_NAME: f"{_NAME}?{_SURNAME}({_FIRST}|{_NAME})|nomprenoms?|namevorname"
    "|numeprenume|sortablename|фио",
    Heading.NAME_THEN_SURNAME: f"({_NAME}?{_FIRST}|{_NAME}){_SURNAME}|prenomnom|vornamename|adi?soyadi?",
    Heading.WHOLE_NAME: f"(full|display)names?|{_NAME}(completo?|visualizzato)|nominativ[oi]|cometichiami"
    "|ονοματεπωνυμο|姓名|氏名",
    Heading.ROLE: "(user)?role?s?|ruolo|rolle|usertype|qualifica",
    Heading.CLASS: "classe?|class(name|code)|sez(ione)?|section|form|(reg|tutor|year)?group|homeroom|gruppo"
    "|groupe|grupo|clase|curso|turma|klass?[ae]?|clasa|sinif|класс",
    Heading.IDENTIFIER: "cod(ice)?fisc(ale)?|cf|upn|matricola|adno|admissionn(o|umber)|(sis|sourced|user)*id"
    "|(data|date|fecha)(nascita|birth|naissance|nacimiento)|birth(date|day)|dob|geburtsdatum",
    Heading.OTHER: "(indirizzo)?e?mail(address)?|correo|n|nr|no|num|numero|number|sesso|gender|sexe?|sexo|age"
    "|eta|(tele)?phone|telefono?|username|login|not[ae]s?|status|stato|address|indirizzo|subject|materia"
    "|middlenames?|secondonome|nickname|grade|score|voto|timestamp",
}
_MEANINGS = re.compile("|".join(f"(?P<{heading.name}>{pattern})" for heading, pattern in _PATTERNS.items()))
_TURKISH_FIRST = ("ad", "adi")  # only beside a surname, since there are people called Adi
_ONE_COLUMN = (
    Heading.SURNAME_THEN_NAME,
    Heading.NAME_THEN_SURNAME,
    Heading.WHOLE_NAME,
    Heading.NAME,
    Heading.PUPIL,
    Heading.FIRST_NAME,
    Heading.SURNAME,
)
_HALVES = (
    (Heading.FIRST_NAME, Heading.SURNAME),
    (Heading.NAME, Heading.SURNAME),
    (Heading.FIRST_NAME, Heading.NAME),  # Prénom and Nom, Vorname and Name
)


class Header(NamedTuple):
    headings: list[Heading | None]
    blocks: list[Block]  # more than one where the same headings come again further right

    @property
    def merit(self) -> tuple[int, int, int]:
        """How good a header the row makes. A title such as "Alunni" makes one too, but a poorer one."""
        return len(self.blocks[0]), self.known, len(self.headings)

    @property
    def known(self) -> int:
        return sum(map(bool, self.headings))

    def heading(self, column: int) -> Heading | None:
        return self.headings[column] if column < len(self.headings) else None

    def columns(self, heading: Heading) -> list[int]:
        return [column for column, each in enumerate(self.headings) if each is heading]


def read_header(cells: Sequence[str]) -> Header | None:
    """What the row would mean as a header. None if no cell of it is a heading."""
    headings = list(map(heading_of, cells))
    if not any(headings):
        return None
    if Heading.SURNAME in headings:
        for column, cell in enumerate(cells):
            if without_accents(cell) in _TURKISH_FIRST:
                headings[column] = Heading.FIRST_NAME
    return Header(headings, _blocks(Header(headings, []), cells))


@lru_cache(maxsize=4096)
def heading_of(cell: str) -> Heading | None:
    if len(cell) > 60 or re.match(r"\d\d|.*@", cell):
        return None
    # "First Name [Required]" and "Nome / First name" mean what their first part does.
    plain = re.split(r"[(\[]| / ", cell)[0]
    return _heading_of(cell) or (_heading_of(plain) if plain != cell else None)


def is_role(text: str) -> bool:
    """Whether the text is just a word such as "Student" or "Parent"."""
    words = _words(text)
    return bool(words) and all(_PUPIL.fullmatch(word) or _ADULT.fullmatch(word) for word in words)


def has_left(text: str) -> bool:
    """Whether the text is just a word such as "Withdrawn"."""
    return len(text) < 20 and bool(_GONE.fullmatch(text.casefold().strip(":")))


def _words(cell: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|(?<=[a-z])(?=\d)", " ", cell)
    return [word for word in re.findall(r"[^\W_]+", without_accents(spaced)) if not _FILLER.fullmatch(word)]


def _heading_of(cell: str) -> Heading | None:
    words = _words(cell)
    rest = [word for word in words if not _PUPIL.fullmatch(word)]
    if words and not rest:
        return None if re.fullmatch(r"\w+ [A-Z]", cell) else Heading.PUPIL  # "Pupil A" is somebody
    if heading := _meaning("".join(rest)):
        return heading
    about = [word for word in rest if not (_ADULT.fullmatch(word) or word.isdigit())]
    is_adult = any(map(_ADULT.fullmatch, rest)) and (not about or _meaning("".join(about)))
    return Heading.ADULT if is_adult else None


def _meaning(words: str) -> Heading | None:
    found = _MEANINGS.fullmatch(words)
    return Heading[found.lastgroup] if found and found.lastgroup else None


def _blocks(header: Header, cells: Sequence[str]) -> list[Block]:
    def columns(heading: Heading) -> list[int]:
        """The likeliest column, so "Student name" before "Name", and those that repeat it."""
        found = {column: _words(cells[column]) for column in header.columns(heading)}
        best = max(found.values(), key=lambda words: any(map(_PUPIL.fullmatch, words)), default=None)
        return [column for column, words in found.items() if words == best]

    for first, surname in _HALVES:
        if pairs := list(zip(columns(first), columns(surname), strict=False)):
            seconds = columns(Heading.SECOND_SURNAME)
            return [(*pair, *seconds[place : place + 1]) for place, pair in enumerate(pairs)]
    single = next(filter(None, map(columns, _ONE_COLUMN)), [])
    return [(column,) for column in single]
