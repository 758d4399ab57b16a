"""The part of a round that every seat can see, and what a move does to it."""

from __future__ import annotations

from typing import NamedTuple, TypeVar

from scopa_learn.game.captures import is_scopa, takes_itself
from scopa_learn.game.cards import NO_CARDS, Cards
from scopa_learn.game.matta import MATTA, PLAIN
from scopa_learn.game.moves import Move
from scopa_learn.game.rules import REDEAL_SIZE, Rules

T = TypeVar("T")


class PublicRound(NamedTuple):
    """A round with its hands and stock face down. This is the one place where a move is played."""

    table: Cards
    piles: tuple[Cards, ...]
    scope: tuple[int, ...]
    last_capture: int | None
    turn: int
    hand_sizes: tuple[int, ...]
    stock_size: int
    matta_value: int = PLAIN

    @property
    def is_over(self) -> bool:
        return not self.hand_sizes[self.turn]

    def after(self, rules: Rules, move: Move) -> PublicRound:
        """The position after a legal move by the seat to play. The move is not checked."""
        table, piles, scope, last_capture, seat, sizes, stock_size, matta_value = self
        sizes = put(sizes, seat, sizes[seat] - 1)
        if move.taken or (not table and takes_itself(rules, move.card, table, matta_value)):
            last_capture = side = rules.side_of(seat)
            piles = put(piles, side, piles[side].plus((move.card, *move.taken)))
            if is_scopa(
                rules, move, table, last_card=not (stock_size or any(sizes)), matta_value=matta_value
            ):
                scope = put(scope, side, scope[side] + 1)
            table = table.without(move.taken)
            if matta_value != PLAIN and MATTA in piles[side]:
                matta_value = PLAIN
        else:
            table = table.plus([move.card])
        turn = (seat + 1) % rules.players
        return PublicRound(table, piles, scope, last_capture, turn, sizes, stock_size, matta_value).settled()

    def settled(self) -> PublicRound:
        """Do what happens between moves: pass over empty hands, redeal, or hand out the leftovers."""
        if self.hand_sizes[self.turn]:
            return self
        table, piles, scope, last_capture, turn, sizes, stock_size, matta_value = self
        if any(sizes):
            return self._replace(turn=(turn + 1) % len(sizes)).settled()
        if stock_size:
            sizes, stock_size = (REDEAL_SIZE,) * len(sizes), stock_size - REDEAL_SIZE * len(sizes)
        elif last_capture is not None:
            table, piles = NO_CARDS, put(piles, last_capture, piles[last_capture].plus(table))
            matta_value = PLAIN
        return PublicRound(table, piles, scope, last_capture, 0, sizes, stock_size, matta_value)


def put(entries: tuple[T, ...], place: int, entry: T) -> tuple[T, ...]:
    """The entries with the one at `place` replaced."""
    changed = list(entries)
    changed[place] = entry
    return tuple(changed)
