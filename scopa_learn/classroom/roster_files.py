"""The rows of a class list, from a file or from pasted text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import count, islice
from typing import NamedTuple

from scopa_learn.classroom.roster_headings import HEADER_DEPTH, find_header, heading_of
from scopa_learn.i18n import _
from scopa_learn.text_files import decode_text

MOST_BYTES = 2 * 2**20
MOST_ROWS = 2000
_SPARE_ROWS = 100  # titles, headers and totals do not count
_MOST_COLUMNS = 100
_LONGEST_CELL = 300
_MOST_UNPACKED = 12 * 2**20
_MOST_WORKBOOK_ROWS = 200_000  # blank ones too
_SEPARATORS = "\t;|,"
_OTHER_FORMAT = re.compile(
    r"\s*(%PDF|\{\\rtf|MIME-Version|<(\?xml|!doctype|html|head|meta|table)\b|[\[{]\s*[\[{\"])", re.IGNORECASE
)


class RosterError(ValueError):
    """A class list cannot be read. The message is for the teacher."""


class Row(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def read_sheets(source: bytes | str) -> dict[str, list[Row]]:
    """The rows that are not blank, by sheet. Text is one sheet with no name."""
    data = source.encode(errors="replace") if isinstance(source, str) else source
    if len(data) > MOST_BYTES:
        raise RosterError(_("The list is larger than 2 MB. Copy only the names, and paste them."))
    if data.startswith(b"PK\x03\x04"):
        return _read_workbook(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise RosterError(
            _("This is an old Office file (.xls), or one with a password. Save it as .xlsx or CSV first.")
        )
    text = decode_text(data).replace("\ufeff", "").replace("\0", "").rstrip("\x1a")
    if _OTHER_FORMAT.match(text) or re.search(r"[\x01-\x08\x0e-\x1a]", text):
        raise _other_format()
    return {"": _read_text(text)}


def too_many_rows() -> RosterError:
    return RosterError(_("The list has more than 2,000 rows. Import one class at a time."))


def _other_format() -> RosterError:
    return RosterError(
        _("This file is damaged, or is not CSV, text or .xlsx. Open it, copy the names, and paste them.")
    )


def _read_text(text: str) -> list[Row]:
    lines = io.StringIO(text, newline=None).readlines()
    if lines and (declared := re.fullmatch(r'"?sep=([\t;|,:])"?[;,]*\s*', lines[0], re.IGNORECASE)):
        return _filled(_split(["", *lines[1:]], declared[1]))
    return _filled(_split(lines, _separator(lines)))


def _separator(lines: list[str]) -> str | None:
    """The one that makes the best header, or else one that is on most lines. None for plain lines."""
    sample = [line[:5000] for line in islice(filter(str.strip, lines), HEADER_DEPTH)]
    tables = {
        separator: [next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in sample]
        for separator in _SEPARATORS
    }
    headers = {separator: header for separator, rows in tables.items() if (header := find_header(rows))}
    if headers:
        best = max(headers, key=lambda separator: headers[separator].merit)
        return best if len(tables[best][headers[best].place]) > 1 else None
    if len(sample) > 1 and all(map(_is_one_name, sample)):
        return None
    for separator, rows in tables.items():
        if 2 * sum(len(cells) > 1 for cells in rows) >= len(rows):
            return separator
    return None


def _is_one_name(line: str) -> bool:
    """The comma of "Rossi, Mario" belongs to the name. That of "Mario Rossi, Student" does not."""
    shape = re.fullmatch(r"[^,;|\t]+(?:, ([^,;|\t\d@]{2,}))?", line.strip(" \n"))
    return shape is not None and not heading_of(shape[1] or "")


def _split(lines: list[str], separator: str | None) -> Iterator[tuple[int, list[str]]]:
    if separator is None:
        # Quotation marks round a whole line are a spreadsheet's. Those of "Bobby" Smith are the name's.
        number = 1
        for line in re.finditer(r' *"((?:[^"]|"")*+)" *(?:\n|$)|(.+)\n?|\n+', "".join(lines)):
            yield number, [line[1].replace('""', '"') if line[1] else line[2] or ""]
            number += line[0].count("\n")
        return
    # Only a quotation mark that is never closed carries a row on into the added line.
    reader = csv.reader([*lines, "\n"], delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if cells and reader.line_num > len(lines):
                raise csv.Error
            yield number, cells
            number = reader.line_num + 1
    except csv.Error:
        text = _("Row {row} has a quotation mark that is never closed, or a cell that is far too long.")
        raise RosterError(text.format(row=number)) from None


def _filled(numbered: Iterable[tuple[int, list[str]]]) -> list[Row]:
    rows = []
    for number, cells in numbered:
        if any(cells):
            tidy = [" ".join(cell.split())[:_LONGEST_CELL] for cell in cells[:_MOST_COLUMNS]]
            if any(tidy):
                rows.append(Row(number, tidy))
            if len(rows) > MOST_ROWS + _SPARE_ROWS:
                raise too_many_rows()
    return rows


def _read_workbook(data: bytes) -> dict[str, list[Row]]:
    from openpyxl import load_workbook  # slow to import, and pupils' kernels never need it

    seen = count()

    def numbered(rows: Iterable[tuple[object, ...]]) -> Iterator[tuple[int, list[str]]]:
        for number, values in enumerate(rows, 1):
            if next(seen) > _MOST_WORKBOOK_ROWS:
                raise too_many_rows()
            if any(values):
                yield number, ["" if value is None else str(value) for value in values]

    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and the like
            book = load_workbook(_unpacked(data), read_only=True, data_only=True, keep_links=False)
            sheets = {}
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # some programs state them wrongly
                    rows = sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True)
                    sheets[sheet.title] = _filled(numbered(rows))
            return sheets
    except RosterError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise _other_format() from error


def _unpacked(data: bytes) -> io.BytesIO:
    """A copy that is not compressed, since a small archive can unpack to gigabytes and lie about it."""
    copy, room = io.BytesIO(), _MOST_UNPACKED
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as plain:
        for member in packed.infolist():
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise _other_format()
            with packed.open(member) as stream:
                content = stream.read(room + 1)
            if (room := room - len(content)) < 0:
                raise RosterError(_("The workbook holds too much. Copy only the names, and paste them."))
            plain.writestr(member.filename, content)
    return copy
