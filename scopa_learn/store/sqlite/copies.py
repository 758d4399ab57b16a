"""Deleting people from the copies of the database that the app has made by itself."""

import sqlite3
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, MetaData, NullPool, Row, create_engine, select
from sqlalchemy.exc import SQLAlchemyError

from scopa_learn.store.deleting import delete_whole
from scopa_learn.store.schema import OLDEST_FORMAT
from scopa_learn.store.sqlite.file import BACKUPS, files_of, format_of, is_sound

# A damaged copy cannot be edited, and may hold work that is nowhere else. It goes so long after a deletion.
GRACE = timedelta(days=30)


def forget_deleted(database: Path, deletions: Sequence[Row[Any]]) -> bool:
    """Apply rows of `deletions` to each copy of `database`. False if one has to be tried again."""
    kept = database.parent / BACKUPS
    is_overdue = datetime.now(UTC) - min(each.at for each in deletions) > GRACE
    copies = [*kept.glob(f"*-format-*{database.suffix}"), *kept.glob(f"*-before-restore*/{database.name}")]
    is_done = True
    for copy in copies:
        try:
            if is_sound(copy):
                _delete_from(copy, deletions)
            elif is_overdue:
                for file in files_of(copy):
                    file.unlink(missing_ok=True)
            else:
                is_done = False
        except (OSError, sqlite3.Error, SQLAlchemyError):  # locked, read-only, or the disk is full
            is_done = False
    return is_done


def _delete_from(copy: Path, deletions: Sequence[Row[Any]]) -> None:
    if (format_of(copy) or "") < OLDEST_FORMAT:
        return
    with create_engine(URL.create("sqlite", database=str(copy)), poolclass=NullPool).connect() as connection:
        schema = MetaData()  # of the copy's own format
        schema.reflect(connection)
        for deletion in deletions:
            _delete(connection, schema, deletion)
        connection.commit()
        connection.exec_driver_sql("VACUUM")  # or the names would stay in unused pages


def _delete(connection: Connection, schema: MetaData, deletion: Row[Any]) -> None:
    """Apply one deletion. The copy may be of other data, so a name or a class's code must match too."""
    learners, pupils, classes = (schema.tables[name] for name in ("learners", "pupils", "classes"))
    if deletion.name:
        is_profile = (learners.c.id == deletion.learner) & (learners.c.name == deletion.name)
        delete_whole(connection, learners, is_profile)
        return
    its_class = classes.c.code == deletion.class_code
    members = connection.scalars(select(pupils.c.learner_id).join(classes).where(its_class))
    gone = [each for each in members if deletion.learner in {None, each}]
    delete_whole(connection, learners, learners.c.id.in_(gone))
    if deletion.learner is None:
        delete_whole(connection, classes, its_class)
