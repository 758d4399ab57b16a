"""Learning to play as others were seen to, for `scripts/train.py`. Nothing here runs when people play."""

import numpy as np

from scopa_learn.coach.compiled import features
from scopa_learn.coach.compiled.layout import BOOKISH, COUNTING, WORLD, Array, Record
from scopa_learn.coach.compiled.network import rate, softmax, summed
from scopa_learn.coach.compiled.training import add_to_rows, backpropagate
from scopa_learn.coach.compiled.vectors import scaled

MOST_SHOWN = 24  # a position with more moves is left out
# A position, its moves, and how often the counting and the bookish player would make each.
EXAMPLE = np.dtype(
    [("world", WORLD), ("moves", "i8", MOST_SHOWN), ("chances", "f8", (2, MOST_SHOWN))], align=True
)


def imitate(rules: Record, examples: Array, weights: Array, gradient: Array, scratch: Record) -> None:
    """Add up the gradient that brings the mimic's chances closer to those of `examples`."""
    facts = scratch.facts
    for example in examples:
        world = example.world
        shared = summed(weights, facts, features.of_position(rules, world, facts))
        primiera, pushed = features.primiera_totals(rules, world), scaled(shared, 0)
        for style in range(COUNTING, BOOKISH + 1):
            size = rate(rules, world, weights, style, scratch)
            softmax(scratch, size, 1.0)
            for place in range(size):
                gain = -scratch.ratings[place]
                for shown in range(size):
                    if example.moves[shown] == scratch.moves[place]:
                        gain += example.chances[style - COUNTING, shown]
                found = features.of_move(rules, world, scratch.moves[place], primiera, facts)
                hidden = shared + summed(weights, facts, found)
                pushed = pushed + backpropagate(weights, gradient, style, hidden, gain, facts, found)
        add_to_rows(gradient, facts, features.of_position(rules, world, facts), pushed)
