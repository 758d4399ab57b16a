"""What must hold in every variant."""

from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scopa_learn import DECK, Cards, IllegalMove, Move, Round, read_round, write_round
from scopa_learn.game.legality import could_grow
from tests.variants import VARIANTS, any_rules, random_play, seeds

quick = settings(max_examples=120, derandomize=True, deadline=None, database=None)


def check_round(rules, seed):
    positions = list(random_play(rules, seed))
    for position in positions:
        places = (*position.hands, position.table, position.stock, *position.piles)
        assert sorted(card for place in places for card in place) == list(DECK)
        moves, view = position.legal_moves(), position.view(position.turn)
        assert {move.card for move in moves} == set(position.hands[position.turn])
        assert bool(moves) != position.is_over
        assert [Move.of(str(move)) for move in moves] == moves == view.legal_moves()
        hidden = [hand for seat, hand in enumerate(position.hands) if seat != position.turn]
        face_up = [card for hand in position.face_up for card in hand]
        assert view.unseen == position.stock.plus(card for hand in hidden for card in hand).without(face_up)
    for before, after in pairwise(positions):
        assert before.view(before.turn).is_scopa(after.history[-1].move) == (before.scope != after.scope)
    end = positions[-1]
    assert [play.seat for play in end.history] == [n % rules.players for n in range(40 - rules.table_size)]
    replayed = read_round(write_round(end))
    assert (replayed, replayed.history, replayed.opening) == (end, end.history, positions[0])


@pytest.mark.parametrize("rules", VARIANTS, ids=repr)
def test_each_switch_in_each_preset(rules):
    check_round(rules, seed=1)


@quick
@given(any_rules(), seeds)
def test_switches_in_combination(rules, seed):
    check_round(rules, seed)


@quick
@given(any_rules(), st.lists(st.sampled_from(DECK), min_size=1, max_size=7, unique=True))
def test_play_accepts_exactly_the_legal_moves(rules, cards):
    card, *table = cards
    position = Round.from_cards(rules, hands=[[card]] + [""] * (rules.players - 1), table=table)
    legal = position.legal_moves()
    for size in range(len(table) + 1):
        for taken in combinations(table, size):
            move = Move(card, Cards.of(taken))
            if move in legal:
                assert position.play(move).is_over
                continue
            with pytest.raises(IllegalMove):
                position.play(move)
            # Picking the cards of a legal capture one by one is never cut short.
            if any(set(taken) < set(option.taken) for option in legal):
                assert could_grow(rules, move, position.table)
