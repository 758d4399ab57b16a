import pytest

from scopa_learn.store import StoreError

pytestmark = pytest.mark.both_databases


@pytest.fixture
def group(store):
    return store.classes.create("3B")


def test_a_login_has_one_name_and_a_name_one_login(store, group):
    anna = store.pupils.join_as(group.id, "Anna", "a.rossi")
    with pytest.raises(StoreError, match="already joined a class"):
        store.pupils.join_as(group.id, "Annina", "a.rossi")
    with pytest.raises(StoreError, match="Ask your teacher"):
        store.pupils.claim(group.id, anna.id, "l.neri")
    assert (store.logins.pupil("a.rossi"), store.logins.pupil("l.neri")) == (anna.id, None)
    assert [(pupil.name, pupil.login) for pupil in store.pupils.of(group.id)] == [("Anna", "a.rossi")]
    assert store.sessions.find(store.sessions.start(anna.id)).login == "a.rossi"


@pytest.mark.parametrize("change", ["reset", "remove"])
def test_a_pupil_who_is_reset_or_removed_can_join_again(store, group, change):
    getattr(store.pupils, change)(group.id, store.pupils.join_as(group.id, "Luca", "a.rossi").id)
    assert store.logins.pupil("a.rossi") is None
    assert store.pupils.join_as(group.id, "Anna", "a.rossi").id == store.logins.pupil("a.rossi")


def test_each_teacher_is_a_learner_who_is_in_no_class(store, group):
    pupil = store.pupils.join_as(group.id, "Anna", "a.rossi").id
    first, second, again = map(store.logins.teacher, ["a.rossi", "verdi", "a.rossi"])
    assert first == again
    assert len({store.learner_id, pupil, first, second}) == 4
