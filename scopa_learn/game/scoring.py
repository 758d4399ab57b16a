"""Counting a round: who wins each point, and with which cards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import lru_cache
from html import escape
from typing import NamedTuple

from scopa_learn.game.arguments import read_counts, read_groups
from scopa_learn.game.cards import DECK, NO_CARDS, SETTEBELLO, Card, Cards, CardsLike, Suit, require_distinct
from scopa_learn.game.errors import ImpossiblePosition
from scopa_learn.game.house_rules import HOUSE_RULES, in_force
from scopa_learn.game.points import Bonus, Most, Primiera, ScoreRule
from scopa_learn.game.rules import Rules, require_rules
from scopa_learn.i18n import N_, _

MOST_SCOPE = len(DECK) // 2  # each wins the card played and at least one other


class Point(StrEnum):
    """The lines of a score sheet, in its order."""

    CARDS = auto()
    COINS = auto()
    SETTEBELLO = auto()
    PRIMIERA = auto()
    SCOPE = auto()
    NAPOLA = auto()
    RE_BELLO = auto()
    PICCOLA = auto()
    GRANDE = auto()
    DECLARATIONS = auto()

    @property
    def label(self) -> str:
        """Its name in Scopa. `label_in` gives any game's."""
        return _(_EVERY_LINE[self].label)

    @property
    def phrase(self) -> str:
        """Its name within a sentence: "the point for most coins"."""
        return _(_EVERY_LINE[self].phrase)

    @property
    def question(self) -> str:
        """What a lesson asks about it, such as "Who scores the primiera?". Empty if no pile decides it."""
        return _(question) if (question := _EVERY_LINE[self].question) else ""

    def label_in(self, rules: Rules) -> str:
        return _(rules.own_words(_EVERY_LINE[self].label))

    def phrase_in(self, rules: Rules) -> str:
        return _(rules.own_words(_EVERY_LINE[self].phrase))


class _ScoredInPlay(NamedTuple):
    """The words for a line whose points are made during the round, and not counted from the piles."""

    label: str
    phrase: str
    why: str
    question: str = ""


_IN_PLAY = {
    Point.SCOPE: _ScoredInPlay(N_("Scope"), N_("scopa points"), N_("One point for each sweep of the table.")),
    Point.DECLARATIONS: _ScoredInPlay(
        N_("Declared hands"),
        N_("points for declared hands"),
        N_("3 for each hand of 9 or less, and 10 for three of a rank."),
    ),
}
_STANDARD_LINES = (
    Most(
        name="cards",
        label=N_("Cards"),
        phrase=N_("the point for most cards"),
        question=N_("Who scores the point for cards?"),
        note=N_("21 settle it"),
        won=N_("Most cards: {best} against {next}."),
    ),
    Most(
        name="coins",
        label=N_("Coins"),
        phrase=N_("the point for most coins"),
        question=N_("Who scores the point for coins?"),
        note=N_("6 settle it"),
        cards=DECK.of_suit(Suit.COINS),
        won=N_("Most coins: {best} against {next}."),
    ),
    Bonus(
        name="settebello",
        label=N_("Settebello"),
        phrase=N_("the settebello"),
        question=N_("Who scores the settebello?"),
        cards=Cards([SETTEBELLO]),
        scored=(N_("One point for the 7 of coins."), N_("One point for the 7 of diamonds.")),
    ),
    Primiera(
        name="primiera",
        label=N_("Primiera"),
        phrase=N_("the primiera"),
        question=N_("Who scores the primiera?"),
        won=N_("Add up the best card of each suit: {best} against {next}."),
    ),
)
_EVERY_LINE: dict[Point, ScoreRule | _ScoredInPlay] = {
    **{Point(rule.line.name): rule.line for rule in HOUSE_RULES if rule.line},
    **{Point(line.name): line for line in _STANDARD_LINES},
    **_IN_PLAY,
}


@lru_cache(maxsize=64)
def score_rules(rules: Rules) -> dict[Point, ScoreRule]:
    """The lines that the piles decide in this game, in its own words: all but scope and declared hands."""
    added = (rule.line for rule in in_force(rules) if rule.line)
    return {Point(line.name): line.worded(rules.own_words) for line in (*_STANDARD_LINES, *added)}


def sheet_of(rules: Rules) -> list[Point]:
    """The lines of this game's score sheet, in order."""
    in_play = _IN_PLAY if rules.declarations else [Point.SCOPE]
    return [point for point in Point if point in in_play or point in score_rules(rules)]


def cappotto(rules: Rules, piles: Sequence[Cards]) -> int | None:
    """The side that has taken all ten coins, if that wins the match in this game."""
    if not rules.cappotto:
        return None
    coins = DECK.of_suit(Suit.COINS)
    return next((side for side, pile in enumerate(piles) if not coins.without(pile)), None)


def bonuses(rules: Rules) -> dict[Point, Bonus]:
    """The lines that a pile scores by itself, such as the settebello."""
    return {point: line for point, line in score_rules(rules).items() if isinstance(line, Bonus)}


@lru_cache(maxsize=64)
def prizes(rules: Rules) -> dict[Card, int]:
    """The cards that score on their own, with their points."""
    lines = bonuses(rules).values()
    alone = {card: sum(line.strength(Cards([card])) for line in lines) for card in DECK}
    return {card: points for card, points in alone.items() if points}


def total_points(
    rules: Rules, piles: Sequence[Cards], scope: Sequence[int], declared: Sequence[int] = ()
) -> tuple[int, ...]:
    """Each side's total, as `score` gives it, but quickly: nothing is checked and no sheet is made."""
    lines = [line.points(piles) for line in score_rules(rules).values()]
    if declared:
        lines.append(tuple(declared))
    return tuple(map(sum, zip(scope, *lines, strict=True)))


def margin(rules: Rules, points: Sequence[int], side: int) -> int:
    """By how many points `side` does better than the best of the others."""
    others = (*points[:side], *points[side + 1 :])
    return min(others) - points[side] if rules.a_perdere else points[side] - max(others)


@dataclass(frozen=True, slots=True)
class ScoreLine:
    """One line of the score sheet. Each tuple has one entry a side."""

    point: Point
    counts: tuple[int | None, ...]  # what was compared; None for a primiera that lacks a suit
    cards: tuple[Cards, ...]  # the cards that were counted
    points: tuple[int, ...]
    rules: Rules = field(repr=False, compare=False)

    @property
    def rule(self) -> ScoreRule | None:
        """How it is counted. None for the scope and the declared hands."""
        return score_rules(self.rules).get(self.point)

    @property
    def label(self) -> str:
        """Its name in this game, such as "Setenta" for Escoba's primiera."""
        return self.point.label_in(self.rules)

    @property
    def phrase(self) -> str:
        return self.point.phrase_in(self.rules)

    @property
    def question(self) -> str:
        return _(self.rule.question) if self.rule else ""

    @property
    def why(self) -> str:
        """The sentence that explains who scored."""
        return self.rule.why(self.cards) if self.rule else _(_IN_PLAY[self.point].why)

    @property
    def note(self) -> str:
        """A few words on what is counted or how much is enough, if any are needed."""
        return self.rule.note_for(len(self.points)) if self.rule else ""

    @property
    def is_bonus(self) -> bool:
        return isinstance(self.rule, Bonus)

    @property
    def is_prize(self) -> bool:
        """Whether it is about a single card."""
        return self.rule is not None and len(self.rule.cards) == 1

    @property
    def is_plain_count(self) -> bool:
        """Whether its counts say it all, with no need to show the cards."""
        return self.rule is None or type(self.rule) is Most

    @property
    def is_by_suit(self) -> bool:
        """Whether its counts add up the best card of each suit."""
        return isinstance(self.rule, Primiera)


@dataclass(frozen=True, slots=True, repr=False)
class Score:
    """The score sheet of a round. `score[point]` is one of its lines."""

    lines: tuple[ScoreLine, ...]
    cappotto: int | None = None  # the side that wins the match by taking all ten coins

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
            shown = not line.is_plain_count and line.cards[side]
            picture = f"<br>{line.cards[side]._repr_svg_()}" if shown else ""
            return f"<b>{line.points[side]}</b> ({escape(str(count))}){picture}"

        sides = range(len(self.points))
        rows = [row("", [escape(_("Side {number}").format(number=side)) for side in sides])]
        rows += [row(line.label, [cell(line, side) for side in sides]) for line in self.lines]
        rows.append(row(_("Total"), [f"<b>{points}</b>" for points in self.points]))
        caption = escape(_("Points, with what was counted in brackets"))
        return f"<table><caption>{caption}</caption>{''.join(rows)}</table>"


def score(
    rules: Rules,
    piles: Sequence[CardsLike],
    scope: Sequence[int] | None = None,
    declared: Sequence[int] | None = None,
) -> Score:
    """Count one pile a side, with its scope and its points for declared hands. Cards may be missing."""
    require_rules(rules)
    won = read_groups(piles, rules.sides, "piles")
    require_distinct(*won)
    made = {
        Point.SCOPE: read_counts(scope, rules.sides, "scope"),
        Point.DECLARATIONS: read_counts(declared, rules.sides, "declared"),
    }
    if any(made[Point.DECLARATIONS]) and not rules.declarations:
        raise ImpossiblePosition(_("No hands are declared in this game."))

    def line(point: Point) -> ScoreLine:
        if point in made:
            return ScoreLine(point, made[point], (NO_CARDS,) * rules.sides, made[point], rules)
        rule = score_rules(rules)[point]
        counted = tuple(map(rule.counted, won))
        return ScoreLine(point, tuple(map(rule.figure, counted)), counted, rule.points(won), rules)

    return Score(tuple(map(line, sheet_of(rules))), cappotto(rules, won))
