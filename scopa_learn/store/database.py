"""Opening the SQLite file, bringing it up to date, and putting its failures into plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event, inspect, select, text
from sqlalchemy.exc import DBAPIError

from scopa_learn.i18n import _
from scopa_learn.store.schema import REVISION
from scopa_learn.store.schema.learning import learners

FILE_NAME = "scopa-learn.sqlite3"
LOCK_WAIT_SECONDS = 3


class StoreError(Exception):
    """Something could not be read or saved. The message is fit to show to a learner."""


class ProfileGone(StoreError):
    def __init__(self) -> None:
        super().__init__(_("This profile has been deleted in another tab."))


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StoreError(
                _("The data folder {folder} cannot be used: {cause}.").format(
                    folder=folder, cause=error.strerror
                )
            ) from error
        url = URL.create("sqlite", database=str(self.path))
        self._engine = create_engine(url, connect_args={"timeout": LOCK_WAIT_SECONDS})
        event.listen(self._engine, "connect", _configure)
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
            raise StoreError(
                _("Your saved games and progress in {path} cannot be read or written: {cause}.").format(
                    path=self.path, cause=error.orig
                )
            ) from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction that holds the write lock from the start, so what it reads stays true."""
        with self.reading() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()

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
                        path=self.path
                    )
                )
            config.attributes["connection"] = connection
            upgrade(config, REVISION)
        with self.reading() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")  # readers then never wait for a writer


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `writing` begins transactions itself, so they cover migrations too
    connection.execute("PRAGMA foreign_keys = ON")


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision
