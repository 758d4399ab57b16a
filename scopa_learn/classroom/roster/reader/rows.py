"""The rows of a class list, and the limits on them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from scopa_learn.i18n import _
from scopa_learn.store.names import tidy

MOST_BYTES = 2 * 2**20
MOST_ROWS = 2000
_SPARE_ROWS = 100  # titles, headers and totals do not count
_MOST_CELLS = 200_000
_LONGEST_CELL = 300


class RosterError(ValueError):
    """A class list cannot be read. The message is for the teacher."""


class Row(NamedTuple):
    number: int
    cells: list[str]  # each on one line, and cut short if very long
    typed: list[str]  # as they were, since line breaks and wide gaps may separate names
    is_hidden: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    @property
    def filled(self) -> dict[int, str]:
        """The cells that are not blank, by column."""
        return {column: cell for column, cell in enumerate(self.cells) if cell}


def filled_rows(numbered: Iterable[tuple[int, list[str], bool]]) -> list[Row]:
    """The rows that are not blank, made from each one's number, its cells and whether it is hidden."""
    rows, shown, cells_seen = [], 0, 0
    for number, typed, is_hidden in numbered:
        if not any(typed):
            continue
        while not typed[-1]:
            typed.pop()
        if (cells_seen := cells_seen + len(typed)) > _MOST_CELLS:
            raise too_much()
        cells = [cell and tidy(re.sub(r"\s+", " ", cell)[:_LONGEST_CELL]) for cell in typed]
        if any(cells):
            rows.append(Row(number, cells, typed, is_hidden))
            shown += not is_hidden
        if max(shown, len(cells)) > MOST_ROWS + _SPARE_ROWS:
            raise too_many_rows()
    return rows


def too_many_rows() -> RosterError:
    return RosterError(_("The list has more than 2,000 rows. Import one class at a time."))


def too_much() -> RosterError:
    return RosterError(_("The file holds too much. Copy only the names, and paste them."))


def other_format() -> RosterError:
    return RosterError(
        _("This file is damaged, or is not CSV, text or a workbook. Open it, copy the names, and paste them.")
    )
