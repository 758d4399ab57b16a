"""What a scenario asks for. The engine decides which moves meet a goal, so any right answer is accepted."""

from collections.abc import Callable
from dataclasses import dataclass

from scopa_learn.course.steps.step import MovesLike, read_moves
from scopa_learn.game import Cards, Move, View, captures
from scopa_learn.game.captures import is_scopa
from scopa_learn.game.cards import CardsLike
from scopa_learn.game.moves import table_after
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

    def goal(_view: View, move: Move) -> Miss | None:
        if not wanted.without(move.taken):
            return None
        if not move.taken:
            return _took_nothing(move)
        return Miss(
            _("That is a legal capture, but it leaves the {cards}.").format(
                cards=wanted.without(move.taken).names
            )
        )

    return goal


def discards() -> Goal:
    """Lay a card on the table without capturing."""

    def goal(_view: View, move: Move) -> Miss | None:
        text = _("The {card} can capture, so it has to: it takes the {taken}.")
        return Miss(text.format(card=move.card.name, taken=move.taken.names)) if move.taken else None

    return goal


def sweeps() -> Goal:
    """Take every card on the table."""

    def goal(view: View, move: Move) -> Miss | None:
        if not move.taken:
            return _took_nothing(move)
        left = view.table.without(move.taken)
        return (
            Miss(_("A capture, but no sweep: it leaves the {cards}.").format(cards=left.names))
            if left
            else None
        )

    return goal


def leaves_no_sweep() -> Goal:
    """Leave a table on which no unseen card scores a scopa."""

    def goal(view: View, move: Move) -> Miss | None:
        left = table_after(view.table, move)
        replies = (Move(card, taken) for card in view.unseen for taken in captures(view.rules, card, left))
        for reply in replies:
            if is_scopa(view.rules, reply, left, last_card=view.cards_left == 2):
                text = _("That leaves {left} on the table, and an opponent with the {card} sweeps it.")
                return Miss(text.format(left=left.addition, card=reply.card.name), reply)
        return None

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


def _took_nothing(move: Move) -> Miss:
    return Miss(_("The {card} can take nothing here, so it stays on the table.").format(card=move.card.name))
