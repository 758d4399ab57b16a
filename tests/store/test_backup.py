import json
import os
import random
import shutil
import sqlite3
import stat
import subprocess
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from scopa_learn import paths
from scopa_learn.cli import main as cli
from scopa_learn.store import Store, StoreError
from scopa_learn.store.backup import archive as backup_archive
from scopa_learn.store.backup.archive import MANIFEST
from scopa_learn.store.backup.folder import back_up, restore
from scopa_learn.store.database import FILE_NAME
from scopa_learn.store.schema import REVISION
from scripts.harness import SCOPA_LEARN
from tests.faults import HEEDING_PERMISSIONS, dump, files_in, linux_only, spoil_a_table, with_files_up_to

LESSONS = {"lessons/Più facile.ipynb": b'{"cells": []}', "lessons/3B/carte.png": bytes(range(256))}
LESSON = "notebooks/lessons/Più facile.ipynb"


@pytest.fixture(autouse=True)
def _on_sqlite(monkeypatch):
    monkeypatch.delenv(paths.DATABASE_VARIABLE, raising=False)


def fill(folder, revision=REVISION):
    folder.mkdir()
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(
            Path(__file__).with_name("samples").joinpath(f"{revision}.sql").read_text("utf-8")
        )
        connection.execute("PRAGMA journal_mode = WAL")
    for name, content in LESSONS.items():
        path = paths.working_copy_dir(folder) / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return folder


def contents(folder):
    return dump(folder / FILE_NAME), files_in(paths.working_copy_dir(folder))


def run_sql(database, script):
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(script)


@pytest.fixture
def data(tmp_path):
    return fill(tmp_path / "dati di Niccolò")


@pytest.fixture
def saved(data, tmp_path):
    back_up(data, tmp_path / "saved.zip")
    return tmp_path / "saved.zip"


def repack(saved, changes=None, around="", method=zipfile.ZIP_DEFLATED):
    """With files added or replaced, or left out where the content is None."""
    with zipfile.ZipFile(saved) as archive:
        files = {around + name: archive.read(name) for name in archive.namelist()} | (changes or {})
    with zipfile.ZipFile(saved, "w", method) as archive:
        for name, content in files.items():
            if content is not None:
                archive.writestr(name, content)


def assert_refused(source, data, cause):
    before = files_in(data.parent)
    with pytest.raises(StoreError, match=cause):
        restore(source, data)
    assert files_in(data.parent) == before


def command(*arguments):
    return CliRunner().invoke(cli.app, list(map(str, arguments)))


def test_the_commands_carry_everything_to_another_folder(data, tmp_path):
    file, other = tmp_path / "all.zip", tmp_path / "new" / "computer"
    assert f"to {file}" in command("backup", file, "--data-dir", data).stdout
    assert command("--data-dir", other, "restore", file).stdout == f"Restored {file} to {other}\n"
    assert contents(other) == contents(data)
    assert set(files_in(other)) == set(files_in(data))


def test_a_backup_has_what_an_open_app_has_saved_and_not_what_it_is_still_writing(data, tmp_path):
    with closing(Store.open(data)) as store, closing(sqlite3.connect(data / FILE_NAME)) as writer:
        store.save_setting("pace", "only in the log")
        writer.execute("DELETE FROM settings")
        back_up(data, tmp_path / "saved.zip")
    restore(tmp_path / "saved.zip", tmp_path / "other")
    with closing(Store.open(tmp_path / "other")) as store:
        assert store.settings()["pace"] == "only in the log"


def test_what_a_restore_replaces_is_set_aside_each_time(data, saved):
    original = contents(data)
    run_sql(data / FILE_NAME, "DELETE FROM settings")
    (data / LESSON).write_text("edited since")
    later = contents(data)
    first, second = restore(saved, data), restore(saved, data)
    assert (contents(first), contents(second), contents(data)) == (later, original, original)


def test_a_damaged_database_is_set_aside_as_it_is(data, saved):
    original = contents(data)
    (data / FILE_NAME).write_bytes(b"rubbish" * 999)
    assert (restore(saved, data) / FILE_NAME).read_bytes() == b"rubbish" * 999
    assert contents(data) == original


def test_the_log_of_a_crashed_app_is_not_replayed_into_what_is_restored(data, saved):
    original = contents(data)
    with closing(Store.open(data)) as store:
        store.save_setting("pace", "only in the log")
        log = (data / f"{FILE_NAME}-wal").read_bytes()
    (data / FILE_NAME).unlink()
    (data / f"{FILE_NAME}-wal").write_bytes(log)
    assert (restore(saved, data) / f"{FILE_NAME}-wal").read_bytes() == log
    assert contents(data) == original


def test_a_restore_that_fails_half_way_is_undone(data, saved, monkeypatch):
    rename = Path.rename

    def refuse_the_last(path, target):
        if path.name == FILE_NAME and path.parent.name == ".restoring":
            raise PermissionError(13, "Permission denied", str(target))
        return rename(path, target)

    (data / LESSON).write_text("edited since")
    monkeypatch.setattr(Path, "rename", refuse_the_last)
    assert_refused(saved, data, "Permission denied")


def test_a_restore_that_is_killed_at_any_step_leaves_the_old_data_or_the_new(
    data, saved, tmp_path, monkeypatch
):
    restored, moments, rename = contents(data), [], Path.rename
    run_sql(data / FILE_NAME, "UPDATE learners SET name = 'Since' WHERE id = 1")
    (data / LESSON).write_text("edited since")
    before = contents(data)

    def keep_what_a_kill_would_leave(path, target):
        done = rename(path, target)
        if killed := next((each for each in (data, *moments) if path.is_relative_to(each)), None):
            moments.append(shutil.copytree(killed, tmp_path / f"killed-{len(moments)}"))
        return done

    monkeypatch.setattr(Path, "rename", keep_what_a_kill_would_leave)
    restore(saved, data)
    during_restore = len(moments)
    Store.open(moments[-2]).close()  # the next start is killed too, as it puts things back
    monkeypatch.undo()
    for folder in moments:
        Store.open(folder).close()
        assert contents(folder) == (restored if folder == moments[during_restore - 1] else before)
        assert not list(folder.glob(".*"))
    assert len(moments) > during_restore > 4


def test_the_drafts_of_a_killed_command_are_cleared_away(data, tmp_path):
    for name in (".scopa-killed", ".scopa-at-work"):
        (data / name).mkdir()
    os.utime(data / ".scopa-killed", (0, 0))
    back_up(data, tmp_path / "saved.zip")
    assert [path.name for path in data.glob(".*")] == [".scopa-at-work"]


def test_a_backup_never_replaces_a_file(data, saved):
    before = saved.read_bytes()
    result = command("backup", saved, "--data-dir", data)
    assert (result.exit_code, saved.read_bytes()) == (1, before)
    assert result.stderr == f"{saved} is there already. Choose a new name. No backup was made.\n"


def test_a_mistyped_path_is_named(data, tmp_path):
    with pytest.raises(StoreError, match=r"nothing to back up in .*typo"):
        back_up(tmp_path / "typo", tmp_path / "saved.zip")
    with pytest.raises(StoreError, match=r"no folder .*typo"):
        back_up(data, tmp_path / "typo" / "saved.zip")
    assert_refused(tmp_path / "typo.zip", data, r"typo\.zip: No such file")
    assert list(tmp_path.iterdir()) == [data]


def test_a_damaged_database_does_not_pass_for_a_good_backup(data, tmp_path):
    spoil_a_table(data / FILE_NAME)
    with pytest.raises(StoreError, match="is damaged"):
        back_up(data, tmp_path / "saved.zip")
    assert list(tmp_path.iterdir()) == [data]


@linux_only
def test_linked_lessons_are_backed_up_privately(data, tmp_path):
    lessons = paths.lessons_dir(data)
    lessons.symlink_to(lessons.rename(tmp_path / "elsewhere"))
    (lessons / "loop").symlink_to(lessons)
    back_up(data, tmp_path / "saved.zip")
    restore(tmp_path / "saved.zip", tmp_path / "other")
    assert files_in(tmp_path / "other" / "notebooks") == LESSONS
    assert stat.S_IMODE((tmp_path / "saved.zip").stat().st_mode) == 0o600


def test_a_backup_that_was_unpacked_and_zipped_again_is_restored(data, saved, tmp_path):
    repack(saved, {"saved/": "", f"__MACOSX/saved/._{MANIFEST}": "x", "saved/.DS_Store": "x"}, "saved/")
    restore(saved, tmp_path / "other")
    assert contents(tmp_path / "other") == contents(data)


@pytest.mark.parametrize(
    "name",
    [
        "../out",
        "notebooks/../../out",
        "notebooks/..\\..\\out",
        "{tmp}/out",
        "C:/out",
        "server.log",
        "notebooks",
    ],
)
def test_a_path_that_strays_refuses_the_archive(data, saved, tmp_path, name):
    repack(saved, {name.format(tmp=tmp_path): "x"})
    assert_refused(saved, data, "no part of a backup")


def test_a_link_refuses_the_archive(data, saved):
    link = zipfile.ZipInfo("notebooks/link")
    link.external_attr = stat.S_IFLNK << 16
    repack(saved, {link: ".."})
    assert_refused(saved, data, "no part of a backup")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({MANIFEST: None}, "not a Scopa Learn backup"),
        ({MANIFEST: "[" * 5000}, "not a Scopa Learn backup"),
        ({MANIFEST: json.dumps({"format": 2})}, "newer Scopa Learn"),
        ({LESSON: None}, "damaged"),
        ({FILE_NAME: ""}, "damaged"),
        ({FILE_NAME: "rubbish" * 999}, "damaged"),
    ],
)
def test_an_archive_with_a_bad_part_is_refused_whole(data, saved, changes, cause):
    repack(saved, changes)
    assert_refused(saved, data, cause)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", "newer Scopa Learn"),
        ("DROP TABLE alembic_version", "not a Scopa Learn backup"),
        ("DROP TABLE settings", "damaged"),
        ("CREATE TRIGGER t AFTER INSERT ON games BEGIN DELETE FROM games; END", "damaged"),
    ],
)
def test_a_database_that_would_not_work_is_refused(data, tmp_path, script, cause):
    other = fill(tmp_path / "other") / FILE_NAME
    run_sql(other, script)
    assert_refused(other, data, cause)


@pytest.mark.parametrize(("limit", "most"), [("MOST_BYTES", 100_000), ("MOST_FILES", 2)])
def test_too_much_is_neither_unpacked_nor_backed_up(data, saved, tmp_path, monkeypatch, limit, most):
    monkeypatch.setattr(backup_archive, limit, most)
    assert_refused(saved, data, "too large")
    with pytest.raises(StoreError, match="too large"):
        back_up(data, tmp_path / "again.zip")


def test_a_file_cannot_grow_past_the_size_that_it_declares(data, saved):
    with zipfile.ZipFile(saved, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("notebooks/bomb", bytes(10**7))
        archive.getinfo("notebooks/bomb").file_size = 10
    assert_refused(saved, data, "damaged")


def test_a_method_that_unpacks_without_bounds_is_refused(data, saved):
    repack(saved, method=zipfile.ZIP_BZIP2)
    assert_refused(saved, data, "not a Scopa Learn backup")


def test_a_mangled_archive_is_restored_exactly_or_not_at_all(data, saved, tmp_path):
    chance, whole, original, refused = random.Random(7), saved.read_bytes(), contents(data), 0
    for case in range(60):
        place = chance.randrange(-400, 150) % len(whole)  # where the names and sizes are
        rest = chance.choice([whole[place + 1 :]] * 4 + [whole[place:], b""])
        saved.write_bytes(whole[:place] + chance.randbytes(1) + rest)
        try:
            restore(saved, tmp_path / str(case))
        except StoreError:
            refused += 1
            assert files_in(tmp_path / str(case)) == {}
        else:
            assert contents(tmp_path / str(case)) == original
    assert 0 < refused < 60


@linux_only
@pytest.mark.parametrize("name", ["backup", "restore"])
def test_a_full_disk_leaves_all_as_it_was(data, saved, tmp_path, name):
    before, file = files_in(tmp_path), saved if name == "restore" else tmp_path / "new.zip"
    arguments = [*with_files_up_to(50_000), *SCOPA_LEARN, name, file, "--data-dir", data]
    result = subprocess.run(arguments, capture_output=True, text=True, timeout=120, check=False)
    assert (result.returncode, result.stderr[:16], files_in(tmp_path)) == (1, "The disk is full", before)


@linux_only
def test_a_read_only_disk_can_be_backed_up(data, tmp_path):
    data.chmod(0o555)
    arguments = [*HEEDING_PERMISSIONS, *SCOPA_LEARN, "backup", tmp_path / "saved.zip", "--data-dir", data]
    subprocess.run(arguments, timeout=120, check=True)
    data.chmod(0o755)
    restore(tmp_path / "saved.zip", tmp_path / "other")
    assert contents(tmp_path / "other") == contents(data)


def test_postgresql_is_left_to_its_own_tools(data, saved, monkeypatch):
    monkeypatch.setenv(paths.DATABASE_VARIABLE, "postgresql://127.0.0.1/never-reached")
    assert "pg_dump" in command("backup", saved.with_name("new.zip"), "--data-dir", data).stderr
    assert_refused(saved, data, "pg_restore")


def test_a_migration_keeps_a_copy_that_can_be_restored(tmp_path):
    data = fill(tmp_path / "old", "0010")
    old = dump(data / FILE_NAME)
    for _start in range(2):
        Store.open(data).close()
    [copy] = (data / "backups").iterdir()
    assert (copy.name.endswith("-format-0010.sqlite3"), dump(copy)) == (True, old)

    def settled():
        run_sql(data / FILE_NAME, "DELETE FROM sessions")  # whose end is set by the time of the migration
        run_sql(data / FILE_NAME, "UPDATE classes SET key = ''")  # which it draws at random
        return contents(data)

    migrated = settled()
    run_sql(data / FILE_NAME, "DELETE FROM settings")
    restore(copy, data)
    assert settled() == migrated


def test_nothing_is_migrated_without_its_copy(tmp_path):
    data = fill(tmp_path / "old", "0010")
    (data / "backups").write_text("A file stands where the folder should be.")
    before = files_in(data)
    with pytest.raises(StoreError, match="must be backed up"):
        Store.open(data)
    assert files_in(data) == before


def test_a_new_database_needs_no_copy(tmp_path):
    Store.open(tmp_path).close()
    assert list(tmp_path.iterdir()) == [tmp_path / FILE_NAME]


def start_on(data, *before):
    arguments = [*before, *SCOPA_LEARN, "--no-browser", "--port", "0", "--data-dir", data]
    result = subprocess.run(arguments, capture_output=True, text=True, timeout=120, check=False)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    return result.stderr


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (spoil_a_table, "is damaged. It has been left as it is"),
        (lambda file: run_sql(file, "UPDATE alembic_version SET version_num = '9999'"), "newer Scopa Learn"),
    ],
    ids=["damaged within", "newer"],
)
def test_the_app_does_not_start_on_a_file_that_it_could_harm(data, spoil, cause):
    spoil(data / FILE_NAME)
    before = files_in(data)
    assert (cause in start_on(data), files_in(data)) == (True, before)


@linux_only
@pytest.mark.parametrize("name", [".", FILE_NAME], ids=["folder", "file"])
def test_the_app_does_not_start_where_it_could_not_save(data, name):
    before = (data / FILE_NAME).read_bytes()
    (data / name).chmod(0o555)
    assert "read-only" in start_on(data, *HEEDING_PERMISSIONS)
    assert (data / FILE_NAME).read_bytes() == before
