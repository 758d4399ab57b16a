"""One round, from the deal to the last card, and one seat's view of it. Each can be made from the other."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise

from scopa_learn.game.arguments import (
    read_counts,
    read_groups,
    read_last_capture,
    read_number,
    read_whole_seed,
    require_whole_deals,
    seeded,
)
from scopa_learn.game.captures import is_scopa, legal_moves
from scopa_learn.game.cards import DECK, NO_CARDS, RE, Cards, CardsLike, require_distinct
from scopa_learn.game.errors import ImpossiblePosition
from scopa_learn.game.hidden import NO_HAND, HandChances, draw_seats, filled
from scopa_learn.game.legality import IllegalMove, Rule, check_move
from scopa_learn.game.moves import Move, MoveLike, PlayedMove, table_after, table_before
from scopa_learn.game.pictures import position_svg
from scopa_learn.game.public import PublicRound, put
from scopa_learn.game.rules import REDEAL_SIZE, Rules, require_rules
from scopa_learn.game.scoring import Score, score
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
    totals: tuple[int, ...] | None = field(default=None, compare=False)  # a sample keeps its view's

    @staticmethod
    def deal(rules: Rules, seed: int | None = None) -> Round:
        """Shuffle and deal. The same seed always gives the same cards."""
        require_rules(rules)
        shuffler, deck, size = seeded(seed), list(DECK), rules.hand_size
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
        public = PublicRound(table, won, sweeps, last, int(turn or 0), tuple(map(len, held)), len(stock))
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
            totals=read_counts(self.totals if totals is None else totals, self.rules.sides, "totals"),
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


@dataclass(frozen=True, slots=True, repr=False, kw_only=True)
class View:
    """A round as one seat sees it. Players, hints and the page get this, never the round.

    Two views are equal when their seats know the same.
    """

    rules: Rules
    seat: int
    turn: int
    hand: Cards
    table: Cards
    piles: tuple[Cards, ...]
    scope: tuple[int, ...]
    last_capture: int | None
    hand_sizes: tuple[int, ...]
    stock_size: int
    history: tuple[PlayedMove, ...]
    totals: tuple[int, ...]  # the match score before this round, by side

    @staticmethod
    def from_cards(
        rules: Rules,
        *,
        hand: CardsLike,
        table: CardsLike = "",
        piles: Sequence[CardsLike] | None = None,
        scope: Sequence[int] | None = None,
        seat: int = 0,
        last_capture: int | None = None,
        hand_sizes: Sequence[int] | None = None,
        stock_size: int | None = None,
        totals: Sequence[int] | None = None,
    ) -> View:
        """A position known only in part, with `seat` to play.

        By default the seats that have played in this turn hold one card fewer, and the stock holds as many
        deals as the unseen cards allow. Unseen cards beyond those are out of play and count for nobody.
        """
        require_rules(rules)
        hand, table, won = Cards.of(hand), Cards.of(table), read_groups(piles, rules.sides, "piles")
        seat = read_number(seat, rules.players, "seat")
        if not hand:
            raise ImpossiblePosition(_("The hand is empty, so there is nothing to play."))
        if hand_sizes is None:
            hand_sizes = [len(hand) - (other < seat) for other in range(rules.players)]
        sizes = read_counts(hand_sizes, rules.players, "hand_sizes")
        if stock_size is None:
            spare = len(DECK) - len(table) - sum(map(len, won)) - sum(sizes)
            stock_size = spare - spare % (REDEAL_SIZE * rules.players) if rules.has_stock else 0
        view = View(
            rules=rules,
            seat=seat,
            turn=seat,
            hand=hand,
            table=table,
            piles=won,
            scope=read_counts(scope, rules.sides, "scope"),
            last_capture=last_capture,
            hand_sizes=sizes,
            stock_size=stock_size,
            history=(),
            totals=read_counts(totals, rules.sides, "totals"),
        )
        view.check()
        return view

    def check(self) -> None:
        """Raise `ImpossiblePosition` unless the fields agree. A view built field by field is unchecked."""
        rules = self.rules
        sizes = read_counts(self.hand_sizes, rules.players, "hand_sizes")
        held = sizes[read_number(self.seat, rules.players, "seat")]
        read_number(self.turn, rules.players, "turn")
        read_counts(self.totals, rules.sides, "totals")
        read_counts(self.scope, rules.sides, "scope")
        read_last_capture(rules, self.last_capture)
        require_distinct(self.hand, self.table, *read_groups(self.piles, rules.sides, "piles"))
        if held != len(self.hand):
            raise ImpossiblePosition(_("hand_sizes does not agree with the hand that was given."))
        spare = len(self.unseen) - (sum(sizes) - held)
        if spare < 0:
            raise ImpossiblePosition(_("Too few cards are left for the other players' hands."))
        require_whole_deals(rules, read_number(self.stock_size, spare + 1, "stock_size"))

    @property
    def side(self) -> int:
        return self.rules.side_of(self.seat)

    @property
    def unseen(self) -> Cards:
        """The cards that are not in the hand, on the table or in a pile."""
        return DECK.without(card for cards in (self.hand, self.table, *self.piles) for card in cards)

    @property
    def unnamed(self) -> int:
        """How many of the `unseen` cards were captured already, in a position that does not say which."""
        return len(self.unseen) - (self.cards_left - len(self.hand))

    @property
    def cards_left(self) -> int:
        """How many cards are still to be played in the round."""
        return sum(self.hand_sizes) + self.stock_size

    @property
    def is_over(self) -> bool:
        return not self.cards_left

    def legal_moves(self) -> list[Move]:
        """The moves that this seat may make: none when it is another's turn."""
        return legal_moves(self.rules, self.hand, self.table) if self.turn == self.seat else []

    def is_scopa(self, move: Move) -> bool:
        """Whether this legal move would score a scopa."""
        return is_scopa(self.rules, move, self.table, last_card=self.cards_left == 1)

    def sample(self, seed: int | None = None, *, beliefs: HandChances | None = None) -> Round:
        """A round that this view could be of, with the hidden cards made up. Its view from this seat is this.

        Every layout is equally likely. With `beliefs`, such as `advise(view).beliefs`, a seat holds a card as
        often as they say. Without a seed, the `random` module picks one.
        """
        self.check()
        # As text, or a sample would follow the shuffle of the deal that has the same seed.
        shuffler = random.Random(hex(random.getrandbits(64) if seed is None else read_whole_seed(seed)))
        cards = list(self.unseen)
        shuffler.shuffle(cards)
        if beliefs is not None:
            others = {seat: size for seat, size in enumerate(self.hand_sizes) if seat != self.seat}
            seats = draw_seats(cards, others, beliefs, shuffler)
            shuffler.shuffle(cards)  # the first order had a say in which cards were left for the stock
            cards.sort(key=lambda card: (seats[card] == NO_HAND, seats[card]))
        spare, known = iter(cards), put((NO_CARDS,) * self.rules.players, self.seat, self.hand)
        round_ = Round(
            rules=self.rules,
            hands=tuple(filled(known, self.hand_sizes, spare)),
            table=self.table,
            stock=Cards(islice(spare, self.stock_size)),
            piles=self.piles,
            scope=self.scope,
            turn=self.turn,
            last_capture=self.last_capture,
            history=self.history,
            totals=self.totals,
        )
        return with_past(round_)

    def __repr__(self) -> str:
        return f'<View of {self.rules.name} from seat {self.seat}: hand "{self.hand}", table "{self.table}">'

    def _repr_svg_(self) -> str:
        hands = [self.hand if seat == self.seat else size for seat, size in enumerate(self.hand_sizes)]
        return position_svg(hands, self.table, self.piles, self.scope, self.stock_size, self.turn)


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
        totals=previous.totals if previous else None,
    )


def with_past(round_: Round) -> Round:
    """`round_`, which has only a history, with the `previous` positions that led to it."""
    if round_.is_over and len(round_.history) != len(DECK) - round_.rules.table_size:
        return round_  # in a round that was set up, the leftovers cannot be told from the opening piles
    positions = [round_]
    while positions[-1].history:
        positions.append(_undone(positions[-1]))
    for position, previous in pairwise(positions):
        object.__setattr__(position, "previous", previous)  # nobody else has seen them yet
    return round_


def _undone(round_: Round) -> Round:
    """The position before the last move of `history`."""
    rules, hands, table, stock, piles = round_.rules, round_.hands, round_.table, round_.stock, round_.piles
    last, history, last_capture = round_.history[-1], round_.history[:-1], round_.last_capture
    side = rules.side_of(last.seat)
    if round_.is_over and last_capture is not None:
        table = piles[last_capture].without(card for play in round_.history for card in play.move.won)
        piles = put(piles, last_capture, piles[last_capture].without(table))
    elif rules.has_stock and not round_.turn and all(len(hand) == REDEAL_SIZE for hand in hands):
        hands, stock = (NO_CARDS,) * rules.players, Cards(chain(*hands, stock))
    if last.move.taken:
        piles = put(piles, side, piles[side].without(last.move.won))
        last_capture = next((rules.side_of(play.seat) for play in reversed(history) if play.move.taken), None)
    return Round(
        rules=rules,
        hands=put(hands, last.seat, hands[last.seat].plus([last.move.card])),
        table=table_before(table, last.move),
        stock=stock,
        piles=piles,
        scope=put(round_.scope, side, round_.scope[side] - last.scopa),
        turn=last.seat,
        last_capture=last_capture,
        history=history,
        totals=round_.totals,
    )
