"""Deleting rows with everything that depends on them."""

from sqlalchemy import ColumnElement, Connection, Table, case, delete, insert, null, select

from scopa_learn.store.schema.classes import classes, deletions, pupils
from scopa_learn.store.schema.games import game_log, games, live_tables
from scopa_learn.store.schema.learning import learners

HAS_DELETED = "has_deleted"  # set in a connection's `info` when `deletions` has new rows


def delete_whole(connection: Connection, table: Table, rows: ColumnElement[bool]) -> None:
    """Delete rows, and first whatever refers to them. Following the keys means that no table is forgotten."""
    if connection.dialect.name == "sqlite":  # the app makes no copies of any other database
        _note_for_the_copies(connection, table, rows)
    for other in table.metadata.tables.values():
        for key in other.foreign_keys:
            if key.references(table):
                delete_whole(connection, other, key.parent.in_(select(key.column).where(rows)))
    if table.name in (games.name, live_tables.name) and "log_id" in table.c:  # an old copy has no such column
        _delete_logs(connection, table, rows)
    connection.execute(delete(table).where(rows))


def _delete_logs(connection: Connection, table: Table, rows: ColumnElement[bool]) -> None:
    """Delete the logs that only these games, or only these live tables, read."""
    others = live_tables if table.name == games.name else games
    read = select(table.c.log_id)
    unread = read.where(rows).except_(read.where(~rows), select(others.c.log_id))
    connection.execute(delete(game_log).where(game_log.c.log_id.in_(unread)))


def _note_for_the_copies(connection: Connection, table: Table, rows: ColumnElement[bool]) -> None:
    """Note who is deleted, so that `sqlite/copies.py` deletes them from the copies afterwards."""
    if table is classes:
        gone = select(classes.c.code, null(), null())
    elif table is learners:
        name = case((classes.c.code.is_(None), learners.c.name))
        gone = select(classes.c.code, learners.c.id, name).outerjoin_from(learners, pupils).outerjoin(classes)
    else:
        return
    connection.execute(insert(deletions).from_select(["class_code", "learner", "name"], gone.where(rows)))
    connection.info[HAS_DELETED] = True
