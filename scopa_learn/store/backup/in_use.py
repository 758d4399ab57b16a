"""Backups as a page makes and restores them: as bytes, while the app runs, and never a notebook."""

from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, func, select

from scopa_learn.store.backup import archive
from scopa_learn.store.backup.folder import SQLITE_MARK, back_up, in_plain_words, make_ready
from scopa_learn.store.database import FILE_NAME, Database
from scopa_learn.store.profiles import Profiles
from scopa_learn.store.schema.classes import classes
from scopa_learn.store.schema.games import games
from scopa_learn.store.schema.learning import lessons_done
from scopa_learn.store.sqlite.file import (
    BACKUPS,
    continue_ids,
    copy_database,
    overwrite_database,
    place_to_keep,
    start_edition,
)

MOST_PACKED = 10_000_000
MOST_UNPACKED = 50_000_000  # a phone holds several copies of it in memory


@dataclass(frozen=True, slots=True)
class Holdings:
    """What a database holds, by which a learner can tell it from another."""

    profiles: list[str]
    matches: int
    stars: int
    classes: int


@dataclass(frozen=True, slots=True)
class CheckedBackup:
    """A sound database in today's format. `notebooks` counts the files that were left in its archive."""

    database: bytes
    holdings: Holdings
    notebooks: int = 0


def holdings_of(folder: Path) -> Holdings:
    """What the database in `folder` holds."""

    def count(connection: Connection) -> tuple[int, int, int]:
        return (
            connection.scalar(select(func.count()).select_from(games)) or 0,
            connection.scalar(select(func.sum(lessons_done.c.stars))) or 0,
            connection.scalar(select(func.count()).select_from(classes)) or 0,
        )

    with closing(Database(folder)) as database:
        return Holdings([profile.label for profile in Profiles(database).all()], *database.read(count))


def backup_of(folder: Path) -> bytes:
    """The file that `scopa-learn backup` would write."""
    with in_plain_words(folder / FILE_NAME), TemporaryDirectory() as scratch:
        back_up(folder, target := Path(scratch, "backup"))
        return target.read_bytes()


def check_upload(data: bytes) -> CheckedBackup:
    """Check and migrate an archive or a bare database, or raise a `StoreError` that says what is wrong."""
    if len(data) > MOST_PACKED:
        raise archive.too_large_for_a_page()
    if data.startswith(SQLITE_MARK):
        return _check(data, 0)
    return _check(*archive.read_database(BytesIO(data), MOST_UNPACKED))


def check_copy(copy: Path) -> CheckedBackup:
    """The same, for one of `copies_set_aside`."""
    with in_plain_words(copy), TemporaryDirectory() as scratch:
        copy_database(copy, whole := Path(scratch, FILE_NAME))  # with its log
        return _check(whole.read_bytes(), 0)


def copies_set_aside(folder: Path) -> list[tuple[datetime, Path]]:
    """The databases that restoring has replaced, each with when, the latest first."""
    copies = sorted(folder.glob(f"{BACKUPS}/????-??-??-??????-before-restore*/{FILE_NAME}"), reverse=True)
    return [
        (datetime.strptime(copy.parent.name[:17], "%Y-%m-%d-%H%M%S").astimezone(), copy) for copy in copies
    ]


def restore_in_use(backup: CheckedBackup, folder: Path) -> None:
    """Set a copy of the folder's database aside, and then give it the contents of `backup`."""
    database = folder / FILE_NAME
    with in_plain_words(database), TemporaryDirectory() as scratch:
        (new := Path(scratch, FILE_NAME)).write_bytes(backup.database)
        continue_ids(database, new)
        (aside := place_to_keep(folder, "before-restore")).mkdir()
        copy_database(database, aside / FILE_NAME)
        overwrite_database(new, database)


def _check(database: bytes, notebooks: int) -> CheckedBackup:
    with TemporaryDirectory() as scratch, in_plain_words(path := Path(scratch, FILE_NAME)):
        path.write_bytes(database)
        make_ready(path.parent)
        holdings = holdings_of(path.parent)
        if not holdings.profiles or not all(isinstance(name, str) for name in holdings.profiles):
            raise archive.not_a_backup()
        start_edition(path)
        return CheckedBackup(path.read_bytes(), holdings, notebooks)
