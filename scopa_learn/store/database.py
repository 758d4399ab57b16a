"""Opening the database, bringing it up to date, and running queries on it."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from sqlalchemy import Connection, Engine, Executable, delete, select, update
from sqlalchemy.exc import DBAPIError

from scopa_learn.i18n import _
from scopa_learn.paths import DATABASE_VARIABLE, database_url
from scopa_learn.store import postgresql
from scopa_learn.store.deleting import HAS_DELETED
from scopa_learn.store.schema import OLDEST_FORMAT, REVISION
from scopa_learn.store.schema.classes import classes, deletions
from scopa_learn.store.schema.learning import learners
from scopa_learn.store.sqlite import failures
from scopa_learn.store.sqlite.copies import forget_deleted
from scopa_learn.store.sqlite.file import copy_database, fold_in_log, place_to_keep
from scopa_learn.store.sqlite.swapping import undo_unfinished_swap

FILE_NAME = "scopa-learn.sqlite3"
LOCK_WAIT_SECONDS = 3
OLDEST_SQLITE = (3, 30)  # for NULLS LAST
P = ParamSpec("P")
T = TypeVar("T")


class StoreError(Exception):
    """Something could not be read or saved. The message is fit to show to a learner."""


class OutOfDate(StoreError):
    """Another page has written to this game since it was loaded."""


class DamagedGame(StoreError):
    """A saved game's log cannot be replayed."""


class ProfileGone(StoreError):
    def __init__(self) -> None:
        super().__init__(_("This profile has been deleted in another tab."))


class Database:
    """The SQLite file in `folder`, unless the environment names a PostgreSQL database."""

    def __init__(self, folder: Path, *, stay_connected: bool = True) -> None:
        self.is_file = not database_url()
        self.path = folder / FILE_NAME
        self._edition: int | None = None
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

    def pin_edition(self) -> None:
        """Refuse to write if a backup is restored from now on: the ids that a page holds would be others'."""
        if self.is_file:
            self._edition = self.read(_edition)

    def rows(self, query: Executable, **parameters: object) -> Sequence[Any]:
        with self.reading() as connection:
            return connection.execute(query, parameters).all()

    def row(self, query: Executable, **parameters: object) -> Any:
        """The first row, or None."""
        return next(iter(self.rows(query, **parameters)), None)

    def values(self, query: Executable) -> list[Any]:
        """The first column of each row."""
        return [row[0] for row in self.rows(query)]

    def value(self, query: Executable, **parameters: object) -> Any:
        """The first column of the first row, or None."""
        return next((row[0] for row in self.rows(query, **parameters)), None)

    def read(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The result of a function that takes a connection first, and that transactions use too."""
        with self.reading() as connection:
            return query(connection, *args, **kwargs)

    def write(self, statement: Executable) -> None:
        with self.writing() as connection:
            connection.execute(statement)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A connection whose failures are raised as a `StoreError`, in plain words."""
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
            if self._edition is not None and self._edition != _edition(connection):
                raise StoreError(
                    _("A backup has been restored in another tab. Reload this page to carry on.")
                )
            yield connection
            connection.commit()
            has_deleted = connection.info.pop(HAS_DELETED, False)
        if has_deleted:
            with suppress(StoreError):  # the deletion itself is done, and the next start tries again
                self.finish_deleting()

    def finish_deleting(self) -> None:
        """Take those who have been deleted out of the copies in the data folder, and out of the log."""
        due = self.rows(select(deletions))
        if due and forget_deleted(self.path, due):
            self.write(delete(deletions).where(deletions.c.id.in_([each.id for each in due])))
            fold_in_log(self.path)

    @contextmanager
    def writing_for(self, learner_id: int) -> Iterator[Connection]:
        """As `writing`, for a learner whom another tab may have deleted."""
        with self.writing() as connection:
            if connection.scalar(select(learners.c.id).where(learners.c.id == learner_id)) is None:
                raise ProfileGone
            yield connection

    @contextmanager
    def writing_for_class(self, class_id: int) -> Iterator[Connection]:
        """As `writing`, for a change that a class's pages should show."""
        with self.writing() as connection:
            tell_class(connection, class_id)
            yield connection

    def _bring_up_to_date(self) -> None:
        if self.read(_revision) == REVISION:
            return
        with self.writing() as connection:
            if (old := _revision(connection)) not in {None, REVISION}:
                self._require_known(str(old))
                if self.is_file:
                    _keep_a_copy(self.path, f"format-{old}")
            _migrate(connection)
        if self.is_file:
            with self.reading() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")  # readers never wait for a writer

    def _require_known(self, revision: str) -> None:
        where = self.path if self.is_file else self._engine.url.database
        if revision > REVISION:
            text = _("{path} was saved by a newer Scopa Learn. Update Scopa Learn to open it.")
            raise StoreError(text.format(path=where))
        if revision < OLDEST_FORMAT:
            text = _(
                "{path} was saved by a Scopa Learn from before its first release, and cannot be opened. "
                "It has been left as it is. Move it away to start afresh."
            )
            raise StoreError(text.format(path=where))


class Queries:
    """The queries of one subject, such as classes."""

    def __init__(self, database: Database) -> None:
        self._database = database


class LearnerQueries(Queries):
    """Queries that reach only one learner's rows."""

    def __init__(self, database: Database, learner_id: int) -> None:
        super().__init__(database)
        self._learner_id, self._own = learner_id, {"learner_id": learner_id}

    def _writing(self) -> AbstractContextManager[Connection]:
        return self._database.writing_for(self._learner_id)


def tell_class(connection: Connection, class_id: int, **values: object) -> None:
    """Raise the counter that a class's pages poll, and set any other `values`. Refuses a deleted class."""
    row = update(classes).filter_by(id=class_id).values(changes=classes.c.changes + 1, **values)
    if not connection.execute(row).rowcount:
        raise StoreError(_("This class has been deleted."))


def put(connection: Connection, table: sa.Table, key: Mapping[str, object], **values: object) -> None:
    """Write a row, in place of the one that has this `key` if there is one."""
    connection.execute(delete(table).filter_by(**key))
    connection.execute(sa.insert(table), {**key, **values})


def new_id(connection: Connection, row: sa.Insert) -> int:
    """Insert one row and return its id. RETURNING would need SQLite 3.35, which some systems lack."""
    key = connection.execute(row).inserted_primary_key
    assert key
    return int(key[0])


def write_empty_database(path: Path) -> None:
    """Make the SQLite file that a new learner starts with, whatever database the environment names."""
    engine = _open_file(path)
    with engine.begin() as connection:
        _migrate(connection)
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    engine.dispose()


def _migrate(connection: Connection) -> None:
    # Alembic costs a learner's kernel time and memory, and the server has nearly always run it already.
    from alembic.command import upgrade
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", "scopa_learn.store:migrations")
    config.attributes["connection"] = connection
    upgrade(config, REVISION)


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
    url = sa.URL.create("sqlite", database=str(path))
    engine = sa.create_engine(url, connect_args={"timeout": LOCK_WAIT_SECONDS})
    sa.event.listen(engine, "connect", _configure)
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


def _edition(connection: Connection) -> int:
    return int(connection.exec_driver_sql("PRAGMA user_version").scalar_one())


def _revision(connection: Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    return revision
