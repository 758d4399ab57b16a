"""Building a library from seeded self-play. Only this package and `simulation` need the compiled coach."""

import math
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from scopa_learn.game.notation import write_rules
from scopa_learn.puzzles.mining.difficulty import rated
from scopa_learn.puzzles.mining.digging import dig
from scopa_learn.puzzles.mining.seams import SEAMS, Seam
from scopa_learn.puzzles.mining.workers import Workers
from scopa_learn.puzzles.puzzle import Puzzle

Progress: TypeAlias = Callable[[int, int], None]  # the steps done, and how many there are

DEALS_A_PUZZLE = 200  # a seam that is poorer than this is given up


def scaled(count: int, seams: Sequence[Seam] = SEAMS) -> list[Seam]:
    """The same recipe for `count` puzzles in all."""
    total, before, found = sum(seam.count for seam in seams), 0, []
    for seam in seams:
        share = (before + seam.count) * count // total - before * count // total
        found.append(replace(seam, count=share))
        before += seam.count
    return [seam for seam in found if seam.count]


def mine(
    seams: Sequence[Seam] = SEAMS, *, seed: int = 0, cores: int = 1, progress: Progress | None = None
) -> list[Puzzle]:
    """Tagged and rated puzzles, from the easiest. The result does not depend on `cores`."""
    report, steps = progress or (lambda _done, _steps: None), 2 * sum(seam.count for seam in seams)
    found: dict[str, Puzzle] = {}  # an id is the position up to swapping suits, so duplicates meet here
    puzzles: list[Puzzle] = []
    with Workers(cores) as workers:
        for seam in seams:
            wanted = len(found) + seam.count
            with closing(workers.map(partial(dig, seam), _deals(seam, seed))) as results:
                for puzzle in filter(None, results):
                    found.setdefault(puzzle.id, puzzle)
                    report(len(found), steps)
                    if len(found) == wanted:
                        break
        for puzzle in workers.map(rated, found.values()):
            puzzles.append(puzzle)
            report(len(found) + len(puzzles), steps)
    return sorted(puzzles, key=lambda puzzle: (puzzle.rating or math.inf, puzzle.id))


def _deals(seam: Seam, seed: int) -> list[str]:
    """Seeds that are the seam's own, so that changing one seam leaves the others' puzzles as they are."""
    name = (
        seed,
        write_rules(seam.rules),
        seam.kind.name,
        seam.hand_sizes,
        seam.goals,
        seam.obvious,
        seam.theme,
    )
    return [f"{name} {deal}" for deal in range(DEALS_A_PUZZLE * seam.count)]
