import csv
import io
import itertools
import random
from itertools import combinations

import pytest

from scopa_learn.classroom.roster.reader.class_list import Choices, ClassList
from scopa_learn.classroom.roster.reader.entries import Exclusion
from scopa_learn.classroom.roster.reader.rows import MOST_BYTES, RosterError
from scopa_learn.store.names import checked_name
from tests.classroom.roster import rosters
from tests.classroom.roster.rosters import AMBIGUOUS, SHAPES, THREE, mangled, names, read

MORE_SHAPES = {
    **{f"two: {shape}": (text, rosters.TWO) for shape, text in rosters.TWO_SHAPES.items()},
    **{f"four: {shape}": (text, rosters.FOUR) for shape, text in rosters.FOUR_SHAPES.items()},
    **rosters.OTHER_SHAPES,
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_pupils_however_it_is_saved(shape):
    assert names(SHAPES[shape]) == THREE
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"):
        assert names(SHAPES[shape].replace("\n", "\r\n").encode(encoding)) == THREE
    for encoding in ("utf-8", "mac_roman"):
        assert names(SHAPES[shape].replace("\n", "\r").encode(encoding)) == THREE


@pytest.mark.parametrize("shape", MORE_SHAPES)
def test_only_the_pupils_are_taken_and_all_of_them(shape):
    text, pupils = MORE_SHAPES[shape]
    assert names(text) == names(text.replace("\n", "\r\n").encode()) == pupils


@pytest.mark.parametrize("case", AMBIGUOUS)
def test_a_list_in_doubt_asks_and_follows_the_answer(case):
    source, choice, answers = AMBIGUOUS[case]
    question = read(source).open_doubt
    assert question.choice == choice
    assert answers.keys() <= question.answers.keys()
    assert {answer: names(source, **{choice: answer}) for answer in answers} == answers


@pytest.mark.parametrize(
    ("encoding", "listed"),
    [
        ("cp1252", ["Léa Martin", "Zoé Bernard", "Noé Petit"]),
        ("cp1252", ["Luis Pérez", "Ana Gómez", "Iñigo Núñez"]),
        ("cp1250", ["Łukasz Wróbel", "Małgorzata Żak", "Paweł Dąbrowski"]),
        ("cp1251", ["Иван Петров", "Ольга Смирнова", "Анна Козлова"]),
        ("mac_roman", ["Niccolò Calì", "Noè Müller", "José Peña"]),
        ("cp850", ["Niccolò Calì", "Noè Müller", "José Peña"]),
    ],
)
def test_accents_survive_each_of_excels_encodings(encoding, listed):
    assert names("\r\n".join(["name", *listed, ""]).encode(encoding)) == listed


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
@pytest.mark.parametrize(
    "people",
    [
        "Niccolò Bo,Noè Neri,Ada Calì,Ugo Cantù,Pia Mulè,Rita Laganà,José Peña,Eva Mori",
        "Léa Dupont,Jean-Noël Lefèvre,Aïcha Ba,Anaïs Lemaître,Inès Faure,Maëlle Simon,Eva Mori",
    ],
    ids=["Italian", "French"],
)
def test_a_short_western_list_is_never_misspelt_without_a_question(people, encoding):
    for listed in map(list, combinations(people.split(","), 3)):
        roster = read("\r\n".join(listed).encode(encoding))
        assert roster.names == listed or encoding in roster.open_doubt.answers


def test_what_stands_before_or_after_the_names_is_shown_as_left_out():
    roster = read("Chidi Okafor: Ada Neri, Ugo Fonti\nRita Mori - nut allergy")
    assert roster.names == ["Ada Neri", "Ugo Fonti", "Rita Mori"]
    assert list(roster.left_out.values()) == [["Chidi Okafor:"], ["nut allergy"]]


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
    roster = read("3B\nNome;Cognome;Padre\nUgo;Bo;Ivo Bo\n;;eva@x.test\nTotale;2;")
    assert roster.names == ["Ugo Bo"]
    assert roster.left_out == {
        Exclusion.NOT_A_NAME: ["3B", "eva@x.test", "Totale 2"],
        Exclusion.OTHER_COLUMN: ["Ivo Bo"],
        Exclusion.HEADINGS: ["Nome Cognome Padre"],
    }


def test_every_name_in_a_list_is_taken_or_shown_as_left_out():
    """Lists are jumbled from all sorts of cells, in which each person has a surname of their own."""
    chance, checked = random.Random(6), 0
    surnames = (
        "".join(letters).title() for letters in itertools.product("bdfgklmvz", "aiou", "bdgkz", "aiou", "kxz")
    )
    surnames = itertools.cycle(list(surnames))
    words = [
        "Nome",
        "Cognome",
        "Name",
        "Alunno",
        "Genitore",
        "Role",
        "Classe",
        "student",
        "teacher",
        "3A",
        "3B",
    ]
    words += ["", "", "", "1", "02/03/2013", "a@x.test", "Totale: 3", "Docenti", "Ritirati", "Note"]
    forms = [
        "{}",
        "Ada {}",
        "{}, Ugo",
        "Rita {} <r@x.test>",
        "1. Pia {} 02/03/2013 Ivo {}",
        "Eva {} (teacher)",
    ]
    forms += [
        "To: Ada {} <a@x.test>, Ugo {} <u@x.test>",
        "Ada {}\nUgo {}",
        "Ada {} e Ugo {}",
        "Team 1: Ada {}",
    ]
    for _case in range(600):
        used, rows, width = [], [], chance.randint(1, 5)
        for _row in range(chance.randint(1, 8)):
            pool = chance.choice([words, forms, forms[:2], words + forms])
            rows.append([chance.choice(pool) for _cell in range(chance.choice([0, 1, width, width, width]))])
            for column, form in enumerate(rows[-1]):
                used += (own := [next(surnames) for _blank in range(form.count("{}"))])
                rows[-1][column] = form.format(*own)
        csv.writer(text := io.StringIO(), delimiter=chance.choice(",;\t")).writerows(rows)
        try:
            roster = read(text.getvalue(), columns=chance.choice([None, None, "all", "1", "2,1"]))
        except RosterError:
            continue
        told = " ".join(itertools.chain(roster.names, *roster.left_out.values()))
        assert [surname for surname in used if surname not in told] == [], text.getvalue()
        checked += 1
    assert checked > 300


def test_an_order_that_was_guessed_is_told_and_can_be_overruled():
    listed = ClassList("Okafor;Chidi\nWei;Zhang")
    assert (listed.read().names, listed.read().surname_first) == (["Okafor Chidi", "Wei Zhang"], False)
    assert listed.read(Choices(surname_first=True)).names == ["Chidi Okafor", "Zhang Wei"]
    assert names("Rossi Mario\nDe Luca Anna") == ["Rossi Mario", "De Luca Anna"]
    assert names("Rossi Mario\nDe Luca Anna", surname_first=True) == ["Mario Rossi", "Anna De Luca"]
    assert names("Cognome;Nome\nBo;Ugo", surname_first=True) == ["Ugo Bo"]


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
    "two stray quotes": ('Cognome;Nome\nBo;"Ugo\nNeri;Ada\nMori;Rita"\n', "Row 2 has a quotation mark"),
    "twice encoded": ("Ugo\nNiccolÃ²", "Row 2 has a damaged letter"),
    "only staff": ("Name,Role\nRita Mori,Teacher", "parents or staff"),
    "too many along a line": ("To: " + "Ugo Bo <u@x.test>, " * 5000, "2,000 rows"),
    "too many cells": (("a," * 1000 + "\n") * 1000, "holds too much"),
    "web page": ("<html><table><tr><td>Ugo</td></tr></table>", "not CSV"),
    "pdf": (b"%PDF-1.7\nUgo", "not CSV"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not CSV"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_its_cause(case):
    source, cause = REFUSED[case]
    with pytest.raises(RosterError, match=cause):
        names(source)


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"columns": "B"}, "Give the columns"),
        ({"encoding": "hex"}, "no encoding"),
        ({"from_class": "9Z"}, "no class"),
    ],
)
def test_an_answer_that_makes_no_sense_is_refused(choices, cause):
    with pytest.raises(RosterError, match=cause):
        read(b"Ugo Bo", **choices)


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


def test_a_mangled_file_gives_names_or_a_clear_error():
    chance = random.Random(6)
    shapes = [*SHAPES.values(), *rosters.FOUR_SHAPES.values()]
    texts = [text.encode(encoding) for text in shapes for encoding in ("utf-8", "cp1252", "utf-16")]
    files = [mangled(chance.choice(texts), chance) for _case in range(800)]
    refusals = []
    for data in files:
        try:
            found = read(data, surname_first=chance.choice([None, True, False])).names
        except RosterError as error:
            refusals.append(str(error))
        else:
            assert found
            assert all(name == checked_name(name, 80) for name in found)
    assert 0 < len(refusals) < len(files)
    assert all(refusal.endswith(".") for refusal in refusals)
