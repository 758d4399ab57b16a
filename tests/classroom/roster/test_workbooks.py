import io
import random
import zipfile
from datetime import date

import pytest
import xlwt

from scopa_learn.classroom.roster.reader.entries import Exclusion
from scopa_learn.classroom.roster.reader.rows import RosterError
from tests.classroom.roster.rosters import TWO, mangled, names, read, workbook

ROWS = [
    ["Elenco"],
    [],
    ["N.", "Cognome", "Nome"],
    [1, "Neri\n", "Ada"],
    [2, "Mori", "Rita"],
    [3, "Fonti", "Ugo"],
]
FILTERED = 5  # the row of Rita Mori
SHEET = "xl/worksheets/sheet1.xml"


def repacked(data, change, only=None):
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(copy := io.BytesIO(), "w") as new:
        for member in old.namelist():
            content = old.read(member)
            new.writestr(member, change(content) if only in (None, member) else content, zipfile.ZIP_DEFLATED)
    return copy.getvalue()


def xlsx():
    return workbook({"Foglio1": ROWS}, hidden_rows=[FILTERED])


def strict():
    def renamed(xml):
        old, new = b"http://schemas.openxmlformats.org/", b"http://purl.oclc.org/ooxml/"
        xml = xml.replace(old + b"spreadsheetml/2006/", new + b"spreadsheetml/")
        return xml.replace(old + b"officeDocument/2006/", new + b"officeDocument/")

    return repacked(xlsx(), renamed)


def xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("Foglio1")
    for number, row in enumerate(ROWS):
        for column, value in enumerate(row):
            sheet.write(number, column, value)
    sheet.row(FILTERED - 1).hidden = True
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def ods(last_row=""):
    def cell(value):
        return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'

    rows = ['<table:table-row table:number-rows-repeated="3"><table:table-cell/></table:table-row>']
    for number, row in enumerate(ROWS, 1):
        shown = "filter" if number == FILTERED else "visible"
        rows.append(
            f'<table:table-row table:visibility="{shown}">{"".join(map(cell, row))}</table:table-row>'
        )
    spaces = (
        f'xmlns:{it}="urn:oasis:names:tc:opendocument:xmlns:{it}:1.0"' for it in ("office", "table", "text")
    )
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {' '.join(spaces)}><office:body><office:spreadsheet>"
            f'<table:table table:name="Foglio1">{"".join(rows)}{last_row}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return saved.getvalue()


def spoilt(change):
    return repacked(xlsx(), change, SHEET)


@pytest.mark.parametrize("make", [xlsx, strict, xls, ods])
def test_each_kind_of_workbook_is_read_less_the_rows_that_a_filter_hides(make):
    roster = read(make())
    assert roster.names == TWO
    assert roster.left_out[Exclusion.HIDDEN] == ["2 Mori Rita"]


def test_the_sheet_is_that_of_the_class_or_the_only_list_or_is_asked_for():
    rows = [[None, "N.", "Cognome", "Nome"], [None, 1, "Rossi", "Mario", date(2013, 3, 2)]]
    sheets = {"Notes": [["Read Me"]], "3A": rows, "Old": rows, "Empty": []}
    assert names(workbook(sheets, hidden=["Old"])) == ["Mario Rossi"]
    assert names(workbook(sheets | {"Classe 3 B": [["Ugo Bo"]]})) == ["Ugo Bo"]
    question = read(workbook(sheets | {"3C": [["Ugo Bo"]]}, hidden=["Old"])).open_doubt
    assert (question.choice, list(question.answers)) == ("sheet", ["Notes", "3A", "3C"])


def test_a_workbook_that_misstates_its_size_is_read_whole():
    assert names(spoilt(lambda xml: xml.replace(b"A1:C6", b"A1"))) == TWO


REPEATED = (
    '<table:table-row table:number-rows-repeated="900000"><table:table-cell office:value-type="string"'
    ' table:number-columns-repeated="100"><text:p>Ugo</text:p></table:table-cell></table:table-row>'
)
REFUSED = {
    "cut short": (lambda: xlsx()[:-100], "damaged"),
    "another Office file": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "damaged"),
    "entities": (lambda: spoilt(lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml), "damaged"),
    "zip bomb": (lambda: spoilt(lambda xml: xml + b" " * 20_000_000), "holds too much"),
    "far cell": (lambda: spoilt(lambda xml: xml.replace(b'r="C6"', b'r="XFD1048576"')), "holds too much"),
    "repeated cells": (lambda: ods(REPEATED), "holds too much"),
    "all hidden": (lambda: workbook({"A": ROWS}, hidden_rows=[4, 5, 6]), "Clear the filter"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_its_cause(case):
    make, cause = REFUSED[case]
    with pytest.raises(RosterError, match=cause):
        read(make())


def test_a_mangled_workbook_gives_names_or_a_clear_error():
    chance, outcomes = random.Random(6), []
    for data in [mangled(make(), chance) for make in (xlsx, xls, ods)] + [
        spoilt(lambda xml: mangled(xml, chance)) for _case in range(5)
    ]:
        try:
            outcomes.append(bool(read(data).names))
        except RosterError as error:
            outcomes.append(str(error).endswith("."))
    assert all(outcomes)
