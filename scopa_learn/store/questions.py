"""The position that is put to a class, and its pupils' answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, case, func, insert, select, update

from scopa_learn.game import Move
from scopa_learn.i18n import _
from scopa_learn.store.database import Queries, StoreError, new_id, put, tell_class
from scopa_learn.store.schema.classes import pupils
from scopa_learn.store.schema.teaching import question_answers as answers
from scopa_learn.store.schema.teaching import questions

LIFETIME = timedelta(minutes=30)  # after the teacher's last step, so that a forgotten question traps nobody


class QuestionStage(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    REVEALED = "revealed"


@dataclass(frozen=True, slots=True)
class ClassQuestion:
    id: int
    source: str
    stage: QuestionStage
    shows_tally: bool
    right_moves: tuple[Move, ...]
    analysis: str
    until: datetime

    @property
    def has_lapsed(self) -> bool:
        return _now() >= self.until


class Marks(NamedTuple):
    answered: int = 0
    right: int = 0


class Questions(Queries):
    """Queries on questions. A class has one at a time."""

    def current(self, class_id: int) -> ClassQuestion | None:
        return self._database.read(_current, class_id)

    def sources(self, class_id: int) -> set[str]:
        """The source of every question that the class has been asked."""
        return set(self._database.values(select(questions.c.source).filter_by(class_id=class_id)))

    def ask(self, class_id: int, source: str) -> int:
        """Open a question, end the one before it, and return the new one's id."""
        blank = {"stage": QuestionStage.OPEN, "shows_tally": False, "right_moves": "", "analysis": ""}
        row = insert(questions).values(class_id=class_id, source=source, until=_now() + LIFETIME, **blank)
        with self._database.writing_for_class(class_id) as connection:
            live = update(questions).filter_by(class_id=class_id).where(questions.c.until.is_not(None))
            connection.execute(live.values(until=None))
            return new_id(connection, row)

    def set_open(self, class_id: int, question_id: int, on: bool) -> None:
        stage = QuestionStage.OPEN if on else QuestionStage.CLOSED
        with self._database.writing() as connection:
            if _require(connection, class_id, question_id).stage is not QuestionStage.REVEALED:
                _change(connection, class_id, question_id, stage=stage)

    def show_tally(self, class_id: int, question_id: int, on: bool) -> None:
        with self._database.writing() as connection:
            _require(connection, class_id, question_id)
            _change(connection, class_id, question_id, shows_tally=on)

    def reveal(self, class_id: int, question_id: int, right: Sequence[Move], analysis: str = "") -> None:
        """Keep the right moves and mark the answers by them. A second reveal changes nothing."""
        moves = list(map(str, right))
        with self._database.writing() as connection:
            if _require(connection, class_id, question_id).stage is QuestionStage.REVEALED:
                return
            key = {"right_moves": " ".join(moves), "analysis": analysis}
            _change(connection, class_id, question_id, stage=QuestionStage.REVEALED, **key)
            given = update(answers).filter_by(question_id=question_id)
            connection.execute(given.values(is_right=answers.c.move.in_(moves)))

    def end(self, class_id: int, question_id: int) -> None:
        with self._database.writing_for_class(class_id) as connection:
            this = update(questions).filter_by(class_id=class_id, id=question_id)
            connection.execute(this.values(until=None))

    def answer(self, class_id: int, question_id: int, learner_id: int, move: Move) -> None:
        """Keep a pupil's answer, in place of an earlier one. No screen is told: the teacher's polls these."""
        key = {"question_id": question_id, "learner_id": learner_id}
        with self._database.writing() as connection:
            if connection.scalar(select(pupils.c.class_id).filter_by(learner_id=learner_id)) != class_id:
                raise StoreError(_("That pupil is no longer in the class."))
            if _require(connection, class_id, question_id).stage is not QuestionStage.OPEN:
                raise StoreError(_("Answers are closed."))
            put(connection, answers, key, move=str(move))

    def answer_of(self, question_id: int, learner_id: int) -> Move | None:
        query = select(answers.c.move).filter_by(question_id=question_id, learner_id=learner_id)
        return Move.of(move) if (move := self._database.value(query)) else None

    def tally(self, question_id: int) -> dict[Move, int]:
        """How many pupils chose each move, the commonest first."""
        query = select(answers.c.move, func.count()).filter_by(question_id=question_id)
        query = query.group_by(answers.c.move).order_by(func.count().desc(), answers.c.move)
        return {Move.of(row[0]): row[1] for row in self._database.rows(query)}

    def marks(self, class_id: int) -> dict[int, Marks]:
        """How many revealed questions each pupil answered, and got right. One with none is left out."""
        right = func.sum(case((answers.c.is_right, 1), else_=0))
        query = (
            select(answers.c.learner_id, func.count(), right)
            .join_from(answers, questions)
            .where(questions.c.class_id == class_id, answers.c.is_right.is_not(None))
            .group_by(answers.c.learner_id)
        )
        return {row[0]: Marks(row[1], row[2]) for row in self._database.rows(query)}


def _now() -> datetime:
    return datetime.now(UTC)


def _current(connection: Connection, class_id: int) -> ClassQuestion | None:
    query = select(questions).filter_by(class_id=class_id).where(questions.c.until > _now())
    if (row := connection.execute(query).first()) is None:
        return None
    right = tuple(map(Move.of, row.right_moves.split()))
    return ClassQuestion(
        row.id, row.source, QuestionStage(row.stage), row.shows_tally, right, row.analysis, row.until
    )


def _require(connection: Connection, class_id: int, question_id: int) -> ClassQuestion:
    question = _current(connection, class_id)
    if question is None or question.id != question_id:
        raise StoreError(_("That question is over."))
    return question


def _change(connection: Connection, class_id: int, question_id: int, **values: object) -> None:
    tell_class(connection, class_id)
    connection.execute(update(questions).filter_by(id=question_id).values(until=_now() + LIFETIME, **values))
