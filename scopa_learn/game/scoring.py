"""Counting a round: who wins each point, and with which cards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from html import escape
from itertools import takewhile

from scopa_learn.game.cards import (
    DECK,
    NO_CARDS,
    RE_BELLO,
    SETTEBELLO,
    Card,
    Cards,
    CardsLike,
    Suit,
    require_distinct,
)
from scopa_learn.game.position import read_counts, read_groups
from scopa_learn.game.rules import Rules, require_rules
from scopa_learn.i18n import N_, _

PRIMIERA_VALUES = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12, 8: 10, 9: 10, 10: 10}
SHORTEST_NAPOLA = 3


class Point(StrEnum):
    CARDS = "cards"
    COINS = "coins"
    SETTEBELLO = "settebello"
    PRIMIERA = "primiera"
    SCOPE = "scope"
    NAPOLA = "napola"
    RE_BELLO = "re_bello"

    @property
    def label(self) -> str:
        return _(_POINT_NAMES[self])


_POINT_NAMES = {
    Point.CARDS: N_("Cards"),
    Point.COINS: N_("Coins"),
    Point.SETTEBELLO: N_("Settebello"),
    Point.PRIMIERA: N_("Primiera"),
    Point.SCOPE: N_("Scope"),
    Point.NAPOLA: N_("Napola"),
    Point.RE_BELLO: N_("Re Bello"),
}


@dataclass(frozen=True, slots=True)
class ScoreLine:
    """One line of the score sheet. Each tuple has one entry a side."""

    point: Point
    counts: tuple[int | None, ...]  # what was compared; None for a primiera that lacks a suit
    cards: tuple[Cards, ...]  # the cards that were counted
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True, repr=False)
class Score:
    lines: tuple[ScoreLine, ...]

    @property
    def points(self) -> tuple[int, ...]:
        """One number a side."""
        return tuple(map(sum, zip(*(line.points for line in self.lines), strict=True)))

    def __getitem__(self, point: Point | str) -> ScoreLine:
        for line in self.lines:
            if line.point == point:
                return line
        known = ", ".join(line.point for line in self.lines)
        error = KeyError if point in list(Point) else ValueError
        raise error(f"This score has no line called {str(point)[:40]}. Its `lines` are: {known}.")

    def __repr__(self) -> str:
        lines = ", ".join(f"{line.point} {'-'.join(map(str, line.points))}" for line in self.lines)
        return f"<Score {'-'.join(map(str, self.points))}: {lines}>"

    def _repr_html_(self) -> str:
        def row(title: str, cells: Sequence[str]) -> str:
            return f"<tr><th>{escape(title)}</th>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"

        def cell(line: ScoreLine, side: int) -> str:
            count = _("a suit is missing") if line.counts[side] is None else line.counts[side]
            shown = line.point not in (Point.CARDS, Point.COINS) and line.cards[side]
            picture = f"<br>{line.cards[side]._repr_svg_()}" if shown else ""
            return f"<b>{line.points[side]}</b> ({escape(str(count))}){picture}"

        sides = range(len(self.points))
        rows = [row("", [escape(_("Side {number}").format(number=side)) for side in sides])]
        rows += [row(line.point.label, [cell(line, side) for side in sides]) for line in self.lines]
        rows.append(row(_("Total"), [f"<b>{points}</b>" for points in self.points]))
        caption = escape(_("Points, with what was counted in brackets"))
        return f"<table><caption>{caption}</caption>{''.join(rows)}</table>"


def primiera_cards(cards: CardsLike) -> Cards:
    """The best card of each suit that is present, in suit order."""
    pile = Cards.of(cards)
    suits = filter(None, map(pile.of_suit, Suit))
    return Cards(max(suit, key=lambda card: PRIMIERA_VALUES[card.value]) for suit in suits)


def primiera(cards: CardsLike) -> int | None:
    """The primiera total of a pile, or None when a suit is missing."""
    best = primiera_cards(cards)
    return sum(PRIMIERA_VALUES[card.value] for card in best) if len(best) == len(Suit) else None


def score(rules: Rules, piles: Sequence[CardsLike], scope: Sequence[int] | None = None) -> Score:
    """Count one pile a side. The piles need not hold all forty cards."""
    require_rules(rules)
    won = read_groups(piles, rules.sides, "piles")
    require_distinct(*won)
    sweeps = read_counts(scope, rules.sides, "scope")
    lines = [
        _most(Point.CARDS, won),
        _most(Point.COINS, tuple(pile.of_suit(Suit.COINS) for pile in won)),
        _holder(Point.SETTEBELLO, won, SETTEBELLO),
        _primiera_by_points(won) if rules.primiera == "points" else _primiera_by_sevens(won),
        ScoreLine(Point.SCOPE, sweeps, (NO_CARDS,) * rules.sides, sweeps),
    ]
    if rules.napola:
        lines.append(_napola(won))
    if rules.re_bello:
        lines.append(_holder(Point.RE_BELLO, won, RE_BELLO))
    return Score(tuple(lines))


def _award(ranks: Sequence[int] | Sequence[tuple[int, int]]) -> tuple[int, ...]:
    """One point to the side that is highest alone."""
    best = max(ranks)
    return tuple(int(rank == best and ranks.count(best) == 1) for rank in ranks)


def _most(point: Point, cards: tuple[Cards, ...]) -> ScoreLine:
    counts = tuple(map(len, cards))
    return ScoreLine(point, counts, cards, _award(counts))


def _holder(point: Point, piles: tuple[Cards, ...], card: Card) -> ScoreLine:
    return _most(point, tuple(Cards([card]) if card in pile else NO_CARDS for pile in piles))


def _primiera_by_points(piles: tuple[Cards, ...]) -> ScoreLine:
    totals = tuple(map(primiera, piles))
    points = _award([total or 0 for total in totals])
    return ScoreLine(Point.PRIMIERA, totals, tuple(map(primiera_cards, piles)), points)


def _primiera_by_sevens(piles: tuple[Cards, ...]) -> ScoreLine:
    ranks = [(len(pile.of_value(7)), len(pile.of_value(6))) for pile in piles]
    cards = tuple(Cards(pile.of_value(7) + pile.of_value(6)) for pile in piles)
    return ScoreLine(Point.PRIMIERA, tuple(sevens for sevens, _sixes in ranks), cards, _award(ranks))


def _napola(piles: tuple[Cards, ...]) -> ScoreLine:
    runs = tuple(Cards(takewhile(pile.__contains__, DECK.of_suit(Suit.COINS))) for pile in piles)
    counts = tuple(map(len, runs))
    return ScoreLine(Point.NAPOLA, counts, runs, tuple(n if n >= SHORTEST_NAPOLA else 0 for n in counts))
