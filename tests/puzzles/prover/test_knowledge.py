from itertools import pairwise

import pytest

from scopa_learn.game import Cards, Round, Rules
from scopa_learn.game.rules import ON_OFF_SWITCHES
from scopa_learn.puzzles.prover.knowledge import KnownGame, KnownState
from tests.puzzles.positions import VARIANTS, other_hands, played, with_cards_left

SWITCHED = [Rules.preset(**{switch: not getattr(Rules(), switch)}) for switch in ON_OFF_SWITCHES]


@pytest.mark.parametrize("rules", VARIANTS + SWITCHED, ids=repr)
def test_a_state_follows_the_round(rules):
    for seed in range(3):
        rounds = list(played(rules, seed))
        rounds.append(rounds[-1].play(rounds[-1].legal_moves()[0]))
        game = KnownGame(rules, 0)
        for before, round_ in pairwise(rounds):
            state = KnownState.of(before, other_hands(before))
            assert sorted(game.moves(state)) == sorted(before.legal_moves())
            after = game.dealing(round_.hands).after(state, round_.history[-1].move)
            assert (after.public, after.declared) == (round_.public, round_.declared)
            assert after.hands == round_.hands


def test_the_last_hand_of_two_players_is_deduced():
    round_ = with_cards_left(Rules.preset(), 0, 6)
    assert KnownState.of(round_, Cards()).shown == round_.hands[1]


def test_the_third_hand_is_deduced_from_two_that_are_shown():
    round_ = with_cards_left(Rules.preset("scopone"), 0, 8)
    assert not KnownState.of(round_, round_.hands[1]).is_open
    assert KnownState.of(round_, round_.hands[1].plus(round_.hands[2])).shown == other_hands(round_)


def test_nothing_is_deduced_while_cards_are_unaccounted_for():
    round_ = Round.from_cards(Rules.preset(), hands=["7d 2c", "3s 4b"], table="7s")
    assert KnownState.of(round_, Cards()).hidden == (0, 2)
