"""Which puzzle comes next. The iterators look at the learner's log as they go."""

from collections.abc import Container, Iterable, Iterator, Sequence
from datetime import date
from hashlib import sha256
from heapq import nsmallest
from random import Random

from scopa_learn.puzzles.puzzle import Puzzle
from scopa_learn.store.attempts import LIBRARY, Attempts, Mark

NEAREST = 20  # how many puzzles near a rating to choose among
PLAIN_AT_FIRST = 10  # a newcomer knows neither Scopone nor the variants
STREAK_STEP = 40  # rating points from one puzzle of a streak to the next


def rated(puzzles: Sequence[Puzzle], log: Attempts) -> Iterator[Puzzle]:
    """Untried puzzles near the learner's rating. Reloading the page brings the same one back."""
    pool = _with_rating(puzzles)
    while fresh := _without(pool, log.marks(LIBRARY)):
        rating = log.rating().value
        if len(pool) - len(fresh) < PLAIN_AT_FIRST:
            fresh = list(filter(_is_plain, fresh)) or fresh
        yield _near(fresh, rating, Random(f"{len(fresh)} {rating}"))


def of_theme(puzzles: Sequence[Puzzle], log: Attempts) -> Iterator[Puzzle]:
    """Each of a theme's `puzzles` once, the untried first."""
    left = list(puzzles)
    while left:
        chosen = _near(_without(left, log.marks(LIBRARY)) or left, log.rating().value, Random())
        left = _without(left, {chosen.id})
        yield chosen


def daily(puzzles: Sequence[Puzzle], day: date) -> Puzzle:
    """The puzzle of a day, the same for everyone: no variant, and from the middle half by rating."""
    standard = (puzzle for puzzle in puzzles if "variants" not in puzzle.themes)
    pool = sorted(_with_rating(standard), key=lambda puzzle: (puzzle.rating, puzzle.id))
    middle = pool[len(pool) // 4 : len(pool) - len(pool) // 4]
    middle.sort(key=lambda puzzle: sha256(puzzle.id.encode()).digest())
    return middle[day.toordinal() % len(middle)]


def next_in_streak(puzzles: Sequence[Puzzle], log: Attempts, so_far: Sequence[Puzzle]) -> Puzzle | None:
    """One rated a little higher than the last `so_far`, or None if there is none.

    The first few are plain Scopa for two. Among puzzles of about the right level, the untried come first.
    """
    pool = _with_rating(puzzles)
    harder = [puzzle for puzzle in pool if not so_far or _rating(puzzle) > _rating(so_far[-1])]
    if not harder:
        return None
    if len(so_far) < PLAIN_AT_FIRST:
        harder = list(filter(_is_plain, harder)) or harder
    level = max(min(map(_rating, pool)) + STREAK_STEP * (len(so_far) + 2), min(map(_rating, harder)))
    close = [puzzle for puzzle in harder if _rating(puzzle) <= level]
    return _near(_without(close, log.marks(LIBRARY)) or close, level, Random())


def missed(puzzles: Sequence[Puzzle], log: Attempts) -> list[Puzzle]:
    """Those tried and never solved, the oldest miss first."""
    by_id = {puzzle.id: puzzle for puzzle in puzzles}
    marks = log.marks(LIBRARY).items()
    return [by_id[item] for item, mark in marks if item in by_id and mark is not Mark.SOLVED]


def _with_rating(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    return [puzzle for puzzle in puzzles if puzzle.rating is not None]


def _rating(puzzle: Puzzle) -> int:
    return puzzle.rating or 0


def _without(puzzles: Iterable[Puzzle], ids: Container[str]) -> list[Puzzle]:
    return [puzzle for puzzle in puzzles if puzzle.id not in ids]


def _near(puzzles: Iterable[Puzzle], rating: float, random: Random) -> Puzzle:
    """One of those rated closest. An unrated one counts as a step away, so it has its chance."""

    def distance(puzzle: Puzzle) -> float:
        return STREAK_STEP if puzzle.rating is None else abs(puzzle.rating - rating)

    return random.choice(nsmallest(NEAREST, puzzles, key=distance))


def _is_plain(puzzle: Puzzle) -> bool:
    return puzzle.round.rules.players == 2 and "variants" not in puzzle.themes
