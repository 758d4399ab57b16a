"""A view as numbers. It is made from the view alone, so it holds nothing hidden."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from scopa_learn.env.actions import action_count, action_mask
from scopa_learn.game import DECK, Card, Round, Rules, View
from scopa_learn.game.declarations import MOST_DECLARED
from scopa_learn.game.matta import VALUES
from scopa_learn.game.scoring import MOST_SCOPE
from scopa_learn.game.setup import rotated


def observation_of(view: View) -> dict[str, NDArray[Any]]:
    """What an agent with this view observes: `observation_parts` end to end, and the action mask."""
    parts = observation_parts(view).values()
    return {"observation": np.concatenate([part.ravel() for part in parts]), "action_mask": action_mask(view)}


def observation_parts(view: View) -> dict[str, NDArray[np.float32]]:
    """The observation's parts by name, each from 0 to 1. Seats and sides are counted from the viewer's."""
    if not isinstance(view, View):
        raise TypeError(f"Expected a View, such as round.view(seat), not {type(view).__name__}.")
    rules, history = view.rules, view.history
    seats, sides = rotated(range(rules.players), view.seat), rotated(range(rules.sides), view.side)
    parts: dict[str, Any] = {
        "hand": _row(view.hand),
        "table": _row(view.table),
        "unseen": _row(view.unseen),
        "piles": [_row(view.piles[side]) for side in sides],
        "played": [_row(play.move.card for play in history if play.seat == seat) for seat in seats],
        "last_played": _row(play.move.card for play in history[-1:]),
        "last_taken": _row(card for play in history[-1:] for card in play.move.taken),
        "scope": [view.scope[side] / MOST_SCOPE for side in sides],
        "last_capture": [side == view.last_capture for side in sides],
        "hand_sizes": [view.hand_sizes[seat] / rules.hand_size for seat in seats],
        "stock_size": [view.stock_size / len(DECK)],
        "turn": [seat == view.turn and not view.is_over for seat in seats],
        "seat": [seat == view.seat for seat in range(rules.players)],
    }
    if rules.declarations:
        parts["face_up"] = [_row(view.face_up[seat]) for seat in seats]
        parts["declared"] = [view.declared[side] / MOST_DECLARED for side in sides]
    if rules.matta:
        parts["matta_value"] = [value == view.matta_value for value in VALUES]
    # Only a position that was set up by hand can have a count that is out of range.
    return {name: np.array(part, np.float32).clip(max=1) for name, part in parts.items()}


def observation_space(rules: Rules) -> spaces.Dict:
    shape = observation_of(Round.deal(rules, seed=0).view(0))["observation"].shape
    return spaces.Dict(
        observation=spaces.Box(0, 1, shape, np.float32),
        action_mask=spaces.Box(0, 1, (action_count(rules),), np.int8),
    )


def _row(cards: Iterable[Card]) -> NDArray[np.float32]:
    """A number for each card of the deck: 1 for these, and 0 for the rest."""
    row = np.zeros(len(DECK), np.float32)
    row[[card.index for card in cards]] = 1
    return row
