"""Playing and scoring on bitmasks. `scopa_learn.game` defines them; a test keeps the two in step."""

import numpy as np

from scopa_learn.coach.compiled.bits import (
    ALL,
    COINS,
    RE_BELLO_BIT,
    SETTEBELLO_BIT,
    SEVENS,
    SIXES,
    count,
    jitted,
    lowest,
)
from scopa_learn.coach.compiled.captures import is_scopa
from scopa_learn.coach.compiled.layout import MOST_SIDES, NOBODY, Array, Record
from scopa_learn.coach.compiled.masks import DECK_SIZE
from scopa_learn.game.house_rules import SHORTEST_NAPOLA
from scopa_learn.game.points import PRIMIERA_VALUES
from scopa_learn.game.rules import REDEAL_SIZE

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
    for side in range(MOST_SIDES):
        world.points[side] = world.scope[side] + _bonuses(rules, world.piles[side])
    a, b, c = world.piles[0], world.piles[1], world.piles[2]
    _award(world, count(a), count(b), count(c))
    _award(world, count(a & COINS), count(b & COINS), count(c & COINS))
    _award(world, _primiera(rules, a), _primiera(rules, b), _primiera(rules, c))


@jitted
def _bonuses(rules: Record, pile: int) -> int:
    """The points that a pile scores by itself: the twin of each `Bonus`."""
    points = count(pile & SETTEBELLO_BIT)
    if rules.re_bello:
        points += count(pile & RE_BELLO_BIT)
    if rules.napola:
        run = lowest(COINS & ~pile | 1 << DECK_SIZE) >> 2
        points += run if run >= SHORTEST_NAPOLA else 0
    return points


@jitted
def _award(world: Record, a: int, b: int, c: int) -> None:
    world.points[0] += (a > b) & (a > c)
    world.points[1] += (b > a) & (b > c)
    world.points[2] += (c > a) & (c > b)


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
