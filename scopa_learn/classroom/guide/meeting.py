"""A plan for one meeting of a class, and assigning it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import accumulate

from scopa_learn.classroom.tasks.task import Task, assign
from scopa_learn.game import Cards, Rules
from scopa_learn.game.setup import Setup
from scopa_learn.store import Store


@dataclass(frozen=True, slots=True)
class Demonstration:
    """A position to put to the class. `answer` explains the move `best`."""

    hand: str
    table: str
    best: str
    answer: str
    preset: str = "scopa"

    @property
    def setup(self) -> Setup:
        empty = Setup.empty(Rules.preset(self.preset))
        return replace(empty, hand=Cards.of(self.hand), table=Cards.of(self.table))


@dataclass(frozen=True, slots=True)
class Activity:
    """One part of a meeting: what to do, what to `say`, and the tasks that pupils need for it."""

    minutes: int
    title: str
    text: str
    say: str = ""
    tasks: tuple[Task, ...] = ()
    section: str = ""  # of the teacher's pages, where it is run
    example: Demonstration | None = None


@dataclass(frozen=True, slots=True)
class Meeting:
    """The plan for one meeting of a class."""

    title: str
    aim: str
    sheets: tuple[str, ...]  # to print beforehand, by their addresses under Print
    activities: tuple[Activity, ...]
    mistakes: tuple[tuple[str, str], ...]  # what pupils get wrong, and what to do about it

    @property
    def minutes(self) -> int:
        return sum(activity.minutes for activity in self.activities)

    @property
    def timetable(self) -> list[tuple[int, Activity]]:
        """Each activity, with the minute at which it begins."""
        starts = accumulate((activity.minutes for activity in self.activities), initial=0)
        return list(zip(starts, self.activities, strict=False))

    @property
    def tasks(self) -> list[Task]:
        return [task for activity in self.activities for task in activity.tasks]


def unassigned(store: Store, class_id: int, meeting: Meeting) -> list[Task]:
    """The meeting's tasks that the class does not have yet."""
    has = {(task.kind, task.subject, task.level) for task in store.assignments.of(class_id)}
    return [task for task in meeting.tasks if (task.kind, task.subject, task.level) not in has]


def assign_meeting(store: Store, class_id: int, meeting: Meeting) -> None:
    """Add, in order, those of its tasks that the class does not have yet."""
    for task in unassigned(store, class_id, meeting):
        assign(store, class_id, task)


def lessons(ids: str) -> tuple[Task, ...]:
    """A task for each lesson named in `ids`."""
    return tuple(map(Task.lesson, ids.split()))
