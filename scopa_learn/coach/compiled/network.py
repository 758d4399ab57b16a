"""The master's network. It has one hidden layer, and rates each move from what its player sees.

Every fact has a row of weights. The rows of a position's facts are added up once, and those of each move's
on top. A softmax of the ratings is how often the network plays each move. A mimic is the same, with an output
for each of two styles.
"""

import math

from scopa_learn.coach.compiled import features
from scopa_learn.coach.compiled.bits import inlined, jitted
from scopa_learn.coach.compiled.captures import legal_moves
from scopa_learn.coach.compiled.layout import Array, Record
from scopa_learn.coach.compiled.playout import random_share
from scopa_learn.coach.compiled.vectors import Vector, dot, row, where_positive
from scopa_learn.coach.compiled.weights import STEPS


@inlined
def summed(weights: Array, facts: Array, size: int) -> Vector:
    vector = row(weights, facts[0])
    for place in range(1, size):
        vector = vector + row(weights, facts[place])
    return vector


@inlined
def output(weights: Array, style: int, hidden: Vector) -> float:
    steps = dot(where_positive(hidden, hidden), row(weights, features.OUTPUT + style))
    return steps / STEPS**2  # type: ignore[no-any-return]


@jitted
def rate(rules: Record, world: Record, weights: Array, style: int, scratch: Record) -> int:
    """Fill in `scratch.moves` and `scratch.ratings` for the seat to play, and return how many there are."""
    facts = scratch.facts
    size = legal_moves(rules, world.hands[world.turn], world.table, world.matta, scratch.moves)
    scratch.ratings[0] = 0
    if size > 1:
        shared = summed(weights, facts, features.of_position(rules, world, facts))
        primiera = features.primiera_totals(rules, world)
        for place in range(size):
            found = features.of_move(rules, world, scratch.moves[place], primiera, facts)
            scratch.ratings[place] = output(weights, style, shared + summed(weights, facts, found))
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
