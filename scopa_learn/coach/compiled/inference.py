"""Inferring the hidden hands, and how their holders play, from the moves seen.

Each side is taken to play in one of four styles. The skilled play much as the network does. The counting look
ahead but read no hands, and the bookish follow the traditional principles: a mimic has learned both by
watching. The simple play much as `greedy` does. A guess at the hands and styles is as likely as such players,
holding those cards, would have made those moves. The guesses come from a Metropolis chain that changes one
style or swaps two hidden cards at a time, and never to a hand that would have been declared.
"""

import numpy as np

from scopa_learn.coach.compiled.bits import inlined, jitted
from scopa_learn.coach.compiled.captures import legal_moves
from scopa_learn.coach.compiled.clues import note
from scopa_learn.coach.compiled.engine import side_of
from scopa_learn.coach.compiled.layout import (
    MIMIC,
    MOST_SEATS,
    PLAYER,
    SIMPLE,
    SKILLED,
    STYLES,
    Array,
    Record,
)
from scopa_learn.coach.compiled.network import rate, softmax
from scopa_learn.coach.compiled.playout import fits, greedy_move, random_below, random_share

# How closely each style follows its model: the sharpness of the softmax, and the share of random moves.
TRUST, SLIPS = np.array([0.4, 1.6, 2.2, 0.3]), 0.05
_SCRAMBLE = 0x1E3779B97F4A7C15


@jitted
def rate_as(rules: Record, world: Record, networks: Array, style: int, scratch: Record) -> int:
    """Like `rate`, for a player of any style."""
    if style != SIMPLE:
        return rate(rules, world, networks[PLAYER if style == SKILLED else MIMIC], style, scratch)
    size = legal_moves(rules, world.hands[world.turn], world.table, world.matta, scratch.moves)
    for place in range(size):
        scratch.ratings[place] = greedy_move(rules, world, scratch.moves[place:], 1)[1]
    return size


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
def likelihood(
    rules: Record, past: Array, seat: int, hand: int, style: int, networks: Array, scratch: Record
) -> float:
    """The chance that a player of this style, left with `hand`, made these moves. Never zero."""
    whole = 1.0
    for seen in past:
        if seen.world.turn == seat:
            seen.world.hands[seat] = hand | seen.played_since
            size = rate_as(rules, seen.world, networks, style, scratch)
            softmax(scratch, size, TRUST[style])
            chance = 0.0
            for place in range(size):
                chance += (scratch.moves[place] == seen.move) * scratch.ratings[place]
            whole *= chance + SLIPS * (1 / size - chance)
    return whole


@jitted
def weigh(rules: Record, view: Record, plan: Record, past: Array, networks: Array, scratch: Record) -> float:
    """How well the hands of `plan.guess`, played in `plan.styles`, explain `past`."""
    whole = 1.0
    for seat in range(rules.players if len(past) else 0):
        if seat != view.seat:
            hand, style = plan.guess.hands[seat], plan.styles[side_of(rules, seat)]
            key = (hand * MOST_SEATS + seat) * STYLES + style + 1
            slot = key * _SCRAMBLE >> 40 & len(scratch.known_hands) - 1
            if scratch.known_hands[slot] != key:
                scratch.known_hands[slot] = key
                scratch.known_fits[slot] = likelihood(rules, past, seat, hand, style, networks, scratch)
            whole *= scratch.known_fits[slot]
    return whole


@jitted
def next_guess(
    rules: Record, view: Record, plan: Record, past: Array, networks: Array, scratch: Record
) -> None:
    """Make `plan.guess` and `plan.styles` the next guess.

    `view.unseen` lists the hidden cards: each other seat's in turn, then those in nobody's hand.
    """
    world = plan.guess
    weight = weigh(rules, view, plan, past, networks, scratch)
    for _ in range(1 + plan.settling):
        for side in range(rules.sides):
            before, plan.styles[side] = plan.styles[side], _random_style(world, plan.chances[side])
            proposed = weigh(rules, view, plan, past, networks, scratch)
            if random_share(world) * weight < proposed:
                weight = proposed
            else:
                plan.styles[side] = before
        for _ in range(plan.swaps if view.held else 0):
            one, other = random_below(world, view.held), random_below(world, view.unseen_size)
            swap = 1 << view.unseen[one] | 1 << view.unseen[other]
            _exchange(world, swap)
            proposed = weigh(rules, view, plan, past, networks, scratch) if fits(rules, view, world) else 0.0
            if random_share(world) * weight < proposed:
                weight, view.unseen[one], view.unseen[other] = proposed, view.unseen[other], view.unseen[one]
            else:
                _exchange(world, swap)
    plan.settling = 0


@inlined
def _random_style(world: Record, chances: Array) -> int:
    left = random_share(world) * (chances[0] + chances[1] + chances[2] + chances[3])
    for style in range(STYLES):
        left -= chances[style]
        if left < 0:
            return style
    return SKILLED


@jitted
def _exchange(world: Record, cards: int) -> None:
    for seat in range(MOST_SEATS):
        if 0 != world.hands[seat] & cards != cards:
            world.hands[seat] ^= cards
