"""Opening the database, bringing it up to date, and putting its failures into plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, Insert, create_engine, delete, event, inspect, select, text
from sqlalchemy.exc import DBAPIError

from scopa_learn.i18n import _
from scopa_learn.paths import DATABASE_VARIABLE, database_url
from scopa_learn.store import failures, postgresql
from scopa_learn.store.copies import forget_deleted
from scopa_learn.store.deleting import HAS_DELETED
from scopa_learn.store.schema import REVISION
from scopa_learn.store.schema.classes import deletions
from scopa_learn.store.schema.learning import learners
from scopa_learn.store.sqlite_file import copy_database, fold_in_log, place_to_keep
from scopa_learn.store.swapping import undo_unfinished_swap

FILE_NAME = "scopa-learn.sqlite3"
LOCK_WAIT_SECONDS = 3
OLDEST_SQLITE = (3, 30)  # for NULLS LAST


class StoreError(Exception):
    """Something could not be read or saved. The message is fit to show to a learner."""


class ProfileGone(StoreError):
    def __init__(self) -> None:
        super().__init__(_("This profile has been deleted in another tab."))


class Database:
    """The SQLite file in `folder`, unless the environment names a PostgreSQL database."""

    def __init__(self, folder: Path, *, stay_connected: bool = True) -> None:
        self.is_file = not database_url()
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
            undo_unfinished_swap(folder)  # or a new, empty database would take the place of the real one
        except OSError as error:
            raise StoreError(
                _("The data folder {folder} cannot be used: {cause}.").format(
                    folder=folder, cause=error.strerror
                )
            ) from error
        self._engine = _open_file(self.path) if self.is_file else _open_postgresql(stay_connected)
        try:
            self._bring_up_to_date()
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            if not self.is_file:
                postgresql.log_failure(str(error.orig))
                raise StoreError(
                    _("The school's database cannot be used just now. Try again soon.")
                ) from error
            raise StoreError(failures.explain(error.orig, self.path)) from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction that holds the write lock from the start, so what it reads stays true."""
        with self.reading() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_file else postgresql.BEGIN_WRITING)
            yield connection
            connection.commit()
            has_deleted = connection.info.pop(HAS_DELETED, False)
        if has_deleted:
            with suppress(StoreError):  # the deletion itself is done, and the next start tries again
                self.finish_deleting()

    def finish_deleting(self) -> None:
        """Take those who have been deleted out of the copies in the data folder, and out of the log."""
        with self.reading() as connection:
            due = connection.execute(select(deletions)).all()
        if due and forget_deleted(self.path, due):
            with self.writing() as connection:
                connection.execute(delete(deletions).where(deletions.c.id.in_([each.id for each in due])))
            fold_in_log(self.path)

    @contextmanager
    def writing_for(self, learner_id: int) -> Iterator[Connection]:
        """As `writing`, for a learner whom another tab may have deleted."""
        with self.writing() as connection:
            if connection.scalar(select(learners.c.id).where(learners.c.id == learner_id)) is None:
                raise ProfileGone
            yield connection

    def _bring_up_to_date(self) -> None:
        with self.reading() as connection:
            if _revision(connection) == REVISION:
                return
        # Alembic costs a learner's kernel time and memory, and the server has nearly always run it already.
        from alembic.command import upgrade
        from alembic.config import Config
        from alembic.script import ScriptDirectory

        config = Config()
        config.set_main_option("script_location", "scopa_learn.store:migrations")
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        with self.writing() as connection:
            if _revision(connection) not in {None, *known}:
                raise StoreError(
                    _("{path} was saved by a newer Scopa Learn. Update Scopa Learn to open it.").format(
                        path=self.path if self.is_file else self._engine.url.database
                    )
                )
            if self.is_file and (old := _revision(connection)) not in {None, REVISION}:
                _keep_a_copy(self.path, f"format-{old}")
            config.attributes["connection"] = connection
            upgrade(config, REVISION)
        if self.is_file:
            with self.reading() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")  # readers never wait for a writer


def new_id(connection: Connection, row: Insert) -> int:
    """Insert one row and return its id. RETURNING would need SQLite 3.35, which some systems lack."""
    key = connection.execute(row).inserted_primary_key
    assert key
    return int(key[0])


def _keep_a_copy(path: Path, label: str) -> None:
    try:
        copy_database(path, place_to_keep(path.parent, label, path.suffix))
    except (OSError, sqlite3.Error) as error:
        cause = f"{error.strerror}." if isinstance(error, OSError) else failures.explain(error, path)
        text = _("{path} must be backed up before this version can open it, and that failed. {cause}")
        raise StoreError(text.format(path=path, cause=cause)) from error


def _open_file(path: Path) -> Engine:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        problem = _(
            "Scopa Learn needs SQLite {needed} or newer, and this Python has {found}. Install a newer Python."
        )
        raise StoreError(
            problem.format(needed=".".join(map(str, OLDEST_SQLITE)), found=sqlite3.sqlite_version)
        )
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, connect_args={"timeout": LOCK_WAIT_SECONDS})
    event.listen(engine, "connect", _configure)
    return engine


def _open_postgresql(stay_connected: bool) -> Engine:
    if (url := postgresql.read_url(database_url())) is None:
        problem = _("{variable} must look like {example}. In a password, write %40 for @.")
        example = "postgresql://USER:PASSWORD@HOST/DATABASE"
        raise StoreError(problem.format(variable=DATABASE_VARIABLE, example=example))
    try:
        return postgresql.open_engine(url, stay_connected=stay_connected)
    except ImportError as error:
        problem = _("PostgreSQL needs a driver. Install Scopa Learn with its {extra} extra.")
        raise StoreError(problem.format(extra="[postgresql]")) from error


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `writing` begins transactions itself, so they cover migrations too
    connection.execute("PRAGMA foreign_keys = ON")
    # Or a deleted name would stay in the file, and in backups.
    connection.execute("PRAGMA secure_delete = ON")


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision
