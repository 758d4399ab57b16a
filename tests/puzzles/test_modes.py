from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from itertools import islice

from scopa_learn import Rules
from scopa_learn.puzzles import library, modes
from scopa_learn.puzzles.strengths import theme_scores
from scopa_learn.store.puzzles import Rating, Result

RATED = [replace(library()[0], id=str(n), rating=n, themes=("sweep",)) for n in range(500, 2000, 5)]
UNRATED = replace(RATED[0], id="coach", rating=None, themes=("primiera",))
PUZZLES = [UNRATED, *RATED]


def result(puzzle, solved=True):
    return Result(puzzle.id, datetime(2026, 3, 14, tzinfo=UTC), 1, solved)


def test_rated_puzzles_follow_the_rating(store):
    puzzles = modes.rated(PUZZLES, store.puzzles)
    first = next(puzzles)
    store.puzzles.add(result(first), lambda _last: Rating(1700))
    assert (abs(first.rating - 1000) <= 50, abs(next(puzzles).rating - 1700) <= 50) == (True, True)


def test_rated_puzzles_come_once_and_run_out(store):
    seen = []
    for puzzle in islice(modes.rated(PUZZLES[:6], store.puzzles), 9):
        store.puzzles.add(result(puzzle))
        seen.append(puzzle)
    assert sorted(seen, key=lambda puzzle: puzzle.rating) == RATED[:5]


def test_a_theme_gives_its_untried_puzzles_first(store):
    store.puzzles.add(result(RATED[2]))
    *fresh, last = modes.of_theme(PUZZLES[:4], store.puzzles, "sweep")
    assert ({puzzle.id for puzzle in fresh}, last) == ({"500", "505"}, RATED[2])
    assert list(modes.of_theme(PUZZLES, store.puzzles, "primiera")) == [UNRATED]


def test_the_daily_puzzle_is_of_middling_rating_and_does_not_soon_repeat():
    days = [date(2026, 1, 1) + timedelta(days) for days in range(150)]
    ratings = [modes.daily(PUZZLES, day).rating for day in days]
    assert sorted(ratings) == list(range(875, 1625, 5)) != ratings
    assert modes.daily(PUZZLES[::-1], days[0]).rating == ratings[0]


def test_the_daily_puzzle_is_never_a_variant():
    variants = [replace(puzzle, id=f"v{puzzle.id}", themes=("variants",)) for puzzle in PUZZLES]
    days = [date(2026, 1, 1) + timedelta(days) for days in range(20)]
    assert all(modes.daily([*PUZZLES, *variants], day) is modes.daily(PUZZLES, day) for day in days)


def test_a_streak_gets_harder(store):
    ratings = [puzzle.rating for puzzle in islice(modes.streak(PUZZLES, store.puzzles), 30)]
    assert len(set(ratings)) == 30
    assert all(abs(rating - 500 - 40 * place) <= 100 for place, rating in enumerate(ratings))


def test_a_miss_that_left_the_library_is_passed_over(store):
    for puzzle, solved in [(RATED[3], False), (RATED[1], True), (UNRATED, False), (RATED[0], False)]:
        store.puzzles.add(result(puzzle, solved))
    assert modes.missed(RATED, store.puzzles) == [RATED[3], RATED[0]]


def test_a_theme_is_judged_only_after_a_few_attempts():
    results = [result(UNRATED, False), *map(result, RATED[:3]), result(RATED[3], False)]
    sweep, primiera = theme_scores(PUZZLES, results)
    assert (sweep, primiera) == (("sweep", 3, 4), ("primiera", 0, 1))
    assert (sweep.is_strong, primiera.is_weak, primiera._replace(tried=3).is_weak) == (True, False, True)


def test_a_newcomers_first_rated_puzzles_are_plain_scopa(store):
    games = []
    for puzzle in islice(modes.rated(library(), store.puzzles), 30):
        store.puzzles.add(result(puzzle))
        games.append(puzzle.round.rules)
    assert set(games[:10]) == {Rules()} < set(games)
