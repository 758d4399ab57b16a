from dataclasses import replace
from datetime import UTC, datetime

import pytest

from scopa_learn.store.puzzles import Mark, PuzzleResult, Rating
from tests.store.test_formats import opened

pytestmark = pytest.mark.both_databases

MISS = PuzzleResult("a", datetime(2026, 3, 14, 18, 30, tzinfo=UTC), 9.5, solved=False, wrong_move="7d:3s+4b")
SUCCESS = replace(MISS, solved=True, wrong_move=None)


def ten_more(last):
    return Rating((last.rating.value if last else 0) + 10)


def test_only_a_first_attempt_is_kept_and_rated(store):
    log = store.puzzles
    assert [log.add(MISS, ten_more), log.add(MISS, ten_more), log.missed()] == [True, False, ["a"]]
    assert [log.add(SUCCESS, ten_more), log.missed()] == [False, []]
    assert (log.results(), log.ratings()) == ([MISS], [(MISS.at, Rating(10))])


def test_an_unrated_attempt_leaves_the_rating_alone(store):
    for puzzle_id, rate in [("a", ten_more), ("b", None), ("c", ten_more), ("d", None)]:
        store.puzzles.add(replace(SUCCESS, puzzle_id=puzzle_id), rate)
    assert (store.puzzles.rating().value, store.puzzles.tried()) == (20, set("abcd"))


def test_each_learner_has_a_log_of_their_own(store):
    other = store.of(store.profiles.add("Anna").id).puzzles
    store.puzzles.add(MISS, ten_more)
    assert (other.results(), other.tried(), other.missed(), other.rating()) == ([], set(), [], Rating())
    assert (other.add(SUCCESS), store.puzzles.missed()) == (True, ["a"])


def test_data_of_format_0010_keeps_its_marks_and_takes_new_ones(tmp_path):
    with opened(tmp_path, "0010") as store:
        ids = [result.puzzle_id for result in store.puzzles.results()]
        assert list(map(store.puzzles.mark, [*ids, "untried"])) == [Mark.SOLVED, Mark.TRIED, None]
        store.puzzles.note_solved_in_the_end(ids[1])
        store.packs.add_mark(2, "key", Mark.SOLVED)
        assert (store.puzzles.mark(ids[1]), store.puzzles.missed()) == (Mark.SOLVED_IN_THE_END, ids[1:])
        assert (store.packs.marks(), store.of(2).packs.marks()) == ({2: {"key": Mark.SOLVED}}, {})
