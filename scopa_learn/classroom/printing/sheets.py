"""What can be printed. Each is drawn as pages that fit both A4 and US Letter."""

from collections.abc import Sequence
from dataclasses import dataclass

from scopa_learn.classroom.printing.problems import Problem
from scopa_learn.classroom.printing.sums import SUM_LEVELS, CaptureSum, sums_for
from scopa_learn.game import DECK, Card, Cards, Point, Rules, Suit, captures, primiera
from scopa_learn.game.cards import FANTE, RE, rank_name
from scopa_learn.game.points import PRIMIERA_VALUES
from scopa_learn.i18n import _
from scopa_learn.widgets.component import Component
from scopa_learn.widgets.faces import Look


@dataclass
class Worksheet(Component):
    suits, figures, rank_name = tuple(Suit), range(FANTE, RE + 1), staticmethod(rank_name)

    heading: str
    problems: Sequence[Problem]
    with_puzzles: bool
    with_key: bool
    look: Look = Look.CORNERS

    def __post_init__(self) -> None:
        looks = {self.look.in_game(problem.puzzle.round.rules) for problem in self.problems}
        if len(looks) == 1:  # a pack of several games is printed in one deck
            self.look = looks.pop()


@dataclass
class SumsSheet(Component):
    levels = SUM_LEVELS

    level: int
    number: int
    with_sums: bool
    with_key: bool
    look: Look

    @property
    def sums(self) -> Sequence[CaptureSum]:
        return sums_for(self.level, self.number)


class RulesSheet(Component):
    look = Look.CORNERS
    suits = Cards.of("7d 4c 5s 6b")
    figures = Cards.of("8c 9s 10d")
    primiera_values = tuple((Card.of(f"{value}c"), worth) for value, worth in PRIMIERA_VALUES.items())
    worth = PRIMIERA_VALUES
    best_four = Cards.of("7d 6c 1s 10b")
    best_total = primiera(best_four)
    # A caption, the card played and the table. The engine says what is taken.
    _EXAMPLES = (
        (_("The same value"), "6c", "6s 9b"),
        (_("A sum: 3 + 4 = 7"), "7c", "3s 4b 10c"),
        (_("The single card, not 2 + 3"), "5d", "2c 3b 5s"),
    )

    @property
    def examples(self) -> list[tuple[str, Card, Cards, Cards]]:
        rules = Rules.preset("scopa")
        return [
            (caption, Card.of(card), Cards.of(table), captures(rules, card, table=table)[0])
            for caption, card, table in self._EXAMPLES
        ]


@dataclass
class BlankScoreSheet(Component):
    look = Look.CORNERS
    points = (Point.CARDS, Point.COINS, Point.SETTEBELLO, Point.PRIMIERA, Point.SCOPE)
    worth = PRIMIERA_VALUES

    sides: int


@dataclass
class DeckSheets(Component):
    cards = tuple(sorted(DECK, key=lambda card: (list(Suit).index(card.suit), card.value)))

    look: Look
    with_backs: bool
