"""Playing and scoring on bitmasks. `scopa_learn.game` defines them; a test keeps the two in step."""

from enum import IntEnum
from typing import Any, cast

import numpy as np

from scopa_learn.coach.compiled.bits import (
    COINS,
    KINGS,
    MATTA_BIT,
    RE_BELLO_BIT,
    SETTEBELLO_BIT,
    SEVENS,
    SIXES,
    coin_of,
    count,
    inlined,
    jitted,
    lowest,
    of_values,
    total_of,
    up_to,
    value_of,
    values_in,
)
from scopa_learn.coach.compiled.captures import is_scopa, won_by
from scopa_learn.coach.compiled.layout import CAPPOTTO, LINES, MOST_SIDES, NOBODY, Array, Record
from scopa_learn.coach.masks import DECK_SIZE
from scopa_learn.game import Point
from scopa_learn.game.captures import FIFTEEN
from scopa_learn.game.cards import ACE, FANTE, RE
from scopa_learn.game.declarations import LOW_HAND, LOW_TOTAL, THREE_OF_A_RANK
from scopa_learn.game.house_rules import GRANDE_POINTS, LONGEST_PICCOLA, SHORTEST_NAPOLA
from scopa_learn.game.opening import TOO_MANY_ACES, TOO_MANY_KINGS
from scopa_learn.game.points import PRIMIERA_VALUES
from scopa_learn.game.rules import REDEAL_SIZE

_Line = cast(Any, IntEnum)("_Line", [point.name for point in Point], start=0)
_PRIMIERA = np.array(sorted(PRIMIERA_VALUES.items(), key=lambda entry: -entry[1]), dtype=np.int64)


@jitted
def side_of(rules: Record, seat: int) -> int:
    return seat & 1 if rules.sides == 2 else seat


@inlined
def table_after(rules: Record, world: Record, move: int) -> int:
    return (world.table | 1 << (move >> DECK_SIZE)) ^ won_by(rules, world, move)  # type: ignore[no-any-return]


@jitted
def must_redeal(rules: Record, table: int) -> bool:
    """Whether an opening table does not stand."""
    kings, aces = count(table & KINGS), count(table & of_values(coin_of(ACE), 0))
    return bool(
        (rules.redeal_kings and kings >= TOO_MANY_KINGS) or (rules.redeal_aces and aces >= TOO_MANY_ACES)
    )


@jitted
def open_round(rules: Record, world: Record) -> None:
    """Do what follows the deal: the dealer may take the table, and the leader may declare."""
    wild = world.table & MATTA_BIT if rules.matta else 0
    least = total_of(world.table ^ wild) + (ACE if wild else 0)
    most = least + (RE - ACE if wild else 0)
    for scope in range(1, 3 if rules.dealer_takes_fifteen else 0):
        if least <= scope * FIFTEEN <= most:
            side = world.last_capture = side_of(rules, rules.players - 1)
            world.scope[side], world.piles[side], world.table = scope, world.table, 0
    if rules.declarations:
        _declare(rules, world)


@jitted
def declaration(rules: Record, hand: int) -> tuple[int, int]:
    """The points for declaring three cards, and the value that the matta takes if it is one of them."""
    wild = hand & MATTA_BIT if rules.matta else 0
    rest = hand ^ wild
    if count(values_in(rest)) == 1:
        return THREE_OF_A_RANK, value_of(lowest(rest)) if wild else 0
    if total_of(rest) + (ACE if wild else 0) <= LOW_TOTAL:
        return LOW_HAND, ACE if wild else 0
    return 0, 0


@jitted
def _declare(rules: Record, world: Record) -> None:
    """The turn has come to a seat: score its hand and lay it face up, if it is new and good enough."""
    hand = world.hands[world.turn]
    if count(hand) == REDEAL_SIZE and not hand & world.shown:
        points, matta = declaration(rules, hand)
        if points:
            world.declared[side_of(rules, world.turn)] += points
            world.shown |= hand
            world.matta = matta or world.matta


@jitted
def play(rules: Record, world: Record, move: int) -> None:
    """Make a legal move, and do all that happens before the next."""
    seat, card, won = world.turn, 1 << (move >> DECK_SIZE), won_by(rules, world, move)
    if won:
        side = side_of(rules, seat)
        world.scope[side] += is_scopa(rules, world, move)
        world.piles[side] |= won
        world.last_capture = side
    world.table = (world.table | card) ^ won
    world.hands[seat] ^= card
    world.cards_left -= 1
    _pass_turn(rules, world)
    if rules.declarations:
        world.shown &= ~card
        _declare(rules, world)
    if world.matta and not (world.shown | world.table) & MATTA_BIT:
        world.matta = 0


@inlined
def _pass_turn(rules: Record, world: Record) -> None:
    """On to the next seat that holds a card. When none does, redeal or hand out the leftovers."""
    seat = world.turn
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
        if line >= rules.lines:
            break
        won = line_points(rules, world, line)
        a, b, c = a + won[0], b + won[1], c + won[2]
    world.points[0], world.points[1], world.points[2] = a, b, c
    world.points[CAPPOTTO] = 0
    for side in range(MOST_SIDES if rules.cappotto else 0):
        if world.piles[side] & COINS == COINS:
            world.points[CAPPOTTO] = side + 1


@inlined
def line_points(rules: Record, world: Record, line: int) -> tuple[int, int, int]:
    """What each side scores on a line of the sheet, which is numbered as `Point` lists them."""
    a, b, c = world.piles[0], world.piles[1], world.piles[2]
    if line == _Line.SCOPE:
        return world.scope[0], world.scope[1], world.scope[2]
    if line == _Line.DECLARATIONS:
        return world.declared[0], world.declared[1], world.declared[2]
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
        return _run_of_coins(pile)
    if line == _Line.PICCOLA and rules.piccola:
        return min(_run_of_coins(pile), LONGEST_PICCOLA)
    if line == _Line.GRANDE and rules.grande:
        return 0 if COINS & ~(pile | up_to(FANTE - 1)) else GRANDE_POINTS
    return 0


@inlined
def _run_of_coins(pile: int) -> int:
    """How far the coins run from the ace, or 0 if that is too short to score."""
    run = lowest(COINS & ~pile | 1 << DECK_SIZE) >> 2
    return run if run >= SHORTEST_NAPOLA else 0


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
