"""The live tables of a class: opening, finding and closing them."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any, NamedTuple

from sqlalchemy import Connection, insert, or_, select, update

from scopa_learn.game import Rules, write_round
from scopa_learn.i18n import _
from scopa_learn.store.database import Database, Queries, StoreError, new_id, put, tell_class
from scopa_learn.store.game_log import LogEntry, start_log
from scopa_learn.store.schema.classes import pupils
from scopa_learn.store.schema.games import live_tables, table_seats, table_settings
from scopa_learn.store.schema.learning import learners
from scopa_learn.store.tables.live_table import (
    LiveTable,
    TableState,
    TableTerms,
    read_table,
    read_tables,
    update_open_table,
)
from scopa_learn.store.tables.play import TablePlay, deal_for

# Learners in playing order, with None for the computer. The first leads, and partners sit two apart.
Seats = Sequence[int | None]
_NEWEST_FIRST = select(live_tables).order_by(live_tables.c.id.desc())
_SEATED = (
    select(table_seats.c.learner_id)
    .filter_by(has_left=False)
    .join(live_tables)
    .filter_by(state=TableState.OPEN)
)


class OpenedTable(NamedTuple):
    id: int
    number: int  # by which the class knows the table


class Tables(Queries):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self.play = TablePlay(database)

    def open(self, class_id: int, rules: Rules, seats: Seats, **options: Any) -> int:
        """Open one table as `open_table` does, and return its id."""
        with self._database.writing() as connection:
            return open_table(connection, class_id, rules, seats, **options).id

    def open_all(self, class_id: int, plan: Sequence[Seats], *, by_pupil: bool = False) -> list[int]:
        """Open all of these tables by the class's settings, or none. Nobody may be playing already."""
        terms, pupils_open = self.settings(class_id)
        if by_pupil and not pupils_open:
            raise StoreError(_("Only the teacher can open a table now."))
        with self._database.writing_for_class(class_id) as connection:
            if _playing(connection, class_id) & {learner for seats in plan for learner in seats}:
                raise StoreError(_("Someone has just sat down at another table. Choose again."))
            return [_open(connection, class_id, terms, seats, None, by_pupil).id for seats in plan]

    def find(self, class_id: int, table_id: int) -> LiveTable | None:
        return self._database.read(read_table, _NEWEST_FIRST.filter_by(class_id=class_id, id=table_id))

    def of(
        self, class_id: int, state: TableState = TableState.OPEN, limit: int | None = None
    ) -> list[LiveTable]:
        """The class's tables that are in this state, the newest first."""
        query = _NEWEST_FIRST.filter_by(class_id=class_id, state=state).limit(limit)
        return self._database.read(read_tables, query)

    def current(self, class_id: int, learner_id: int) -> LiveTable | None:
        """The newest open table at which this learner has a seat."""
        query = _NEWEST_FIRST.filter_by(class_id=class_id, state=TableState.OPEN).join(table_seats)
        return self._database.read(read_table, query.filter_by(learner_id=learner_id, has_left=False))

    def playing(self, class_id: int) -> set[int]:
        """The learners who have a seat at an open table."""
        return self._database.read(_playing, class_id)

    def close(self, class_id: int, *table_ids: int) -> None:
        with self._database.writing() as connection:
            close_tables(connection, class_id, table_ids)

    def leave(self, table: LiveTable, learner_id: int) -> None:
        """Give a seat to the computer for good. The last to leave closes the table."""
        with self._database.writing_for_class(table.class_id) as connection:
            if update_open_table(connection, table.id):
                seat = update(table_seats).filter_by(table_id=table.id, learner_id=learner_id)
                connection.execute(seat.values(has_left=True))
                is_empty = ~select(table_seats).filter_by(table_id=table.id, has_left=False).exists()
                update_open_table(connection, table.id, is_empty, state=TableState.CLOSED)

    def settings(self, class_id: int) -> tuple[TableTerms, bool]:
        """How the tables to come are played, and whether pupils may open their own."""
        return self._database.read(_settings, class_id)

    def change_settings(self, class_id: int, **changes: object) -> None:
        """Set some columns of the settings. The others keep what any tab has saved."""
        with self._database.writing_for_class(class_id) as connection:
            terms, pupils_open = _settings(connection, class_id)
            row = {"pupils_open": pupils_open, **terms.to_row(), **changes}
            put(connection, table_settings, {"class_id": class_id}, **row)


def open_table(
    connection: Connection,
    class_id: int,
    rules: Rules,
    seats: Seats,
    *,
    hints: bool,
    rounds: int | None = None,
    seed: int | None = None,
) -> OpenedTable:
    """Open one table. The same seed gives the same deals. Anyone at another table is called away from it."""
    tell_class(connection, class_id)
    terms = TableTerms(rules, hints, rounds, _settings(connection, class_id)[0].opponent)
    return _open(connection, class_id, terms, seats, seed, by_pupil=False)


def close_tables(connection: Connection, class_id: int, table_ids: Iterable[int]) -> None:
    """Stop matches before their end. One that has finished stays so."""
    tell_class(connection, class_id)
    for table_id in table_ids:
        update_open_table(connection, table_id, live_tables.c.class_id == class_id, state=TableState.CLOSED)


def _settings(connection: Connection, class_id: int) -> tuple[TableTerms, bool]:
    row = connection.execute(select(table_settings).filter_by(class_id=class_id)).one_or_none()
    return (TableTerms.from_row(row), row.pupils_open) if row else (TableTerms(), False)


def _playing(connection: Connection, class_id: int) -> set[int]:
    return set(connection.scalars(_SEATED.where(live_tables.c.class_id == class_id)))


def _open(
    connection: Connection, class_id: int, terms: TableTerms, seats: Seats, seed: int | None, by_pupil: bool
) -> OpenedTable:
    _check(connection, class_id, terms, seats)
    numbers = select(live_tables.c.number).filter_by(class_id=class_id, state=TableState.OPEN)
    taken = set(connection.scalars(numbers))
    number = next(number for number in count(1) if number not in taken)
    row = insert(live_tables).values(
        class_id=class_id,
        number=number,
        seed=None if seed is None else str(seed),
        by_pupil=by_pupil,
        state=TableState.OPEN,
        log_id=start_log(connection, [(LogEntry.DEAL, write_round(deal_for(terms.rules, seed, 1)))]),
        entries=1,
        round_number=1,
        totals=" ".join("0" * terms.rules.sides),
        **terms.to_row(),
    )
    table_id = new_id(connection, row)
    for player, learner in enumerate(seats):
        if learner is not None:
            seat = {"table_id": table_id, "player": player, "learner_id": learner}
            connection.execute(insert(table_seats).values(seat))
    return OpenedTable(table_id, number)


def _check(connection: Connection, class_id: int, terms: TableTerms, seats: Seats) -> None:
    people = [learner for learner in seats if learner is not None]
    if len(seats) != terms.rules.players or not people or len(set(people)) < len(people):
        text = _("This table needs {count} seats, with at least one person and nobody twice.")
        raise StoreError(text.format(count=terms.rules.players))
    if terms.rounds is not None and terms.rounds < 1:
        raise StoreError(_("A match has at least one round."))
    # The teacher is a learner who is in no class.
    belongs = or_(pupils.c.class_id == class_id, pupils.c.class_id.is_(None))
    found = select(learners.c.id).outerjoin(pupils).where(learners.c.id.in_(people), belongs)
    if len(connection.scalars(found).all()) < len(people):
        raise StoreError(_("That pupil is no longer in the class."))
