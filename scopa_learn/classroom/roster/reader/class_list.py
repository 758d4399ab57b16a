"""The names in a class list, as a school exports it or a teacher types it.

Two rules hold. Every cell that could be a name is either taken or listed as left out. And where a list can
be read in more than one way, the reading comes with a question that the teacher has to answer.

Text or a workbook becomes rows (`text`, `workbooks`), the rows become tables (`tables`),
each table's names are located (`columns`) and told from the rest (`entries`), and
`sheet` puts those steps together.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scopa_learn.classroom.roster.reader.entries import Exclusion
from scopa_learn.classroom.roster.reader.name_order import ordered_names
from scopa_learn.classroom.roster.reader.rows import MOST_BYTES, MOST_ROWS, RosterError, Row, too_many_rows
from scopa_learn.classroom.roster.reader.sheet import ALL, Sheet
from scopa_learn.classroom.roster.reader.text import read_text
from scopa_learn.classroom.roster.reader.workbooks import is_workbook, read_workbook
from scopa_learn.i18n import _
from scopa_learn.i18n.spellings import Spelling, spellings
from scopa_learn.store import StoreError
from scopa_learn.store.names import checked_name, without_accents
from scopa_learn.store.pupils import LONGEST_PUPIL_NAME
from scopa_learn.text_files import decode_text

_MOST_ANSWERS = 60
_DAMAGED = re.compile("\ufffd|Ã[\x80-\xbf]")  # the second is UTF-8 that was once opened as Windows text


class Choices(NamedTuple):
    """The teacher's answers, named as the command's options are. What is None is worked out."""

    encoding: str | None = None
    sheet: str | None = None
    columns: str | None = None
    from_class: str | None = None
    surname_first: bool | None = None


@dataclass(frozen=True, slots=True)
class Doubt:
    choice: str  # the field of `Choices` that answers it
    text: str
    answers: dict[str, str]  # from each value of that field to what it means
    chosen: str  # the answer by which the list was read
    is_open: bool  # that answer is only a guess, so nothing may be saved yet


@dataclass(frozen=True, slots=True)
class Roster:
    names: list[str]  # each as "First Surname"
    left_out: dict[Exclusion, list[str]]
    doubts: list[Doubt]
    surname_first: bool | None  # how the names were read, unless the headings left no doubt

    @property
    def open_doubt(self) -> Doubt | None:
        return next((doubt for doubt in self.doubts if doubt.is_open), None)


class ClassList:
    """A file or pasted text, meant for the class of that name. Anything wrong raises `RosterError`."""

    def __init__(self, source: bytes | str, class_name: str = "") -> None:
        self._data = source.encode(errors="replace") if isinstance(source, str) else source
        self._class_name = class_name
        self._spellings: list[Spelling] = []
        self._is_spelling_sure = True
        if len(self._data) > MOST_BYTES:
            raise RosterError(_("The list is larger than 2 MB. Copy only the names, and paste them."))
        if isinstance(source, str):
            sheets = {"": read_text(self._data.decode())}
        elif is_workbook(source):
            sheets = read_workbook(source)
        else:
            sheets = {"": read_text(text := decode_text(source))}
            self._spellings, self._is_spelling_sure = spellings(source, text)
        self._sheets = {title: rows for title, rows in sheets.items() if rows}
        if not self._sheets:
            raise RosterError(_("The list is empty."))

    def read(self, choices: Choices | None = None) -> Roster:
        choices = choices or Choices()
        sheets = self._sheets
        if choices.encoding is not None and "" in sheets:
            sheets = {"": read_text(self._decoded(choices.encoding))}
        which_sheet = self._which_sheet(sheets, choices.sheet)
        sheet = Sheet(sheets[which_sheet.chosen], choices.columns)
        which_columns = _which_columns(sheet, choices)
        which_class = self._keep_one_class(sheet, choices.from_class)
        names, surname_first = _names(sheet, choices.surname_first)
        left_out = [*sheet.left_out(), *_other_sheets(sheets, which_sheet.chosen)]
        if not names:
            raise _no_names(left_out)
        doubts = (self._which_spelling(choices.encoding), which_sheet, which_columns, which_class)
        return Roster(names, _grouped(left_out), [it for it in doubts if len(it.answers) > 1], surname_first)

    def _decoded(self, encoding: str) -> str:
        try:
            return self._data.decode(encoding, "replace")
        except (LookupError, ValueError):
            raise RosterError(_("There is no encoding called {name}.").format(name=encoding)) from None

    def _which_spelling(self, given: str | None) -> Doubt:
        answers = {each.encoding: _some(self._telling_words(each)) for each in self._spellings}
        is_open = given is None and not self._is_spelling_sure
        return Doubt(
            "encoding", _("Which spelling is right?"), answers, given or next(iter(answers), ""), is_open
        )

    def _telling_words(self, spelling: Spelling) -> list[str]:
        """The words of a spelling, beginning with those that best tell it from the others."""
        readings = [set(each.words) for each in self._spellings]
        return sorted(spelling.words, key=lambda word: sum(word in words for words in readings))

    def _which_sheet(self, sheets: dict[str, list[Row]], given: str | None) -> Doubt:
        """The sheet named after the class, or else the only one that looks like a list of pupils."""
        shown = [title for title, rows in sheets.items() if not all(row.is_hidden for row in rows)]
        if given is not None and given not in sheets:
            raise RosterError(_("There is no sheet called {name}.").format(name=given))
        likely = [given] if given is not None else _named_after(self._class_name, shown) or shown
        if len(likely) > 1:
            read = {title: Sheet(sheets[title]) for title in likely}
            listing = [title for title in likely if read[title].pupils]
            likely = [title for title in listing if read[title].looks_like_a_list] or listing or likely
        answers = {title: title for title in shown}
        chosen = next(iter(likely or sheets))
        return Doubt("sheet", _("Which sheet has this class?"), answers, chosen, len(likely) > 1)

    def _keep_one_class(self, sheet: Sheet, given: str | None) -> Doubt:
        """Where the list has several classes, mark the pupils of the others as left out."""
        spelt = {_squeezed(entry.group): entry.group for entry in reversed(sheet.pupils) if entry.group}
        groups = sorted(spelt.values())
        named = _named_after(self._class_name if given is None else given, groups)
        is_all = given is not None and given.casefold() == ALL and not named
        if given is not None and not (named or is_all):
            raise RosterError(_("The list has no class called {name}.").format(name=given))
        is_settled = len(named) == 1 and (len(groups) > 1 or given is not None)
        if is_settled:
            for entry in sheet.pupils:
                if _squeezed(entry.group) != _squeezed(named[0]):
                    entry.reason = Exclusion.OTHER_CLASS
        answers = {group: group for group in (named + groups)[:_MOST_ANSWERS]} | {ALL: _("All of them")}
        text = _("The list has several classes. Which is this one?")
        chosen = named[0] if is_settled else ALL
        return Doubt(
            "from_class", text, answers if len(groups) > 1 else {}, chosen, not (is_settled or is_all)
        )


def _squeezed(title: str) -> str:
    """A class's name in a form that is the same for "3B", "Classe 3ª B" and "3^b"."""
    return re.sub(r"^(classe?|klasse|clase)|\W", "", without_accents(re.sub("[ªº]", "", title)))


def _named_after(class_name: str, titles: Sequence[str]) -> list[str]:
    """The titles that are the class's name, or else those that have it among their words: "3B Scienze"."""

    def has_name(title: str) -> bool:
        words = re.findall(r"\w+", title)[:12]
        return any(
            wanted in (_squeezed(word), _squeezed(word + after))
            for word, after in zip(words, [*words[1:], ""], strict=False)
        )

    if not (wanted := _squeezed(class_name)):
        return []
    return [title for title in titles if _squeezed(title) == wanted] or list(filter(has_name, titles))


def _which_columns(sheet: Sheet, choices: Choices) -> Doubt:
    answers = {}
    for answer in sheet.column_answers():
        if names := sheet.sample(answer):
            answers[answer] = _some(names)
    is_open = choices.columns is None and not sheet.layouts[sheet.in_question].is_sure
    chosen = choices.columns or next(iter(answers), "")
    return Doubt("columns", _("Which of these are the pupils?"), answers, chosen, is_open)


def _some(texts: Sequence[str]) -> str:
    return ", ".join(texts[:4]) + ("…" if len(texts) > 4 else "")


def _names(sheet: Sheet, surname_first: bool | None) -> tuple[list[str], bool | None]:
    """The pupils' names, and the order that was assumed for the first table that left it in doubt."""
    if len(sheet.pupils) > MOST_ROWS:
        raise too_many_rows()
    names, assumed = [], None
    for table, entries in zip(sheet.tables, sheet.entries, strict=True):
        if pupils := [entry for entry in entries if not entry.reason]:
            ordered, order = ordered_names(pupils, table.header, surname_first)
            names += [_checked(entry.row.number, name) for entry, name in zip(pupils, ordered, strict=True)]
            assumed = order if assumed is None else assumed
    return names, assumed


def _checked(row: int, name: str) -> str:
    if _DAMAGED.search(name):
        raise RosterError(_("Row {row} has a damaged letter. Save the list as CSV UTF-8.").format(row=row))
    try:
        return checked_name(name, LONGEST_PUPIL_NAME)
    except StoreError as error:
        raise RosterError(_("Row {row}: {problem}").format(row=row, problem=error)) from None


def _other_sheets(sheets: dict[str, list[Row]], chosen: str) -> Iterator[tuple[Exclusion, str]]:
    for title, rows in sheets.items():
        if title != chosen:
            yield from ((Exclusion.OTHER_SHEET, row.text) for row in rows)


def _grouped(left_out: Sequence[tuple[Exclusion, str]]) -> dict[Exclusion, list[str]]:
    texts = defaultdict[Exclusion, dict[str, None]](dict)
    for reason, text in left_out:
        texts[reason][text] = None
    return {reason: list(texts[reason]) for reason in Exclusion if reason in texts}


def _no_names(left_out: Sequence[tuple[Exclusion, str]]) -> RosterError:
    reasons = {reason for reason, _text in left_out}
    if Exclusion.HIDDEN in reasons:
        return RosterError(
            _("No names were found, but some rows are hidden. Clear the filter and save again.")
        )
    if Exclusion.NOT_A_PUPIL in reasons:
        return RosterError(_("No pupils were found: by their roles, these people are parents or staff."))
    return RosterError(_("No names were found. Put one pupil on each row, under the heading Name."))
