"""Which puzzle comes next. Each mode is an iterator that looks at the learner's log as it goes."""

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


def of_theme(puzzles: Sequence[Puzzle], log: Attempts, theme: str) -> Iterator[Puzzle]:
    """Every puzzle of a theme once, the untried first."""
    left = [puzzle for puzzle in puzzles if theme in puzzle.themes]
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


def streak(puzzles: Sequence[Puzzle], log: Attempts, so_far: Sequence[Puzzle] = ()) -> Iterator[Puzzle]:
    """Each rated higher than the last, from the easiest or after those `so_far`, until none is higher.

    The first few are plain Scopa for two. Among puzzles of about the right level, the untried come first.
    """
    pool, chosen = _with_rating(puzzles), list(so_far)
    easiest = min(map(_rating, pool), default=0)
    while harder := [puzzle for puzzle in pool if not chosen or _rating(puzzle) > _rating(chosen[-1])]:
        if len(chosen) < PLAIN_AT_FIRST:
            harder = list(filter(_is_plain, harder)) or harder
        level = max(easiest + STREAK_STEP * (len(chosen) + 2), min(map(_rating, harder)))
        close = [puzzle for puzzle in harder if _rating(puzzle) <= level]
        chosen.append(_near(_without(close, log.marks(LIBRARY)) or close, level, Random()))
        yield chosen[-1]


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


def _nearest(puzzles: Iterable[Puzzle], rating: float, count: int) -> list[Puzzle]:
    """Those rated closest. An unrated one counts as a step away, so it is neither first nor never chosen."""
    return nsmallest(
        count,
        puzzles,
        key=lambda puzzle: STREAK_STEP if puzzle.rating is None else abs(puzzle.rating - rating),
    )


def _near(puzzles: Iterable[Puzzle], rating: float, random: Random) -> Puzzle:
    return random.choice(_nearest(puzzles, rating, NEAREST))


def _is_plain(puzzle: Puzzle) -> bool:
    return puzzle.round.rules.players == 2 and "variants" not in puzzle.themes
