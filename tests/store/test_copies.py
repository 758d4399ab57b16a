"""Whoever is deleted leaves every file of the data folder."""

from contextlib import closing
from datetime import timedelta

import pytest

from scopa_learn import paths
from scopa_learn.store import Store
from scopa_learn.store.backup.folder import back_up, restore
from scopa_learn.store.database import FILE_NAME, Database
from scopa_learn.store.sqlite import copies
from tests.faults import spoil_a_table
from tests.store.test_backup import fill


@pytest.fixture
def data(tmp_path, monkeypatch):
    """A class that has been migrated and restored, and so has a copy of each kind."""
    monkeypatch.delenv(paths.DATABASE_VARIABLE, raising=False)
    data = fill(tmp_path / "data", "0010")
    Store.open(data).close()
    back_up(data, tmp_path / "saved.zip")
    restore(tmp_path / "saved.zip", data)
    return data


def files_with(data, name):
    return [path for path in data.rglob("*") if path.is_file() and name.encode() in path.read_bytes()]


@pytest.mark.parametrize(
    ("delete", "gone", "kept"),
    [
        (lambda store: store.pupils.remove(1, 4), "Bruno", "Chiara"),
        (lambda store: store.classes.delete(1), "Chiara", "Niccolò"),
        (lambda store: store.profiles.delete(2), "Niccolò", "Bruno"),
    ],
)
def test_a_deleted_name_is_in_no_file(data, delete, gone, kept):
    assert len(files_with(data, gone)) == 3
    with closing(Store.open(data)) as store:
        delete(store)
        assert (files_with(data, gone), len(files_with(data, kept))) == ([], 3)
    for copy in files_with(data / "backups", kept):
        restore(copy, data.with_name("elsewhere"))


def test_a_pupil_who_is_only_in_a_copy_is_not_taken_for_a_new_one(data, tmp_path):
    with closing(Store.open(data)) as store:
        store.pupils.join_as(1, "Set Aside")
    aside = restore(tmp_path / "saved.zip", data)
    with closing(Store.open(data)) as store:
        store.pupils.remove(1, store.pupils.join_as(1, "Newcomer").id)
    assert files_with(data, "Set Aside") == [aside / FILE_NAME]


def test_a_damaged_copy_is_kept_for_a_while_and_then_goes_whole(data, monkeypatch):
    [damaged] = data.glob("backups/*.sqlite3")
    spoil_a_table(damaged)
    with closing(Store.open(data)) as store:
        store.pupils.remove(1, 4)
    assert files_with(data, "Bruno") == [damaged]
    monkeypatch.setattr(copies, "GRACE", timedelta(0))
    with closing(Database(data)) as database:
        database.finish_deleting()
    assert (files_with(data, "Bruno"), len(files_with(data, "Chiara"))) == ([], 2)
