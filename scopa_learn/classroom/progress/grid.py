"""The grid of pupils by task. It does not import the course, so the report command starts quickly."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from scopa_learn.classroom.tournament.records import TournamentRecord, tournament_records
from scopa_learn.store import Store
from scopa_learn.store.assignments import Assignment
from scopa_learn.store.attempts import Work

_NO_WORK = Work()


class GridCell(NamedTuple):
    """One pupil at one task."""

    task: Assignment
    work: Work

    @property
    def done(self) -> int:
        return min(self.work.done, self.task.size)

    @property
    def is_finished(self) -> bool:
        return self.work.done >= self.task.size

    @property
    def is_late(self) -> bool:
        return is_late(self.task, self.work.at)

    @property
    def state(self) -> str:
        if self.is_finished:
            return "finished"
        if self.work.at is None:
            return "new"
        return "stuck" if self.work.struggling else "begun"


def is_late(task: Assignment, worked_at: datetime | None) -> bool:
    """Whether work was done after the task's last day had ended where its teacher is."""
    return bool(task.late_from and worked_at and worked_at >= task.late_from)


def accuracy(cells: Sequence[GridCell]) -> int | None:
    """The percentage of answers that were right first time. None before there are any."""
    answered = sum(cell.work.answered for cell in cells)
    return round(100 * sum(cell.work.correct for cell in cells) / answered) if answered else None


def cells_of(store: Store, class_id: int, learner_id: int, tasks: Sequence[Assignment]) -> list[GridCell]:
    work = store.class_work.of(class_id, learner_id)
    return [GridCell(task, work.get((learner_id, task.topic), _NO_WORK)) for task in tasks]


class Grid:
    """Every pupil on the class list by every task. Without `tasks`, they are as the app last saw them."""

    def __init__(self, store: Store, class_id: int, tasks: Sequence[Assignment] | None = None) -> None:
        self._store, self._class_id = store, class_id
        self.tasks = store.assignments.of(class_id) if tasks is None else tasks
        work, topics = store.class_work.of(class_id), [(task, task.topic) for task in self.tasks]
        self.marks = store.questions.marks(class_id)
        self.rows = {
            pupil: [GridCell(task, work.get((pupil.id, topic), _NO_WORK)) for task, topic in topics]
            for pupil in store.pupils.of(class_id)
        }

    @cached_property
    def records(self) -> dict[int, TournamentRecord]:
        return tournament_records(self._store, self._class_id)

    def column(self, place: int) -> list[GridCell]:
        return [cells[place] for cells in self.rows.values()]

    def finished(self, place: int) -> int:
        return sum(cell.is_finished for cell in self.column(place))


def latest(cells: Iterable[GridCell]) -> GridCell | None:
    """The cell that was worked on last."""
    return max((cell for cell in cells if cell.work.at), key=lambda cell: cell.work.at or 0, default=None)
