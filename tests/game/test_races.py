"""The quick answers of the engine, against playing and counting in full."""

import random
from itertools import pairwise, product

import pytest

from scopa_learn import DECK, Cards, Round, Rules, score
from scopa_learn.game import Point
from scopa_learn.game.captures import like_takes_like, ranks_pair_up, sweepers
from scopa_learn.game.moves import table_after, table_before
from scopa_learn.game.races import Races
from scopa_learn.game.scoring import prizes, score_rules, total_points
from tests.variants import random_play

GAMES = [Rules(napola=True, re_bello=True), Rules(primiera="sevens"), Rules(players=3, napola=True)]


@pytest.mark.parametrize("rules", GAMES, ids=repr)
@pytest.mark.parametrize("seed", range(12))
def test_a_point_is_sure_when_every_share_of_the_loose_cards_gives_it(rules, seed):
    cards = random.Random(seed).sample(DECK, len(DECK))
    loose, piles = (
        Cards.of(cards[:4]),
        [Cards.of(cards[4 + side :: rules.sides]) for side in range(rules.sides)],
    )
    endings = []
    for takers in product(range(rules.sides), repeat=len(loose)):
        shares = list(zip(loose, takers, strict=True))
        won = [pile.plus(card for card, taker in shares if taker == side) for side, pile in enumerate(piles)]
        endings.append(score(rules, won))
        assert total_points(rules, won, (0,) * rules.sides) == endings[-1].points
    races = Races(rules, tuple(piles), loose)
    for point, side in product(score_rules(rules), range(rules.sides)):
        scored = [bool(ending[point].points[side]) for ending in endings]
        assert (races.sure(point) == side) == all(scored)
        if any(scored) and not all(scored):
            assert races.is_open(point, side)


def test_a_capture_settles_a_race():
    view = Round.from_cards(Rules(), hands=["7c", "2b"], table="7d 3s").view(0)
    assert Races.of(view).sure(Point.SETTEBELLO) is None
    assert Races.of(view).after(0, Cards.of("7c 7d")).sure(Point.SETTEBELLO) == 0


@pytest.mark.parametrize(
    ("switches", "table", "last_card", "values"),
    [
        ({}, "3c 5s", False, {8}),
        ({}, "3c 5s", True, set()),
        ({}, "", False, set()),
        ({"last_play_scopa": True}, "3c 5s", True, {8}),
        ({"faces_take_sums": False}, "3c 5s", False, set()),
        ({"fifteen": True}, "3c 5s", False, {7}),
        ({"ace_takes_all": True}, "3c 5s", False, {8}),
        ({"ace_takes_all": True}, "1c", False, {1}),
    ],
)
def test_which_cards_sweep(switches, table, last_card, values):
    table = Cards.of(table)
    found = sweepers(Rules(**switches), DECK.without(table), table, last_card=last_card)
    assert {card.value for card in found} == values


def test_a_move_can_be_undone_on_the_table():
    for before, after in pairwise(random_play(Rules(), 1)):
        move = after.history[-1].move
        assert table_before(table_after(before.table, move), move) == before.table


def test_what_the_rules_make_of_single_cards():
    assert str(Cards(prizes(GAMES[0]))) == "7d 10d"
    assert [like_takes_like(Rules(fifteen=on)) for on in (False, True)] == [True, False]
    assert [ranks_pair_up(Rules(ace_takes_all=on)) for on in (False, True)] == [True, False]
