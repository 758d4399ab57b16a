"""Playing and scoring on bitmasks. `scopa_learn.game` defines them; a test keeps the two in step."""

from enum import IntEnum
from typing import Any, cast

import numpy as np

from scopa_learn.coach.compiled.bits import (
    ALL,
    COINS,
    RE_BELLO_BIT,
    SETTEBELLO_BIT,
    SEVENS,
    SIXES,
    count,
    inlined,
    jitted,
    lowest,
)
from scopa_learn.coach.compiled.captures import is_scopa
from scopa_learn.coach.compiled.layout import LINES, NOBODY, Array, Record
from scopa_learn.coach.masks import DECK_SIZE
from scopa_learn.game import Point
from scopa_learn.game.house_rules import SHORTEST_NAPOLA
from scopa_learn.game.points import PRIMIERA_VALUES
from scopa_learn.game.rules import REDEAL_SIZE

_Line = cast(Any, IntEnum)("_Line", [point.name for point in Point], start=0)
_PRIMIERA = np.array(sorted(PRIMIERA_VALUES.items(), key=lambda entry: -entry[1]), dtype=np.int64)


@jitted
def side_of(rules: Record, seat: int) -> int:
    return seat & 1 if rules.sides == 2 else seat


@jitted
def table_after(table: int, move: int) -> int:
    return table ^ move & ALL if move & ALL else table | 1 << (move >> DECK_SIZE)


@jitted
def play(rules: Record, world: Record, move: int) -> None:
    """Make a legal move, then pass the turn, redeal or hand out the leftovers."""
    seat, card, taken = world.turn, 1 << (move >> DECK_SIZE), move & ALL
    if taken:
        side = side_of(rules, seat)
        world.scope[side] += is_scopa(rules, world, move)
        world.piles[side] |= taken | card
        world.last_capture = side
    world.table = table_after(world.table, move)
    world.hands[seat] ^= card
    world.cards_left -= 1
    if world.cards_left > world.stock_size:
        while True:
            seat = seat + 1 if seat + 1 < rules.players else 0
            if world.hands[seat]:
                world.turn = seat
                return
    world.turn = 0
    if world.stock_size:
        for place in range(REDEAL_SIZE * rules.players):
            world.stock_size -= 1
            world.hands[place // REDEAL_SIZE] |= 1 << world.stock[world.stock_size]
    elif world.last_capture != NOBODY:
        world.piles[world.last_capture] |= world.table
        world.table = 0


@jitted
def score(rules: Record, world: Record) -> None:
    """Fill in `world.points`."""
    a = b = c = 0
    for line in range(LINES):
        won = line_points(rules, world, line)
        a, b, c = a + won[0], b + won[1], c + won[2]
    world.points[0], world.points[1], world.points[2] = a, b, c


@inlined
def line_points(rules: Record, world: Record, line: int) -> tuple[int, int, int]:
    """What each side scores on a line of the sheet, which is numbered as `Point` lists them."""
    a, b, c = world.piles[0], world.piles[1], world.piles[2]
    if line == _Line.SCOPE:
        return world.scope[0], world.scope[1], world.scope[2]
    if line == _Line.CARDS:
        return _most(count(a), count(b), count(c))
    if line == _Line.COINS:
        return _most(count(a & COINS), count(b & COINS), count(c & COINS))
    if line == _Line.PRIMIERA:
        return _most(_primiera(rules, a), _primiera(rules, b), _primiera(rules, c) if c else 0)
    return _bonus(rules, a, line), _bonus(rules, b, line), _bonus(rules, c, line)


@inlined
def _bonus(rules: Record, pile: int, line: int) -> int:
    """The points that a pile scores by itself: the twin of each `Bonus`."""
    if line == _Line.SETTEBELLO:
        return count(pile & SETTEBELLO_BIT)
    if line == _Line.RE_BELLO and rules.re_bello:
        return count(pile & RE_BELLO_BIT)
    if line == _Line.NAPOLA and rules.napola:
        run = lowest(COINS & ~pile | 1 << DECK_SIZE) >> 2
        return run if run >= SHORTEST_NAPOLA else 0
    return 0


@inlined
def _most(a: int, b: int, c: int) -> tuple[int, int, int]:
    return int((a > b) & (a > c)), int((b > a) & (b > c)), int((c > a) & (c > b))


@jitted
def _primiera(rules: Record, pile: int) -> int:
    """A number that is highest for the pile that wins the primiera."""
    if rules.primiera_by_sevens:
        return 5 * count(pile & SEVENS) + count(pile & SIXES)
    total, missing = best_of_suits(pile)
    return 0 if missing else total


@jitted
def best_of_suits(pile: int) -> tuple[int, int]:
    """The primiera values of each suit's best card, added up, and a bit for each suit that is missing."""
    total, missing = 0, 15
    for place in range(len(_PRIMIERA)):
        suits = pile >> 4 * (_PRIMIERA[place, 0] - 1) & missing
        total += count(suits) * _PRIMIERA[place, 1]
        missing ^= suits
    return total, missing


@jitted
def lead(rules: Record, points: Array, side: int) -> float:
    """A side's average margin over the other sides. Higher is better, in a perdere too."""
    total = points[0] + points[1] + points[2]
    return rules.aim * (rules.sides * points[side] - total) / (rules.sides - 1)  # type: ignore[no-any-return]
