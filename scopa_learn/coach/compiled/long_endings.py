"""Endings longer than a playout solves, with every hand open. Mining screens positions with this."""

import numpy as np

from scopa_learn.coach.compiled import cache, endings
from scopa_learn.coach.compiled.layout import MOST_MOVES, NOBODY, PLAN, RULES, STEP, WORLD, pack_rules, record
from scopa_learn.coach.masks import mask_of, move_of
from scopa_learn.game import Move, Round, Rules

MOST_CARDS = 20
_STEP = np.dtype(
    [(name, ("i8", MOST_CARDS) if name == "path" else STEP[name]) for name in STEP.names or ()], align=True
)


class EndingSolver:
    """Perfect play for the points, in one game for two sides."""

    def __init__(self, rules: Rules) -> None:
        self._solve = cache.compiled(endings.solve, RULES, PLAN, (_STEP, 1), (np.dtype(np.int64), 1))
        self._rules, self._plan = pack_rules(rules), record(PLAN)
        self._line = np.zeros(MOST_CARDS + 1, _STEP)
        self._moves = np.empty(MOST_CARDS * MOST_MOVES, np.int64)

    def solve(self, round_: Round, side: int) -> tuple[int, list[Move]]:
        """The margin that `side` can force, and a line that ends with it."""
        cards_left = sum(map(len, round_.hands))
        if round_.stock or cards_left > MOST_CARDS:  # compiled code checks no bounds
            raise ValueError(f"An ending has no stock and at most {MOST_CARDS} cards to play.")
        top = self._line[0]
        top["world"] = record(
            WORLD,
            hands=list(map(mask_of, round_.hands)),
            table=mask_of(round_.table),
            piles=list(map(mask_of, round_.piles)),
            scope=list(round_.scope),
            turn=round_.turn,
            last_capture=NOBODY if round_.last_capture is None else round_.last_capture,
            cards_left=cards_left,
        )
        self._solve(self._rules, self._plan, self._line, self._moves)
        points, path = top["world"]["points"].tolist(), top["path"][:cards_left].tolist()
        return round_.rules.aim * (points[side] - points[1 - side]), list(map(move_of, reversed(path)))
