"""Dividing a sheet into tables, and reading the captions that say whose names stand beneath them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from scopa_learn.classroom.roster.reader import names as naming
from scopa_learn.classroom.roster.reader.cells import list_label
from scopa_learn.classroom.roster.reader.headings import (
    Header,
    Heading,
    has_left,
    heading_of,
    is_role,
    read_header,
)
from scopa_learn.classroom.roster.reader.rows import Row, filled_rows

_CLASS = re.compile(
    r"(?<![\w/.])\d\d?[ª°^]? ?[A-Z]{1,3}\b"
    r"|(?i:^\d[a-z]$|^(?:classe?|klasse|clase|form|year|group|gruppo)\W+\w{1,7}(?: \w)?:?$)"
)
_FAREWELL = re.compile(
    r"((many )?thanks|thank you|((kind|best|warm) )?regards|best( wishes|,)|(yours )?sincerely"
    r"|grazie( mille)?|((cordiali|distinti) )?saluti|cordialmente|a presto)[,.!]?",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"(?<=[^\W\d]) \d$")
_NAME_HEADINGS = (Heading.FIRST_NAME, Heading.SURNAME, Heading.NAME, Heading.WHOLE_NAME)


class Captions(NamedTuple):
    """What the titles above a row say of it. Each applies from its own column rightwards."""

    groups: dict[int, str]  # the class
    bars: dict[int, bool]  # true under "Parents" or "Withdrawn"

    def group(self, column: int) -> str:
        starts = [start for start in self.groups if start <= column]
        return self.groups.get(max(starts, default=min(self.groups, default=0)), "")

    def is_barred(self, column: int) -> bool:
        return self.bars.get(max((start for start in self.bars if start <= column), default=-1), False)


@dataclass(slots=True)
class NameTable:
    top: Row | None = None  # the row of headings
    header: Header | None = None
    rows: list[Row] = field(default_factory=list)


def is_title(cell: str) -> bool:
    is_titular = naming.could_be_title(cell) or heading_of(cell) or has_left(cell) or is_class(cell)
    return bool(is_titular or _FAREWELL.fullmatch(cell)) and not list_label(cell)


def is_class(text: str) -> bool:
    """Whether the text is just the name of a class, such as "3B" or "Year 7"."""
    return bool(_CLASS.fullmatch(text))


def upright(rows: list[Row]) -> list[Row]:
    """The rows, turned if their headings run down the first column, so that each pupil has a row."""
    headings = [heading_of(row.cell(0)) for row in rows[:40]]
    named = [row for row, heading in zip(rows, headings, strict=False) if heading in _NAME_HEADINGS]
    known = [heading for heading in headings if heading and heading is not Heading.OTHER]
    are_people = all(
        any(map(naming.could_be_name, row.cells[1:])) and not any(map(heading_of, row.cells[1:]))
        for row in named
    )
    is_person = any(naming.has_first_name(cell) for row in named for cell in row.cells[1:])
    is_form = len(named) > 1 or (is_person and 2 * sum(map(bool, headings)) > len(rows))
    if not (len(rows) <= 40 and is_form and are_people and len(known) == len(set(known))):
        return rows
    width = max(len(row.cells) for row in rows)
    return filled_rows((column + 1, [row.cell(column) for row in rows], False) for column in range(width))


def split_tables(rows: Sequence[Row]) -> list[NameTable]:
    """The tables on a sheet. The first has no header, and holds whatever stands above the others."""
    tables = [NameTable()]
    for place, row in enumerate(rows):
        table, below = tables[-1], rows[place + 1 : place + 4]
        header = read_header(_unnumbered(row, below)) or Header([], [])
        is_after_gap = bool(table.rows) and row.number > table.rows[-1].number + 1
        if not _is_header(row, header, table, below, is_after_gap=is_after_gap):
            if is_after_gap and _is_shifted(row, table):
                tables.append(NameTable())
            tables[-1].rows.append(row)
            continue
        if table.top and not table.rows:  # the upper of two rows of headings is a caption
            tables.pop()
            tables[-1].rows.append(table.top)
        tables.append(NameTable(row, header))
    return tables


def _unnumbered(row: Row, below: Sequence[Row]) -> list[str]:
    """The row's cells, with "Player 1" as "Player" if it looks like a heading over other names."""
    if len(row.filled) > 1 and below and not any(map(_NUMBERED.search, below[0].cells)):
        return [_NUMBERED.sub("", cell) if heading_of(cell) is None else cell for cell in row.cells]
    return row.cells


def _is_header(
    row: Row, header: Header, table: NameTable, below: Sequence[Row], *, is_after_gap: bool
) -> bool:
    others = [cell for column, cell in row.filled.items() if not header.heading(column)]
    has_person = any("@" in cell or naming.is_first_name(cell.split()[0]) for cell in others)
    has_number = any(cell.isdigit() for cell in others)
    is_in_table = bool(table.header and table.header.blocks and table.top and len(table.top.filled) > 1)
    if header.blocks:
        first = header.blocks[0][0]
        if len(header.blocks[0]) > 1:
            return True
        if len(row.filled) == 1:  # "Alunni" over a wider table is only its title
            return not (is_in_table or any(len(each.filled) > 1 for each in below))
        # "Student" may be a role, and "Nome" a surname.
        if header.heading(first) is Heading.PUPIL and any(is_role(each.cell(first)) for each in below[:1]):
            return False
        if table.header and is_in_table:
            return header.headings == table.header.headings or (header.known > 1 and not has_person)
        is_beside_name = bool(others) and header.heading(first) is Heading.PUPIL and header.known == 1
        return not (has_person or (is_beside_name and any(is_role(each.cell(first)) for each in table.rows)))
    if len(row.filled) < 2 or has_person or has_number or any(map(naming.is_remark, others)):
        return False
    if header.known > 1 and header.known >= len(others):
        return True
    # Headings in words that are not known still stand over numbers, dates or addresses.
    is_first = not table.header and all(len(each.filled) < 2 for each in table.rows)
    is_known = any(heading and heading is not Heading.ADULT for heading in header.headings[1:])
    over_data = (all(re.search(r"\d|@", each.cell(column)) for each in below) for column in row.filled)
    has_data = any(re.search(r"\d|@", cell) for cell in others)
    if not below or has_data:
        return False
    return (
        (is_known or any(over_data)) if is_first else (is_after_gap and header.known > 0 and any(over_data))
    )


def _is_shifted(row: Row, table: NameTable) -> bool:
    """Whether the row names somebody, and yet has a number where the table above has its names."""
    columns = table.header.blocks[0] if table.header and table.header.blocks else ()
    return any(row.cell(column).isdigit() for column in columns) and naming.has_first_name(row.text)


def read_captions(tables: Sequence[NameTable]) -> dict[int, Captions]:
    """Each row's captions, by its number. "Teachers" ends at a gap or a new table, a class at the next."""
    found, now, last, is_used = {}, Captions({}, {}), 0, False
    has_named = False
    for table in tables:
        for row in [table.top, *table.rows] if table.top else table.rows:
            if is_used and (row is table.top or row.number > last + 1):
                now, is_used = Captions(now.groups, {}), False
            last, cells = row.number, row.filled
            if row is table.top and len(cells) > 1:
                continue
            if has_named and _FAREWELL.fullmatch(row.text):  # the name beneath it is the sender's
                now, is_used = Captions(now.groups, {0: True}), False
            elif not all(map(is_title, cells.values())):
                is_used, has_named = True, has_named or naming.has_first_name(row.text)
            elif groups := {column: it[0] for column, cell in cells.items() if (it := _CLASS.search(cell))}:
                now = Captions(groups, {})
            elif all(is_role(cell) or has_left(cell) or heading_of(cell) for cell in cells.values()):
                bars = {at: has_left(it) or heading_of(it) is Heading.ADULT for at, it in cells.items()}
                now, is_used = Captions(now.groups, bars), False
            found[row.number] = now
    return found
