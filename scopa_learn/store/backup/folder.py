"""Backing up a data folder, and restoring one. Neither ever writes over anything."""

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import select

from scopa_learn import paths
from scopa_learn.i18n import _
from scopa_learn.store.backup import archive
from scopa_learn.store.database import FILE_NAME, Database, StoreError
from scopa_learn.store.schema import OLDEST_FORMAT, REVISION, metadata
from scopa_learn.store.sqlite import failures
from scopa_learn.store.sqlite.file import (
    BACKUPS,
    continue_ids,
    copy_database,
    files_of,
    format_of,
    is_in_use,
    is_sound,
    is_writable,
)
from scopa_learn.store.sqlite.swapping import swap, undo_unfinished_swap

_SCRATCH = ".scopa-"
_ABANDONED_SECONDS = 3600
SQLITE_MARK = b"SQLite format 3\0"


def require_usable(folder: Path) -> None:
    """Refuse a database that is read-only or damaged. Opening it would notice neither."""
    database = folder / FILE_NAME
    with in_plain_words(database):
        _clear_up(folder)
        if not paths.database_url() and database.is_file():
            if not is_writable(database):
                raise StoreError(failures.read_only(database))
            if not is_sound(database):  # writing would spread the damage
                raise StoreError(failures.damaged(database))


def back_up(folder: Path, target: Path) -> None:
    """Write the database and the notebooks to a new file. The app may be running."""
    _require_sqlite()
    database = folder / FILE_NAME
    with in_plain_words(database):
        _clear_up(folder)
        if os.path.lexists(target):
            raise StoreError(_("{file} is there already. Choose a new name.").format(file=target))
        if not target.parent.is_dir():
            raise StoreError(_("There is no folder {folder}.").format(folder=target.parent))
        files = dict(_notebooks(paths.working_copy_dir(folder), archive.NOTEBOOKS, set()))
        if not files and not database.exists():
            raise StoreError(_("There is nothing to back up in {folder}.").format(folder=folder))
        if database.exists() and not is_sound(database):
            raise StoreError(failures.damaged(database))
        with _scratch(target.parent) as scratch:
            if database.exists():
                files[FILE_NAME] = scratch / FILE_NAME
                copy_database(database, files[FILE_NAME])
            draft = scratch / "backup"
            draft.touch(0o600)  # it has pupils' names and codes
            archive.write_archive(draft, files)
            _flush(draft)
            draft.rename(target)


def restore(source: Path, folder: Path) -> Path | None:
    """Put an archive, or a bare database, in place. Returns where what it replaced was put, if anything."""
    _require_sqlite()
    database = folder / FILE_NAME
    with in_plain_words(database):
        with source.open("rb") as file:
            is_bare = file.read(len(SQLITE_MARK)) == SQLITE_MARK
        folder.mkdir(parents=True, exist_ok=True)
        _clear_up(folder)
        with _scratch(folder) as scratch:
            if is_bare:
                for ending in ("", "-wal"):  # after a crash, the latest moves are in the log
                    if Path(f"{source}{ending}").exists():
                        shutil.copyfile(f"{source}{ending}", scratch / f"{FILE_NAME}{ending}")
            else:
                archive.unpack_archive(source, scratch)
            names = [archive.NOTEBOOKS] if (scratch / archive.NOTEBOOKS).exists() else []
            if (scratch / FILE_NAME).exists():
                make_ready(scratch)
                continue_ids(database, scratch / FILE_NAME)
                names += [file.name for file in files_of(database)]
            for path in filter(Path.is_file, scratch.rglob("*")):
                _flush(path)
            if database.exists() and is_in_use(database):
                raise StoreError(_("Scopa Learn is running on this data. Stop it, then try again."))
            return swap(names, scratch, folder)


def _clear_up(folder: Path) -> None:
    """Undo and delete what a killed command left, which would keep pupils' names for ever."""
    undo_unfinished_swap(folder)
    with suppress(OSError):
        for draft in [*folder.glob(f"{_SCRATCH}*"), *folder.glob(f"{BACKUPS}/.*.new*")]:
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                (shutil.rmtree if draft.is_dir() else os.unlink)(draft)


def make_ready(scratch: Path) -> None:
    """Check and migrate a database before it replaces one that works."""
    path = scratch / FILE_NAME
    if not is_sound(path) or not (revision := format_of(path)) or not revision.isdecimal():
        raise archive.not_a_backup()
    if revision > REVISION:
        raise archive.from_a_newer_version()
    if revision < OLDEST_FORMAT:
        raise StoreError(_("That backup is from before Scopa Learn's first release, and cannot be restored."))
    try:
        with closing(Database(scratch)) as database, database.reading() as connection:
            for table in metadata.tables.values():
                connection.execute(select(table).limit(1)).all()
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except StoreError as error:
        cause = getattr(error.__cause__, "orig", error.__cause__)
        if isinstance(cause, OSError) or failures.is_the_disk(cause):
            raise
        raise archive.not_a_backup() from error
    except (LookupError, ValueError, TypeError) as error:  # rows that the app never wrote
        raise archive.not_a_backup() from error


def _notebooks(folder: Path, name: str, above: set[Path]) -> Iterator[tuple[str, Path]]:
    """Each file of `folder` with its name in a backup. Links are followed: lessons may be kept elsewhere."""
    if folder.is_dir() and folder.resolve() not in above:
        for path in sorted(folder.iterdir()):
            if path.is_file():
                yield f"{name}/{path.name}", path
            elif path.name != ".ipynb_checkpoints":
                yield from _notebooks(path, f"{name}/{path.name}", {*above, folder.resolve()})


def _require_sqlite() -> None:
    if paths.database_url():
        text = _("The data is in PostgreSQL, since {variable} is set. Use pg_dump and pg_restore for it.")
        raise StoreError(text.format(variable=paths.DATABASE_VARIABLE))


def _flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    """A temporary folder inside `folder`, so that what is finished is moved there in one step."""
    try:
        scratch = tempfile.TemporaryDirectory(prefix=_SCRATCH, dir=folder, ignore_cleanup_errors=True)
    except OSError as error:
        text = _("Cannot write to {folder}: {reason}.")
        raise StoreError(text.format(folder=folder, reason=error.strerror)) from error
    with scratch as name:
        yield Path(name)


@contextmanager
def in_plain_words(database: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise StoreError(failures.explain(error, database)) from error
    except OSError as error:
        if error.filename is None:  # only a read or a write of an open file names none
            raise StoreError(failures.disk_full()) from error
        text = _("Cannot use {file}: {reason}.")
        raise StoreError(text.format(file=error.filename, reason=error.strerror)) from error
