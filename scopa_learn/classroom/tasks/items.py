"""The steps, exercises or puzzles of a task. Attempts name them by a step's id, or else by number from 1."""

import json
from functools import cached_property
from pathlib import Path

from scopa_learn.classroom.tasks.task import TaskError, lessons
from scopa_learn.course.drills.catalogue import build
from scopa_learn.course.lessons.lesson import Lesson, Part
from scopa_learn.course.lessons.runner import run_to
from scopa_learn.course.steps.step import Step
from scopa_learn.i18n import _
from scopa_learn.puzzles import Puzzle, find
from scopa_learn.puzzles.packs import Pack, parse_pack
from scopa_learn.store import Store
from scopa_learn.store.assignments import Assignment, TaskKind
from scopa_learn.store.memory import Item
from scopa_learn.widgets.faces import Look


class TaskItems:
    """One task's steps, exercises or puzzles, each read when it is asked for."""

    def __init__(self, store: Store, class_id: int, task: Assignment, lessons_folder: Path | None) -> None:
        self.task = task
        self._store, self._class_id, self._folder = store, class_id, lessons_folder

    @cached_property
    def ids(self) -> list[str]:
        if self.task.kind == TaskKind.LESSON:
            return [part.id for part in self.lesson.parts] if self.lesson else []
        return [str(number) for number in range(1, self.task.size + 1)]

    @property
    def has_puzzles(self) -> bool:
        return self.task.kind in (TaskKind.PUZZLES, TaskKind.PACK)

    def label(self, item: str) -> str:
        if item not in self.ids:
            return _("A step that has been removed")
        if self.has_puzzles:
            return _("Puzzle {number}").format(number=item)
        label = _("Step {number}") if self.task.kind == TaskKind.LESSON else _("Exercise {number}")
        return label.format(number=self.ids.index(item) + 1)

    def undone(self, learner_id: int) -> list[str]:
        tried = self._store.of(learner_id).attempts.first_goes(self.task.topic)
        done = {each.item for each in tried if each.outcome.finishes}
        return [item for item in self.ids if item not in done]

    def part(self, item: str) -> Part | None:
        """In a lesson, the step with its prose."""
        return self.lesson.parts[self.place(item)] if self.lesson else None

    def exercise(self, item: str) -> Item:
        return Item(*json.loads(self._content)[self.place(item)])

    def step(self, item: str, look: Look = Look.CORNERS) -> Step:
        """The item as a new, unsolved step."""
        place = self.place(item)
        return run_to(self.lesson, place, look) if self.lesson else build(self.exercise(item), look)

    def puzzle(self, item: str) -> Puzzle:
        """The item as a puzzle. One of a pack is proved now, which can take a moment."""
        if self.task.kind == TaskKind.PACK:
            return self._pack.entries[self.place(item)].prove()
        if (puzzle := find(json.loads(self._content)[self.place(item)])) is None:
            raise TaskError(_("This puzzle is no longer in the library."))
        return puzzle

    def place(self, item: str) -> int:
        if item not in self.ids:
            raise TaskError(_("The lesson no longer has this step."))
        return self.ids.index(item)

    @cached_property
    def lesson(self) -> Lesson | None:
        if self.task.kind != TaskKind.LESSON:
            return None
        return lessons(self._folder, self._store).get(self.task.subject)

    @cached_property
    def _content(self) -> str:
        return self._store.assignments.content(self._class_id, self.task.id)

    @cached_property
    def _pack(self) -> Pack:
        return parse_pack(self._content)
