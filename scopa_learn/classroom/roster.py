"""The names in a class list, as a school exports it or a teacher types it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from scopa_learn.classroom import roster_names as naming
from scopa_learn.classroom.roster_files import MOST_ROWS, RosterError, Row, read_sheets, too_many_rows
from scopa_learn.classroom.roster_headings import Header, Heading, find_header, heading_of
from scopa_learn.i18n import _
from scopa_learn.store import StoreError
from scopa_learn.store.names import checked_name, name_key
from scopa_learn.store.pupils import LONGEST_PUPIL_NAME

_STAFF = re.compile(r".*teacher|organi[sz]er|owner|docente|insegnante|organizzatore|proprietario")
_NOT_A_NAME = re.compile(r"(.|maschio|femmina|(fe)?male|yes|no|s[iì]|true|false|(pre|as|ab)sente?)$")
_SAMPLE = 60  # rows that show what a column holds


@dataclass(frozen=True, slots=True)
class Roster:
    names: list[str]  # each as "First Surname"
    left_out: list[str]  # the rows that were taken for titles, totals or staff
    surname_first: bool | None  # how the names were read, unless the headings left no doubt
    sheet: str
    sheets: list[str]  # all that have rows


class ClassList:
    """A file or pasted text. Anything wrong with it raises `RosterError`."""

    def __init__(self, source: bytes | str) -> None:
        self._sheets = {title: rows for title, rows in read_sheets(source).items() if rows}
        if not self._sheets:
            raise RosterError(_("The list is empty."))

    def likeliest_sheet(self, class_name: str) -> str:
        """The one named after the class, or else the first with a header, or else the longest."""
        named = (title for title in self._sheets if _squeezed(title) == _squeezed(class_name))
        headed = (title for title, rows in self._sheets.items() if _header(rows[:-1]))
        return next(named, "") or next(headed, "") or max(self._sheets, key=lambda it: len(self._sheets[it]))

    def read(self, sheet: str | None = None, surname_first: bool | None = None) -> Roster:
        """What is not given is guessed."""
        sheet = self.likeliest_sheet("") if sheet is None else sheet
        if sheet not in self._sheets:
            raise RosterError(_("There is no sheet called {name}.").format(name=sheet))
        rows = _upright(self._sheets[sheet])
        header = _header(rows)
        columns = header.columns if header else _guess_columns(rows)
        found, left_out = _sift(rows, columns, header)
        if not found:
            raise RosterError(_("No names were found. Put one pupil on each row, under the heading Name."))
        if len(found) > MOST_ROWS:
            raise too_many_rows()
        written = [" ".join(parts) for parts in found.values()]
        in_capitals = 2 * sum(map(naming.has_capitals, written)) > len(written)
        is_stated = len(columns) == 2 and header is not None
        if surname_first is None or is_stated:
            surname_first = not is_stated and _is_surname_first(found, header, in_capitals)
        names = [_checked(*numbered, in_capitals) for numbered in _joined(found, surname_first).items()]
        return Roster(names, left_out, None if is_stated else surname_first, sheet, list(self._sheets))


def _squeezed(title: str) -> str:
    return re.sub(r"^classe?|\W", "", name_key(title))


def _header(rows: list[Row]) -> Header | None:
    return find_header([row.cells for row in rows])


def _upright(rows: list[Row]) -> list[Row]:
    """Names typed along a single line become a column."""
    cells = [cell for cell in rows[0].cells if cell]
    are_whole = len(cells) > 1 and all(naming.weight(cell) > 1 and naming.is_wordy(cell) for cell in cells)
    are_first = len(cells) > 2 and all(map(naming.is_wordy, cells)) and min(map(len, cells)) > 1
    if len(rows) == 1 and (are_whole or are_first) and not _header(rows):
        return [Row(number, [cell]) for number, cell in enumerate(cells, 1)]
    return rows


def _guess_columns(rows: list[Row]) -> tuple[int, ...]:
    """The first column that holds names, with the next if the first holds only half of each."""
    body = [row for row in rows[:_SAMPLE] if not all(map(naming.could_be_title, row.cells))] or rows
    used = sorted({column for row in body for column, cell in enumerate(row.cells) if cell})
    if len(used) == 1:
        return (used[0],)
    for column in used:
        if _holds_names(body, column):
            whole = sum(naming.weight(naming.without_details(row.cell(column))) > 1 for row in body)
            is_half = whole < 0.7 * len(body) and _holds_names(body, column + 1)
            return (column, column + 1) if is_half else (column,)
    return ()


def _holds_names(rows: list[Row], column: int) -> bool:
    def could_be_name(cell: str) -> bool:
        is_worded = any(naming.is_wordy(word.strip(",")) for word in cell.split())
        return is_worded and not (naming.could_be_title(cell) or heading_of(cell) or _NOT_A_NAME.match(cell))

    return 2 * sum(could_be_name(row.cell(column).casefold()) for row in rows) >= len(rows)


def _sift(
    rows: list[Row], columns: Sequence[int], header: Header | None
) -> tuple[dict[int, list[str]], list[str]]:
    """The parts of each pupil's name by row number, and the text of the other rows below the header."""
    found: dict[int, list[str]] = {}
    left_out, identified = [], set()
    identifier = header and header.column(Heading.IDENTIFIER)
    for row in rows[header.place + 1 :] if header else rows:
        parts = [part for column in columns if (part := naming.without_details(row.cell(column)))]
        if header and parts and all(map(heading_of, parts)) and (other := _header([row])):
            if other.headings != header.headings and sum(map(bool, row.cells)) > 1:
                break  # another table, such as the comings and goings in a meeting
            continue  # the header again, on a new page
        text = " ".join(parts)
        is_above_table = not (header or found) and len(parts) < len(columns) and naming.weight(text) > 1
        if is_above_table or not _is_pupil(row, parts, header, is_first=not found):
            left_out.append(" ".join(filter(None, row.cells)))
            continue
        # Some registers give a pupil one row for each parent.
        if identifier is not None and any(map(str.isdigit, row.cell(identifier))):
            if (text, row.cell(identifier)) in identified:
                continue
            identified.add((text, row.cell(identifier)))
        found[row.number] = parts
    return found, left_out


def _is_pupil(row: Row, parts: list[str], header: Header | None, *, is_first: bool) -> bool:
    text = " ".join(parts)
    if header is None:
        is_heading = is_first and Heading.OTHER in (heading_of(cell) for cell in row.cells if len(cell) > 2)
        return not (is_heading or naming.could_be_title(text))
    if (role := header.column(Heading.ROLE)) is not None and _STAFF.fullmatch(row.cell(role).casefold()):
        return False
    if len(parts) == len(header.columns) and sum(map(bool, row.cells)) > 1:
        return not naming.is_remark(text)
    is_section = len(header.headings) > 2 and len(row.cells) == 1 and row.cells[0][0].isdigit()
    return not (is_section or naming.could_be_title(text))


def _is_surname_first(found: dict[int, list[str]], header: Header | None, in_capitals: bool) -> bool:
    heading = header and header.headings[header.columns[0]]
    lean = naming.lean_to_surname_first([" ".join(parts) for parts in found.values()])
    if any(len(parts) == 2 for parts in found.values()):
        return lean > 0
    if all(len(naming.split_at_comma(name)) == 2 for (name,) in found.values()):
        return lean >= 0
    if heading in (Heading.SURNAME_THEN_NAME, Heading.NAME_THEN_SURNAME, Heading.FIRST_NAME):
        return heading is Heading.SURNAME_THEN_NAME
    # Lines that someone has typed stay as they are.
    return (header is not None or in_capitals) and 3 * lean > len(found)


def _joined(found: dict[int, list[str]], surname_first: bool) -> dict[int, str]:
    halves = {
        row: naming.split_at_comma(parts[0]) if len(parts) == 1 else parts for row, parts in found.items()
    }
    are_all_halved = all(len(parts) == 2 for parts in halves.values())
    names = {}
    for row, parts in halves.items():
        if len(parts) == 1:
            names[row] = naming.turned(parts[0]) if surname_first else parts[0]
        else:
            stands_out = parts != found[row] and not are_all_halved  # "Rossi, Mario" among whole names
            names[row] = " ".join(reversed(parts) if surname_first or stands_out else parts)
    return names


def _checked(row: int, name: str, in_capitals: bool) -> str:
    if "\ufffd" in name:
        raise RosterError(_("Row {row} has a damaged letter. Save the list as CSV UTF-8.").format(row=row))
    try:
        return checked_name(naming.without_capitals(name) if in_capitals else name, LONGEST_PUPIL_NAME)
    except StoreError as error:
        raise RosterError(_("Row {row}: {problem}").format(row=row, problem=error)) from None
