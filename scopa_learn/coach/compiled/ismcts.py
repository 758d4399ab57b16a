"""Running the `ismcts` player from Python: its memory, its budget and its result."""

from typing import Any

import numpy as np

from scopa_learn.coach.budget import Budget, Spending
from scopa_learn.coach.compiled import layout, tree
from scopa_learn.coach.compiled.cache import compiled
from scopa_learn.coach.compiled.layout import Array
from scopa_learn.coach.masks import move_of
from scopa_learn.game import Move, View

MOST_NODES = 1_000_000  # 48 MB; a longer search goes on refining the tree that it has


def prepare() -> Any:
    """The compiled `tree.iterate`. The first call compiles or loads it."""
    records = layout.RULES, layout.VIEW, layout.SEARCH, layout.WORLD
    return compiled(tree.iterate, *records, (layout.NODE, 1), (np.dtype(np.int64), 1))


def best_move(view: View, budget: Budget, seed: int) -> Move:
    """The move that the search visits most."""
    nodes = grow(view, budget, seed)[1:]
    first_moves = nodes[nodes["parent"] == 0]
    best = np.lexsort((first_moves["reward"], first_moves["visits"]))[-1]
    return move_of(int(first_moves["move"][best]))


def grow(view: View, budget: Budget, seed: int) -> Array:
    """Spend the budget, and return the tree."""
    iterate = prepare()
    spending = Spending(budget)
    # Pages of zeros cost nothing until they are written to.
    nodes = np.zeros(1 + min(budget.iterations, MOST_NODES), layout.NODE)
    search = layout.record(layout.SEARCH, seed=seed, nodes=1)
    records = layout.pack_rules(view.rules), layout.pack_view(view), search, layout.record(layout.WORLD)
    moves = np.empty(layout.MOST_MOVES, np.int64)
    while size := spending.next_batch(1, least=1):
        search["wanted"] += size
        iterate(*records, nodes, moves)
    return nodes[: search["nodes"]]
