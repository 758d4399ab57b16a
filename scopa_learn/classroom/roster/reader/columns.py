"""Which columns of a table hold the pupils' names, and whether that is beyond doubt."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from scopa_learn.classroom.roster.reader import names as naming
from scopa_learn.classroom.roster.reader.headings import Block, Header, Heading, is_role
from scopa_learn.classroom.roster.reader.rows import Row
from scopa_learn.classroom.roster.reader.tables import Captions, NameTable, is_title

_NOT_A_NAME = re.compile(
    r"([a-z]|maschio|femmina|(fe)?male|yes|no|s[iì]|ok|true|false|(pre|as|ab)sente?|(in)?active|attivo)$"
)
_SAMPLE = 60  # rows that show what a column holds


class NameColumns(NamedTuple):
    blocks: list[Block]
    is_sure: bool = True
    options: Sequence[Block] = ()  # where there is a choice, the places in which a row's one pupil may be
    every: Sequence[Block] = ()  # and the places of all its pupils, if it has several


class _Column:
    """The cells of one column that could be names."""

    def __init__(self, place: int, rows: Sequence[Row]) -> None:
        cells = {row.number: naming.without_details(row.cell(place)) for row in rows if row.cell(place)}
        self.place, self.by_row = place, {number: cell for number, cell in cells.items() if _is_name(cell)}
        self.holds_names = 2 * len(self.by_row) >= len(cells) > 0
        self.is_sparse = 2 * len(self.by_row) < len(rows)
        self.is_repetitive = 2 * len(set(self.by_row.values())) <= len(self.by_row)
        self.personal = self.share(naming.has_first_name)
        self.is_first_names = self.share(naming.is_only_first_names) >= 0.5
        self.is_whole = not self.is_first_names and self.share(lambda cell: naming.weight(cell) > 1) >= 0.7

    def share(self, test: Callable[[str], bool]) -> float:
        return sum(map(test, self.by_row.values())) / max(len(self.by_row), 1)


def find_layout(table: NameTable, captions: dict[int, Captions]) -> NameColumns:
    rows = [row for row in table.rows if not all(map(is_title, row.filled.values()))][:_SAMPLE]
    if table.top and table.header and table.header.blocks:
        return (
            _stated(table.top, table.header, rows, captions) if rows else NameColumns(table.header.blocks[:1])
        )
    # Lone cells above a wider table are its titles, unless they are names themselves.
    widest = max((len(row.filled) for row in rows), default=0)
    while widest > 1 and len(rows[0].filled) == 1 and not naming.has_first_name(" ".join(rows[0].cells)):
        rows = rows[1:]
    used = sorted({place for row in rows for place in row.filled})
    if table.header:
        used = [place for place in used if not table.header.heading(place)]
    elif len(used) == 1:
        return NameColumns([(used[0],)])
    columns = [column for place in used if (column := _Column(place, rows)).holds_names]
    if any(column.share(str.islower) < 0.5 for column in columns):  # the rest are user names or notes
        columns = [column for column in columns if column.share(str.islower) < 0.5 or column.personal > 0.5]
    has_details = len(rows) > 1 and any(re.search(r"@|\d[/.-]\d", it) or is_role(it) for it in rows[-1].cells)
    blocks, is_sure = _guess(columns, is_plain=not has_details, is_one_row=len(rows) == 1)
    if len(columns) < 2:
        return NameColumns(blocks)
    each: list[Block] = [(column.place,) for column in columns]
    halves = [column.place for column in columns[:3] if column.share(naming.is_whole_name) < 0.5]
    return NameColumns(blocks, is_sure, [*pairwise(halves), *each[:3]], blocks if len(blocks) > 1 else each)


def _is_name(cell: str) -> bool:
    is_worded = any(naming.is_wordy(word.strip(",")) for word in cell.split())
    return is_worded and not (is_title(cell) or _NOT_A_NAME.match(cell.casefold()))


def _stated(top: Row, header: Header, rows: Sequence[Row], captions: dict[int, Captions]) -> NameColumns:
    first, *more = header.blocks
    if not more and (unheaded := _unheaded_block(top, first, rows)):
        return NameColumns([first], False, [first, unheaded], [first, unheaded])
    if len(first) == 1 and not more:
        return _beside_unknown_heading(header, first[0], rows)
    above = captions[rows[0].number]
    if not more or above.bars or len(above.groups) > 1:  # the captions say whose each block is
        return NameColumns(header.blocks)
    # The same headings again are more pupils if all that goes with them comes again too. Or else a parent.
    known = [heading for heading in header.headings if heading]
    is_repeated = known == known[: len(known) // len(header.blocks)] * len(header.blocks)
    surnames = [_Column(block[:2][-1], rows) for block in header.blocks]
    are_pupils = is_repeated and not _are_relatives(surnames)
    return NameColumns(header.blocks if are_pupils else [first], are_pupils, header.blocks, header.blocks)


def _unheaded_block(top: Row, first: Block, rows: Sequence[Row]) -> Block:
    """The columns of more people, right of the last heading, who may be the rest of the class."""
    for place in range(max(top.filled) + 1, min(max(len(row.cells) for row in rows), 100)):
        column = _Column(place, rows)
        if column.personal >= 0.5 and (len(first) > 1 or column.is_whole):
            block = tuple(place + each - first[0] for each in first)
            return (place,) if column.is_whole or min(block) <= max(top.filled) else block
    return ()


def _beside_unknown_heading(header: Header, place: int, rows: Sequence[Row]) -> NameColumns:
    """The name columns, allowing for half of each name being under a heading that we do not know."""
    column = _Column(place, rows)
    if column.share(lambda cell: naming.weight(cell) > 1 and not naming.is_only_first_names(cell)) < 0.5:
        for beside in (place + 1, place - 1):
            if beside >= 0 and not header.heading(beside):
                other = _Column(beside, rows)
                is_half = other.holds_names and not (other.is_sparse or other.is_repetitive)
                if is_half and other.share(str.islower) < 0.5:
                    is_surname = header.heading(place) is Heading.SURNAME or other.personal > column.personal
                    pair = (beside, place) if is_surname else (place, beside)
                    return NameColumns([pair], False, [(place,), (beside,)])
    return NameColumns(header.blocks)


def _guess(columns: list[_Column], *, is_plain: bool, is_one_row: bool) -> tuple[list[Block], bool]:
    """The likely name columns of a table with no headings, and whether that is sure.

    `is_plain` if a row has no date or address, as one person's would.
    """
    each: list[Block] = [(column.place,) for column in columns]
    if len(columns) < 2:
        return each, True
    least, are_two = min(column.personal for column in columns), len(columns) == 2
    if all(column.is_whole or column.is_sparse for column in columns) and columns[0].is_whole:
        is_even = least > 0 or is_one_row or not any(column.personal >= 0.5 for column in columns)
        if all(column.is_whole or column.personal for column in columns):
            is_distinct = not (_are_relatives(columns) or any(column.is_repetitive for column in columns))
            return (each, True) if is_even and is_plain and is_distinct else (each[:1], False)
    elif least > 0.5 or (not are_two and sum(column.personal for column in columns) > 0.7 * len(columns)):
        return each, is_plain and not (are_two and (is_one_row or least < 0.75))
    # One pupil in a row, then, unless first names and surnames take turns.
    if wholes := [column for column in columns if column.is_whole and column.personal >= 0.5]:
        others = [column for column in columns if column is not wholes[0]]
        return [(wholes[0].place,)], not any(column.personal >= 0.5 for column in others)
    pairs = list(zip(columns[::2], columns[1::2], strict=False))
    if 2 * len(pairs) == len(columns) > 2 and all(a.is_first_names != b.is_first_names for a, b in pairs):
        surnames = [b if a.is_first_names else a for a, b in pairs]
        blocks: list[Block] = [(a.place, b.place) for a, b in pairs]
        return (blocks, True) if is_plain and not _are_relatives(surnames) else (blocks[:1], False)
    if is_one_row and not are_two:
        return each, False
    main = [column for column in columns if not column.is_sparse] or columns
    if len(main) > 2:
        main = [column for column in main if column.is_first_names or not column.is_repetitive] or main
    if len(main) == 1 or (main[0].is_whole and not main[1].personal):
        return [(main[0].place,)], not any(column.personal for column in columns if column is not main[0])
    one, other = max(pairwise(main), key=lambda pair: pair[0].is_first_names != pair[1].is_first_names)
    # Few surnames are also first names, so two columns that both have many may be of different people.
    return [(one.place, other.place)], len(main) == 2 and min(one.personal, other.personal) < 1 / 3


def _are_relatives(columns: Sequence[_Column]) -> bool:
    """Whether the first two people in a row tend to have one surname."""
    one, other = columns[0].by_row, columns[1].by_row
    shared = [naming.share_a_surname(one[number], other[number]) for number in one.keys() & other.keys()]
    return any(shared) and 3 * sum(shared) >= len(shared)
