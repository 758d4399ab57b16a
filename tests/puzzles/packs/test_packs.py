import codecs
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from scopa_learn import Cards, Rules
from scopa_learn.game.setup import Setup
from scopa_learn.i18n import set_language
from scopa_learn.puzzles.packs import Pack, PackEntry, PackError, pack, parse_pack, read_pack, write_pack
from tests.variants import VARIANTS, random_play

SAMPLE = (Path(__file__).parents[1] / "samples/pack-format-1.toml").read_text("utf-8")
ONE = '[[puzzle]]\nhand = "2s 3c 8b"\ntable = "4d"\n'


def test_format_1_is_read_and_proved():
    read = read_pack(SAMPLE)
    assert (read.title, read.description) == ("Friday at the caffè", "Three to begin with.")
    assert [(each.title, str(each.goal), each.proof, str(each.solution[0])) for each in read.puzzles] == [
        ("Out of reach", "no sweep in 1", "all-layouts", "8b"),
        ("There and back", "settebello", "exact", "7d"),
        ("", "settebello", "all-layouts", "4s"),
    ]
    ending, scopone = read.puzzles[1:]
    assert ending.explanation == 'Their 6 can\'t take it.\nWin it back with the "Cavallo".'
    # The dealer's own figures come first in a pack, and second in the engine.
    assert (ending.view.scope, ending.view.totals, ending.view.last_capture) == ((0, 1), (7, 9), 0)
    assert list(map(len, ending.view.piles)) == [22, 13]
    assert (scopone.view.rules, scopone.shown) == (Rules.preset("scopone", napola=True), Cards())
    assert scopone.view.unseen == Cards.of("1d 3d 4c")


def test_an_exported_pack_holds_the_same_puzzles_and_no_answer():
    text = write_pack(read_pack(SAMPLE))
    assert read_pack(text).puzzles == read_pack(SAMPLE).puzzles
    assert write_pack(read_pack(text)) == text
    assert ":" not in text


def test_the_key_that_results_are_stored_under_never_changes():
    keys = [entry.key for entry in parse_pack(SAMPLE).entries]
    assert keys == ["32dbd82566d9fc5b", "2cac32f35c14ea8d", "ca63b424f894d545"]
    assert [entry.key for entry in parse_pack(write_pack(parse_pack(SAMPLE))).entries] == keys
    assert parse_pack(SAMPLE.replace('"7d 9s"', '"9s 7d"')).entries[1].key == keys[1]


@pytest.mark.parametrize("rules", VARIANTS[::5], ids=repr)
def test_any_moment_of_a_game_is_written_and_read_back(rules):
    for round_ in list(random_play(rules, 3))[:-1:4]:
        seat = round_.turn
        others = round_.hands[seat + 1 :] + round_.hands[:seat]
        entry = PackEntry(replace(Setup.of(round_.view(seat)), others=others))
        (again,) = parse_pack(write_pack(Pack("Moments", (entry,)))).entries
        assert again == entry
        assert replace(again.setup.round(), stock=round_.stock) == round_


@pytest.mark.parametrize(
    "text", ["a \"b\" \\n '''", '"""\n[[puzzle]]\nhand = "7d"', "x = “y”\nz = «w»", "{0} 漢"]
)
def test_what_people_write_stays_text(text):
    entry = replace(parse_pack(SAMPLE).entries[0], explanation=text)
    again = parse_pack(write_pack(Pack("Text", (entry,), text)))
    assert (again.description, [each.explanation for each in again.entries]) == (text, [text])


SAVED = {
    "Notepad": SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
    "Unicode": SAMPLE.encode("utf-16"),
    "big end first": codecs.BOM_UTF16_BE + SAMPLE.encode("utf-16-be"),
    "Western": SAMPLE.encode("cp1252"),
    "from a chat": f"```toml\n{SAMPLE}```\n",
    "full stop": SAMPLE.replace('"dealer"', '"Dealer."'),
    "old Mac": SAMPLE.replace("\n", "\r"),
    "decomposed": SAMPLE.replace("è", "e\u0300"),
    "hard spaces": SAMPLE.replace(" ", "\u00a0"),
    "indented": SAMPLE.replace("\n", " \n\t"),
    "curly": SAMPLE.replace('"4d"', "“4d”")
    .replace('["6s"]', "[“6s”]")
    .replace('"Out of reach"', "«Out of reach»"),
    "capitals": SAMPLE.replace("your_pile", "Your-Pile").replace("[[puzzle", "[[Puzzle").replace("7d", "7D"),
    "mixed capitals": SAMPLE.replace("[[puzzle", "[[Puzzle", 1),
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_a_pack_reads_the_same_however_it_was_saved(saved):
    assert parse_pack(saved) == parse_pack(SAMPLE)


@pytest.mark.parametrize(
    "title", ["Pérez", "Niccolò", "Perché è più facile", "Müller", "Muñoz", "Difficoltà 2"]
)
def test_accents_saved_by_windows_are_kept(title):
    for text in (SAMPLE.replace("Friday at the caffè", title), f'format = 1\ntitle = "{title}"\n{ONE}'):
        assert parse_pack(text.encode("cp1252")).title == title


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"7d 9s"', '"7d 11s"', 'Puzzle 2, "There and back": hand: "11s" is not a card'),
        ('"7d 9s"', '"7d 2c"', r"Puzzle 2.* \(2c\) appears twice"),
        ('"7d 9s"', "7d 9s", r"Puzzle 2: Line 14, .* cannot be read"),
        ('"7d 9s"', "7", "Puzzle 2.*hand: Write it between quotation marks"),
        ('hand = "7d 9s"', "", "Puzzle 2.*needs a hand"),
        ("scope =", "scopes =", 'Puzzle 2.*"scopes" is not known. Did you mean "scope"'),
        ('"1-0"', "[1, 0, 0]", "Puzzle 2.*scope: Give 2 numbers"),
        ('"1-0"', "[1, -1]", "Puzzle 2.*scope: It must be a whole number"),
        ('"1-0"', "[true, 0]", "Puzzle 2.*scope: It must be a whole number"),
        ("[9, 7]", "[12, 7]", "Puzzle 2.*the match is over"),
        ('others = ["6s"]', "", 'Puzzle 2.*"the rest" needs'),
        ('"dealer"', "0", "Puzzle 2.*seat must be from 1"),
        ('"them"', '"third"', "Puzzle 2.*you, them"),
        ('"no sweep"', '"win"', 'Puzzle 1.*goal: "win" is not a goal'),
        ('"no sweep"', '"sweep"', 'Puzzle 1, "Out of reach": No move'),
        ('"4d"', '"4d"\nothers = "1c 2c 5c 6c"', "Puzzle 1.*Seat 2 cannot hold"),
        ('"4d"', '"4d"\nunseen = "1c"', "Puzzle 1.*only if a pile"),
        ("napola=", "napoli=", "Puzzle 3: game: There is no switch"),
        ('unseen = "1d 3d 4c"', 'unseen = "1d 3d 4c 9c"', "Puzzle 3: .* 3 cards.* names 4"),
        ('unseen = "1d 3d 4c"', 'others = ["1d"]', "Puzzle 3: others: List 3 hands"),
        ('[[puzzle]]\ntitle = "There', 'title = "There', r"Is the line \[\[puzzle\]\] missing"),
        ("Out of reach", "x" * 81, "Puzzle 1.*title: .* up to 80 characters"),
        ("format = 1", "format = 2", 'format "2", not 1'),
        ("format = 1", "", "begins with the line: format = 1"),
    ],
)
def test_a_faulty_pack_is_refused_with_the_puzzle_and_the_cause(old, new, cause):
    with pytest.raises(PackError, match=cause):
        read_pack(SAMPLE.replace(old, new, 1))


REFUSED = {
    "empty": (b"", "is empty"),
    "no puzzles": ("format = 1", "has no puzzles"),
    "single brackets": ("format = 1\n[puzzle]", "double brackets"),
    "rich text": (b"{\\rtf1 format = 1}", "plain text"),
    "long": (SAMPLE + "#" * pack.MOST_CHARACTERS, "150,000 characters"),
    "many": ("format = 1\n" + ONE * (pack.MOST_PUZZLES + 1), "up to 100 puzzles"),
    "deep": ("format = " + "[" * 50_000, "nested too deeply"),
    "dotted": ("a." * 50_000 + "a = 1", "Line 1 has over 100 full stops"),
    "huge number": ("format = " + "1" * 50_000, "too long"),
    "huge hexadecimal": ("format = 0x" + "1" * 50_000, "too long"),
}


@pytest.mark.parametrize(("data", "cause"), REFUSED.values(), ids=REFUSED)
def test_what_is_no_pack_is_refused_before_any_proof(monkeypatch, data, cause):
    monkeypatch.delattr(PackEntry, "prove")
    with pytest.raises(PackError, match=cause):
        read_pack(data)


def test_proving_stops_once_its_time_is_spent(monkeypatch):
    ticks = count(step=0.6 * pack.MOST_SECONDS)
    monkeypatch.setattr(pack, "work_seconds", lambda: next(ticks))
    with pytest.raises(PackError, match=r"Puzzle 3: .* Split the pack here"):
        read_pack(SAMPLE)


@pytest.mark.parametrize(
    ("typed", "rules"),
    [
        ("Scopa a 15", Rules.preset("scopa", fifteen=True)),
        ("scopa a perdere", Rules.preset("scopa", a_perdere=True)),
        ("Asso piglia tutto", Rules.preset("scopa", ace_takes_all=True)),
        ("Casual  Scopa", Rules.preset("scopa-casual")),
        ("Scopone Scientifico", Rules.preset("scopone")),
        ("Traditional Scopone (10 + 0)", Rules.preset("scopone-ten")),
    ],
)
def test_a_game_can_be_typed_as_the_app_names_it(typed, rules):
    assert PackEntry.read({"game": typed, "hand": "2s 3c 8b", "table": "4d"}).setup.rules == rules


@pytest.mark.parametrize(
    ("typed", "goal"),
    [
        ("Win the settebello", "settebello"),
        ("Score a scopa in 2", "sweep in 2"),
        ("Give away no scopa", "no sweep"),
        ("Make the last capture", "last capture"),
    ],
)
def test_a_goal_can_be_typed_as_the_app_names_it(typed, goal):
    assert str(PackEntry.read({"goal": typed, "hand": "2s 3c 8b", "table": "4d"}).goal) == goal


@pytest.mark.parametrize("line", ['goal = "sweep"', 'stock = "many"', "hand ="])
def test_a_refusal_follows_a_switch_of_language(line):
    def refusal():
        with pytest.raises(PackError) as caught:
            read_pack(f'format = 1\n{ONE}title = "Mine"\n{line}')
        return str(caught.value)

    kept = refusal()
    english = f"{kept}"
    set_language("it")
    assert f"{kept}" == f"{refusal()}" != english
