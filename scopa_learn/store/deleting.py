"""Deleting rows with everything that depends on them."""

from sqlalchemy import ColumnElement, Connection, Table, delete, select

from scopa_learn.store.schema import metadata


def delete_whole(connection: Connection, table: Table, rows: ColumnElement[bool]) -> None:
    """Delete rows, and first whatever refers to them. Following the keys means that no table is forgotten."""
    for other in metadata.tables.values():
        for key in other.foreign_keys:
            if key.references(table):
                delete_whole(connection, other, key.parent.in_(select(key.column).where(rows)))
    connection.execute(delete(table).where(rows))
