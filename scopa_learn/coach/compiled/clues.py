"""What a careful player notes about the others: the values they laid down, and the captures they let pass."""

from scopa_learn.coach.compiled.bits import ALL, coin_of, count, jitted, plays_as
from scopa_learn.coach.compiled.captures import takers
from scopa_learn.coach.compiled.engine import play
from scopa_learn.coach.compiled.layout import MOST_SEATS, Record
from scopa_learn.coach.masks import DECK_SIZE

# `world.clues` has these bits in each value's place.
LAID, PASSED_CAPTURE, PASSED_SCOPA = 1, 2, 4


@jitted
def note(rules: Record, world: Record, move: int) -> None:
    """Update the clues about the seat to play, which is about to make `move`."""
    played = coin_of(plays_as(move >> DECK_SIZE, world.matta))
    could_take, could_sweep = takers(rules, world.table, world.matta)
    clues = world.clues[world.turn]
    if move & ALL != world.table:
        clues |= could_sweep * PASSED_SCOPA
    if move & ALL:
        clues &= ~(played * (PASSED_CAPTURE | PASSED_SCOPA))
    else:
        clues = (clues | could_take * PASSED_CAPTURE) & ~(played * 15) | played * LAID
    world.clues[world.turn] = clues


@jitted
def play_and_note(rules: Record, world: Record, move: int) -> None:
    if count(world.hands[world.turn]) > 1:
        note(rules, world, move)
    if world.cards_left - 1 == world.stock_size:  # new hands are coming
        for seat in range(MOST_SEATS):
            world.clues[seat] = 0
    play(rules, world, move)
