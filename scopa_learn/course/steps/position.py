"""The arguments by which a lesson describes a position."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from types import EllipsisType
from typing import TypedDict

from scopa_learn.course.steps.step import LessonError, MovesLike, read_moves
from scopa_learn.game import Card, Cards, Move, PlayedMove, Round, Rules, View
from scopa_learn.game.arguments import read_counts, read_groups, read_last_capture, read_number
from scopa_learn.game.captures import is_scopa
from scopa_learn.game.cards import NO_CARDS, CardsLike
from scopa_learn.game.legality import check_move
from scopa_learn.game.setup import Setup, rotated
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
    """The cards as they lie with the learner, at `seat`, to play. docs/lessons.md explains each argument.

    The cards are read into a `Setup`, which fills them out into `round`. What a lesson adds is the moves
    that came before, and which cards lie face up beside the table.
    """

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
        usual_seat = rules.players - 1 if last_card else 0
        self.seat = usual_seat if seat is None else read_number(seat, rules.players, "seat")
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
        if piles and ... in piles and (others is None or (isinstance(stock, int) and stock)):
            raise LessonError(_("A pile can be ... only when every hand and the stock are named."))
        plays = _retrace(rules, self.seat, table, read_moves(before))
        takers = [rules.side_of(play.seat) for play in plays if play.move.taken]
        swept = [rules.side_of(play.seat) for play in plays if play.scopa]
        scope = read_counts(scope or list(map(swept.count, range(rules.sides))), rules.sides, "scope")
        last = takers[-1] if takers else read_last_capture(rules, last_capture)
        to_come = NO_CARDS if stock is None or isinstance(stock, int) else Cards.in_order(stock)
        # A lesson counts sides as the engine does, and a setup counts them from the learner's.
        setup = Setup(
            rules=rules,
            hand=hand,
            table=table,
            piles=rotated(_piles(rules, piles, plays), self.seat),
            scope=rotated(scope, self.seat),
            totals=rotated(read_counts(totals, rules.sides, "totals"), self.seat),
            seat=self.seat,
            stock_size=stock if stock is None or isinstance(stock, int) else len(to_come),
            last_capture=None if last is None else rules.side_of(last - self.seat),
            others=_other_hands(rules, others),
            stock=to_come,
            is_sketch=True,
        )
        if piles and ... in piles:
            setup = setup.with_rest(rules.side_of(piles.index(...) - self.seat))
        self._made_up = setup.unplaced
        self.round = replace(setup.round(), history=plays)

    @property
    def view(self) -> View:
        """What the learner sees at the start."""
        return self.seen(self.round)

    def seen(self, position: Round) -> View:
        """What the learner sees of a later position."""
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


def _other_hands(rules: Rules, others: Sequence[CardsLike] | None) -> tuple[Cards, ...]:
    if others is None:
        return ()
    hands = tuple(map(Cards.of, [others] if isinstance(others, str) else others))
    if len(hands) != rules.players - 1:
        raise LessonError(_("others must list one hand for each other player."))
    return hands


def _retrace(rules: Rules, seat: int, table: Cards, moves: Sequence[Move]) -> tuple[PlayedMove, ...]:
    """Take the moves back one by one, to learn who made each and that it was legal."""
    plays: list[PlayedMove] = []
    for back, move in enumerate(reversed(moves), 1):
        if not move.taken and move.card not in table:
            raise LessonError(_("{move} was laid down, so it must be on the table.").format(move=move))
        table = Cards.of([*table, *move.taken]) if move.taken else table.without([move.card])
        check_move(rules, Cards([move.card]), table, move)
        scopa = is_scopa(rules, move, table, last_card=False)
        plays.insert(0, PlayedMove((seat - back) % rules.players, move, scopa))
    return tuple(plays)


def _piles(
    rules: Rules, piles: Sequence[CardsLike | EllipsisType] | None, plays: Sequence[PlayedMove]
) -> list[Cards]:
    """The cards named for each pile, with those that `plays` won."""
    named = [NO_CARDS if isinstance(pile, EllipsisType) else pile for pile in piles or ()]
    won = list(read_groups(named or None, rules.sides, "piles"))
    for play in plays:
        if play.move.taken:
            side = rules.side_of(play.seat)
            won[side] = Cards.of({*won[side], play.move.card, *play.move.taken})
    return won


def _swapped(position: Round, one: Card, other: Card) -> Round:
    def swap(cards: Cards) -> Cards:
        return Cards({one: other, other: one}.get(card, card) for card in cards)

    hands = tuple(Cards.of(swap(hand)) for hand in position.hands)
    return replace(position, hands=hands, stock=swap(position.stock))
