"""Refusing a question that the coach cannot answer, before it reaches compiled code."""

import hashlib
import operator
import random

from scopa_learn.game import ImpossiblePosition, Match, Round, ScopaError, View
from scopa_learn.game.arguments import read_counts, read_last_capture, read_number, require_whole_deals
from scopa_learn.game.cards import require_distinct
from scopa_learn.i18n import _


def require_turn(view: View) -> None:
    """Raise unless `view` is a sound view of the seat that is to play."""
    require_view(view)
    if view.is_over:
        raise ScopaError(_("The round is over: there are no cards left to play."))
    if view.turn != view.seat:
        raise ScopaError(
            _("This is the view from seat {seat}, but it is seat {turn}'s turn.").format(
                seat=view.seat, turn=view.turn
            )
        )
    if not view.hand:
        raise ImpossiblePosition(_("The hand is empty, so there is nothing to play."))


def require_view(view: View) -> None:
    if isinstance(view, Round | Match):
        raise TypeError(
            _("The coach may not see hidden cards. Pass it a view, such as {example}.").format(
                example="round.view(round.turn)" if isinstance(view, Round) else "match.view(match.turn)"
            )
        )
    if not isinstance(view, View):
        raise TypeError(_("The coach needs a View, not {value}.").format(value=repr(view)[:40]))
    _require_sound(view)


def _require_sound(view: View) -> None:
    """A view can be built field by field, and compiled code checks no bounds."""
    rules = view.rules
    sizes = read_counts(view.hand_sizes, rules.players, "hand_sizes")
    held = sizes[read_number(view.seat, rules.players, "seat")]
    read_number(view.turn, rules.players, "turn")
    read_counts(view.totals, rules.sides, "totals")
    read_counts(view.scope, rules.sides, "scope")
    read_counts([len(pile) for pile in view.piles], rules.sides, "piles")
    read_last_capture(rules, view.last_capture)
    require_distinct(view.hand, view.table, *view.piles)
    if held != len(view.hand):
        raise ImpossiblePosition(_("hand_sizes does not agree with the hand that was given."))
    spare = len(view.unseen) - (sum(sizes) - held)
    if spare < 0:
        raise ImpossiblePosition(_("Too few cards are left for the other players' hands."))
    require_whole_deals(rules, read_number(view.stock_size, spare + 1, "stock_size"))


def read_seed(seed: int | None) -> int:
    """Any whole number, or None for a fresh one, as 64 well-mixed bits."""
    if seed is None:
        return random.SystemRandom().getrandbits(64)
    try:
        return seed_from(hex(operator.index(seed)))
    except TypeError:
        raise ScopaError(
            _("seed must be a whole number, not {value}.").format(value=repr(seed)[:40])
        ) from None


def seed_from(text: str) -> int:
    """The same in every process, which `hash` is not."""
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8])
