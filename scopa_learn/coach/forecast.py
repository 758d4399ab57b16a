"""What the playouts of one move came to, besides its margin: the points, the cards and the replies."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from scopa_learn.coach.masks import cards_of, code_of, move_of
from scopa_learn.game import DECK, Card, Cards, Move, Point, Round, View
from scopa_learn.game.captures import is_scopa
from scopa_learn.game.scoring import sheet_of

SURE = 2  # standard errors


class Figure(NamedTuple):
    """A mean over the playouts. Even a chance of 0 or 1 is only what was seen, and no proof."""

    value: float
    error: float  # its standard error
    gap_error: float  # that of its gap to the best move's, on the same guesses, so that shared luck cancels

    def differs(self, other: Figure, least: float = 0.0) -> bool:
        """Whether another move's figure is apart from this by more than the noise, and by `least` or more."""
        gap = abs(self.value - other.value)
        return gap >= least and gap > SURE * math.hypot(self.gap_error, other.gap_error) + 1e-9


class Reply(NamedTuple):
    """A move that the next seat made, and in what share of the playouts."""

    move: Move
    chance: float
    scopa: bool


class FollowUp(NamedTuple):
    """A reply, the capture that came straight after it, and the share of the playouts that had both."""

    reply: Move
    move: Move
    chance: float
    scopa: bool


@dataclass(frozen=True, slots=True)
class Forecast:
    """How the round goes after a move, for the side that makes it. A perdere reverses only `points`."""

    points: dict[Point, Figure]  # the outlook, with its errors
    wins: dict[Point, Figure]  # the chance of scoring on each line; for scope and declarations, from now on
    loses: dict[Point, Figure]  # the chance that another side does
    last_capture: Figure
    scope_for: Figure  # how many are still to come, this move included
    scope_against: Figure
    cards: dict[Card, Figure]  # the chance that each ends in our pile
    deals: int  # how many playouts there were
    replies: tuple[Reply, ...]  # every one, likeliest first
    follow_ups: tuple[FollowUp, ...]  # all but the rarest, likeliest first

    @staticmethod
    def of(
        view: View,
        move: Move,
        figures: Sequence[Sequence[float]],
        deals: int,
        replies: Sequence[Sequence[int]],
        follow_ups: Sequence[Sequence[int]],
    ) -> Forecast:
        """From plain numbers: the figures in the order of the fields, and moves' codes with their counts."""
        rest, sheet = map(Figure._make, figures), sheet_of(view.rules)
        points, wins, loses = (dict(zip(sheet, islice(rest, len(sheet)), strict=True)) for _ in range(3))
        last_capture, scope_for, scope_against, *cards = rest
        then = replace(view, table=view.table_after(move))

        def scores(move: Move, table: Cards, number: int) -> bool:
            last_card = view.cards_left == number
            return is_scopa(view.rules, move, table, last_card=last_card, matta_value=view.matta_value)

        def reply(move: Move, times: int) -> Reply:
            return Reply(move, times / deals, scores(move, then.table, 2))

        def follow_up(reply: Move, move: Move, times: int) -> FollowUp:
            return FollowUp(reply, move, times / deals, scores(move, then.table_after(reply), 3))

        return Forecast(
            *(points, wins, loses, last_capture, scope_for, scope_against),
            dict(zip(DECK, cards, strict=True)),
            deals,
            tuple(reply(move_of(code), times) for code, times in replies),
            tuple(follow_up(move_of(one), move_of(other), times) for one, other, times in follow_ups),
        )

    def numbers(self) -> list[object]:
        """What `of` takes after the move."""
        figures = [*self.points.values(), *self.wins.values(), *self.loses.values()]
        figures += [self.last_capture, self.scope_for, self.scope_against, *self.cards.values()]
        replies = [(code_of(move), round(chance * self.deals)) for move, chance, _ in self.replies]
        pairs = [(code_of(a), code_of(b), round(chance * self.deals)) for a, b, chance, _ in self.follow_ups]
        return [figures, self.deals, replies, pairs]

    def outlook(self) -> dict[str, float]:
        return {point.value: figure.value for point, figure in self.points.items()}

    def reply_chance(self, wanted: Callable[[Reply], object]) -> Figure:
        """The chance that the next seat makes a move of some kind."""
        chance = min(1.0, math.fsum(reply.chance for reply in self.replies if wanted(reply)))
        error = math.sqrt(chance * (1 - chance) * 3 / self.deals)  # about three guesses in a row are alike
        return Figure(chance, error, error)


class Playout(NamedTuple):
    """One guess at the hidden cards, played out after a move and after the best move, as `masks` codes it."""

    hands: tuple[int, ...]
    stock: tuple[int, ...]
    line: tuple[int, ...]
    best_line: tuple[int, ...]

    def deal(self, view: View) -> Round:
        """The round that was guessed. Its view from the searching seat is `view`."""
        return Round(
            rules=view.rules,
            hands=tuple(map(cards_of, self.hands)),
            table=view.table,
            stock=Cards(DECK[index] for index in self.stock),
            piles=view.piles,
            scope=view.scope,
            turn=view.turn,
            last_capture=view.last_capture,
            face_up=view.face_up,
            declared=view.declared,
            matta_value=view.matta_value,
            opening_take=view.opening_take,
            history=view.history,
            totals=view.totals,
        )
