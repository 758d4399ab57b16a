"""The SQLite file as a whole: whether it is sound, whether it is in use, and a copy of it."""

import os
import re
import secrets
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from scopa_learn.store.sqlite.failures import result_code

BACKUPS = "backups"  # in the data folder
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}


def files_of(database: Path) -> list[Path]:
    """The file and its logs. A log that was left beside another database would be replayed into it."""
    return [Path(f"{database}{ending}") for ending in ("", "-wal", "-shm", "-journal")]


def copy_database(source: Path, target: Path) -> None:
    """Copy the database as it stands at one moment, even while it is in use. A failure leaves no copy."""
    draft = target.with_name(f".{target.name}.new")
    try:
        with closing(_connect(source)) as original, closing(sqlite3.connect(draft)) as copy:
            # A lock raises here, where the copying would wait for it for ever.
            original.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
            original.backup(copy)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def overwrite_database(source: Path, target: Path) -> None:
    """Make `target` a copy of `source` in one transaction, even while it is in use."""

    def give_up_if_locked(status: int, _remaining: int, _total: int) -> None:
        if status in {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED}:  # or the copying would wait for ever
            error = sqlite3.OperationalError()
            error.sqlite_errorcode = status
            raise error

    with closing(_connect(source)) as new, closing(_connect(target)) as old:
        new.backup(old, progress=give_up_if_locked)


def start_edition(path: Path) -> None:
    """Mark a database as other than the one that any open page has read. See `Database.pin_edition`."""
    with closing(_connect(path)) as connection:
        connection.execute(f"PRAGMA user_version = {secrets.randbits(31)}")


def fold_in_log(path: Path) -> None:
    """Move the write-ahead log into the file, so that a copy of the file alone has the latest moves.

    SQLite does so when its last connection closes, but kernels are ended with theirs open.
    """
    # On a failure nothing is lost: the log stays, and is read with the file.
    with (
        suppress(OSError, UnicodeDecodeError, sqlite3.Error),
        closing(_connect(path, patience=0)) as database,
    ):
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def is_sound(path: Path) -> bool:
    """Whether every page is undamaged. A failure that is not damage, such as a lock, is raised."""
    try:
        with closing(_connect(path)) as connection:
            return bool(connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except UnicodeDecodeError:  # SQLite quoted the damage in its message
        return False
    except sqlite3.Error as error:
        if result_code(error) in {*_DAMAGE, sqlite3.SQLITE_ERROR}:  # the last for a spoilt header
            return False
        raise


def is_writable(path: Path) -> bool:
    return os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)  # the log is made beside it


def is_in_use(path: Path) -> bool:
    """Whether any program has it open. With write-ahead logging, even an idle one holds a lock."""
    try:
        with closing(_connect(path, patience=0.5)) as connection:
            connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
    except (sqlite3.Error, UnicodeDecodeError) as error:
        return result_code(error) == sqlite3.SQLITE_BUSY
    return False


def format_of(path: Path) -> str | None:
    """Its format, or None if Scopa Learn did not make it: its own have no triggers and no views."""
    with closing(_connect(path)) as connection:
        schema = connection.execute("SELECT type, name FROM sqlite_master").fetchall()
        if ("table", "alembic_version") not in schema or {"trigger", "view"} & {kind for kind, _ in schema}:
            return None
        row = connection.execute("SELECT * FROM alembic_version").fetchone()
    return str(row[0]) if row else None


def continue_ids(replaced: Path, restored: Path) -> None:
    """Never use an id of `replaced` again, or deleting a new pupil would delete an old one there."""
    last = 0
    with suppress(OSError, UnicodeDecodeError, sqlite3.Error), closing(_connect(replaced)) as old:  # damaged
        (last,) = old.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = 'learners'").fetchone()
    with closing(_connect(restored)) as new, new:
        new.execute("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'learners'", [last or 0])


def place_to_keep(folder: Path, label: str, suffix: str = "") -> Path:
    """A dated name among the data folder's backups that nothing has yet."""
    (folder / BACKUPS).mkdir(exist_ok=True)
    stem = f"{datetime.now().astimezone():%Y-%m-%d-%H%M%S}-{label}"
    names = (f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for name in names if not (path := folder / BACKUPS / name).exists())


def _connect(path: Path, patience: float = 3) -> sqlite3.Connection:
    path.stat()  # connecting would make a file that is missing
    if not is_writable(path) and not Path(f"{path}-wal").exists():  # else even reading would make a log
        # A Windows share's server belongs in the path: SQLite refuses a URI that names a host.
        uri = re.sub("^file://(?=[^/])", "file:////", path.absolute().as_uri())
        return sqlite3.connect(f"{uri}?immutable=1", uri=True)
    return sqlite3.connect(path, timeout=patience)
