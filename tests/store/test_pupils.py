import pytest

from scopa_learn.store import StoreError
from scopa_learn.store.codes import spaced
from scopa_learn.store.schema import metadata
from tests.databases import run_sql
from tests.store.test_profiles import fill

pytestmark = pytest.mark.both_databases


@pytest.fixture
def group(store):
    return store.classes.create("3B")


def test_a_list_adds_nobody_twice_though_two_share_a_name(store, group):
    names = ["Anna Rossi", "Luca D'Amico", "Anna Rossi"]
    assert store.pupils.add_list(group.id, names) == names
    assert store.pupils.add_list(group.id, ["ANNA  ROSSI", "Luca D\u2019Amico", "Anna Rossi", "Eva"]) == [
        "Eva"
    ]
    assert [pupil.label for pupil in store.pupils.of(group.id)][2:] == ["Anna Rossi (2)", "Eva"]


def test_nobody_takes_a_name_that_is_claimed(store, group):
    store.pupils.add_list(group.id, ["Anna"])
    anna = store.pupils.join_as(group.id, " anna ")
    assert store.pupils.of(group.id) == [anna]
    assert store.pupils.by_code(spaced(anna.code).lower()) == anna.id
    with pytest.raises(StoreError, match="already joined as Anna"):
        store.pupils.claim(group.id, anna.id)
    with pytest.raises(StoreError, match="already joined as Anna"):
        store.pupils.join_as(group.id, "An\u200bna")
    store.pupils.reset(group.id, anna.id)
    assert store.pupils.by_code(anna.code) is store.pupils.by_code("") is None
    assert store.pupils.claim(group.id, anna.id).code != anna.code


def test_joining_can_be_closed(store, group):
    store.classes.set_joining(group.id, False)
    with pytest.raises(StoreError, match="Joining is closed"):
        store.pupils.join_as(group.id, "Anna")


def test_a_pupil_of_another_class_is_out_of_reach(store, group):
    anna, other = store.pupils.join_as(group.id, "Anna"), store.classes.create("4A")
    for change in (store.pupils.claim, store.pupils.reset, store.pupils.remove):
        with pytest.raises(StoreError, match="no longer in the class"):
            change(other.id, anna.id)


def test_deleting_a_class_leaves_nothing_of_it(store, tmp_path):
    def rows():
        return [run_sql(tmp_path, f"SELECT * FROM {table}") for table in metadata.tables]

    fill(store)
    before, group = rows(), store.classes.create("3B")
    anna = store.pupils.join_as(group.id, "Anna")
    store.sessions.start(anna.id)
    fill(store.of(anna.id))
    store.classes.delete(group.id)
    assert rows() == before


def labels(store, group):
    return [pupil.label for pupil in store.pupils.of(group.id)]


def test_a_renamed_pupil_is_not_added_again_by_the_old_list(store, group):
    names = ["Anna Rossi", "Anna Rossi", "Nicolo Bo"]
    store.pupils.add_list(group.id, names)
    _first, second, nicolo = store.pupils.of(group.id)
    store.pupils.rename(group.id, second.id, "Anna B. Rossi")
    for name in ("Nico", "Nicolo Bo", "Nico B."):
        store.pupils.rename(group.id, nicolo.id, name)
    assert store.pupils.add_list(group.id, names) == []
    assert store.pupils.add_list(group.id, ["BO, Nicolò", "Anna B. Rossi"]) == []
    assert store.pupils.add_list(group.id, ["Anna Rossi", "Anna Rossi", "Anna B. Rossi"]) == ["Anna Rossi"]


def test_a_namesake_can_be_added_on_purpose(store, group):
    store.pupils.add_list(group.id, ["Anna"])
    assert store.pupils.add_list(group.id, ["Anna", "Ugo"], namesakes=["Anna"]) == ["Ugo", "Anna"]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("Neri Sara", ["Sara Neri", "Sara Maria Neri"]),
        ("neri,  SARA maria", ["Sara Maria Neri", "Sara Neri"]),
        ("damico niccolo'", ["Niccolò D'Amico"]),
        ("Wrobel Lukasz", ["Łukasz Wróbel"]),
        ("Niccolò", ["Niccolò D'Amico"]),
        ("Sara Bo", []),
        (" ", []),
    ],
)
def test_a_typed_name_finds_the_listed_pupils_whom_it_could_be(store, group, typed, offered):
    store.pupils.add_list(group.id, ["Sara Maria Neri", "Sara Neri", "Niccolò D'Amico", "Łukasz Wróbel"])
    assert [pupil.name for pupil in store.pupils.could_be(group.id, typed)] == offered


def test_no_two_pupils_have_one_label(store, group):
    store.pupils.join_as(group.id, "Anna (2)")
    store.pupils.add_list(group.id, ["Anna", "Anna", "Anna"])
    assert labels(store, group) == ["Anna (2)", "Anna", "Anna (3)", "Anna (4)"]
    store.pupils.rename(group.id, store.pupils.of(group.id)[0].id, "anna (3)")
    assert labels(store, group) == ["anna (3)", "Anna", "Anna (2)", "Anna (4)"]


@pytest.mark.parametrize("blank", ["\u3164", "\u2800 \u200b", "\uffa0\u115f", "\ufe0f"])
def test_a_name_that_looks_blank_is_none(store, group, blank):
    with pytest.raises(StoreError, match="Type a name"):
        store.pupils.join_as(group.id, blank)
