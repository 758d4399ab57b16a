"""A move, and the record of one that was played."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from scopa_learn.game.cards import NO_CARDS, Card, Cards
from scopa_learn.game.errors import UnreadableNotation
from scopa_learn.game.matta import PLAIN
from scopa_learn.i18n import _


@dataclass(frozen=True, order=True, slots=True, repr=False)
class Move:
    """The card played and the table cards it takes, none for a discard."""

    card: Card
    taken: Cards = NO_CARDS

    def __post_init__(self) -> None:
        object.__setattr__(self, "card", Card.of(self.card))
        object.__setattr__(self, "taken", Cards.of(self.taken))

    @staticmethod
    def of(move: MoveLike) -> Move:
        """The move itself, or the one that notation such as "5c" or "7d:3s+4b" names."""
        if isinstance(move, Move):
            return move
        if isinstance(move, Card):
            return Move(move)
        if isinstance(move, str):
            card, colon, rest = move.partition(":")
            taken = Cards.of(rest)
            if taken or not colon:
                return Move(Card.of(card), taken)
        raise UnreadableNotation(
            _("{text} is not a move. Write a discard as 5c and a capture as 7d:3s+4b.").format(
                text=repr(move)[:40]
            )
        )

    @property
    def won(self) -> Cards:
        """The cards that go to the pile. Only `View.won_by` knows of an ace that takes itself."""
        return self.taken.plus([self.card]) if self.taken else NO_CARDS

    def in_words(self, discard: str, capture: str) -> str:
        """Whichever text fits, with the names of its cards in the blanks {card}, and {taken} or {cards}."""
        taken = self.taken.names
        return (capture if self.taken else discard).format(card=self.card.name, taken=taken, cards=taken)

    def __str__(self) -> str:
        return f"{self.card}:{'+'.join(map(str, self.taken))}" if self.taken else str(self.card)

    def __repr__(self) -> str:
        return f'Move.of("{self}")'

    def _repr_svg_(self) -> str:
        from scopa_learn import art

        rows = [(_("Plays"), [str(self.card)])]
        if self.taken:
            rows.append((_("Takes"), [str(card) for card in self.taken]))
        return art.rows_svg(rows, label=str(self))


MoveLike: TypeAlias = Move | Card | str


def table_after(table: Cards, move: Move) -> Cards:
    """What a move leaves, before any leftovers are picked up. The move is not checked."""
    return table.without(move.taken) if move.taken else table.plus([move.card])


def table_before(table: Cards, move: Move) -> Cards:
    """The table that a move was made on, given the `table` that it left."""
    return table.plus(move.taken) if move.taken else table.without([move.card])


@dataclass(frozen=True, slots=True)
class PlayedMove:
    """A move as everyone at the table saw it."""

    seat: int
    move: Move
    scopa: bool = False
    took_itself: bool = False  # an ace went to the pile from an empty table
    face_up: bool = False  # the card came from a declared hand
    matta_value: int = PLAIN  # as it was for this move

    @property
    def won(self) -> Cards:
        """The cards that went to the pile."""
        return Cards([self.move.card]) if self.took_itself else self.move.won
