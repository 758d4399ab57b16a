from dataclasses import replace

import pytest

from scopa_learn import DECK, Cards, ImpossiblePosition, Rules
from scopa_learn.game.setup import Setup
from tests.variants import VARIANTS, random_play

SCOPONE = Rules.preset("scopone")
NINE = "1d 2d 3d 4d 5d 6d 7d 8d 9d"


def setup_of(rules=None, hand="7d 3c 1b", table="3s 4b", gone="", piles=None, **details):
    empty = Setup.empty(rules or Rules())
    return replace(empty.with_places([hand, table, gone, *(piles or empty.piles)]), **details)


def test_every_real_position_is_accepted_whole_or_in_part():
    for seed, rules in enumerate(VARIANTS):
        for round_ in list(random_play(rules, seed))[:-1][seed % 2 :: 2]:
            view = round_.view(round_.turn, totals=range(rules.sides))
            assert Setup.of(view).view() == replace(view, history=())
            assert Setup.of(view).assumptions() == []
            setup_of(rules, view.hand, view.table).view()


@pytest.mark.parametrize(
    ("setup", "seat", "stock"),
    [
        (setup_of(table="3s 4b 9c 9s"), 0, 30),
        (setup_of(), 0, 24),  # two cards on the table: somebody has captured
        (setup_of(table="10d 10c 10s 2b"), 0, 24),  # three kings cannot open, but may lie there later
        (setup_of(hand="7d", table="", seat=1), 1, 30),
        (setup_of(scope=(3, 2)), 0, 18),
        (setup_of(SCOPONE, NINE), 1, 0),
    ],
)
def test_the_earliest_moment_that_fits_is_assumed(setup, seat, stock):
    view = setup.view()
    assert (view.seat, view.stock_size) == (seat, stock)


def test_what_was_assumed_is_said():
    said = " ".join(setup_of(gone="7c 7s").assumptions())
    for words in ("You play first", "stock has 24", "shared evenly", "6 captured cards were not named"):
        assert words in said
    assert "missed a capture" in setup_of(table="2c 2s 4c 4s 5c 5s").assumptions()[-1]
    assert "capturing last" in setup_of(stock_size=0).assumptions()[-1]


def test_cards_gone_are_seen_and_shared_evenly():
    view = setup_of(gone="7c 7s 2d 4d 5d 6d").view()
    assert not set(view.unseen) & set(Cards.of("7c 7s 2d 4d 5d 6d"))
    assert [(len(pile.of_value(7)), len(pile)) for pile in view.piles] == [(1, 3), (1, 3)]


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        (setup_of(table="7d"), r"7 of coins \(7d\) cannot be both in your hand and on the table"),
        (setup_of(gone="2c", piles=["", "2c"]), "among the cards gone and in their pile"),
        (setup_of(hand=""), "hand is empty"),
        (setup_of(hand="1d 2d 3d 4d"), "4 cards, but Scopa deals only 3"),
        (setup_of(table=DECK[26:]), "cannot hold those 14 cards"),
        (setup_of(hand="1d 1c 1s", table="", gone=DECK[3:]), "you name 37, .* only 35"),
        (setup_of(stock_size=7), "only 30, 24, 18, 12, 6, 0"),
        (setup_of(SCOPONE, stock_size=12), "only 0"),
        (setup_of(SCOPONE, NINE, seat=0), "has 4 cards, not 2"),
        (setup_of(table="10d 10c 10s 2b", seat=0, stock_size=30), "kings"),
        (setup_of(table="2c 3s 4b 5b", seat=1, stock_size=30), "out by one"),
        (setup_of(table="2c 3s 4b 5b", seat=0, stock_size=30, scope=(1, 0)), "that many scope"),
        (setup_of(scope=(20, 0)), "that many scope"),
        (setup_of(seat=1, stock_size=30, piles=["2c 2s", ""]), "to have made its captures"),
        (setup_of(table="", last_capture=0), "the player before you"),
        (setup_of(totals=(11, 4)), "match is over"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(setup, words):
    with pytest.raises(ImpossiblePosition, match=words):
        setup.view()
