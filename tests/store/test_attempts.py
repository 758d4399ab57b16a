import pytest

from scopa_learn.store import StoreError
from scopa_learn.store.attempts import (
    LIBRARY,
    MOST_SLIPS,
    AttemptRecord,
    Mark,
    Rating,
    lesson_topic,
    pack_topic,
)
from scopa_learn.store.database import Database
from scopa_learn.tries import TryOutcome
from tests.databases import run_sql

pytestmark = pytest.mark.both_databases

MISS = AttemptRecord("a", TryOutcome.WRONG, "0 moves 7d:3s+4b", seconds=9.5)
SUCCESS = AttemptRecord("a", TryOutcome.RIGHT, slips=0)
GIVING_UP = AttemptRecord("a", TryOutcome.SHOWN, slips=1)


def finish_step(store, lesson, step, slips=0):
    store.attempts.add(lesson_topic(lesson), AttemptRecord(step, TryOutcome.RIGHT, slips=slips))


def ten_more(last, _record):
    return Rating((last.rating.value if last else 0) + 10)


def test_progress_is_the_best_go_at_each_step(store):
    for slips in (2, 0, 1):
        finish_step(store, "cards", "suits", slips)
    finish_step(store, "capturing", "suits", 3)
    store.attempts.add(lesson_topic("cards"), MISS, AttemptRecord("broken", TryOutcome.SEEN))
    assert store.progress("cards") == {"suits": 0}


def test_the_first_go_is_kept_whole_and_of_the_others_only_a_better_end(store, tmp_path):
    topic, slow = lesson_topic("cards"), SUCCESS._replace(slips=50)
    store.attempts.add(topic, *[MISS] * 50, slow, MISS, slow, SUCCESS, SUCCESS, GIVING_UP)
    assert [each[:4] for each in store.attempts.first_goes(topic)] == [MISS[:4]] * MOST_SLIPS + [slow[:4]]
    assert run_sql(tmp_path, "SELECT slips FROM attempts WHERE is_repeat") == [(0,)]
    assert run_sql(tmp_path, "SELECT done, answered, correct FROM work") == [(1, 1, 0)]


def test_a_mark_can_only_rise(store):
    marks = []
    for attempt in (MISS, GIVING_UP, SUCCESS._replace(slips=3), GIVING_UP, SUCCESS, MISS):
        store.attempts.add(LIBRARY, attempt)
        marks.append(store.attempts.marks(LIBRARY)["a"])
    assert marks == [Mark.TRIED] * 2 + [Mark.SOLVED_IN_THE_END] * 2 + [Mark.SOLVED] * 2


def test_only_the_very_first_attempt_at_a_puzzle_is_rated(store):
    store.attempts.add(LIBRARY, MISS, MISS, rate=ten_more)
    store.attempts.add(LIBRARY, SUCCESS, rate=ten_more)
    [first] = store.attempts.firsts(LIBRARY)
    assert (first[:5], store.attempts.ratings()) == (MISS[:5], [(first.at, Rating(10))])


def test_an_unrated_attempt_leaves_the_rating_alone(store):
    for puzzle_id, rate in [("d", ten_more), ("b", None), ("c", ten_more), ("a", None)]:
        store.attempts.add(LIBRARY, SUCCESS._replace(item=puzzle_id), rate=rate)
    assert (store.attempts.rating().value, list(store.attempts.marks(LIBRARY))) == (20, list("dbca"))


def test_each_learner_has_attempts_of_their_own(store):
    other = store.of(store.profiles.add("Anna").id).attempts
    store.attempts.add(LIBRARY, MISS, rate=ten_more)
    assert (other.firsts(LIBRARY), other.marks(LIBRARY), other.rating()) == ([], {}, Rating())
    other.add(LIBRARY, SUCCESS)
    assert store.attempts.marks(LIBRARY) == {"a": Mark.TRIED}


def test_a_pack_takes_its_attempts_with_it(store):
    pack = store.packs.add("Friday", "format = 1")
    store.attempts.add(pack_topic(pack), SUCCESS)
    store.of(store.profiles.add("Anna").id).packs.delete(pack)
    assert store.attempts.marks(pack_topic(pack)) == {"a": Mark.SOLVED}
    store.packs.delete(pack)
    with pytest.raises(StoreError, match="no such pack"):
        store.attempts.add(pack_topic(pack), SUCCESS)
    assert store.attempts.marks(pack_topic(pack)) == {}


def test_what_could_not_be_saved_is_saved_with_the_next(store, monkeypatch):
    def refuse(_database):
        raise StoreError("The disk is full.")

    recorder = store.attempts.recorder(LIBRARY)
    with monkeypatch.context() as patch:
        patch.setattr(Database, "writing", refuse)
        with pytest.raises(StoreError):
            recorder.add(MISS)
    recorder.add(SUCCESS)
    assert [each.outcome for each in store.attempts.first_goes(LIBRARY)] == ["wrong", "right"]
