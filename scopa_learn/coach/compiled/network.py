"""The master's instinct: a network with one hidden layer, which rates each move from what its player sees.

Every fact has a row of weights. The rows of a position's facts are added up once, and those of each move's
on top. A softmax of the ratings is how often the network plays each move.
"""

import math

from scopa_learn.coach.compiled import features
from scopa_learn.coach.compiled.bits import jitted
from scopa_learn.coach.compiled.captures import legal_moves
from scopa_learn.coach.compiled.lanes import Lanes, filled, row, total, where_positive
from scopa_learn.coach.compiled.layout import Array, Record
from scopa_learn.coach.compiled.playout import chance


@jitted
def add_rows(weights: Array, facts: Array, size: int, lanes: Lanes) -> Lanes:
    for place in range(size):
        lanes = lanes + row(weights, facts[place])
    return lanes


@jitted
def output(weights: Array, hidden: Lanes) -> float:
    return total(where_positive(hidden, hidden) * row(weights, features.OUTPUT))  # type: ignore[no-any-return]


@jitted
def rate(rules: Record, world: Record, weights: Array, desk: Record) -> int:
    """Fill in `desk.moves` and `desk.ratings` for the player to move, and return how many moves there are."""
    facts = desk.facts
    size = legal_moves(rules, world.hands[world.turn], world.table, desk.moves)
    desk.ratings[0] = 0
    if size > 1:
        shared = add_rows(weights, facts, features.of_position(rules, world, facts), filled(0))
        for place in range(size):
            found = features.of_move(rules, world, desk.moves[place], facts)
            desk.ratings[place] = output(weights, add_rows(weights, facts, found, shared))
    return size


@jitted
def favourite(desk: Record, size: int) -> int:
    best = 0
    for place in range(1, size):
        if desk.ratings[place] > desk.ratings[best]:
            best = place
    return best


@jitted
def soften(desk: Record, size: int, sharpness: float) -> None:
    """Turn the ratings into chances. The sharper, the more goes to the best."""
    top, whole = desk.ratings[favourite(desk, size)], 0.0
    for place in range(size):
        desk.ratings[place] = math.exp(sharpness * (desk.ratings[place] - top))
        whole += desk.ratings[place]
    for place in range(size):
        desk.ratings[place] /= whole


@jitted
def draw(world: Record, desk: Record, size: int) -> int:
    """The place of a move picked by the chances that `soften` left."""
    left = chance(world)
    for place in range(size - 1):
        left -= desk.ratings[place]
        if left < 0:
            return place
    return size - 1
