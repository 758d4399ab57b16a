"""A position as a lesson describes it, filled out into a round that can be played."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import replace
from types import EllipsisType
from typing import TypedDict

from scopa_learn.course.steps.step import LessonError, MovesLike, read_moves
from scopa_learn.game import DECK, Card, Cards, Move, Play, Round, Rules, View
from scopa_learn.game.captures import is_scopa
from scopa_learn.game.cards import NO_CARDS, CardsLike
from scopa_learn.game.legality import check_move
from scopa_learn.i18n import _


class Layout(TypedDict, total=False):
    """The arguments of `Position`, for the steps that take them directly."""

    hand: CardsLike
    table: CardsLike
    rules: Rules | None
    seat: int | None
    others: Sequence[CardsLike] | None
    stock: int | CardsLike | None
    piles: Sequence[CardsLike | EllipsisType] | None
    scope: Sequence[int] | None
    last_capture: int | None
    totals: Sequence[int] | None
    before: MovesLike
    last_card: bool
    deal: int | None
    show_piles: bool
    show_unseen: bool
    show_hands: bool


class Position:
    """The cards as they lie with the learner, at `seat`, to play. docs/lessons.md explains each argument."""

    def __init__(
        self,
        *,
        hand: CardsLike = "",
        table: CardsLike = "",
        rules: Rules | None = None,
        seat: int | None = None,
        others: Sequence[CardsLike] | None = None,
        stock: int | CardsLike | None = None,
        piles: Sequence[CardsLike | EllipsisType] | None = None,
        scope: Sequence[int] | None = None,
        last_capture: int | None = None,
        totals: Sequence[int] | None = None,
        before: MovesLike = "",
        last_card: bool = False,
        deal: int | None = None,
        show_piles: bool = False,
        show_unseen: bool = False,
        show_hands: bool = False,
    ) -> None:
        self.rules = rules = rules or Rules()
        self.seat = seat if seat is not None else rules.players - 1 if last_card else 0
        self.totals = totals
        self.show_piles, self.show_unseen, self.show_hands = show_piles, show_unseen, show_hands
        self.knows_hands = others is not None or deal is not None or last_card
        details = (seat, others, stock, piles, scope, last_capture, totals, deal)
        self.is_bare = rules.players == 2 and not before and all(detail is None for detail in details)
        self._made_up = NO_CARDS
        if show_hands and not self.knows_hands:
            raise LessonError(_("Give the other hands, as others=[...]."))
        if deal is not None:
            if hand or table or others or before or piles:
                raise LessonError(_("With deal, the shuffle decides the cards: name none."))
            self.round = Round.deal(rules, deal)
            return
        hand, table = Cards.of(hand), Cards.of(table)
        if last_card and len(hand) != 1:
            raise LessonError(_("With last_card, the hand must hold exactly one card."))
        if last_card:
            others, stock = [NO_CARDS] * (rules.players - 1), 0
        plays = _retrace(rules, self.seat, table, read_moves(before))
        held = self._hands(hand, others)
        to_come = NO_CARDS if stock is None or isinstance(stock, int) else Cards.in_order(stock)
        named = [*hand, *table, *to_come, *(card for cards in held or () for card in cards)]
        if piles and ... in piles and (held is None or (isinstance(stock, int) and stock)):
            raise LessonError(_("A pile can be ... only when every hand and the stock are named."))
        won = _piles(rules, piles, plays, named)
        takers = [rules.side_of(play.seat) for play in plays if play.move.taken]
        swept = [rules.side_of(play.seat) for play in plays if play.scopa]
        view = View.from_cards(
            rules,
            hand=hand,
            table=table,
            piles=won,
            scope=scope or [swept.count(side) for side in range(rules.sides)],
            seat=self.seat,
            last_capture=takers[-1] if takers else last_capture,
            hand_sizes=[len(cards) for cards in held] if held else None,
            stock_size=stock if stock is None or isinstance(stock, int) else len(to_come),
        )
        self._made_up = view.unseen.without(named)
        self.round = replace(self._fill(view, held, to_come), history=plays)

    @property
    def view(self) -> View:
        return self.seen(self.round)

    def seen(self, position: Round) -> View:
        return position.view(self.seat, self.totals)

    def follow(self, start: Round, moves: Sequence[Move]) -> list[Round]:
        """The position after each move. A hand that the author left open turns out to hold what it plays."""
        line = [start]
        for move in moves:
            now = line[-1]
            spare = [card for card in now.hands[now.turn] if card in self._made_up]
            is_open = now.turn != self.seat and spare and move.card in self._made_up
            if is_open and move.card not in spare and move.card in self.seen(start).unseen:
                line = [_swapped(earlier, move.card, spare[0]) for earlier in line]
            line.append(line[-1].play(move))
        return line[1:]

    def _hands(self, hand: Cards, others: Sequence[CardsLike] | None) -> list[Cards] | None:
        """The hands by seat, from the learner's and those that play after it."""
        if others is None:
            return None
        hands = [hand, *map(Cards.of, [others] if isinstance(others, str) else others)]
        if len(hands) != self.rules.players:
            raise LessonError(_("others must list one hand for each other player."))
        return [hands[(seat - self.seat) % len(hands)] for seat in range(len(hands))]

    def _fill(self, view: View, hands: list[Cards] | None, stock: Cards) -> Round:
        spare = random.Random(0).sample(self._made_up, len(self._made_up))
        hands = hands or [
            view.hand if seat == view.seat else Cards.of(spare.pop() for _card in range(size))
            for seat, size in enumerate(view.hand_sizes)
        ]
        return Round.from_cards(
            view.rules,
            hands,
            view.table,
            stock or spare[: view.stock_size],
            piles=view.piles,
            scope=view.scope,
            turn=view.seat,
            last_capture=view.last_capture,
        )


def _retrace(rules: Rules, seat: int, table: Cards, moves: Sequence[Move]) -> tuple[Play, ...]:
    """Take the moves back one by one, to learn who made each and that it was legal."""
    plays: list[Play] = []
    for back, move in enumerate(reversed(moves), 1):
        if not move.taken and move.card not in table:
            raise LessonError(_("{move} was laid down, so it must be on the table.").format(move=move))
        table = Cards.of([*table, *move.taken]) if move.taken else table.without([move.card])
        check_move(rules, Cards([move.card]), table, move)
        scopa = is_scopa(rules, move, table, last_card=False)
        plays.insert(0, Play((seat - back) % rules.players, move, scopa))
    return tuple(plays)


def _piles(
    rules: Rules, piles: Sequence[CardsLike | EllipsisType] | None, plays: Sequence[Play], named: list[Card]
) -> list[Cards]:
    """The piles as given, with what `plays` won. A pile given as `...` holds every card left over."""
    piles = piles or [NO_CARDS] * rules.sides
    won = [NO_CARDS if isinstance(pile, EllipsisType) else Cards.of(pile) for pile in piles]
    for play in plays:
        if play.move.taken and len(won) == rules.sides:
            side = rules.side_of(play.seat)
            won[side] = Cards.of({*won[side], play.move.card, *play.move.taken})
    if ... in piles:
        side = piles.index(...)
        won[side] = won[side].plus(DECK.without([*named, *(card for pile in won for card in pile)]))
    return won


def _swapped(position: Round, one: Card, other: Card) -> Round:
    def swap(cards: Cards) -> Cards:
        return Cards({one: other, other: one}.get(card, card) for card in cards)

    hands = tuple(Cards.of(swap(hand)) for hand in position.hands)
    return replace(position, hands=hands, stock=swap(position.stock))
