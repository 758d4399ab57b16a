import pytest

from scopa_learn.game import Rules
from scopa_learn.store import StoreError
from scopa_learn.store.attempts import LIBRARY, AttemptRecord, Mark
from scopa_learn.store.schema import metadata
from scopa_learn.store.store import Progress
from scopa_learn.store.tournaments.tournament import Terms
from scopa_learn.tries import TryOutcome
from tests.databases import run_sql
from tests.store.test_attempts import finish_step
from tests.store.test_profiles import fill

pytestmark = pytest.mark.both_databases


@pytest.fixture
def group(store):
    return store.classes.create("3B").id


@pytest.fixture
def twins(store, group):
    return store.pupils.join_as(group, "Sara Neri").id, store.pupils.join_as(group, "Sarah N").id


def test_a_listed_name_takes_the_work_code_and_sign_ins_of_a_typed_one(store, group, tmp_path):
    store.pupils.add_list(group, ["Sara Neri"])
    typed = store.pupils.join_as(group, "Neri Sara", login="sneri")
    listed, token = store.pupils.of(group)[0], store.sessions.start(typed.id)
    game = fill(store.of(typed.id))
    store.pupils.merge(group, listed.id, typed.id)
    [sara] = store.pupils.of(group)
    assert (sara.id, sara.name, sara.code, sara.login) == (listed.id, "Sara Neri", typed.code, "sneri")
    assert store.sessions.find(token).learner_id == sara.id
    assert store.of(sara.id).games.latest().id == game.id
    assert store.of(sara.id).settings() == {"look": "french"}
    for table in metadata.tables.values():
        if "learner_id" in table.c:
            assert not run_sql(tmp_path, f"SELECT * FROM {table.name} WHERE learner_id = {typed.id}")
    assert store.pupils.add_list(group, ["Sara Neri", "Sara Neri"]) == ["Sara Neri"]


def test_where_both_did_the_same_thing_the_better_stays(store, group, twins):
    one, other = map(store.of, twins)
    fill(one), fill(other)
    finish_step(other, "sums", "two", 0)
    finish_step(one, "sums", "two", 2)
    other.finish_lesson("capturing", 3)
    other.save_setting("look", "plain")
    one.attempts.add("lesson/x", AttemptRecord("a", TryOutcome.RIGHT), AttemptRecord("b", TryOutcome.WRONG))
    other.attempts.add(
        "lesson/x",
        AttemptRecord("a", TryOutcome.WRONG),
        *(AttemptRecord(it, TryOutcome.RIGHT) for it in "bc"),
    )
    one.attempts.add(LIBRARY, AttemptRecord("p", TryOutcome.SHOWN, slips=1))
    other.attempts.add(LIBRARY, AttemptRecord("p", TryOutcome.RIGHT, slips=0))
    store.pupils.merge(group, *twins)
    assert one.attempts.marks(LIBRARY) == {"p": Mark.SOLVED}
    assert one.course_progress() == {
        "capturing": Progress({"match": 1}, stars=3),
        "sums": Progress({"two": 0}),
    }
    assert (one.archive.count(), one.settings()) == (2, {"look": "french"})
    assert store.class_work.of(group)[twins[0], "lesson/x"][:3] == (3, 3, 2)


def test_a_list_that_has_both_names_adds_neither_again(store, group, twins):
    store.pupils.rename(group, twins[1], "S. N.")
    store.pupils.merge(group, *twins)
    assert store.pupils.add_list(group, ["Sarah N", "Sara Neri"]) == []


def test_nobody_is_merged_away_from_an_open_table(store, group, twins):
    table = store.tables.open(group, Rules(), twins, hints=False)
    with pytest.raises(StoreError, match="playing at a table"):
        store.pupils.merge(group, *twins)
    store.tables.close(group, table)
    store.pupils.merge(group, *twins)
    assert len(store.pupils.of(group)) == 1


def test_two_entries_in_a_tournament_are_merged_once_it_is_finished(store, group, twins):
    number = store.tournaments.create(group, Terms("Cup", Rules()), [[twins[0]], [twins[1]]])
    with pytest.raises(StoreError, match="Both are in the tournament"):
        store.pupils.merge(group, *twins)
    store.tournaments.finish(store.tournaments.find(group, number))
    store.pupils.merge(group, *twins)
    assert [player.id for player in store.tournaments.find(group, number).players] == [twins[0]]


def test_only_two_pupils_of_one_class_who_are_one_user_can_be_merged(store, group):
    one, other = (store.pupils.join_as(group, name, login=name).id for name in ("ada", "ugo"))
    stranger = store.pupils.join_as(store.classes.create("4A").id, "Eva").id
    for merged, cause in ((other, "different users"), (one, "two different"), (stranger, "no longer in")):
        with pytest.raises(StoreError, match=cause):
            store.pupils.merge(group, one, merged)
    assert store.pupils.add_list(group, ["ada", "ugo"]) == []
