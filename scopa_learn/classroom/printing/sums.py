"""Captures as sums, for children who are learning to add. The engine gives every answer."""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from scopa_learn.game import DECK, Card, Cards, Rules, captures
from scopa_learn.game.captures import sets_adding_up
from scopa_learn.i18n import _

SUM_LEVELS = {1: _("Pairs"), 2: _("Sums of two cards"), 3: _("Longer sums and choices")}
SHEET_NUMBERS = range(1, 21)


@dataclass(frozen=True)
class CaptureSum:
    """A card to play, and the table in the order in which it is printed."""

    card: Card
    table: tuple[Card, ...]

    @property
    def ways(self) -> list[Cards]:
        """Every capture that the rules allow."""
        return captures(Rules(), self.card, self.table)

    @property
    def forbidden(self) -> list[Cards]:
        """The sums that add up, but must give way to a single card."""
        return [
            cards for cards in sets_adding_up(Cards.of(self.table), self.card.value) if cards not in self.ways
        ]

    @property
    def sizes(self) -> list[int]:
        """How many cards each of `ways` takes."""
        return [len(way) for way in self.ways]


def _is_pair(each: CaptureSum) -> bool:
    return each.sizes == [1] and not each.forbidden


def _is_sum_of_two(each: CaptureSum) -> bool:
    return each.sizes == [2]


def _is_longer_sum(each: CaptureSum) -> bool:
    return each.sizes in ([3], [4])


def _is_choice(each: CaptureSum) -> bool:
    """Two sums, and not the same one in other suits."""
    return len({way.addition for way in each.ways}) == len(each.ways) == 2 and 1 not in each.sizes


def _is_single_first(each: CaptureSum) -> bool:
    return each.sizes == [1] and len(each.forbidden) == 1


Shape = tuple[
    Callable[[CaptureSum], bool], int
]  # what a sum must be like, and how many cards lie on its table
# For each level, the worked example and then the eight sums of a sheet.
_SHAPES: dict[int, list[Shape]] = {
    1: [(_is_pair, size) for size in (3, 2, 3, 3, 4, 4, 4, 5, 5)],
    2: [(_is_sum_of_two, size) for size in (3, 3, 3, 3, 4, 4, 4, 5, 5)],
    3: [
        (_is_single_first, 4),
        *((_is_longer_sum, size) for size in (3, 4, 4, 5)),
        *((_is_choice, size) for size in (4, 5)),
        *((_is_single_first, size) for size in (4, 5)),
    ],
}


@cache
def sums_for(level: int, number: int) -> tuple[CaptureSum, ...]:
    """The example and the sums of a sheet: always the same ones, and no answer twice."""
    # Only `random()` is promised to give the same numbers in every version of Python.
    chance, found = random.Random(100 * level + number).random, {}
    for fits, size in _SHAPES[level]:
        while True:
            card, *table = sorted(DECK, key=lambda _card: chance())[: size + 1]
            each = CaptureSum(card, tuple(table))
            if fits(each) and (answer := each.ways[0].addition) not in found:
                found[answer] = each
                break
    example, *sums = found.values()
    if level == max(SUM_LEVELS):  # mixed, so that a sum's place does not tell its kind
        sums.sort(key=lambda _each: chance())
    return example, *sums
