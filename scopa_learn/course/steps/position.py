"""The arguments by which a lesson describes a position."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from types import EllipsisType
from typing import TypedDict

from scopa_learn.course.steps.step import LessonError, MovesLike, read_moves
from scopa_learn.game import Card, Cards, Move, PlayedMove, Round, Rules, View
from scopa_learn.game.arguments import read_counts, read_groups, read_last_capture, read_number
from scopa_learn.game.captures import is_scopa, takes_itself
from scopa_learn.game.cards import NO_CARDS, CardsLike
from scopa_learn.game.legality import check_move
from scopa_learn.game.matta import PLAIN
from scopa_learn.game.rules import REDEAL_SIZE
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
    face_up: Sequence[CardsLike] | None
    declared: Sequence[int] | None
    matta_value: int
    before: MovesLike
    last_card: bool
    deal: int | None
    show_piles: bool
    show_unseen: bool
    show_hands: bool


def layout_of(view: View) -> Layout:
    """The arguments that describe `view`, whose seat is to play. Those at their default are left out."""
    view = view.before_declaring()
    layout: Layout = {} if view.rules == Rules() else {"rules": view.rules}
    layout |= {"hand": str(view.hand), "table": str(view.table), "seat": view.seat, "stock": view.stock_size}
    if any(view.piles):
        layout |= {"piles": list(map(str, view.piles)), "show_piles": True}
    if any(view.scope):
        layout["scope"] = list(view.scope)
    if any(view.totals):
        layout["totals"] = list(view.totals)
    if view.last_capture is not None:
        layout["last_capture"] = view.last_capture
    if any(view.face_up):
        layout["face_up"] = list(map(str, view.face_up))
    if any(view.declared):
        layout["declared"] = list(view.declared)
    if view.matta_value != PLAIN:
        layout["matta_value"] = view.matta_value
    return layout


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
        face_up: Sequence[CardsLike] | None = None,
        declared: Sequence[int] | None = None,
        matta_value: int = PLAIN,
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
        shown = read_groups(face_up, rules.players, "face_up")
        self.knows_hands = others is not None or deal is not None or last_card
        self.knows_hands |= all(rotated(shown, self.seat)[1:])
        details = (seat, others, stock, piles, scope, last_capture, totals, face_up, declared, deal)
        self._is_plain = rules.players == 2 and not before and all(detail is None for detail in details)
        self._made_up = NO_CARDS
        if show_hands and not self.knows_hands:
            raise LessonError(_("Give the other hands, as others=[...]."))
        if deal is not None:
            if hand or table or others or before or piles or face_up:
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
        plays = _retrace(rules, self.seat, table, read_moves(before), shown, matta_value)
        takers = [rules.side_of(play.seat) for play in plays if play.won]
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
            others=_other_hands(rules, others, rotated(shown, self.seat)[1:]),
            stock=to_come,
            face_up=tuple(chair for chair, cards in enumerate(rotated(shown, self.seat)) if cards),
            declared=rotated(read_counts(declared, rules.sides, "declared"), self.seat),
            matta_value=matta_value,
            is_sketch=True,
        )
        if piles and ... in piles:
            setup = setup.with_rest(rules.side_of(piles.index(...) - self.seat))
        self._made_up = setup.unplaced
        self.round = replace(setup.round(), history=plays)
        if any(cards and cards != held for cards, held in zip(shown, self.round.hands, strict=True)):
            raise LessonError(_("The face-up cards of a seat must be its hand."))

    @staticmethod
    def of(view: View) -> Position:
        """All that `view` holds, with its earlier moves. Its seat must be the one to play."""
        position = Position(**layout_of(view))
        position.round = replace(position.round, history=view.history, opening_take=view.opening_take)
        return position

    @property
    def is_bare(self) -> bool:
        """Whether the hand and the table are all that there is to draw."""
        return self._is_plain and not any(self.round.declared) and not self.round.opening_take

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


def _other_hands(
    rules: Rules, others: Sequence[CardsLike] | None, face_up: Sequence[Cards]
) -> tuple[Cards, ...]:
    if others is None:
        return tuple(face_up) if any(face_up) else ()
    hands = tuple(map(Cards.of, [others] if isinstance(others, str) else others))
    if len(hands) != rules.players - 1:
        raise LessonError(_("others must list one hand for each other player."))
    return hands


def _retrace(
    rules: Rules, seat: int, table: Cards, moves: Sequence[Move], face_up: Sequence[Cards], matta_value: int
) -> tuple[PlayedMove, ...]:
    """Take the moves back one by one, to learn who made each and that it was legal."""
    plays: list[PlayedMove] = []
    for back, move in enumerate(reversed(moves), 1):
        took_itself = not move.taken and takes_itself(rules, move.card, table, matta_value)
        if not (move.taken or took_itself or move.card in table):
            raise LessonError(_("{move} was laid down, so it must be on the table.").format(move=move))
        table = Cards.of([*table, *move.taken]) if move.taken else table.without([move.card])
        check_move(rules, Cards([move.card]), table, move, matta_value)
        scopa = is_scopa(rules, move, table, last_card=False, matta_value=matta_value)
        player = (seat - back) % rules.players
        later = sum(play.seat == player for play in plays)
        was_face_up = bool(face_up[player]) and len(face_up[player]) + later < REDEAL_SIZE
        plays.insert(0, PlayedMove(player, move, scopa, took_itself, was_face_up, matta_value))
    return tuple(plays)


def _piles(
    rules: Rules, piles: Sequence[CardsLike | EllipsisType] | None, plays: Sequence[PlayedMove]
) -> list[Cards]:
    """The cards named for each pile, with those that `plays` won."""
    named = [NO_CARDS if isinstance(pile, EllipsisType) else pile for pile in piles or ()]
    won = list(read_groups(named or None, rules.sides, "piles"))
    for play in plays:
        side = rules.side_of(play.seat)
        won[side] = Cards.of({*won[side], *play.won})
    return won


def _swapped(position: Round, one: Card, other: Card) -> Round:
    def swap(cards: Cards) -> Cards:
        return Cards({one: other, other: one}.get(card, card) for card in cards)

    hands = tuple(Cards.of(swap(hand)) for hand in position.hands)
    return replace(position, hands=hands, stock=swap(position.stock))
