"""A learner's first attempt at each puzzle, and the rating that it left them with."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import IntEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, insert, select, update

from scopa_learn.store.database import Database
from scopa_learn.store.schema.puzzles import puzzle_attempts as attempts


class Rating(NamedTuple):
    """In the terms of Glicko-2. The defaults are a newcomer's."""

    value: float = 1000
    deviation: float = 350
    volatility: float = 0.06


@dataclass(frozen=True, slots=True)
class PuzzleResult:
    """How a go at a puzzle went, up to its first wrong move or hint. `at` is in UTC."""

    puzzle_id: str
    at: datetime
    seconds: float
    solved: bool
    hinted: bool = False
    wrong_move: str | None = None


class Mark(IntEnum):
    """How far a learner has got with a puzzle. The numbers are stored."""

    TRIED = 1
    SOLVED_IN_THE_END = 2  # after a wrong move or a hint
    SOLVED = 3


class Rated(NamedTuple):
    at: datetime
    rating: Rating


class PuzzleLog:
    def __init__(self, database: Database, learner_id: int) -> None:
        self._database, self._learner_id = database, learner_id
        self._own = attempts.c.learner_id == learner_id
        self._rated = select(attempts).where(self._own, attempts.c.rating.is_not(None))

    def add(self, result: PuzzleResult, rate: Callable[[Rated | None], Rating] | None = None) -> bool:
        """Keep a first attempt, and say whether it was one. A later success only clears a miss.

        `rate` turns the latest rating into the next. It runs under the write lock, as two tabs may race.
        """
        this = self._own & (attempts.c.puzzle_id == result.puzzle_id)
        with self._database.writing_for(self._learner_id) as connection:
            if connection.scalar(select(attempts.c.id).where(this)) is not None:
                if result.solved:
                    connection.execute(update(attempts).where(this).values(solved_later=True))
                return False
            row = insert(attempts).values(
                learner_id=self._learner_id,
                puzzle_id=result.puzzle_id,
                at=result.at,
                seconds=result.seconds,
                solved=result.solved,
                hinted=result.hinted,
                wrong_move=result.wrong_move,
                solved_later=False,
            )
            if rate:
                value, deviation, volatility = rate(self._latest(connection))
                row = row.values(rating=value, deviation=deviation, volatility=volatility)
            connection.execute(row)
        return True

    def note_solved_in_the_end(self, puzzle_id: str) -> None:
        """The puzzle stays among the missed, and no rating changes."""
        this = self._own & (attempts.c.puzzle_id == puzzle_id)
        with self._database.writing_for(self._learner_id) as connection:
            connection.execute(update(attempts).where(this).values(solved_in_the_end=True))

    def mark(self, puzzle_id: str) -> Mark | None:
        """The best of all the learner's goes at a puzzle, or None if they have had none."""
        query = select(attempts).where(self._own, attempts.c.puzzle_id == puzzle_id)
        with self._database.reading() as connection:
            row = connection.execute(query).one_or_none()
        if row is None:
            return None
        if row.solved or row.solved_later:
            return Mark.SOLVED
        return Mark.SOLVED_IN_THE_END if row.solved_in_the_end else Mark.TRIED

    def results(self) -> list[PuzzleResult]:
        """Every first attempt, the earliest first."""
        with self._database.reading() as connection:
            rows = connection.execute(select(attempts).where(self._own).order_by(attempts.c.id))
            return [
                PuzzleResult(row.puzzle_id, _time(row), row.seconds, row.solved, row.hinted, row.wrong_move)
                for row in rows
            ]

    def tried(self) -> set[str]:
        with self._database.reading() as connection:
            return set(connection.scalars(select(attempts.c.puzzle_id).where(self._own)))

    def missed(self) -> list[str]:
        """The puzzles that have been tried and never solved, the earliest first."""
        query = select(attempts.c.puzzle_id).where(self._own, ~attempts.c.solved, ~attempts.c.solved_later)
        with self._database.reading() as connection:
            return list(connection.scalars(query.order_by(attempts.c.id)))

    def rating(self) -> Rating:
        with self._database.reading() as connection:
            latest = self._latest(connection)
        return latest.rating if latest else Rating()

    def ratings(self) -> list[Rated]:
        """The rating after each rated attempt, the earliest first."""
        with self._database.reading() as connection:
            return [_rated(row) for row in connection.execute(self._rated.order_by(attempts.c.id))]

    def _latest(self, connection: Connection) -> Rated | None:
        row = connection.execute(self._rated.order_by(attempts.c.id.desc()).limit(1)).one_or_none()
        return None if row is None else _rated(row)


def _rated(row: Row[Any]) -> Rated:
    return Rated(_time(row), Rating(row.rating, row.deviation, row.volatility))


def _time(row: Row[Any]) -> datetime:
    at: datetime = row.at
    return at.replace(tzinfo=at.tzinfo or UTC)  # SQLite keeps UTC, but does not say so
