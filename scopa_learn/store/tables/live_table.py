"""A live table's terms, seats and score, and the queries that read them. None of it holds a card."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, Select, func, select, update

from scopa_learn.game import Rules
from scopa_learn.game.match import match_leader
from scopa_learn.game.notation import read_rules, write_rules
from scopa_learn.store.schema.games import live_tables, table_seats


class TableState(StrEnum):
    OPEN = "open"
    FINISHED = "finished"
    CLOSED = "closed"  # before the end, so it has no result


@dataclass(frozen=True, slots=True)
class TableTerms:
    """How a table's match is played."""

    rules: Rules = field(default_factory=Rules)
    hints: bool = True
    rounds: int | None = None  # the match stops after so many, if nobody has reached the target
    opponent: str = "greedy"  # the coach's player for the computer's own seats

    @staticmethod
    def from_row(row: Any) -> TableTerms:
        return TableTerms(read_rules(row.rules), row.hints, row.rounds, row.opponent)

    def to_row(self) -> dict[str, object]:
        rules = write_rules(self.rules)
        return {"rules": rules, "hints": self.hints, "rounds": self.rounds, "opponent": self.opponent}


@dataclass(frozen=True, slots=True)
class Seat:
    """A person at a table."""

    learner_id: int
    has_come: bool
    away: bool  # the computer stands in
    ready: int  # the last round whose score this player has read
    game_id: int | None  # the finished rounds, among their own games


@dataclass(frozen=True, slots=True)
class TableResult:
    """How a match ended. Player `p` is of team `rules.side_of(p)`."""

    totals: tuple[int, ...]  # by team
    winner: int | None  # None for a draw

    @staticmethod
    def of(rules: Rules, totals: Sequence[int], cappotto: int | None = None) -> TableResult:
        return TableResult(tuple(totals), match_leader(rules, totals) if cappotto is None else cappotto)


@dataclass(frozen=True, slots=True)
class LiveTable:
    id: int
    class_id: int
    number: int
    terms: TableTerms
    seats: tuple[Seat | None, ...]  # by player; None is the computer
    people: tuple[int | None, ...]  # the learner who sat down in each seat, even if they have left it
    by_pupil: bool
    state: TableState
    log_id: int
    entries: int  # in its log
    round_number: int
    rounds_over: int
    totals: tuple[int, ...]
    cappotto: int | None  # the team that won by taking every coin
    changes: int  # rises whenever the seats should look again

    @property
    def is_open(self) -> bool:
        return self.state is TableState.OPEN

    @property
    def result(self) -> TableResult | None:
        is_finished = self.state is TableState.FINISHED
        return TableResult.of(self.terms.rules, self.totals, self.cappotto) if is_finished else None

    @property
    def seated(self) -> list[int | None]:
        """The learner who holds each seat now, with None for the computer."""
        return [seat.learner_id if seat else None for seat in self.seats]

    def player_of(self, learner_id: int) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat and seat.learner_id == learner_id), None)


def read_tables(connection: Connection, query: Select[Any]) -> list[LiveTable]:
    """The tables that `query` selects. Seats are read second, so they are never older than `changes`."""
    rows = connection.execute(query).all()
    seats = defaultdict[int, list[Any]](list)
    for seat in connection.execute(select(table_seats).where(table_seats.c.table_id.in_(r.id for r in rows))):
        seats[seat.table_id].append(seat)
    return [_table(row, seats[row.id]) for row in rows]


def read_table(connection: Connection, query: Select[Any]) -> LiveTable | None:
    return next(iter(read_tables(connection, query.limit(1))), None)


def first_secret_round(connection: Connection, table_id: int) -> int | None:
    """The first round whose deal another table has yet to finish, if an open one has the same deals."""
    own, other = live_tables.alias(), live_tables
    alike = (own.c.class_id == other.c.class_id) & (own.c.seed == other.c.seed) & (own.c.id != other.c.id)
    slowest = select(func.min(other.c.rounds_over) + 1).join_from(own, other, alike)
    number: int | None = connection.scalar(
        slowest.where(own.c.id == table_id, other.c.state == TableState.OPEN)
    )
    return number


def update_open_table(connection: Connection, table_id: int, *conditions: Any, **values: object) -> bool:
    """Tell the seats of an open table that it has changed. False if it is not open, or a condition fails."""
    row = update(live_tables).where(*conditions).filter_by(id=table_id, state=TableState.OPEN)
    return bool(connection.execute(row.values(changes=live_tables.c.changes + 1, **values)).rowcount)


def _table(row: Any, seat_rows: list[Any]) -> LiveTable:
    terms = TableTerms.from_row(row)
    people = {seat.player: seat.learner_id for seat in seat_rows}
    seats = {
        seat.player: Seat(seat.learner_id, seat.seen is not None, seat.away, seat.ready, seat.game_id)
        for seat in seat_rows
        if not seat.has_left
    }
    return LiveTable(
        id=row.id,
        class_id=row.class_id,
        number=row.number,
        terms=terms,
        seats=tuple(map(seats.get, range(terms.rules.players))),
        people=tuple(map(people.get, range(terms.rules.players))),
        by_pupil=row.by_pupil,
        state=TableState(row.state),
        log_id=row.log_id,
        entries=row.entries,
        round_number=row.round_number,
        rounds_over=row.rounds_over,
        totals=tuple(map(int, row.totals.split())),
        cappotto=row.cappotto,
        changes=row.changes,
    )
