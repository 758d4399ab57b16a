"""Whatever is done to a text, its reader gives a value that can be written again, or one clear error.

Class lists and cards in words have their own, in classroom/test_roster.py and game/test_typed.py.
Set SCOPA_LEARN_FUZZ_CASES for a longer run.
"""

import os
import random
import re
from pathlib import Path

import pytest

from scopa_learn import Card, Cards, Move, Round, Rules, ScopaError, View
from scopa_learn.game import read_round, write_round
from scopa_learn.game.analysis import Analysis
from scopa_learn.game.notation import read_rules, write_rules
from scopa_learn.game.records import read_records, write_record
from scopa_learn.game.setup import Setup
from scopa_learn.game.typed import read_move
from scopa_learn.pages.board_link import read_board, write_board
from scopa_learn.pages.position_link import read_setup, write_setup
from scopa_learn.puzzles.packs import PackError, parse_pack, write_pack
from tests.variants import VARIANTS

CASES = int(os.environ.get("SCOPA_LEARN_FUZZ_CASES", "200"))
TESTS = Path(__file__).parent
SCRAPS = [
    *"0123456789dcsbxhtg :+|/=.,-#>[]{}%'\"\\\n\r\t\0\x1b\ud800\ufeff²½\u0667İß🂡",
    *["", "11", "-1", "9" * 30, "9" * 5000, "1e999", "nan", "true", "None", "[]", "[[1]]", "{a=1}", "{0}"],
    *["0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59-23:00", "x" * 1000],
]
VIEW = View.from_cards(Rules(), hand="7d 3c 10b", table="3s 4b 2c 5c")


def rounds():
    chance = random.Random(1)
    for rules in VARIANTS:
        round_ = Round.deal(rules, seed=1)
        for _move in range(chance.randrange(12)):
            round_ = round_.play(chance.choice(round_.legal_moves()))
        yield round_
    yield Round.from_cards(
        Rules(), hands=["7d", "1c"], table="3s 4b", piles=["1d 2d", "5s 6s"], scope=[1, 0], last_capture=1
    )


def mangled(text, chance):
    """A few slips, each of a character, a word or a line."""
    for _slip in range(chance.choice([1, 1, 2, 4])):
        parts = re.findall(chance.choice([r"(?s).", r"\w+|\W", r"[^\n|]+|[\n|]"]), text) or [""]
        place = chance.randrange(len(parts))
        scrap = chance.choice([chance.choice(SCRAPS), chance.choice(parts), ""])
        end = chance.choices([place, place + 1, len(parts)], weights=[3, 9, 1])[0]
        text = "".join([*parts[:place], scrap, *parts[end:]])
    return text


def as_a_file(read):
    return lambda text: read(text.encode("utf-16" if len(text) % 2 else "utf-8", "surrogatepass"))


ROUNDS = list(rounds())
MATCH = (TESTS / "game/samples/match-1.txt").read_text("utf-8")
PACK = (TESTS / "puzzles/samples/pack-format-1.toml").read_text("utf-8")
READERS = {
    "card": (Card.of, str, ["7d", "10b"]),
    "cards": (Cards.of, str, ["7d 3c 10b", "1s+2s"]),
    "move": (Move.of, str, ["7d:3s+4b", "10b"]),
    "move in words": (lambda text: read_move(text, VIEW), str, ["settebello takes 5 and 2 of cups", "3c:3s"]),
    "rules": (read_rules, write_rules, [write_rules(rules) for rules in VARIANTS]),
    "round": (read_round, write_round, [write_round(round_) for round_ in ROUNDS]),
    "position link": (read_setup, write_setup, [write_setup(Setup.of(r.view(r.turn))) for r in ROUNDS]),
    "board link": (
        lambda text: read_board(text)[0],
        write_board,
        [write_board(Analysis.of_round(r, seat=0, ply=0).play(r.opening.legal_moves()[-1])) for r in ROUNDS],
    ),
    "match": (lambda text: read_records(text)[0], write_record, [MATCH]),
    "match file": (as_a_file(lambda data: read_records(data)[0]), write_record, [MATCH]),
    "pack": (parse_pack, write_pack, [PACK]),
    "pack file": (as_a_file(parse_pack), write_pack, [PACK]),
}


@pytest.mark.parametrize("name", READERS)
def test_a_mangled_text_gives_a_value_or_a_clear_error(name):
    read, write, samples = READERS[name]
    chance, refusals = random.Random(name), []
    for _case in range(CASES):
        try:
            value = read(mangled(chance.choice(samples), chance))
        except (ScopaError, PackError) as error:
            refusals.append(str(error))
        else:
            assert write(read(write(value))) == write(value)
    assert 0 < len(refusals) < CASES
    assert [text for text in refusals if not (text.isprintable() and 10 < len(text) < 500)] == []


def test_an_error_quotes_only_the_start_of_a_long_word():
    with pytest.raises(ScopaError, match=r"no switch called 'x{39}\. The switches"):
        read_rules("scopa " + "x" * 1000)
