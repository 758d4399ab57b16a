"""A program that is given a workbook on standard input, and prints its sheets as JSON.

`workbooks.py` runs it apart, and says why. It imports nothing of the package, to start quickly.
"""

import io
import json
import sys
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

import xlrd
from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

_MOST_UNPACKED = 12 * 2**20
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def read(data: bytes) -> Iterator[tuple[str, list[tuple[int, list[str], bool]]]]:
    """Each sheet's title and rows. A row is its number, its cells, and whether it is hidden."""
    archive = zipfile.ZipFile(io.BytesIO(data)) if data.startswith(b"PK") else None
    if archive and sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED:
        raise MemoryError
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    # Calamine does not tell which rows are hidden.
    if archive is None:
        hidden = _hidden_in_xls(data)
    else:
        hidden = _hidden_in_ods(archive) if "content.xml" in archive.namelist() else _hidden_in_xlsx(archive)
    for sheet in book.sheets_metadata:
        if sheet.typ == SheetTypeEnum.WorkSheet:
            is_shown, rows = sheet.visible == SheetVisibleEnum.Visible, []
            for number, values in enumerate(book.get_sheet_by_name(sheet.name).to_python(False), 1):
                if any(values):
                    is_hidden = not is_shown or number in hidden[sheet.name]
                    rows.append((number, list(map(_as_text, values)), is_hidden))
            yield sheet.name, rows


def _as_text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _hidden_in_xls(data: bytes) -> dict[str, set[int]]:
    book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=sys.stderr)
    return {sheet.name: {at + 1 for at, row in sheet.rowinfo_map.items() if row.hidden} for sheet in book}


def _hidden_in_ods(archive: zipfile.ZipFile) -> dict[str, set[int]]:
    hidden: dict[str, set[int]] = {}
    for sheet in _xml(archive, "content.xml").iter(f"{_ODS}table"):
        numbers, number = hidden.setdefault(sheet.get(f"{_ODS}name", ""), set()), 1
        for row in sheet.iter(f"{_ODS}table-row"):
            times = int(row.get(f"{_ODS}number-rows-repeated", 1))
            if row.get(f"{_ODS}visibility", "visible") != "visible" and any(row.itertext()):
                numbers.update(range(number, number + times))
            number += times
    return hidden


def _hidden_in_xlsx(archive: zipfile.ZipFile) -> dict[str, set[int]]:
    """The numbers of the hidden rows, by sheet. Namespaces are ignored, since Strict OOXML's differ."""
    links = {link.get("Id"): link.get("Target", "") for link in _xml(archive, "xl/_rels/workbook.xml.rels")}
    hidden: dict[str, set[int]] = {}
    for sheet in _xml(archive, "xl/workbook.xml").iterfind("{*}sheets/{*}sheet"):
        target = next(links[value] for name, value in sheet.items() if name.endswith("}id"))
        part = _xml(archive, target[1:] if target.startswith("/") else f"xl/{target}")
        numbers, number = hidden.setdefault(sheet.get("name", ""), set()), 0
        for row in part.iterfind("{*}sheetData/{*}row"):
            number = int(row.get("r", number + 1))
            if row.get("hidden") in ("1", "true"):
                numbers.add(number)
    return hidden


def _xml(archive: zipfile.ZipFile, name: str) -> Element:
    if b"<!DOCTYPE" in (content := archive.read(name)):
        raise ValueError("No spreadsheet declares entities.")
    return fromstring(content)


if __name__ == "__main__":
    try:
        print(json.dumps(dict(read(sys.stdin.buffer.read()))))
    except PasswordError:
        print('"locked"')
    except MemoryError:
        print('"too much"')
    except BaseException as error:  # each parser has its own, and a panic of Calamine's is no `Exception`
        print('"too much"' if "limit exceeded" in str(error) else '"damaged"')
