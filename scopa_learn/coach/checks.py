"""Refusing a question that the coach cannot answer, before it reaches compiled code."""

import hashlib
import random
from numbers import Integral

from scopa_learn.game import ImpossiblePosition, Match, Round, ScopaError, View
from scopa_learn.game.arguments import read_whole_seed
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
    """Raise unless `view` is a sound view, on anybody's turn."""
    if isinstance(view, Round | Match):
        raise TypeError(
            _("The coach may not see hidden cards. Pass it a view, such as {example}.").format(
                example="round.view(round.turn)" if isinstance(view, Round) else "match.view(match.turn)"
            )
        )
    if not isinstance(view, View):
        raise TypeError(_("The coach needs a View, not {value}.").format(value=repr(view)[:40]))
    view.check()  # it can be built field by field, and compiled code checks no bounds


def read_whole(name: str, number: int, least: int, most: int) -> int:
    """The argument called `name` as a plain int. Raises unless it is a whole number in this range."""
    if isinstance(number, bool) or not (isinstance(number, Integral | int) and least <= number <= most):
        message = _("{name} must be a whole number from {least} to {most}, not {value}.")
        raise ScopaError(message.format(name=name, least=least, most=most, value=repr(number)[:40]))
    return int(number)


def read_seed(seed: int | None) -> int:
    """Any whole number, or None for a fresh one, as 64 well-mixed bits."""
    if seed is None:
        return random.SystemRandom().getrandbits(64)
    return seed_from(hex(read_whole_seed(seed)))


def seed_from(text: str) -> int:
    """A seed made from `text`. It is the same in every process, which `hash` is not."""
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8])
