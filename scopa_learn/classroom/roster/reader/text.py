"""Splitting pasted text, or a text file, into rows and cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from scopa_learn.classroom.roster.reader.cells import (
    do_commas_join,
    has_address,
    is_running_list,
    is_wrapped_address_line,
)
from scopa_learn.classroom.roster.reader.headings import heading_of, read_header
from scopa_learn.classroom.roster.reader.rows import RosterError, Row, filled_rows, other_format
from scopa_learn.i18n import _
from scopa_learn.text_files import without_colours

_SEPARATORS = "\t;|,"
_SAMPLE = 60  # lines that show what the separator is
_OTHER_FORMAT = re.compile(
    r"\s*+(%PDF|\{\\rtf|MIME-Version|BEGIN:VCARD|<(\?xml|!doctype|html|head|meta|table)\b|[\[{]\s*[\[{\"])",
    re.IGNORECASE,
)


def read_text(text: str) -> list[Row]:
    """The rows that are not blank."""
    text = without_colours(text).replace("\ufeff", "").replace("\0", "").rstrip("\x1a")
    if _OTHER_FORMAT.match(text) or re.search(r"[\x01-\x08\x0e-\x1a]", text):
        raise other_format()
    lines = io.StringIO(re.sub("[\x0b\x0c\x85\u2028\u2029]", "\n", text), newline=None).readlines()
    if lines and (declared := re.fullmatch(r'"?sep=([\t;|,:])"?[;,]*\s*', lines[0], re.IGNORECASE)):
        numbered = _split(["", *lines[1:]], declared[1])
    else:
        separator = _separator(lines)
        numbered = _split(lines, separator) if separator else _plain_lines("".join(lines))
    return filled_rows((number, cells, False) for number, cells in numbered)


def _separator(lines: list[str]) -> str | None:
    """The separator that makes the best header, or else one that is on most lines. None for plain lines."""
    sample = [line[:5000].strip(" \n") for line in islice(filter(str.strip, lines), _SAMPLE)]
    tables = {
        separator: [next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in sample]
        for separator in _SEPARATORS
    }
    merits: dict[str, tuple[int, ...]] = {
        separator: max((it.merit for cells in rows if (it := read_header(cells)) and it.blocks), default=())
        for separator, rows in tables.items()
    }
    best = max(merits, key=merits.__getitem__)
    if merits[best] and merits[best][-1] > 1:
        return best
    if any(map(is_running_list, sample)):
        return None
    if all(map(_is_one_name, sample)) and do_commas_join(sample):
        return None
    for separator, rows in tables.items():
        if 2 * sum(len(cells) > 1 for cells in rows) >= len(rows):
            return separator
    # A short table under many titles. Names have commas in them, but no tabs.
    return "\t" if any(len(cells) > 1 for cells in tables["\t"]) else None


def _is_one_name(line: str) -> bool:
    """Whether a line is one name: "Rossi, Mario" is, and "Mario Rossi, Student" is not."""
    shape = re.fullmatch(r"[^,;|\t]+(?:, ([^,;|\t\d@]{2,}))?", line)
    return shape is not None and not heading_of(shape[1] or "")


def _plain_lines(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each line as one cell, less quotation marks round the whole of it. Those of "Bobby" Smith stay."""
    number, begun = 1, ""
    for line in re.finditer(r' *+"((?:[^"]|"")*+)" *+(?:\n|$)|(.+)\n?|\n+', text):
        cell = line[1].replace('""', '"') if line[1] else line[2] or ""
        if begun and not has_address(cell):
            yield number - 1, [begun]
        elif begun:
            cell = f"{begun} {cell.strip()}"
        begun = cell if is_wrapped_address_line(cell) else ""
        if not begun:
            yield number, [cell]
        number += line[0].count("\n")
    yield number, [begun]


def _split(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    # Only a quotation mark that is never closed carries a row on into the added line.
    reader = csv.reader([*lines, "\n"], delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            is_long = reader.line_num > number
            if (cells and reader.line_num > len(lines)) or (is_long and _swallows_rows(cells, separator)):
                raise csv.Error
            yield number, cells
            number = reader.line_num + 1
    except csv.Error:
        text = _("Row {row} has a quotation mark that is never closed, or a cell that is far too long.")
        raise RosterError(text.format(row=number)) from None


def _swallows_rows(cells: list[str], separator: str) -> bool:
    """Whether, but for two stray quotation marks, this would be several rows of equal width."""
    between = re.compile(re.escape(separator) + "(?! )")
    widths = {len(between.findall(line)) for line in separator.join(cells).split("\n") if line}
    return len(cells) > 1 and widths == {len(cells) - 1} and any("\n" in cell.strip() for cell in cells)
