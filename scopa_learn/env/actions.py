"""Every move that a game could allow, each with a number that never changes: its action."""

import operator
from functools import cache
from itertools import chain
from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from scopa_learn.game import DECK, Card, Cards, Move, Rules, ScopaError, View
from scopa_learn.game.captures import capture_options, sets_adding_up, sums_wanted, takes_all
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.matta import MATTA, VALUES
from scopa_learn.game.moves import MoveLike

_Action: TypeAlias = tuple[Card, Cards]  # a `Move` is too slow to make by the ten thousand


def action_count(rules: Rules) -> int:
    return len(_actions(_loosest(rules)))


def action_of(view: View, move: MoveLike) -> int:
    """The action that makes `move`, whether or not it is legal just now."""
    move = Move.of(move)
    if takes_all(view.rules, move.card, view.table, view.matta_value) and move.taken == view.table:
        return move.card.index
    action = _numbers(_loosest(view.rules)).get((move.card, move.taken))
    if action is None:
        raise ScopaError(f"{move} has no action: in this game, that card cannot take those cards.")
    return action


def move_of(view: View, action: SupportsIndex) -> Move:
    """The move that `action` makes, whether or not it is legal just now."""
    actions = _actions(_loosest(view.rules))
    try:
        number = operator.index(action)
    except TypeError:
        raise TypeError(
            f"An action is a whole number, not {repr(action)[:40]}. action_of(view, move) gives a move's."
        ) from None
    if not 0 <= number < len(actions):
        raise ScopaError(f"This game's actions are from 0 to {len(actions) - 1}, not {number}.")
    card, taken = actions[number]
    is_sweep = not taken and takes_all(view.rules, card, view.table, view.matta_value)
    return Move(card, view.table if is_sweep else taken)


def action_mask(view: View) -> NDArray[np.int8]:
    """1 for each action that is legal, and 0 for the rest."""
    mask = np.zeros(action_count(view.rules), np.int8)
    mask[[action_of(view, move) for move in view.legal_moves()]] = 1
    return mask


@cache
def _loosest(rules: Rules) -> Rules:
    """One of three games, whose captures include all of this game's."""
    if rules.matta or rules.also_fifteen:
        return Rules(single_first=False, also_fifteen=True, matta=True)
    return Rules(single_first=False, fifteen=rules.fifteen)


@cache
def _actions(loosest: Rules) -> list[_Action]:
    """The discards in the deck's order, and then the captures, those of fewest cards first.

    An ace that takes all has no choice of what to take, so it shares the action of its discard.
    """
    actions = [(card, taken) for card in DECK for taken in (NO_CARDS, *_could_take(loosest, card))]
    return sorted(actions, key=lambda action: len(action[1]))


def _could_take(loosest: Rules, card: Card) -> list[Cards]:
    """Every set that `card` could take, whatever the matta stands for."""
    if not loosest.matta:
        return capture_options(loosest, card, DECK.without([card]))
    if card is MATTA:
        totals = sorted({total for value in VALUES for total in sums_wanted(loosest, value)})
        return [taken for total in totals for taken in _sets(total)]
    totals = sorted(sums_wanted(loosest, card.value))
    rests = sorted({total - value for total in totals for value in VALUES if value <= total})
    sets = chain(*map(_sets, totals), *map(_sets_with_matta, rests))
    return [taken for taken in sets if not tuple.__contains__(taken, card)]


def _sets(total: int) -> tuple[Cards, ...]:
    return sets_adding_up(DECK.without([MATTA]), total)


@cache
def _sets_with_matta(rest: int) -> list[Cards]:
    return [taken.plus([MATTA]) for taken in (_sets(rest) if rest else [NO_CARDS])]


@cache
def _numbers(loosest: Rules) -> dict[_Action, int]:
    return {action: number for number, action in enumerate(_actions(loosest))}
