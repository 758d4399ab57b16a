"""What a careful player notes about the others: the values they laid down, and the captures they let pass.

A set of values is a mask of the coins of those values, so that it lines up with masks of cards.
"""

from scopa_learn.coach.compiled.bits import (
    ACES,
    ALL,
    COINS,
    DECK_SIZE,
    count,
    jitted,
    lowest,
    up_to,
    value_of,
)
from scopa_learn.coach.compiled.engine import play
from scopa_learn.coach.compiled.layout import MOST_SEATS, Record
from scopa_learn.game.captures import FIFTEEN
from scopa_learn.game.cards import FANTE, RE

# `world.signs` has these bits in each value's place.
LAID, PASSED_CAPTURE, PASSED_SCOPA = 1, 2, 4


@jitted
def values_in(cards: int) -> int:
    return (cards | cards >> 1 | cards >> 2 | cards >> 3) & COINS


@jitted
def takers(rules: Record, table: int, also: int) -> tuple[int, int]:
    """The values that can capture from `table`, and the one that clears it.

    `also` is the value of one more card that has to be among those taken, or 0.
    """
    sums, total, rest = 1 << 4 * (FIFTEEN - also if rules.fifteen else also), also, table
    while rest:
        value = value_of(lowest(rest))
        sums |= sums >> 4 * value if rules.fifteen else sums << 4 * value
        total += value
        rest &= rest - 1
    found = sums >> 4 & COINS
    if not rules.faces_take_sums:
        found &= up_to(FANTE - 1) | values_in(table)
    if rules.ace_takes_all and table:
        found |= COINS & ACES
    needed = FIFTEEN - total if rules.fifteen else total
    return found, found & 1 << 4 * (needed - 1) if 0 < needed <= RE else 0


@jitted
def note(rules: Record, world: Record, move: int) -> None:
    """Call it before `move` is played."""
    played = 1 << (move >> DECK_SIZE & ~3)
    could_take, could_sweep = takers(rules, world.table, 0)
    signs = world.signs[world.turn]
    if move & ALL != world.table:
        signs |= could_sweep * PASSED_SCOPA
    if move & ALL:
        signs &= ~(played * (PASSED_CAPTURE | PASSED_SCOPA))
    else:
        signs = (signs | could_take * PASSED_CAPTURE) & ~(played * 15) | played * LAID
    world.signs[world.turn] = signs


@jitted
def play_and_note(rules: Record, world: Record, move: int) -> None:
    if count(world.hands[world.turn]) > 1:
        note(rules, world, move)
    if world.cards_left - 1 == world.stock_size:  # new hands are coming
        for seat in range(MOST_SEATS):
            world.signs[seat] = 0
    play(rules, world, move)
