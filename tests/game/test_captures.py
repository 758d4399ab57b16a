import pickle

import pytest

from scopa_learn import IllegalMove, Round, Rules, captures
from scopa_learn.game import Rule


@pytest.mark.parametrize(
    ("switches", "card", "table", "expected"),
    [
        ({}, "7d", "3s 4b 2c 5c", {"3s 4b", "2c 5c"}),
        ({}, "5d", "3c 2s 3s 3b", {"2s 3c", "2s 3s", "2s 3b"}),
        ({}, "6d", "1c 2c 3c 4c", {"2c 4c", "1c 2c 3c"}),
        ({}, "5d", "5s 5b 2c 3b", {"5s", "5b"}),
        ({}, "8d", "5s 3b", {"3b 5s"}),
        ({}, "2d", "5s 3b", set()),
        ({}, "2d", "", set()),
        ({"single_first": False}, "5d", "5s 2c 3b", {"5s", "2c 3b"}),
        ({"single_first": False, "fewest_cards": True}, "5d", "5s 2c 3b", {"5s"}),
        ({"faces_take_sums": False}, "8d", "5s 3b", set()),
        ({"faces_take_sums": False}, "7d", "5s 2b", {"2b 5s"}),
        ({"faces_take_sums": False, "single_first": False}, "8d", "8c 5s 3b", {"8c"}),
        ({"fewest_cards": True}, "6d", "1c 2c 3c 4c 5c", {"2c 4c", "1c 5c"}),
        ({"ace_takes_all": True}, "1d", "5s 10b", {"5s 10b"}),
        ({"ace_takes_all": True}, "1d", "1c 1s 10b", {"1c", "1s"}),
        ({"ace_takes_all": True, "single_first": False}, "1d", "1c 10b", {"1c"}),
        ({"ace_takes_all": True}, "1d", "", set()),
        ({"fifteen": True}, "7d", "7c 8s 5b 3b", {"8s", "3b 5b"}),
        ({"fifteen": True}, "7d", "7c", set()),
        ({"fifteen": True}, "5d", "5c 5s", {"5c 5s"}),
        ({"fifteen": True, "fewest_cards": True}, "7d", "8s 5b 3b", {"8s"}),
    ],
)
def test_what_a_card_can_take(switches, card, table, expected):
    assert set(map(str, captures(Rules.preset("scopa", **switches), card, table=table))) == expected


@pytest.mark.parametrize(
    ("switches", "table", "move", "rule", "words"),
    [
        (
            {},
            "5s 2c 3b",
            "5d:2c+3b",
            Rule.SINGLE_FIRST,
            "A 5 is on the table, so your 5 must take it, not 2 + 3.",
        ),
        ({}, "3c 2s 3s 3b", "5d", Rule.MUST_CAPTURE, "your 5 can take the 2 of swords and 3 of cups"),
        ({}, "5s 2c 3b", "5d:5s+2c+3b", Rule.ONE_CAPTURE, "one capture only"),
        ({}, "5s 5b", "5d:5s+5b", Rule.ONE_CAPTURE, "not 5 + 5"),
        ({}, "2c 4b", "5d:2c+4b", Rule.SUM, "2 + 4 makes 6"),
        ({}, "9c", "8d:9c", Rule.EQUAL_VALUE, "Cavallo of cups: the values must match, and 8 is not 9"),
        ({}, "2c", "5d:5s", Rule.ON_TABLE, "5 of swords is not there"),
        ({}, "2c", "4d", Rule.IN_HAND, "4 of coins is not in your hand"),
        ({"faces_take_sums": False}, "5s 3b", "8d:3b+5s", Rule.FACES_TAKE_SUMS, "another Fante"),
        ({"fewest_cards": True}, "1c 2c 2s 4c", "5d:1c+2c+2s", Rule.FEWEST_CARDS, "not 1 + 2 + 2"),
        (
            {"fewest_cards": True, "single_first": False},
            "5s 2c 3b",
            "5d:2c+3b",
            Rule.FEWEST_CARDS,
            "5 of swords",
        ),
        ({"ace_takes_all": True}, "2c 4b", "1d:2c", Rule.ACE_TAKES_ALL, "whole table"),
        ({"ace_takes_all": True}, "1c 4b", "1d:1c+4b", Rule.ACE_TAKES_ACE, "just one Ace"),
        ({"fifteen": True}, "5s", "5d:5s", Rule.FIFTEEN, "5 + 5 makes 10"),
    ],
)
def test_an_illegal_move_names_the_rule_it_breaks(switches, table, move, rule, words):
    position = Round.from_cards(Rules.preset("scopa", **switches), hands=["1d 5d 8d", "10s"], table=table)
    with pytest.raises(IllegalMove) as refusal:
        position.play(move)
    assert refusal.value.rule is rule
    assert words in str(refusal.value)
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


def test_nobody_has_to_choose_the_card_that_captures():
    position = Round.from_cards(Rules(), hands=["5d 9c", "10s"], table="5s")
    assert list(map(str, position.legal_moves())) == ["5d:5s", "9c"]
    assert str(position.play("9c").table) == "5s 9c"
