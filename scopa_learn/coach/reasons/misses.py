"""Why a legal move does not do what a lesson asks. Each function gives None if it does."""

from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import FAILS, Topic
from scopa_learn.game import Cards, Move, View


def not_taken(move: Move, wanted: Cards) -> Reason | None:
    """Why `move` does not capture all the cards `wanted`."""
    if not (left := wanted.without(move.taken)):
        return None
    return Reason(Topic.PASSED_CAPTURE, FAILS, left) if move.taken else _takes_nothing(move)


def not_swept(view: View, move: Move) -> Reason | None:
    """Why `move` does not clear the table."""
    if not move.taken:
        return _takes_nothing(move)
    left = view.table_after(move)
    return Reason(Topic.SCOPA, FAILS, left, rules=view.rules) if left else None


def not_discarded(move: Move) -> Reason | None:
    """Why the card of `move` does not stay on the table."""
    return Reason(Topic.TAKES_NOTHING, FAILS, move.taken, card=move.card) if move.taken else None


def not_safe(view: View, move: Move) -> Reason | None:
    """A `card` that the next player may hold, and would score a scopa with on the `table` that is left."""
    left, playable = view.table_after(move), view.face_up[(view.seat + 1) % view.rules.players] or view.unseen
    if not (cards := view.sweepers(playable, left, last_card=view.cards_left == 2)):
        return None
    return Reason(
        Topic.SWEEP, FAILS, table=left, card=cards[0], rules=view.rules, matta_value=view.matta_value
    )


def _takes_nothing(move: Move) -> Reason:
    return Reason(Topic.NOTHING_TO_TAKE, FAILS, card=move.card)
