"""One round, from the deal to the last card."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from scopa_learn.game.captures import is_scopa, legal_moves
from scopa_learn.game.cards import DECK, NO_CARDS, RE, Cards, CardsLike, require_distinct
from scopa_learn.game.errors import ImpossiblePosition
from scopa_learn.game.legality import IllegalMove, Rule, check_move
from scopa_learn.game.moves import Move, MoveLike, Play, table_after
from scopa_learn.game.pictures import position_svg
from scopa_learn.game.position import (
    read_counts,
    read_groups,
    read_last_capture,
    read_number,
    require_whole_deals,
)
from scopa_learn.game.rules import REDEAL_SIZE, Rules, require_rules
from scopa_learn.game.scoring import Score, score
from scopa_learn.game.view import View
from scopa_learn.i18n import _

T = TypeVar("T")
TOO_MANY_KINGS = 3


@dataclass(frozen=True, slots=True, repr=False, kw_only=True)
class Round:
    """A position with every card known. It never changes: `play` returns the next one.

    Seats are numbered in playing order: seat 0 leads and the last seat deals.
    Rounds are equal when their positions are, however they were reached.
    """

    rules: Rules
    hands: tuple[Cards, ...]
    table: Cards
    stock: Cards
    piles: tuple[Cards, ...]
    scope: tuple[int, ...]
    turn: int
    last_capture: int | None
    history: tuple[Play, ...] = field(default=(), compare=False)
    previous: Round | None = field(default=None, compare=False)

    @staticmethod
    def deal(rules: Rules, seed: int | None = None) -> Round:
        """Shuffle and deal. The same seed always gives the same cards."""
        require_rules(rules)
        shuffler, deck, size = random.Random(seed), list(DECK), rules.hand_size
        while True:
            shuffler.shuffle(deck)
            table, rest = Cards.of(deck[: rules.table_size]), deck[rules.table_size :]
            if not rules.redeal_kings or len(table.of_value(RE)) < TOO_MANY_KINGS:
                hands = [rest[seat * size : (seat + 1) * size] for seat in range(rules.players)]
                return Round.from_cards(rules, hands=hands, table=table, stock=rest[size * rules.players :])

    @staticmethod
    def from_cards(
        rules: Rules,
        hands: Sequence[CardsLike],
        table: CardsLike = "",
        stock: CardsLike = "",
        *,
        piles: Sequence[CardsLike] | None = None,
        scope: Sequence[int] | None = None,
        turn: int | None = None,
        last_capture: int | None = None,
    ) -> Round:
        """Set up any position. Cards that are not named take no part.

        `turn` defaults to the first seat that holds a card. `last_capture` is a side.
        """
        require_rules(rules)
        held, won = read_groups(hands, rules.players, "hands"), read_groups(piles, rules.sides, "piles")
        table, stock = Cards.of(table), Cards.in_order(stock)
        require_distinct(*held, table, stock, *won)
        require_whole_deals(rules, len(stock))
        if turn is not None and not held[read_number(turn, rules.players, "turn")] and any(held):
            raise ImpossiblePosition(_("Seat {seat} is to play but holds no card.").format(seat=turn))
        return Round(
            rules=rules,
            hands=held,
            table=table,
            stock=stock,
            piles=won,
            scope=read_counts(scope, rules.sides, "scope"),
            turn=turn or 0,
            last_capture=read_last_capture(rules, last_capture),
        )._settled()

    @property
    def is_over(self) -> bool:
        return not any(self.hands)

    @property
    def opening(self) -> Round:
        """The position before the first move of `history`."""
        return self.previous.opening if self.previous else self

    @property
    def leftovers(self) -> Cards:
        """What the side that captured last picked up after the last card."""
        if not self.is_over or self.previous is None:
            return NO_CARDS
        move = self.history[-1].move
        return table_after(self.previous.table, move).without(self.table)

    def legal_moves(self) -> list[Move]:
        return legal_moves(self.rules, self.hands[self.turn], self.table)

    def play(self, move: MoveLike) -> Round:
        """The position after `move`. Raises `IllegalMove`, naming the rule that it breaks."""
        move, rules, seat = Move.of(move), self.rules, self.turn
        if self.is_over:
            raise IllegalMove(Rule.ROUND_OVER, move)
        check_move(rules, self.hands[seat], self.table, move)
        side = rules.side_of(seat)
        last_card = not self.stock and sum(map(len, self.hands)) == 1
        scopa = is_scopa(rules, move, self.table, last_card=last_card)
        won = (move.card, *move.taken) if move.taken else ()
        return replace(
            self,
            hands=_put(self.hands, seat, self.hands[seat].without([move.card])),
            table=table_after(self.table, move),
            piles=_put(self.piles, side, self.piles[side].plus(won)),
            scope=_put(self.scope, side, self.scope[side] + scopa),
            turn=(seat + 1) % rules.players,
            last_capture=side if won else self.last_capture,
            history=(*self.history, Play(seat, move, scopa)),
            previous=self,
        )._settled()

    def score(self) -> Score:
        """The points that the piles are worth as they stand."""
        return score(self.rules, self.piles, self.scope)

    def view(self, seat: int, totals: Sequence[int] | None = None) -> View:
        """What `seat` has seen. `totals` is the match score before this round, by side."""
        return View(
            rules=self.rules,
            seat=read_number(seat, self.rules.players, "seat"),
            turn=self.turn,
            hand=self.hands[seat],
            table=self.table,
            piles=self.piles,
            scope=self.scope,
            last_capture=self.last_capture,
            hand_sizes=tuple(map(len, self.hands)),
            stock_size=len(self.stock),
            history=self.history,
            totals=read_counts(totals, self.rules.sides, "totals"),
        )

    def _settled(self) -> Round:
        """Do what happens between moves: pass over empty hands, redeal, or hand out the leftovers."""
        players = self.rules.players
        if self.hands[self.turn]:
            return self
        if any(self.hands):
            return replace(self, turn=(self.turn + 1) % players)._settled()
        if self.stock:
            size = REDEAL_SIZE
            hands = tuple(Cards.of(self.stock[seat * size : (seat + 1) * size]) for seat in range(players))
            return replace(self, hands=hands, stock=Cards(self.stock[players * size :]), turn=0)
        if self.last_capture is None:
            return replace(self, turn=0)
        pile = self.piles[self.last_capture].plus(self.table)
        return replace(self, piles=_put(self.piles, self.last_capture, pile), table=NO_CARDS, turn=0)

    def __repr__(self) -> str:
        parts = [repr(self.rules), f"hands={list(map(str, self.hands))}", f"table='{self.table}'"]
        if self.stock:
            parts.append(f"stock='{self.stock}'")
        if any(self.piles):
            parts.append(f"piles={list(map(str, self.piles))}")
        if any(self.scope):
            parts.append(f"scope={list(self.scope)}")
        if self.turn:
            parts.append(f"turn={self.turn}")
        if self.last_capture is not None:
            parts.append(f"last_capture={self.last_capture}")
        return f"Round.from_cards({', '.join(parts)})".replace("'", '"')

    def _repr_svg_(self) -> str:
        return position_svg(self.hands, self.table, self.piles, self.scope, len(self.stock), self.turn)


def _put(entries: tuple[T, ...], place: int, entry: T) -> tuple[T, ...]:
    return (*entries[:place], entry, *entries[place + 1 :])
