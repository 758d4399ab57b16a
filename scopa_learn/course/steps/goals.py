"""What a scenario asks for. The engine decides which moves meet a goal, so any right answer is accepted."""

from collections.abc import Callable
from dataclasses import dataclass

from scopa_learn.coach.reasons import misses
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.course.steps.step import MovesLike, read_moves
from scopa_learn.game import Cards, Move, View
from scopa_learn.game.cards import CardsLike
from scopa_learn.i18n import _


@dataclass(frozen=True, slots=True)
class Miss:
    """Why a legal move falls short, and the reply that shows it, if there is one."""

    explanation: str
    reply: Move | None = None


Goal = Callable[[View, Move], Miss | None]


def takes(cards: CardsLike) -> Goal:
    """Capture these cards, and perhaps others with them."""
    wanted = Cards.of(cards)
    return lambda _view, move: _miss(misses.not_taken(move, wanted))


def discards() -> Goal:
    """Lay a card on the table without capturing."""
    return lambda _view, move: _miss(misses.not_discarded(move))


def sweeps() -> Goal:
    """Take every card on the table."""
    return lambda view, move: _miss(misses.not_swept(view, move))


def leaves_no_sweep() -> Goal:
    """Leave a table on which no unseen card scores a scopa."""

    def goal(view: View, move: Move) -> Miss | None:
        risk = misses.not_safe(view, move)
        return Miss(str(risk), Move(risk.card, risk.table)) if risk and risk.card else None

    return goal


@dataclass(frozen=True, slots=True)
class Listed:
    """A goal that names its moves. The tests hold one that is `graded` against the coach."""

    moves: tuple[Move, ...]
    graded: bool = False

    def __call__(self, _view: View, move: Move) -> Miss | None:
        if move in self.moves:
            return None
        return Miss(
            _better_move() if self.graded else _("That is allowed, but it is not the move asked for.")
        )


def plays(moves: MovesLike) -> Goal:
    """Make one of these moves."""
    return Listed(read_moves(moves))


def best(moves: MovesLike) -> Goal:
    """Make one of these moves, which are all that the coach grades as good."""
    return Listed(read_moves(moves), graded=True)


def avoids(moves: MovesLike) -> Goal:
    """Make any move but these."""
    shunned = read_moves(moves)
    return lambda _view, move: Miss(_better_move()) if move in shunned else None


def keeps(cards: CardsLike) -> Goal:
    """Play none of these cards."""
    kept = Cards.of(cards)

    def goal(_view: View, move: Move) -> Miss | None:
        text = _("Keep the {card} in your hand for now.")
        return Miss(text.format(card=move.card.name)) if move.card in kept else None

    return goal


def all_of(*goals: Goal) -> Goal:
    """Meet every goal. The first one missed explains."""
    return lambda view, move: next(filter(None, (goal(view, move) for goal in goals)), None)


def any_of(first: Goal, *more: Goal) -> Goal:
    """Meet at least one goal. The first explains a miss."""
    return lambda view, move: first(view, move) if all(goal(view, move) for goal in more) else None


def _better_move() -> str:
    return _("That is allowed, but there is a better move.")


def _miss(reason: Reason | None) -> Miss | None:
    return Miss(str(reason)) if reason else None
