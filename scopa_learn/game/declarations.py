"""Cirulla's declared hands: what three cards score, and what the play so far tells of each hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from scopa_learn.game.cards import DECK, NO_CARDS, Cards
from scopa_learn.game.errors import ImpossiblePosition
from scopa_learn.game.matta import MATTA, PLAIN, best_use, read_matta_value
from scopa_learn.game.moves import PlayedMove
from scopa_learn.game.rules import REDEAL_SIZE, Rules
from scopa_learn.i18n import _

LOW_TOTAL, LOW_HAND, THREE_OF_A_RANK = 9, 3, 10  # the most that a low hand totals, then the two bonuses
MOST_DECLARED = 6 * THREE_OF_A_RANK  # a side is dealt six hands at most


@dataclass(frozen=True, slots=True)
class Declaration:
    """A hand that was turned face up after `ply` moves of the round."""

    seat: int
    cards: Cards
    points: int
    matta_value: int
    ply: int


def declare(rules: Rules, hand: Cards) -> tuple[int, int]:
    """The points that a new hand scores, 0 if it stays hidden, and what the matta stands for in it."""
    if not rules.declarations or len(hand) != REDEAL_SIZE:
        return 0, PLAIN
    return best_use(rules, hand, _bonus)


def _bonus(values: list[int]) -> int:
    return THREE_OF_A_RANK if len(set(values)) == 1 else LOW_HAND if sum(values) <= LOW_TOTAL else 0


def played_from_hand(history: Sequence[PlayedMove], seat: int, hand_size: int) -> Cards:
    """What `seat` has played of its present three cards, as far as `history` goes back."""
    latest = [play.move.card for play in reversed(history) if play.seat == seat]
    return NO_CARDS.plus(latest[: max(0, REDEAL_SIZE - hand_size)])


def declarations_in(
    rules: Rules, history: Sequence[PlayedMove], face_up: Sequence[Cards]
) -> tuple[Declaration, ...]:
    """The declarations that a round's moves and its face-up cards show whole, in their order."""
    found = (each for seat, held in enumerate(face_up) for each in _declared_by(rules, history, seat, held))
    return tuple(sorted(found, key=lambda declaration: declaration.ply))


def _declared_by(
    rules: Rules, history: Sequence[PlayedMove], seat: int, held: Cards
) -> Iterator[Declaration]:
    shown = [(ply, play.move.card) for ply, play in enumerate(history) if play.seat == seat and play.face_up]
    shown += [(len(history), card) for card in held]
    for first in range(len(shown) % REDEAL_SIZE, len(shown), REDEAL_SIZE):
        cards = NO_CARDS.plus(card for _ply, card in shown[first : first + REDEAL_SIZE])
        yield Declaration(seat, cards, *declare(rules, cards), ply=shown[first][0])


def check_declared(
    rules: Rules,
    face_up: Sequence[Cards],
    known_hands: Sequence[Cards],
    hand_sizes: Sequence[int],
    declared: Sequence[int],
    table: Cards,
    matta_value: int,
) -> None:
    """Raise `ImpossiblePosition` unless the face-up hands, their points and the matta fit the rules."""
    if not (any(face_up) or any(declared)) and read_matta_value(rules, matta_value) == PLAIN:
        return
    if not rules.declarations and (any(face_up) or any(declared)):
        raise ImpossiblePosition(_("No hands are declared in this game."))
    if read_matta_value(rules, matta_value) != PLAIN and not any(MATTA in each for each in (table, *face_up)):
        raise ImpossiblePosition(
            _("The matta stands for another value only in a declared hand or on the table.")
        )
    for cards, hand, size in zip(face_up, known_hands, hand_sizes, strict=True):
        if cards.without(hand):
            raise ImpossiblePosition(_("The face-up cards of a seat must be its hand."))
        if cards and len(cards) != size:
            message = _("Name every card of a declared hand: it holds {size}, not {count}.")
            raise ImpossiblePosition(message.format(size=size, count=len(cards)))
        values = _matta_values(rules, cards) if cards else {PLAIN}
        if not values:
            raise ImpossiblePosition(_("No declared hand holds {cards}.").format(cards=cards))
        if MATTA in cards and matta_value not in values:
            message = _("In a declared hand with {cards}, the matta cannot stand for {value}.")
            raise ImpossiblePosition(message.format(cards=cards, value=matta_value))


@lru_cache(maxsize=256)
def _matta_values(rules: Rules, cards: Cards) -> set[int]:
    """What the matta stands for in each declared hand that `cards` could be left of."""
    played = combinations(DECK.without(cards), max(0, REDEAL_SIZE - len(cards)))
    return {value for points, value in (declare(rules, cards.plus(more)) for more in played) if points}
