"""Giving one learner everything that was another's, when the two turn out to be one person."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Column, Connection, Row, Table, and_, delete, func, select, update

from scopa_learn.i18n import _
from scopa_learn.store.attempts import sort_out_merged
from scopa_learn.store.database import StoreError
from scopa_learn.store.deleting import delete_whole
from scopa_learn.store.schema import metadata
from scopa_learn.store.schema.classes import logins
from scopa_learn.store.schema.games import live_tables, table_seats
from scopa_learn.store.schema.learning import learners
from scopa_learn.store.schema.tournaments import tournament_games, tournament_players, tournaments
from scopa_learn.store.tables.live_table import TableState

# Where both have a row and only one can stay, it is the greater by this measure.
# In a tie, and in any other table, it is that of the learner who is kept.
_MERIT: dict[str, Callable[[Row[Any]], Any]] = {
    "lessons_done": lambda row: row.stars,
    "memory": lambda row: row.reviewed,
    "question_answers": lambda row: bool(row.is_right),
    "work": lambda row: row.at,
}


def merge_learners(connection: Connection, kept: int, merged: int) -> None:
    """Move all that is `merged`'s to `kept`, and delete `merged`. Following the keys forgets no table."""
    _require_free(connection, kept, merged)
    _leave_shared_tournaments(connection, kept, merged)
    for column in _references():
        for key in _unique_keys(column):
            _settle_clashes(connection, column, key, kept, merged)
        connection.execute(update(column.table).where(column == merged).values({column: kept}))
    delete_whole(connection, learners, learners.c.id == merged)
    sort_out_merged(connection, kept)


def _require_free(connection: Connection, kept: int, merged: int) -> None:
    if len(connection.execute(select(logins).where(logins.c.learner_id.in_((kept, merged)))).all()) == 2:
        raise StoreError(_("These two sign in as different users. Reset one of them, and then merge."))
    seats = select(table_seats).join(live_tables).where(live_tables.c.state == TableState.OPEN)
    if connection.execute(seats.where(table_seats.c.learner_id == merged)).first():
        raise StoreError(_("One of the two is playing at a table. Merge them when it is over."))


def _leave_shared_tournaments(connection: Connection, kept: int, merged: int) -> None:
    """Where both were in a tournament, keep only the place from which more games were played."""
    query = select(tournament_players, tournaments.c.finished).join(tournaments)
    entries = defaultdict[int, list[Row[Any]]](list)
    for entry in connection.execute(query.where(tournament_players.c.learner_id.in_((kept, merged)))):
        entries[entry.tournament_id].append(entry)

    def merit(entry: Row[Any]) -> tuple[int, bool]:
        games = tournament_games.c
        played = select(func.count()).where(
            games.tournament_id == entry.tournament_id,
            (games.first == entry.team) | (games.second == entry.team),
            games.first_score.is_not(None),
        )
        return connection.execute(played).scalar_one(), entry.learner_id == kept

    for tournament_id, both in entries.items():
        if len(both) == 2:
            if not both[0].finished:
                raise StoreError(_("Both are in the tournament. Merge them when it is finished."))
            lesser = {"tournament_id": tournament_id, "learner_id": min(both, key=merit).learner_id}
            connection.execute(delete(tournament_players).filter_by(**lesser))


def _references() -> Iterator[Column[Any]]:
    for table in metadata.tables.values():
        yield from (key.parent for key in table.foreign_keys if key.references(learners))


def _unique_keys(column: Column[Any]) -> Iterator[list[str]]:
    """For each rule of uniqueness that involves the column, the names of its other columns."""
    table: Table = column.table
    rules = [
        rule for rule in table.constraints if isinstance(rule, sa.PrimaryKeyConstraint | sa.UniqueConstraint)
    ]
    for columns in (rule.columns for rule in [*rules, *(index for index in table.indexes if index.unique)]):
        if column.name in columns:
            yield [other.name for other in columns if other is not column]


def _settle_clashes(
    connection: Connection, column: Column[Any], key: list[str], kept: int, merged: int
) -> None:
    def rows_of(learner_id: int) -> dict[tuple[object, ...], Row[Any]]:
        rows = connection.execute(select(table).where(column == learner_id))
        return {tuple(row._mapping[name] for name in key): row for row in rows}

    table: Table = column.table
    ours, theirs, merit = rows_of(kept), rows_of(merged), _MERIT.get(table.name, lambda row: 0)
    for clash in ours.keys() & theirs.keys():
        lesser = min(theirs[clash], ours[clash], key=merit)
        delete_whole(connection, table, and_(*(part == lesser._mapping[part] for part in table.primary_key)))
