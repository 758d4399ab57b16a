"""Every move that a game could allow, each with a number that never changes: its action."""

import operator
from functools import cache
from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from scopa_learn.game import DECK, Card, Cards, Move, Rules, ScopaError, View
from scopa_learn.game.captures import capture_options, takes_all
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.moves import MoveLike

_Action: TypeAlias = tuple[Card, Cards]  # a `Move` is too slow to make by the ten thousand


def action_count(rules: Rules) -> int:
    return len(_actions(rules.fifteen))


def action_of(view: View, move: MoveLike) -> int:
    """The action that makes `move`, whether or not it is legal just now."""
    move = Move.of(move)
    if takes_all(view.rules, move.card, view.table) and move.taken == view.table:
        return move.card.index
    action = _numbers(view.rules.fifteen).get((move.card, move.taken))
    if action is None:
        raise ScopaError(f"{move} has no action: in this game, that card cannot take those cards.")
    return action


def move_of(view: View, action: SupportsIndex) -> Move:
    """The move that `action` makes, whether or not it is legal just now."""
    actions = _actions(view.rules.fifteen)
    try:
        number = operator.index(action)
    except TypeError:
        raise TypeError(
            f"An action is a whole number, not {repr(action)[:40]}. action_of(view, move) gives a move's."
        ) from None
    if not 0 <= number < len(actions):
        raise ScopaError(f"This game's actions are from 0 to {len(actions) - 1}, not {number}.")
    card, taken = actions[number]
    return Move(card, view.table if not taken and takes_all(view.rules, card, view.table) else taken)


def action_mask(view: View) -> NDArray[np.int8]:
    """1 for each action that is legal, and 0 for the rest."""
    mask = np.zeros(action_count(view.rules), np.int8)
    mask[[action_of(view, move) for move in view.legal_moves()]] = 1
    return mask


@cache
def _actions(fifteen: bool) -> list[_Action]:
    """The discards in the deck's order, and then the captures, those of fewest cards first.

    An ace that takes all has no choice of what to take, so it shares the action of its discard.
    """
    loosest = Rules(single_first=False, fifteen=fifteen)
    actions = [
        (card, taken)
        for card in DECK
        for taken in (NO_CARDS, *capture_options(loosest, card, DECK.without([card])))
    ]
    return sorted(actions, key=lambda action: len(action[1]))


@cache
def _numbers(fifteen: bool) -> dict[_Action, int]:
    return {action: number for number, action in enumerate(_actions(fifteen))}
