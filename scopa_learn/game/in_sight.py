"""What a round and a view have in common: all that lies in everyone's sight, and what follows from it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from scopa_learn.game.captures import CaptureKind, capture_kind, capture_options, sweepers, takes_itself
from scopa_learn.game.cards import NO_CARDS, Card, CardLike, Cards
from scopa_learn.game.declarations import declare
from scopa_learn.game.matta import MATTA, PLAIN, total_of, value_of
from scopa_learn.game.moves import Move, MoveLike, table_after
from scopa_learn.game.public import put
from scopa_learn.game.rules import Rules
from scopa_learn.game.scoring import Score, score, total_points


@dataclass(frozen=True, slots=True, repr=False, kw_only=True)
class InSight:
    """Its methods take account of the matta and of every house rule, so ask them rather than the cards."""

    rules: Rules
    table: Cards
    piles: tuple[Cards, ...]
    scope: tuple[int, ...]
    turn: int
    last_capture: int | None
    face_up: tuple[Cards, ...]  # what is left of each seat's declared hand
    declared: tuple[int, ...]  # each side's points for declared hands
    matta_value: int = PLAIN  # what the 7 of cups counts for
    opening_take: Cards = field(default=NO_CARDS, compare=False)  # the table that went to the dealer

    def value_of(self, card: CardLike) -> int:
        """What `card` counts for now: its value, unless it is the matta and stands for another."""
        return value_of(Card.of(card), self.matta_value)

    def total_of(self, cards: Iterable[Card]) -> int:
        return total_of(cards, self.matta_value)

    def captures(self, card: CardLike, table: Cards | None = None) -> list[Cards]:
        """What `card` could take from this table, or from another that is sorted."""
        table = self.table if table is None else table
        return capture_options(self.rules, Card.of(card), table, self.matta_value)

    def sweepers(
        self, cards: Iterable[Card], table: Cards | None = None, *, last_card: bool = False
    ) -> Cards:
        """Those of `cards` that would score a scopa on this table, or on another."""
        table = self.table if table is None else table
        return sweepers(self.rules, cards, table, last_card=last_card, matta_value=self.matta_value)

    def capture_kind(self, move: MoveLike) -> CaptureKind | None:
        """Why this legal move captures, or None if its card stays on the table."""
        return capture_kind(self.rules, Move.of(move), self.table, self.matta_value)

    def takes_itself(self, card: Card) -> bool:
        """Whether `card` would go to the pile from an empty table."""
        return takes_itself(self.rules, card, self.table, self.matta_value)

    def won_by(self, move: Move) -> Cards:
        """The cards that this legal move puts in the pile."""
        return Cards([move.card]) if self.takes_itself(move.card) else move.won

    def table_after(self, move: Move) -> Cards:
        """What this legal move leaves, before any leftovers are picked up."""
        return NO_CARDS if self.takes_itself(move.card) else table_after(self.table, move)

    def score(self) -> Score:
        """The points that the piles, the scope and the declared hands are worth as they stand."""
        return score(self.rules, self.piles, self.scope, self.declared)

    @property
    def points(self) -> tuple[int, ...]:
        """Each side's total, as `score` gives it, but quickly."""
        return total_points(self.rules, self.piles, self.scope, self.declared)

    def after_declaring(self, hand: Cards) -> Self:
        """The position once the seat to play has declared its `hand`, if that is new and scores."""
        points, matta_value = declare(self.rules, hand)
        if not points or self.face_up[self.turn]:
            return self
        return self._with_declared(hand, points, matta_value if MATTA in hand else self.matta_value)

    def before_declaring(self) -> Self:
        """The position just before the seat to play declared a new hand, if it has."""
        hand = self.face_up[self.turn]
        points = declare(self.rules, hand)[0]
        if not 0 < points <= self.declared[self.rules.side_of(self.turn)]:
            return self
        return self._with_declared(NO_CARDS, -points, PLAIN if MATTA in hand else self.matta_value)

    def _with_declared(self, hand: Cards, points: int, matta_value: int) -> Self:
        side = self.rules.side_of(self.turn)
        return replace(
            self,
            face_up=put(self.face_up, self.turn, hand),
            declared=put(self.declared, side, self.declared[side] + points),
            matta_value=matta_value,
        )
