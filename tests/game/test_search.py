import random

import pytest

from scopa_learn.game import Round, Rules
from scopa_learn.game.search import OverBudget, perfect_play
from tests.puzzles.reference import minimax


def ending(rules, seed, cards_left=6):
    round_, shuffler = Round.deal(rules, seed), random.Random(seed)
    while len(round_.stock) + sum(map(len, round_.hands)) > cards_left:
        round_ = round_.play(shuffler.choice(round_.legal_moves()))
    return round_


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(players=3), Rules(a_perdere=True), Rules.preset("scopone")], ids=repr
)
def test_perfect_play_agrees_with_a_search_of_every_line(rules):
    for seed in range(4):
        round_, side = ending(rules, seed), seed % 2
        worths = {move: minimax(round_.play(move), side) for move in round_.legal_moves()}
        best = (max if rules.side_of(round_.turn) == side else min)(worths.values())
        search = perfect_play(side)
        assert search.worth(round_) == best
        assert set(search.best_moves(round_)) == {move for move in worths if worths[move] == best}
        assert search.reaches(round_, best)
        assert not search.reaches(round_, best + 1)


def test_worths_that_lie_far_apart_need_few_positions():
    round_ = Round.from_cards(Rules(), hands=["7c 2b", "7s 9b"], table="7d 5s")
    search = perfect_play(0, lambda end: 1000 * ("7d" in end.piles[0]), positions=50)
    assert search.worth(round_) == 1000
    assert list(map(str, search.best_moves(round_))) == ["7c:7d"]


def test_a_search_stops_at_its_budget():
    with pytest.raises(OverBudget):
        perfect_play(0, positions=5).worth(ending(Rules(), 0))
