"""One round, from the deal to the last card, and one seat's view of it. Each can be made from the other."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, pairwise
from typing import Any

from scopa_learn.game.arguments import (
    read_counts,
    read_groups,
    read_last_capture,
    read_number,
    read_whole_seed,
    require_whole_deals,
    seeded,
)
from scopa_learn.game.captures import (
    is_scopa,
    legal_moves,
)
from scopa_learn.game.cards import DECK, NO_CARDS, Cards, CardsLike, require_distinct
from scopa_learn.game.declarations import (
    Declaration,
    check_declared,
    declarations_in,
    declare,
    played_from_hand,
)
from scopa_learn.game.errors import ImpossiblePosition
from scopa_learn.game.hidden import HandChances, layout
from scopa_learn.game.in_sight import InSight
from scopa_learn.game.legality import IllegalMove, Rule, check_move
from scopa_learn.game.matta import PLAIN
from scopa_learn.game.moves import Move, MoveLike, PlayedMove, table_before
from scopa_learn.game.opening import before_the_take, dealer_scope, is_fresh, taken_by_dealer, why_redealt
from scopa_learn.game.public import PublicRound, put
from scopa_learn.game.rules import REDEAL_SIZE, Rules, require_rules
from scopa_learn.i18n import _


@dataclass(frozen=True, slots=True, repr=False, kw_only=True)
class Round(InSight):
    """A position with every card known. It never changes: `play` returns the next one.

    Seats are numbered in playing order: seat 0 leads and the last seat deals.
    Rounds are equal when their positions are, however they were reached.
    """

    hands: tuple[Cards, ...]
    stock: Cards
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
            if not why_redealt(rules, table):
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
        face_up: Sequence[CardsLike] | None = None,
        declared: Sequence[int] | None = None,
        matta_value: int = PLAIN,
    ) -> Round:
        """Set up any position. Cards that are not named take no part.

        `turn` defaults to the first seat that holds a card. `last_capture` is a side.
        What needs no move then happens: the dealer's take from a fresh deal, and the declaring of a hand.
        """
        require_rules(rules)
        held, won = read_groups(hands, rules.players, "hands"), read_groups(piles, rules.sides, "piles")
        table, stock = Cards.of(table), Cards.in_order(stock)
        require_distinct(*held, table, stock, *won)
        require_whole_deals(rules, len(stock))
        if turn is not None and not held[read_number(turn, rules.players, "turn")] and any(held):
            raise ImpossiblePosition(_("Seat {seat} is to play but holds no card.").format(seat=turn))
        sweeps, last = read_counts(scope, rules.sides, "scope"), read_last_capture(rules, last_capture)
        sizes, shown = tuple(map(len, held)), read_groups(face_up, rules.players, "face_up")
        points = read_counts(declared, rules.sides, "declared")
        check_declared(rules, shown, held, sizes, points, table, matta_value)
        public = PublicRound(table, won, sweeps, last, int(turn or 0), sizes, len(stock), matta_value)
        take = table if is_fresh(rules, public) and dealer_scope(rules, table) else NO_CARDS
        public = taken_by_dealer(rules, public) if take else public.settled()
        return _with_hidden_cards(rules, public, held, stock, shown, points, take)

    def arguments(self) -> dict[str, Any]:
        """What `from_cards` needs to set this position up. What happens by itself is left to happen."""
        start = self.before_declaring()
        if self.opening_take and self.is_fresh_deal:
            start = replace(start, table=self.opening_take, piles=(), scope=(), last_capture=None)
        given: dict[str, Any] = {"hands": list(map(str, start.hands)), "table": str(start.table)}
        more = {
            "stock": str(start.stock) or None,
            "piles": list(map(str, start.piles)) if any(start.piles) else None,
            "scope": list(start.scope) if any(start.scope) else None,
            "turn": start.turn or None,
            "last_capture": start.last_capture,
            "face_up": list(map(str, start.face_up)) if any(start.face_up) else None,
            "declared": list(start.declared) if any(start.declared) else None,
            "matta_value": None if start.matta_value == PLAIN else start.matta_value,
        }
        return given | {name: value for name, value in more.items() if value is not None}

    @property
    def is_fresh_deal(self) -> bool:
        """Whether all forty cards have just been dealt, and nothing has happened but by itself."""
        start, rules = self.before_declaring(), self.rules
        dealt = before_the_take(rules, start.public, self.opening_take) if self.opening_take else start.public
        return is_fresh(rules, dealt) and not any(start.declared) and not any(start.face_up)

    @property
    def public(self) -> PublicRound:
        """The part that every seat can see."""
        sizes, stock_size = tuple(map(len, self.hands)), len(self.stock)
        return PublicRound(
            self.table,
            self.piles,
            self.scope,
            self.last_capture,
            self.turn,
            sizes,
            stock_size,
            self.matta_value,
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
        return self.previous.table_after(self.history[-1].move).without(self.table)

    def legal_moves(self) -> list[Move]:
        return legal_moves(self.rules, self.hands[self.turn], self.table, self.matta_value)

    def play(self, move: MoveLike) -> Round:
        """The position after `move`. Raises `IllegalMove`, naming the rule that it breaks."""
        move, rules, seat = Move.of(move), self.rules, self.turn
        if self.is_over:
            raise IllegalMove(Rule.ROUND_OVER, move)
        table, face_up, matta_value = self.table, self.face_up, self.matta_value
        check_move(rules, self.hands[seat], table, move, matta_value)
        after = self.public.after(rules, move)
        hands = put(self.hands, seat, self.hands[seat].without([move.card]))
        took_itself = not table and self.takes_itself(move.card)
        played = PlayedMove(
            seat, move, after.scope != self.scope, took_itself, bool(face_up[seat]), matta_value
        )
        if played.face_up:
            face_up = put(face_up, seat, hands[seat])
        history = (*self.history, played)
        return _with_hidden_cards(
            rules, after, hands, self.stock, face_up, self.declared, self.opening_take, history, previous=self
        )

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
            face_up=self.face_up,
            declared=self.declared,
            matta_value=self.matta_value,
            opening_take=self.opening_take,
            history=self.history,
            totals=read_counts(self.totals if totals is None else totals, self.rules.sides, "totals"),
        )

    def __repr__(self) -> str:
        parts = [repr(self.rules), *(f"{name}={value!r}" for name, value in self.arguments().items())]
        return f"Round.from_cards({', '.join(parts)})".replace("'", '"')

    def _repr_svg_(self) -> str:
        from scopa_learn.game.pictures import position_svg  # the art is slow to import

        return position_svg(self.hands, self.table, self.piles, self.scope, len(self.stock), self.turn)


@dataclass(frozen=True, slots=True, repr=False, kw_only=True)
class View(InSight):
    """A round as one seat sees it. Players, hints and the page get this, never the round.

    Two views are equal when their seats know the same.
    """

    seat: int
    hand: Cards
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
        face_up: Sequence[CardsLike] | None = None,
        declared: Sequence[int] | None = None,
        matta_value: int = PLAIN,
    ) -> View:
        """A position known only in part, with `seat` to play. A new hand that scores is declared at once.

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
            face_up=read_groups(face_up, rules.players, "face_up"),
            declared=read_counts(declared, rules.sides, "declared"),
            matta_value=matta_value,
        )
        view.check()
        return view.after_declaring(hand)

    def check(self) -> None:
        """Raise `ImpossiblePosition` unless the fields agree. A view built field by field is unchecked."""
        rules = self.rules
        sizes = read_counts(self.hand_sizes, rules.players, "hand_sizes")
        held = sizes[read_number(self.seat, rules.players, "seat")]
        read_number(self.turn, rules.players, "turn")
        read_counts(self.totals, rules.sides, "totals")
        read_counts(self.scope, rules.sides, "scope")
        read_last_capture(rules, self.last_capture)
        face_up = read_groups(self.face_up, rules.players, "face_up")
        require_distinct(*self.known_hands, self.table, *read_groups(self.piles, rules.sides, "piles"))
        if held != len(self.hand):
            raise ImpossiblePosition(_("hand_sizes does not agree with the hand that was given."))
        declared = read_counts(self.declared, rules.sides, "declared")
        check_declared(rules, face_up, self.known_hands, sizes, declared, self.table, self.matta_value)
        spare = len(self.unseen) - sum(self.hidden_sizes)
        if spare < 0:
            raise ImpossiblePosition(_("Too few cards are left for the other players' hands."))
        require_whole_deals(rules, read_number(self.stock_size, spare + 1, "stock_size"))

    @property
    def side(self) -> int:
        return self.rules.side_of(self.seat)

    @property
    def known_hands(self) -> tuple[Cards, ...]:
        """What this seat sees of each hand: its own, and those that lie face up."""
        return put(self.face_up, self.seat, self.hand)

    @property
    def hidden_sizes(self) -> tuple[int, ...]:
        """How many cards of each hand this seat cannot see."""
        return tuple(size - len(hand) for size, hand in zip(self.hand_sizes, self.known_hands, strict=True))

    @property
    def unseen(self) -> Cards:
        """The cards that are not in the hand, face up in another, on the table or in a pile."""
        return DECK.without(chain(self.hand, self.table, *self.piles, *self.face_up))

    @property
    def unnamed(self) -> int:
        """How many of the `unseen` cards were captured already, in a position that does not say which."""
        return len(self.unseen) - sum(self.hidden_sizes) - self.stock_size

    @property
    def declarations(self) -> tuple[Declaration, ...]:
        """The hands declared so far, in order. One whose `ply` is the length of `history` is new."""
        return declarations_in(self.rules, self.history, self.face_up)

    @property
    def undeclared(self) -> dict[int, Cards]:
        """The hidden hands whose turn has come, and so cannot score: the cards played from each."""
        if not self.rules.declarations:
            return {}
        hidden = {seat: size for seat, size in enumerate(self.hidden_sizes) if size}
        played = {seat: played_from_hand(self.history, seat, size) for seat, size in hidden.items()}
        return {
            seat: cards
            for seat, cards in played.items()
            if len(cards) + hidden[seat] == REDEAL_SIZE and (cards or seat == self.turn)
        }

    @property
    def cards_left(self) -> int:
        """How many cards are still to be played in the round."""
        return sum(self.hand_sizes) + self.stock_size

    @property
    def is_over(self) -> bool:
        return not self.cards_left

    def legal_moves(self) -> list[Move]:
        """The moves that this seat may make: none when it is another's turn."""
        if self.turn != self.seat:
            return []
        return legal_moves(self.rules, self.hand, self.table, self.matta_value)

    def check_move(self, move: Move) -> None:
        """Raise `IllegalMove` unless the hand may make `move` on this table."""
        check_move(self.rules, self.hand, self.table, move, self.matta_value)

    def is_scopa(self, move: Move) -> bool:
        """Whether this legal move would score a scopa."""
        last_card = self.cards_left == 1
        return is_scopa(self.rules, move, self.table, last_card=last_card, matta_value=self.matta_value)

    def played(self, move: Move) -> PlayedMove:
        """This legal move of the seat to play, as the history would have it."""
        took_itself, face_up = self.takes_itself(move.card), bool(self.face_up[self.turn])
        return PlayedMove(self.turn, move, self.is_scopa(move), took_itself, face_up, self.matta_value)

    def sample(self, seed: int | None = None, *, beliefs: HandChances | None = None) -> Round:
        """A round that this view could be of, with the hidden cards made up. Its view from this seat is this.

        Every layout that fits the hands declared, and those not declared, is equally likely. With `beliefs`,
        such as `advise(view).beliefs`, a seat holds a card as often as they say. Without a seed, the `random`
        module picks one.
        """
        self.check()
        # As text, or a sample would follow the shuffle of the deal that has the same seed.
        shuffler = random.Random(hex(random.getrandbits(64) if seed is None else read_whole_seed(seed)))
        undeclared = self.undeclared.items()

        def fits(hands: Sequence[Cards]) -> bool:
            return not any(declare(self.rules, hands[seat].plus(played))[0] for seat, played in undeclared)

        hands, spare = layout(self.unseen, self.known_hands, self.hand_sizes, fits, beliefs, shuffler)
        round_ = Round(
            rules=self.rules,
            hands=hands,
            table=self.table,
            stock=Cards(spare[: self.stock_size]),
            piles=self.piles,
            scope=self.scope,
            turn=self.turn,
            last_capture=self.last_capture,
            face_up=self.face_up,
            declared=self.declared,
            matta_value=self.matta_value,
            opening_take=self.opening_take,
            history=self.history,
            totals=self.totals,
        )
        return with_past(round_)

    def __repr__(self) -> str:
        return f'<View of {self.rules.name} from seat {self.seat}: hand "{self.hand}", table "{self.table}">'

    def _repr_svg_(self) -> str:
        from scopa_learn.game.pictures import position_svg

        hands = [hand or size for hand, size in zip(self.known_hands, self.hand_sizes, strict=True)]
        return position_svg(hands, self.table, self.piles, self.scope, self.stock_size, self.turn)


def _with_hidden_cards(
    rules: Rules,
    public: PublicRound,
    hands: tuple[Cards, ...],
    stock: Cards,
    face_up: tuple[Cards, ...],
    declared: tuple[int, ...],
    opening_take: Cards,
    history: tuple[PlayedMove, ...] = (),
    previous: Round | None = None,
) -> Round:
    """`public` with its hidden cards. If it has just dealt new hands, they come off the top of `stock`."""
    if dealt := len(stock) - public.stock_size:
        hands = tuple(Cards.of(stock[first : first + REDEAL_SIZE]) for first in range(0, dealt, REDEAL_SIZE))
    round_ = Round(
        rules=rules,
        hands=hands,
        table=public.table,
        stock=Cards(stock[dealt:]),
        piles=public.piles,
        scope=public.scope,
        turn=public.turn,
        last_capture=public.last_capture,
        face_up=face_up,
        declared=declared,
        matta_value=public.matta_value,
        opening_take=opening_take,
        history=history,
        previous=previous,
        totals=previous.totals if previous else None,
    )
    return round_.after_declaring(hands[public.turn]) if rules.declarations else round_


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
    round_ = round_.before_declaring()
    rules, hands, table, stock, piles = round_.rules, round_.hands, round_.table, round_.stock, round_.piles
    last, history, last_capture = round_.history[-1], round_.history[:-1], round_.last_capture
    side = rules.side_of(last.seat)
    if round_.is_over and last_capture is not None:
        won = chain(round_.opening_take, *(play.won for play in round_.history))
        table = piles[last_capture].without(won)
        piles = put(piles, last_capture, piles[last_capture].without(table))
    elif rules.has_stock and not round_.turn and all(len(hand) == REDEAL_SIZE for hand in hands):
        hands, stock = (NO_CARDS,) * rules.players, Cards(chain(*hands, stock))
    if last.won:
        piles = put(piles, side, piles[side].without(last.won))
        first = rules.side_of(rules.players - 1) if round_.opening_take else None
        last_capture = next((rules.side_of(play.seat) for play in reversed(history) if play.won), first)
    hand = hands[last.seat].plus([last.move.card])
    return Round(
        rules=rules,
        hands=put(hands, last.seat, hand),
        table=table_before(table, last.move),
        stock=stock,
        piles=piles,
        scope=put(round_.scope, side, round_.scope[side] - last.scopa),
        turn=last.seat,
        last_capture=last_capture,
        face_up=put(round_.face_up, last.seat, hand) if last.face_up else round_.face_up,
        declared=round_.declared,
        matta_value=last.matta_value,
        opening_take=round_.opening_take,
        history=history,
        totals=round_.totals,
    )
