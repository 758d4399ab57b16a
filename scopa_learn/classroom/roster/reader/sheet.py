"""One sheet of a class list: whom it names, and an account of all that is left out."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from scopa_learn.classroom.roster.reader import names as naming
from scopa_learn.classroom.roster.reader.columns import NameColumns, find_layout
from scopa_learn.classroom.roster.reader.entries import Exclusion, ListedName, read_entries
from scopa_learn.classroom.roster.reader.headings import Block
from scopa_learn.classroom.roster.reader.rows import RosterError, Row
from scopa_learn.classroom.roster.reader.tables import NameTable, read_captions, split_tables, upright
from scopa_learn.i18n import _
from scopa_learn.store.names import name_words

ALL = "all"  # as an answer: every column, or every class


class Sheet:
    def __init__(self, rows: Sequence[Row], columns: str | None = None) -> None:
        """`columns` is the teacher's answer on where the names are: `ALL`, or such as "2" or "2,3"."""
        self._hidden = [row for row in rows if row.is_hidden]
        self.tables = split_tables(upright([row for row in rows if not row.is_hidden]))
        self._captions = captions = read_captions(self.tables)
        self.layouts = [find_layout(table, captions) for table in self.tables]
        self.is_headed = any(table.header and table.header.blocks for table in self.tables)
        for place, table in enumerate(self.tables):
            if self.is_headed and not _lists_pupils(table, is_top=place == 0):
                self.layouts[place] = NameColumns([])
        self.in_question = max(range(len(self.tables)), key=self._need_of_an_answer)
        blocks = [layout.blocks for layout in self.layouts]
        if columns is not None:
            blocks[self.in_question] = self._chosen_blocks(columns)
        self.entries = [read_entries(*both, captions) for both in zip(self.tables, blocks, strict=True)]
        self._mark_barred()
        self._mark_repeated_tables()

    @property
    def pupils(self) -> list[ListedName]:
        return [entry for entries in self.entries for entry in entries if not entry.reason]

    @property
    def looks_like_a_list(self) -> bool:
        """Whether the sheet has headings or first names, as a sheet of notes would not."""
        pupils = self.pupils
        return self.is_headed or 3 * sum(naming.has_first_name(entry.text) for entry in pupils) >= len(pupils)

    def column_answers(self) -> list[str]:
        """The ways to read the table in question, with the likeliest first. Empty if there is but one."""
        layout = self.layouts[self.in_question]
        if not layout.options:
            return []
        likeliest = _answer(layout.blocks[0]) if len(layout.blocks) == 1 else ALL
        return list(
            dict.fromkeys([likeliest, *map(_answer, layout.options), *([ALL] if layout.every else [])])
        )

    def sample(self, columns: str) -> list[str]:
        """The first few names that an answer on the columns would give."""
        table = self.tables[self.in_question]
        entries = read_entries(
            replace(table, rows=table.rows[:12]), self._chosen_blocks(columns)[:12], self._captions
        )
        return [entry.text for entry in entries if not entry.reason]

    def left_out(self) -> Iterator[tuple[Exclusion, str]]:
        """Whatever could be a name and is no pupil's. A row without a pupil is given whole."""
        yield from ((Exclusion.HIDDEN, row.text) for row in self._hidden)
        for table, entries in zip(self.tables, self.entries, strict=True):
            if table.top:
                yield Exclusion.HEADINGS, table.top.text
            by_row = defaultdict[int, list[ListedName]](list)
            for entry in entries:
                by_row[entry.row.number].append(entry)
            for row in table.rows:
                yield from _left_out_of(row, by_row[row.number])

    def _need_of_an_answer(self, place: int) -> tuple[bool, bool, int]:
        layout = self.layouts[place]
        return not layout.is_sure, bool(layout.options), len(self.tables[place].rows)

    def _chosen_blocks(self, columns: str) -> list[Block]:
        if columns.casefold() == ALL:
            layout = self.layouts[self.in_question]
            return list(layout.every or layout.blocks)
        if not re.fullmatch(r"[1-9]\d{0,3}(,[1-9]\d{0,3}){0,2}", columns, re.ASCII):
            raise RosterError(_("Give the columns as 2, or 2,3 for a name in two halves, or all."))
        return [tuple(dict.fromkeys(int(number) - 1 for number in columns.split(",")))]

    def _mark_barred(self) -> None:
        """Leave out those who stand under "Teachers" or are called "Mrs", unless that would be everyone."""
        if not all(entry.is_barred for entry in self.pupils):
            for entry in self.pupils:
                entry.reason = Exclusion.NOT_A_PUPIL if entry.is_barred else None

    def _mark_repeated_tables(self) -> None:
        """Leave out people who are named again in a table of another kind, such as a meeting's log."""
        headings_of: dict[tuple[str, ...], object] = {}
        for table, entries in zip(self.tables, self.entries, strict=True):
            headings = table.top and table.top.cells
            for entry in entries:
                first = headings_of.setdefault((entry.group, *name_words(entry.text)), headings)
                if first != headings and not entry.reason:
                    entry.reason = Exclusion.REPEATED


def _answer(block: Block) -> str:
    return ",".join(str(column + 1) for column in block)


def _lists_pupils(table: NameTable, *, is_top: bool) -> bool:
    """Whether a table lists pupils, on a sheet with headings. A lone name above them is the teacher's."""
    if table.header:
        return bool(table.header.blocks)
    people = [
        row for row in table.rows if naming.has_first_name(row.text) and not naming.could_be_title(row.text)
    ]
    return len(people) > (1 if is_top else 0) and 2 * len(people) > len(table.rows)


def _left_out_of(row: Row, entries: Sequence[ListedName]) -> Iterator[tuple[Exclusion, str]]:
    if all(entry.reason for entry in entries) and len(entries) < 2:
        yield (entries and entries[0].reason) or Exclusion.NOT_A_NAME, row.text
        return
    yield from ((entry.reason, entry.text) for entry in entries if entry.reason)
    read = {column for entry in entries for column in entry.block}
    others = [cell for column, cell in row.filled.items() if column not in read]
    for text in (*others, *(detail.strip(" ,;") for entry in entries for detail in entry.details)):
        if naming.could_be_name(text):
            yield Exclusion.OTHER_COLUMN, text
