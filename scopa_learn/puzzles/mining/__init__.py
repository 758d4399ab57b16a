"""Building a library from seeded self-play. Only this package and `simulation` need the compiled coach.

`recipe` says where to look. The greedy player plays seeded deals against itself, and each gives at most one
puzzle. Besides what the prover refuses, `finding` drops:

- a duplicate, also up to swapping cups, swords and clubs;
- a one-move puzzle with only two moves to choose from;
- a margin below -1 or above 4, where the round is lost or won anyway;
- with hidden cards, an answer that the coach thinks over 0.1 points worse than its best move;
- saving a settebello that is not in sight;
- a variant's puzzle that has the same answer in standard Scopa;
- a related game's puzzle whose card is right in Scopa too, or in which a cappotto is still possible;
- a long ending that lacks what `long_endings` asks for.
"""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from typing import TypeAlias

from scopa_learn.puzzles.library import by_rating, find
from scopa_learn.puzzles.mining.difficulty import rated
from scopa_learn.puzzles.mining.finding import find_in_deal
from scopa_learn.puzzles.mining.recipe import RECIPE, Source
from scopa_learn.puzzles.puzzle import Puzzle
from scopa_learn.workers import parallel_map

Progress: TypeAlias = Callable[[int, int], None]  # the puzzles found, and how many are wanted


def scaled(count: int, sources: Sequence[Source] = RECIPE) -> list[Source]:
    """The same recipe for `count` puzzles in all."""
    total, before, found = sum(source.count for source in sources), 0, []
    for source in sources:
        share = (before + source.count) * count // total - before * count // total
        found.append(replace(source, count=share))
        before += source.count
    return [source for source in found if source.count]


def mine(
    sources: Sequence[Source] = RECIPE, *, seed: int = 0, cores: int = 1, progress: Progress | None = None
) -> list[Puzzle]:
    """Tagged and rated puzzles, from the easiest. The result does not depend on `cores`."""
    total = sum(source.count for source in sources)
    found: dict[str, Puzzle] = {}  # an id is the position up to swapping suits, so duplicates meet here
    with parallel_map(_find_and_rate, cores) as find_each:
        for source in sources:
            wanted = len(found) + source.count
            with closing(find_each((source, deal) for deal in deals_of(source, seed))) as results:
                for puzzle in filter(None, results):
                    found.setdefault(puzzle.id, puzzle)
                    if progress:
                        progress(len(found), total)
                    if len(found) == wanted:
                        break
    return sorted(found.values(), key=by_rating)


def _find_and_rate(job: tuple[Source, str]) -> Puzzle | None:
    puzzle = find_in_deal(*job)
    if puzzle and (shipped := find(puzzle.id)) and shipped.goal == puzzle.goal:
        return replace(puzzle, rating=shipped.rating)  # a retrained coach must not move the daily puzzle
    return rated(puzzle) if puzzle else None


def deals_of(source: Source, seed: int) -> list[str]:
    """The seeds of a source's deals. They are its own, so changing one source leaves the others alone."""
    parts = [source.rules, source.kind.name, source.cards_left, source.goals, source.obvious, source.theme]
    if source.wants is not bool:
        parts.append(source.wants.__name__)
    name = " ".join(map(str, (seed, *parts)))
    return [f"{name} {deal}" for deal in range(source.patience * source.count)]
