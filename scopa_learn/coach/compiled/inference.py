"""Inferring the hidden hands, and how their holders play, from the moves seen.

Each side is taken to be either skilled, and to play much as the network does, or simple, and to play much as
`greedy` does. A guess at the hands is as likely as such players, holding those cards, would have made those
moves. The guesses come from a Metropolis chain that swaps two hidden cards at a time, and never to a hand
that would have been declared.
"""

from scopa_learn.coach.compiled.bits import jitted
from scopa_learn.coach.compiled.clues import note
from scopa_learn.coach.compiled.engine import side_of
from scopa_learn.coach.compiled.layout import MOST_SEATS, Array, Record
from scopa_learn.coach.compiled.network import rate, softmax
from scopa_learn.coach.compiled.playout import fits, greedy_move, random_below, random_share

# How closely each kind follows its model: the sharpness of the softmax, and the share of random moves.
SKILLED_TRUST, SIMPLE_TRUST, SLIPS = 0.4, 0.3, 0.05
_SCRAMBLE = 0x1E3779B97F4A7C15


@jitted
def restore_clues(rules: Record, past: Array, world: Record) -> None:
    """Give each position of `past`, and then `world`, the clues that the moves before it left."""
    for seen in past:
        for seat in range(MOST_SEATS):
            seen.world.clues[seat] = world.clues[seat]
        turn = seen.world.turn
        note(rules, seen.world, seen.move)
        world.clues[turn], seen.world.clues[turn] = seen.world.clues[turn], world.clues[turn]
        if seen.world.cards_left - 1 == seen.world.stock_size:
            for seat in range(MOST_SEATS):
                world.clues[seat] = 0


@jitted
def likelihoods(
    rules: Record, past: Array, seat: int, hand: int, weights: Array, scratch: Record
) -> tuple[float, float]:
    """The chances that a skilled and a simple player, left with `hand`, made these moves. Never zero."""
    skilled = simple = 1.0
    for seen in past:
        if seen.world.turn == seat:
            seen.world.hands[seat] = hand | seen.played_since
            size = rate(rules, seen.world, weights, scratch)
            skilled *= _chance_of(seen.move, scratch, size, SKILLED_TRUST)
            for place in range(size):
                scratch.ratings[place] = greedy_move(rules, seen.world, scratch.moves[place:], 1)[1]
            simple *= _chance_of(seen.move, scratch, size, SIMPLE_TRUST)
    return skilled, simple


@jitted
def _chance_of(move: int, scratch: Record, size: int, trust: float) -> float:
    softmax(scratch, size, trust)
    found = SLIPS / size
    for place in range(size):
        found += (scratch.moves[place] == move) * (1 - SLIPS) * scratch.ratings[place]
    return found


@jitted
def weigh(rules: Record, view: Record, plan: Record, past: Array, weights: Array, scratch: Record) -> float:
    """How well `plan.guess` explains `past`. `plan.fit` gets each side's share as skilled and as simple."""
    for side in range(rules.sides):
        plan.fit[side, 0], plan.fit[side, 1] = 1 - plan.simple[side], plan.simple[side]
    for seat in range(rules.players):
        if seat != view.seat and len(past):
            hand, side = plan.guess.hands[seat], side_of(rules, seat)
            key = hand * MOST_SEATS + seat + 1
            slot = key * _SCRAMBLE >> 40 & len(scratch.known_hands) - 1
            if scratch.known_hands[slot] != key:
                scratch.known_hands[slot] = key
                scratch.skilled[slot], scratch.simple[slot] = likelihoods(
                    rules, past, seat, hand, weights, scratch
                )
            plan.fit[side, 0] *= scratch.skilled[slot]
            plan.fit[side, 1] *= scratch.simple[slot]
    whole = 1.0
    for side in range(rules.sides):
        whole *= plan.fit[side, 0] + plan.fit[side, 1]
    return whole


@jitted
def next_guess(
    rules: Record, view: Record, plan: Record, past: Array, weights: Array, scratch: Record
) -> None:
    """Make `plan.guess` the next guess, and pick which seats play simply in it.

    `view.unseen` lists the hidden cards: each other seat's in turn, then those in nobody's hand.
    """
    world = plan.guess
    weight = weigh(rules, view, plan, past, weights, scratch)
    for _ in range(plan.swaps + plan.settling if view.held else 0):
        one, other = random_below(world, view.held), random_below(world, view.unseen_size)
        swap = 1 << view.unseen[one] | 1 << view.unseen[other]
        _exchange(world, swap)
        proposed = weigh(rules, view, plan, past, weights, scratch) if fits(rules, view, world) else 0.0
        if random_share(world) * weight < proposed:
            weight, view.unseen[one], view.unseen[other] = proposed, view.unseen[other], view.unseen[one]
        else:
            _exchange(world, swap)
    weigh(rules, view, plan, past, weights, scratch)
    plan.settling = plan.simple_seats = 0
    for side in range(rules.sides):
        if random_share(world) * (plan.fit[side, 0] + plan.fit[side, 1]) < plan.fit[side, 1]:
            for seat in range(rules.players):
                plan.simple_seats |= int(side_of(rules, seat) == side and seat != view.seat) << seat


@jitted
def _exchange(world: Record, cards: int) -> None:
    for seat in range(MOST_SEATS):
        if 0 != world.hands[seat] & cards != cards:
            world.hands[seat] ^= cards
