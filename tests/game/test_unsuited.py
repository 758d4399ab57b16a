from dataclasses import replace

import pytest

from scopa_learn import Cards, ImpossiblePosition, Rules
from scopa_learn.game.setup import Setup
from scopa_learn.game.unsuited import EverySuit


def answer(best, values, hand="", table="3s 4b", game="scopa"):
    setup = Setup.empty(Rules.preset(game))
    trial = EverySuit(replace(setup, unsuited=values, hand=Cards.of(hand), table=Cards.of(table)))
    for view in trial.views:
        trial.note(view, max(view.legal_moves(), key=best))
    return len(trial.views), trial.answer


def most_cards(move):
    return len(move.taken)


def test_every_hand_is_tried_and_no_suit_of_it_is_named():
    told = "Whatever the suits, play the 7 and take the 3 of swords and 4 of clubs."
    assert answer(most_cards, (7, 3, 1)) == (4 * 3 * 4, told)


@pytest.mark.parametrize(("card", "name"), [("1b", "Ace"), ("3b", "3"), ("3d", "3")])
def test_the_card_whose_suit_changes_the_move_is_named(card, name):
    with pytest.raises(ImpossiblePosition, match=f"Your {name} needs a suit"):
        answer(lambda move: (str(move.card) == card, len(move.taken)), (7, 3, 1))


def test_of_two_alike_it_cannot_say_which_to_play():
    with pytest.raises(ImpossiblePosition, match="Your 7 needs a suit"):
        answer(most_cards, (7, 7))


def test_a_seven_may_be_the_matta():
    with pytest.raises(ImpossiblePosition, match="Your 7 needs a suit"):
        answer(most_cards, (7, 2, 1), table="2s 5b 1d 9c", game="cirulla")


def test_a_long_hand_is_refused_before_any_search():
    with pytest.raises(ImpossiblePosition, match="Too many suits"):
        answer(None, (1, 2, 5, 6), game="scopone")
