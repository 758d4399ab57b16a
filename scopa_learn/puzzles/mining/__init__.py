"""Building a library from seeded self-play. Only this package and `simulation` need the compiled coach."""

import math
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from scopa_learn.puzzles.mining.difficulty import rated
from scopa_learn.puzzles.mining.finding import dig
from scopa_learn.puzzles.mining.recipe import SEAMS, Source
from scopa_learn.puzzles.mining.workers import Workers
from scopa_learn.puzzles.puzzle import Puzzle

Progress: TypeAlias = Callable[[int, int], None]  # the puzzles found, and how many are wanted

DEALS_A_PUZZLE = 200  # a seam that is poorer than this is given up


def scaled(count: int, seams: Sequence[Source] = SEAMS) -> list[Source]:
    """The same recipe for `count` puzzles in all."""
    total, before, found = sum(seam.count for seam in seams), 0, []
    for seam in seams:
        share = (before + seam.count) * count // total - before * count // total
        found.append(replace(seam, count=share))
        before += seam.count
    return [seam for seam in found if seam.count]


def mine(
    seams: Sequence[Source] = SEAMS, *, seed: int = 0, cores: int = 1, progress: Progress | None = None
) -> list[Puzzle]:
    """Tagged and rated puzzles, from the easiest. The result does not depend on `cores`."""
    total = sum(seam.count for seam in seams)
    found: dict[str, Puzzle] = {}  # an id is the position up to swapping suits, so duplicates meet here
    with Workers(cores) as workers:
        for seam in seams:
            wanted = len(found) + seam.count
            with closing(workers.map(partial(_dig_and_rate, seam), _deals(seam, seed))) as results:
                for puzzle in filter(None, results):
                    found.setdefault(puzzle.id, puzzle)
                    if progress:
                        progress(len(found), total)
                    if len(found) == wanted:
                        break
    return sorted(found.values(), key=lambda puzzle: (puzzle.rating or math.inf, puzzle.id))


def _dig_and_rate(seam: Source, seed: str) -> Puzzle | None:
    puzzle = dig(seam, seed)
    return rated(puzzle) if puzzle else None


def _deals(seam: Source, seed: int) -> list[str]:
    """Seeds that are the seam's own, so that changing one seam leaves the others' puzzles as they are."""
    name = f"{seed} {seam.rules} {seam.kind.name} {seam.cards_left} {seam.goals} {seam.obvious} {seam.theme}"
    return [f"{name} {deal}" for deal in range(DEALS_A_PUZZLE * seam.count)]
