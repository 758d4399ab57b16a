"""One round, from the deal to the last card."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass, field

from scopa_learn.game.arguments import (
    read_counts,
    read_groups,
    read_last_capture,
    read_number,
    require_whole_deals,
)
from scopa_learn.game.captures import legal_moves
from scopa_learn.game.cards import DECK, NO_CARDS, RE, Cards, CardsLike, require_distinct
from scopa_learn.game.errors import ImpossiblePosition
from scopa_learn.game.legality import IllegalMove, Rule, check_move
from scopa_learn.game.moves import Move, MoveLike, PlayedMove, table_after
from scopa_learn.game.pictures import position_svg
from scopa_learn.game.public import PublicRound, put
from scopa_learn.game.rules import REDEAL_SIZE, Rules, require_rules
from scopa_learn.game.scoring import Score, score
from scopa_learn.game.view import View
from scopa_learn.i18n import _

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
    history: tuple[PlayedMove, ...] = field(default=(), compare=False)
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
        sweeps, last = read_counts(scope, rules.sides, "scope"), read_last_capture(rules, last_capture)
        public = PublicRound(table, won, sweeps, last, turn or 0, tuple(map(len, held)), len(stock))
        return _with_hidden_cards(rules, public.settled(), held, stock)

    @property
    def public(self) -> PublicRound:
        """The part that every seat can see."""
        sizes = tuple(map(len, self.hands))
        return PublicRound(
            self.table, self.piles, self.scope, self.last_capture, self.turn, sizes, len(self.stock)
        )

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
        after = self.public.after(rules, move)
        hands = put(self.hands, seat, self.hands[seat].without([move.card]))
        history = (*self.history, PlayedMove(seat, move, scopa=after.scope != self.scope))
        return _with_hidden_cards(rules, after, hands, self.stock, history, previous=self)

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


def _with_hidden_cards(
    rules: Rules,
    public: PublicRound,
    hands: tuple[Cards, ...],
    stock: Cards,
    history: tuple[PlayedMove, ...] = (),
    previous: Round | None = None,
) -> Round:
    """`public` with its hidden cards. If it has just dealt new hands, they come off the top of `stock`."""
    if dealt := len(stock) - public.stock_size:
        hands = tuple(Cards.of(stock[first : first + REDEAL_SIZE]) for first in range(0, dealt, REDEAL_SIZE))
    return Round(
        rules=rules,
        hands=hands,
        table=public.table,
        stock=Cards(stock[dealt:]),
        piles=public.piles,
        scope=public.scope,
        turn=public.turn,
        last_capture=public.last_capture,
        history=history,
        previous=previous,
    )
