"""Saving and restoring a backup in Settings."""

import zipfile
from base64 import b64decode, b64encode
from contextlib import closing
from io import BytesIO

import pytest

from scopa_learn import Match, Rules, paths
from scopa_learn.store import Store, StoreError, database
from scopa_learn.store.backup import in_use
from scopa_learn.store.backup.archive import MANIFEST
from scopa_learn.store.backup.folder import back_up, restore
from scopa_learn.store.database import FILE_NAME
from scopa_learn.store.sqlite import file
from tests.faults import dump
from tests.matches import save
from tests.store.test_backup import fill, run_sql


@pytest.fixture(autouse=True)
def backend(monkeypatch):
    monkeypatch.delenv(paths.DATABASE_VARIABLE, raising=False)


@pytest.fixture
def other(tmp_path_factory, _migrated_file):
    """Another computer's data folder, with Ada's match and a notebook."""
    folder = tmp_path_factory.mktemp("other")
    (folder / FILE_NAME).write_bytes(_migrated_file.read_bytes())
    with closing(Store.open(folder)) as store:
        store.profiles.rename(store.learner_id, "<b>Ada")
        save(store, Match.start(Rules(), seed=1))
    paths.lessons_dir(folder).mkdir(parents=True)
    (paths.lessons_dir(folder) / "own.ipynb").write_text('{"cells": []}', "utf-8")
    return folder


def backup_of(folder):
    back_up(folder, folder / "backup.zip")
    return (folder / "backup.zip").read_bytes()


def choice_of(you, data):
    field = you.page.select_one(".sl-backups [type=file]")
    return you.message(action=field["data-file"], fields={field["data-field"]: b64encode(data).decode()})


def downloaded(you):
    return b64decode(you.page.select_one("a[download]")["href"].partition(",")[2])


def zipped(files):
    with zipfile.ZipFile(packed := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in {MANIFEST: '{"format": 1, "files": 1}', **files}.items():
            archive.writestr(name, data)
    return packed.getvalue()


def test_the_command_restores_what_settings_saves(open_app, tmp_path, tmp_path_factory):
    you, elsewhere = open_app("play"), tmp_path_factory.mktemp("elsewhere")
    you.go("settings")
    you.click("Make a backup")
    (elsewhere / "saved.zip").write_bytes(downloaded(you))
    restore(elsewhere / "saved.zip", elsewhere)
    assert dump(elsewhere / FILE_NAME) == dump(tmp_path / FILE_NAME)


def test_restoring_asks_first_leaves_notebooks_out_and_can_be_undone(open_app, store, other, tmp_path):
    store.profiles.rename(store.learner_id, "Bruno")
    you, before, backup = open_app("settings"), dump(tmp_path / FILE_NAME), backup_of(other)
    you.deliver(choice_of(you, backup))
    assert "In the backup <b>Ada · 0 stars · 1 match Here now Bruno · 0 stars · 0 matches" in you.text
    assert "also holds notebooks" in you.text
    you.click("Cancel")
    assert dump(tmp_path / FILE_NAME) == before
    you.deliver(choice_of(you, backup))
    you.click("Replace")
    assert you.status == "The backup has been restored."
    assert dump(tmp_path / FILE_NAME) == dump(other / FILE_NAME)
    assert not list(tmp_path.rglob("*.ipynb"))
    you.click(you.page.select_one(".sl-backups details button").text, "Replace")
    assert dump(tmp_path / FILE_NAME) == before


def test_a_tab_that_was_open_cannot_write_into_the_restored_match(open_app, other, tmp_path):
    table, you = open_app("play"), open_app("settings")
    move = table.screen.shell.learner().store.games.latest().match.round.legal_moves()[0]
    you.deliver(choice_of(you, backup_of(other)))
    you.click("Replace")
    table.play(move)
    assert "restored in another tab" in table.text
    assert dump(tmp_path / FILE_NAME) == dump(other / FILE_NAME)
    table.go("settings")
    table.fill("change", pace="fast")
    assert table.status == "Saved."


def changed_by(script):
    def make(folder):
        run_sql(folder / FILE_NAME, script)
        return (folder / FILE_NAME).read_bytes()

    return make


def old_with_a_spoilt_deal(folder):
    return changed_by("UPDATE table_log SET detail = 'x'")(fill(folder / "old", "0010"))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda folder: b"", "not a Scopa Learn backup"),
        (lambda folder: backup_of(folder)[:-100], "not a Scopa Learn backup"),
        (lambda folder: zipped({FILE_NAME: b"words"}), "not a Scopa Learn backup"),
        (lambda folder: zipped({FILE_NAME: b"", "../up": b""}), "no part of a backup"),
        (lambda folder: zipped({"notebooks/a.ipynb": b"{}"}), "only notebooks"),
        (lambda folder: zipped({FILE_NAME: bytes(in_use.MOST_UNPACKED + 1)}), "too large"),
        (lambda folder: bytes(in_use.MOST_PACKED + 1), "too large"),
        (changed_by("UPDATE alembic_version SET version_num = '9999'"), "newer Scopa Learn"),
        (changed_by("UPDATE alembic_version SET version_num = '0010'"), "not a Scopa Learn backup"),
        (changed_by("DELETE FROM learners"), "not a Scopa Learn backup"),
        (changed_by("UPDATE learners SET name = x'00ff'"), "not a Scopa Learn backup"),
        (lambda folder: backup_of(fill(folder / "school")), "holds a class"),
        (old_with_a_spoilt_deal, "not a Scopa Learn backup"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(open_app, other, make, cause):
    you = open_app("settings")
    you.deliver(choice_of(you, make(other)))
    assert cause in you.text
    assert "Nothing was changed." in you.text
    assert "Replace" not in you.buttons


def test_restoring_gives_up_on_a_locked_database(store, other, tmp_path, monkeypatch):
    monkeypatch.setattr(file._connect, "__defaults__", (0,))
    backup, before = in_use.check_upload(backup_of(other)), dump(tmp_path / FILE_NAME)
    with (
        closing(database.Database(tmp_path)) as busy,
        busy.writing(),
        pytest.raises(StoreError, match="locked"),
    ):
        in_use.restore_in_use(backup, tmp_path)
    assert dump(tmp_path / FILE_NAME) == before


def test_no_page_copies_or_replaces_a_class(school, open_app):
    alone = open_app("settings")
    assert "use the commands" in alone.text
    assert not alone.page.select(".sl-backups :is(button, input)")
    for you in school.teacher(), school.pupil("Ada"):
        you.go("settings")
        assert "How fast the computer plays" in you.text
        assert not you.page.select(".sl-backups")
