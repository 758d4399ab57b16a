from dataclasses import replace
from datetime import date, timedelta
from itertools import islice, pairwise
from types import SimpleNamespace

import pytest

from scopa_learn import Rules
from scopa_learn.puzzles.library import offered
from scopa_learn.puzzles.trainer import choosing
from scopa_learn.puzzles.trainer.progress import theme_scores
from scopa_learn.store.attempts import LIBRARY, AttemptRecord, Rating
from scopa_learn.tries import TryOutcome

RATED = [replace(offered()[0], id=str(n), rating=n, themes=("sweep",)) for n in range(500, 2000, 5)]
UNRATED = replace(RATED[0], id="coach", rating=None, themes=("primiera",))
PUZZLES = [UNRATED, *RATED]


def result(puzzle, solved=True):
    return AttemptRecord(puzzle.id, TryOutcome.RIGHT if solved else TryOutcome.WRONG, slips=0)


def test_rated_puzzles_follow_the_rating(store):
    puzzles = choosing.rated(PUZZLES, store.attempts)
    first = next(puzzles)
    store.attempts.add(LIBRARY, result(first), rate=lambda *_so_far: Rating(1700))
    assert (abs(first.rating - 1000) <= 50, abs(next(puzzles).rating - 1700) <= 50) == (True, True)


def test_rated_puzzles_come_once_and_run_out(store):
    seen = []
    for puzzle in islice(choosing.rated(PUZZLES[:6], store.attempts), 9):
        store.attempts.add(LIBRARY, result(puzzle))
        seen.append(puzzle)
    assert sorted(seen, key=lambda puzzle: puzzle.rating) == RATED[:5]


def test_a_theme_gives_its_untried_puzzles_first(store):
    store.attempts.add(LIBRARY, result(RATED[2]))
    *fresh, last = choosing.of_theme(RATED[:3], store.attempts)
    assert ({puzzle.id for puzzle in fresh}, last) == ({"500", "505"}, RATED[2])
    assert list(choosing.of_theme([UNRATED], store.attempts)) == [UNRATED]


def test_the_daily_puzzle_is_of_middling_rating_and_does_not_soon_repeat():
    days = [date(2026, 1, 1) + timedelta(days) for days in range(150)]
    ratings = [choosing.daily(PUZZLES, day).rating for day in days]
    assert sorted(ratings) == list(range(875, 1625, 5)) != ratings
    assert choosing.daily(PUZZLES[::-1], days[0]).rating == ratings[0]


def test_the_daily_puzzle_is_never_a_variant():
    variants = [replace(puzzle, id=f"v{puzzle.id}", themes=("variants",)) for puzzle in PUZZLES]
    days = [date(2026, 1, 1) + timedelta(days) for days in range(20)]
    assert all(choosing.daily([*PUZZLES, *variants], day) is choosing.daily(PUZZLES, day) for day in days)


@pytest.mark.parametrize("every_nth_tried", [2, 10_000])
def test_a_streak_rises_at_every_step_from_plain_scopa_to_the_hardest(every_nth_tried):
    tried = {puzzle.id for puzzle in offered()[::every_nth_tried]}
    for _streak in range(20):
        puzzles, log = [], SimpleNamespace(marks=lambda _topic: tried)
        while puzzle := choosing.next_in_streak(offered(), log, puzzles):
            puzzles.append(puzzle)
        ratings = [puzzle.rating for puzzle in puzzles]
        assert all(0 < after - before <= 200 for before, after in pairwise(ratings))
        assert (ratings[0] < 800, ratings[-1] > 2200, len(ratings) > 35) == (True, True, True)
        assert {puzzle.round.rules for puzzle in puzzles[:10]} == {Rules()}


def test_a_streak_carries_on_above_the_puzzles_so_far(store):
    assert 600 < choosing.next_in_streak(PUZZLES, store.attempts, [RATED[0], RATED[20]]).rating <= 660
    assert choosing.next_in_streak(PUZZLES, store.attempts, [RATED[-1]]) is None


def test_a_miss_that_left_the_library_is_passed_over(store):
    for puzzle, solved in [(RATED[3], False), (RATED[1], True), (UNRATED, False), (RATED[0], False)]:
        store.attempts.add(LIBRARY, result(puzzle, solved))
    assert choosing.missed(RATED, store.attempts) == [RATED[3], RATED[0]]


def test_a_theme_is_judged_only_after_a_few_attempts():
    results = [result(UNRATED, False), *map(result, RATED[:3]), result(RATED[3], False)]
    sweep, primiera = theme_scores(PUZZLES, results)
    assert (sweep, primiera) == (("sweep", 3, 4), ("primiera", 0, 1))
    assert (sweep.is_strong, primiera.is_weak, primiera._replace(tried=3).is_weak) == (True, False, True)


def test_a_newcomers_first_rated_puzzles_are_plain_scopa(store):
    games = []
    for puzzle in islice(choosing.rated(offered(), store.attempts), 30):
        store.attempts.add(LIBRARY, result(puzzle))
        games.append(puzzle.round.rules)
    assert set(games[:10]) == {Rules()} < set(games)
