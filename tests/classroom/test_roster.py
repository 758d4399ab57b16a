import csv
import io
import random
import zipfile
from datetime import date

import pytest

from scopa_learn.classroom.roster import ClassList
from scopa_learn.classroom.roster_files import MOST_BYTES, RosterError
from scopa_learn.store.names import checked_name
from tests.classroom.rosters import SHAPES, THREE, workbook


def names(source, **choices):
    return ClassList(source).read(**choices).names


def repacked(data, name, change):
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(copy := io.BytesIO(), "w") as new:
        for member in old.namelist():
            content = old.read(member)
            new.writestr(member, change(content) if member == name else content, zipfile.ZIP_DEFLATED)
    return copy.getvalue()


BOOK = workbook({"3B": [["Nome", "Cognome"], ["Mario", "Rossi"]]})
SHEET = "xl/worksheets/sheet1.xml"


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_pupils_however_it_is_saved(shape):
    assert names(SHAPES[shape]) == THREE
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"):
        for line_end in ("\r\n", "\r"):
            assert names(SHAPES[shape].replace("\n", line_end).encode(encoding)) == THREE


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
def test_accents_survive_each_of_excels_encodings(encoding):
    listed = ["Niccolò Calì", "Noè Müller", "José Peña"]
    assert names("\n".join(listed).encode(encoding)) == listed


@pytest.mark.parametrize("header", ["", "Name\n"])
@pytest.mark.parametrize(
    "name",
    [
        *("=1+1", "+39", "-2+3", "-1", "@SUM(A1)", '=HYPERLINK("http://x.test","y")', "<b class='x'>Bo</b>"),
        *("Robert'); DROP TABLE pupils;--", '"Bobby" Smith', "John Smith, Jr.", "AJ", "李明", "محمد علي"),
        *("Pupil 12", "Pupil A", "Student 2025", "Franz List", "Anna Fine", "Marco Totale", "Jimmy Page"),
    ],
)
def test_an_odd_name_is_kept_as_it_is(header, name):
    assert names(f"{header}Anna Neri\n{name}\nUgo Bo") == ["Anna Neri", name, "Ugo Bo"]


def test_namesakes_are_two_pupils():
    assert names("Nome;Cognome;Matricola\nUgo;Bo;1\nUgo;Bo;2\nUgo;Bo;\nUgo;Bo;") == ["Ugo Bo"] * 4


def test_half_a_name_is_enough():
    assert names("Cognome,Nome\nRossi,Mario\n,Ugo\nNeri") == ["Mario Rossi", "Ugo", "Neri"]


def test_what_is_left_out_is_told():
    roster = ClassList("Nome;Cognome;Mail\nUgo;Bo;\n;;eva@x.test\nTotale;2;").read()
    assert (roster.names, roster.left_out) == (["Ugo Bo"], ["eva@x.test", "Totale 2"])


def test_an_order_that_was_guessed_is_told_and_can_be_overruled():
    listed = ClassList("Okafor;Chidi\nWei;Zhang")
    assert (listed.read().names, listed.read().surname_first) == (["Okafor Chidi", "Wei Zhang"], False)
    assert listed.read(surname_first=True).names == ["Chidi Okafor", "Zhang Wei"]
    assert names("Rossi Mario\nDe Luca Anna") == ["Rossi Mario", "De Luca Anna"]
    assert names("Rossi Mario\nDe Luca Anna", surname_first=True) == ["Mario Rossi", "Anna De Luca"]
    assert names("Cognome;Nome\nBo;Ugo", surname_first=True) == ["Ugo Bo"]


def test_a_workbook_gives_the_sheet_of_the_class():
    rows = [["Elenco"], [], [None, "N.", "Cognome", "Nome"], [None, 1, "Rossi", "Mario", date(2013, 3, 2)]]
    sheets = {"Notes": [["Read me"]], "3A": rows, "Classe 3 B": [["Ugo Bo"]], "Old": rows, "Empty": []}
    listed = ClassList(workbook(sheets, hidden=["Old"]))
    assert (listed.read().names, listed.read().sheets) == (["Mario Rossi"], ["Notes", "3A", "Classe 3 B"])
    assert listed.read(listed.likeliest_sheet("3b")).names == ["Ugo Bo"]


def test_a_workbook_that_misstates_its_size_is_read_whole():
    assert names(repacked(BOOK, SHEET, lambda xml: xml.replace(b"A1:B2", b"A1"))) == ["Mario Rossi"]


def test_the_limits_themselves_are_allowed():
    text = "Class list\nName\n" + "".join(f"Pupil {number}\n\n" for number in range(2000))
    assert len(names(text.ljust(MOST_BYTES))) == 2000


REFUSED = {
    "empty": (b" \n;;\n", "empty"),
    "only a header": ("Nome;Cognome\n", "No names"),
    "no names": ("email,phone\na@x.test,123\nb@x.test,456", "No names"),
    "large": (b"a" * (MOST_BYTES + 1), "2 MB"),
    "one row too many": ("Ugo Bo\n" * 2001, "2,000 rows"),
    "far too many": ("a\n" * 500_000, "2,000 rows"),
    "long name": ("Ugo\n" + "a" * 81, "Row 2: .* 80 characters"),
    "open quote": ('Name,Notes\nUgo,"shy\nEva,\n', "Row 2 has a quotation mark"),
    "spoilt letter": ("Ugo\nNiccol\ufffd", "Row 2 has a damaged letter"),
    "xls": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), r"\.xls\)"),
    "web page": ("<html><table><tr><td>Ugo</td></tr></table>", "not CSV"),
    "pdf": (b"%PDF-1.7\nUgo", "not CSV"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not CSV"),
    "cut short": (BOOK[:-100], "damaged"),
    "zip bomb": (repacked(BOOK, SHEET, lambda xml: xml + b" " * 20_000_000), "holds too much"),
    "far row": (repacked(BOOK, SHEET, lambda xml: xml.replace(b'r="2"', b'r="9999999999"')), "2,000 rows"),
    "entities": (repacked(BOOK, SHEET, lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml), "damaged"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_its_cause(case):
    source, cause = REFUSED[case]
    with pytest.raises(RosterError, match=cause):
        names(source)


def test_any_table_with_headings_is_read_exactly():
    chance = random.Random(6)
    firsts, surnames = (
        ["Ugo", "Zoë", "Anna Maria", "Li"],
        ["Bo", "De Luca", "O'Neil", "Fine", "Lista", "Nome"],
    )
    for _case in range(300):
        people = [(chance.choice(firsts), chance.choice(surnames)) for _row in range(chance.randint(1, 6))]
        header = [
            chance.choice(["Nome", "FIRST NAME"]),
            chance.choice(["cognome", "Last name"]),
            "N.",
            "Note",
        ]
        order = chance.sample(range(4), 4)
        rows = [header, *([*person, 1, chance.choice(["", 'a,b;"c"\nd'])] for person in people)]
        rows = [[row[column] for column in order] for row in rows]
        rows.insert(chance.randrange(len(rows)), [])
        writer = csv.writer(text := io.StringIO(), delimiter=chance.choice(",;\t|"))
        writer.writerows([["Scuola media, 3B"]] * chance.randint(0, 2) + rows)
        assert names(text.getvalue()) == [" ".join(person) for person in people], text.getvalue()


def mangled(data, chance):
    scraps = [b'"', b",", b";", b"\t", b"\n", b"\r", b"\0", b"\xff", b"Nome", b"sep=", b"\xe2\x80\x8b", b"1."]
    for _edit in range(chance.randint(1, 6)):
        place = chance.randint(0, len(data))
        scrap = chance.choice([*scraps, b"", chance.randbytes(2), data[place:][:40]])
        data = data[:place] + scrap + data[place + chance.choice([0, 0, 1, 30]) :]
    return data


def test_a_mangled_file_gives_names_or_a_clear_error():
    chance = random.Random(6)
    texts = [text.encode(encoding) for text in SHAPES.values() for encoding in ("utf-8", "cp1252", "utf-16")]
    files = [mangled(chance.choice(texts), chance) for _case in range(2000)]
    files += [mangled(BOOK, chance) for _case in range(50)]
    files += [repacked(BOOK, SHEET, lambda xml: mangled(xml, chance)) for _case in range(50)]
    refusals = []
    for data in files:
        try:
            found = names(data, surname_first=chance.choice([None, True, False]))
        except RosterError as error:
            refusals.append(str(error))
        else:
            assert found
            assert all(name == checked_name(name, 80) for name in found)
    assert 0 < len(refusals) < len(files)
    assert all(refusal.endswith(".") for refusal in refusals)
