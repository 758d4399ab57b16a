"""The master's network. It has one hidden layer, and rates each move from what its player sees.

Every fact has a row of weights. The rows of a position's facts are added up once, and those of each move's
on top. A softmax of the ratings is how often the network plays each move.
"""

import math

from scopa_learn.coach.compiled import features
from scopa_learn.coach.compiled.bits import jitted
from scopa_learn.coach.compiled.captures import legal_moves
from scopa_learn.coach.compiled.layout import Array, Record
from scopa_learn.coach.compiled.playout import random_share
from scopa_learn.coach.compiled.vectors import Vector, filled, row, total, where_positive


@jitted
def add_rows(weights: Array, facts: Array, size: int, vector: Vector) -> Vector:
    for place in range(size):
        vector = vector + row(weights, facts[place])
    return vector


@jitted
def output(weights: Array, hidden: Vector) -> float:
    return total(where_positive(hidden, hidden) * row(weights, features.OUTPUT))  # type: ignore[no-any-return]


@jitted
def rate(rules: Record, world: Record, weights: Array, scratch: Record) -> int:
    """Fill in `scratch.moves` and `scratch.ratings` for the seat to play, and return how many there are."""
    facts = scratch.facts
    size = legal_moves(rules, world.hands[world.turn], world.table, world.matta, scratch.moves)
    scratch.ratings[0] = 0
    if size > 1:
        shared = add_rows(weights, facts, features.of_position(rules, world, facts), filled(0))
        primiera = features.primiera_totals(rules, world)
        for place in range(size):
            found = features.of_move(rules, world, scratch.moves[place], primiera, facts)
            scratch.ratings[place] = output(weights, add_rows(weights, facts, found, shared))
    return size


@jitted
def favourite(scratch: Record, size: int) -> int:
    best = 0
    for place in range(1, size):
        if scratch.ratings[place] > scratch.ratings[best]:
            best = place
    return best


@jitted
def softmax(scratch: Record, size: int, sharpness: float) -> None:
    """Turn the ratings into chances. The sharper, the more goes to the best."""
    top, whole = scratch.ratings[favourite(scratch, size)], 0.0
    for place in range(size):
        scratch.ratings[place] = math.exp(sharpness * (scratch.ratings[place] - top))
        whole += scratch.ratings[place]
    for place in range(size):
        scratch.ratings[place] /= whole


@jitted
def random_place(world: Record, scratch: Record, size: int) -> int:
    """The place of a move picked by the chances that `softmax` left."""
    left = random_share(world)
    for place in range(size - 1):
        left -= scratch.ratings[place]
        if left < 0:
            return place
    return size - 1
