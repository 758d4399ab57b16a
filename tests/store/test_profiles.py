from contextlib import closing

import pytest

from scopa_learn.store import ProfileGone, Store, StoreError
from scopa_learn.store.schema import metadata
from scopa_learn.store.store import Progress
from tests.databases import run_sql
from tests.store.test_attempts import finish_step
from tests.store.test_store import finish_round, first_move, start

pytestmark = pytest.mark.both_databases


@pytest.fixture
def anna(store):
    return store.of(store.profiles.add("Anna").id)


def fill(store):
    finish_step(store, "capturing", "match", 1)
    store.finish_lesson("capturing", 2)
    store.save_setting("look", "french")
    return start(store)


def test_nothing_is_shared(store, anna):
    game = fill(store)
    assert (anna.course_progress(), anna.progress("capturing"), anna.settings()) == ({}, {}, {})
    assert (anna.games.latest(), anna.archive.count(), anna.archive.ids(0, 9)) == (None, 0, [])
    with pytest.raises(StoreError, match="not among this profile's games"):
        anna.games.load(game.id)
    with pytest.raises(StoreError):
        anna.games.play(game, first_move(game))
    anna.games.reopen(game, opponent="master")
    finish_step(anna, "capturing", "match", 0)
    anna.finish_lesson("capturing", 3)
    anna.save_setting("look", "plain")
    assert store.course_progress() == {"capturing": Progress({"match": 1}, stars=2)}
    assert (store.games.latest(), store.settings()) == (game, {"look": "french"})


def test_a_match_that_someone_else_has_can_be_imported(store, anna):
    game = finish_round(store, start(store))
    [arrival] = anna.archive.add([game.record])
    assert anna.archive.ids(0, 9) == [arrival.game_id] != [game.id]


def test_deleting_takes_all_of_one_learner_and_nothing_else(store, anna, tmp_path):
    def rows():
        return [
            run_sql(tmp_path, f"SELECT * FROM {table}") for table in metadata.tables if table != "learners"
        ]

    fill(store)
    before, game = rows(), fill(anna)
    store.profiles.delete(anna.learner_id)
    assert rows() == before
    newcomer = store.of(store.profiles.add("Anna").id)
    assert start(newcomer).id != game.id
    for write in (lambda: fill(anna), lambda: anna.games.play(game, first_move(game))):
        with pytest.raises(ProfileGone):
            write()


def test_the_last_profile_stays(store, anna):
    store.profiles.delete(store.learner_id)
    with pytest.raises(StoreError, match="only profile"):
        store.profiles.delete(anna.learner_id)


def test_the_store_opens_as_whoever_used_it_last(store, anna, tmp_path):
    for chosen in (anna, store, anna):
        store.profiles.use(chosen.learner_id)
        with closing(Store.open(tmp_path)) as again:
            assert again.learner_id == chosen.learner_id


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("\ufeff Zoe\u0308\t\xa0Li\r\n", "Zoë Li"),
        ("李\0\ud800", "李"),
        ("'; --", "'; --"),
        ("x" * 40, "x" * 40),
    ],
    ids=range(4),
)
def test_a_name_is_any_text(store, typed, name):
    assert store.profiles.find(store.profiles.add(typed).id).name == name


@pytest.mark.parametrize(
    ("typed", "cause"), [(" \u200b", "Type a name"), ("x" * 41, "40"), ("ANNA ", "already")]
)
def test_a_name_that_will_not_do(store, anna, typed, cause):
    with pytest.raises(StoreError, match=cause):
        store.profiles.rename(store.learner_id, typed)
