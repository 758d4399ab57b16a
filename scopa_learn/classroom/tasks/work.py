"""A pupil at work on a task, with each try kept for the teacher."""

from typing import Any

from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tasks.items import class_items
from scopa_learn.course.drills.due import DrillExercise
from scopa_learn.course.drills.sessions import Session
from scopa_learn.course.lessons.player import LessonPlayer
from scopa_learn.game import ScopaError
from scopa_learn.homework.items import TaskItems
from scopa_learn.homework.titles import title_of
from scopa_learn.i18n import _
from scopa_learn.pages.page import Notice, Page
from scopa_learn.puzzles import Puzzle
from scopa_learn.puzzles.board.board import PuzzleBoard
from scopa_learn.puzzles.trainer.numbered import NumberedPuzzlesPage
from scopa_learn.puzzles.trainer.solving import kept_place
from scopa_learn.slow import run_slow
from scopa_learn.store import Store, StoreError
from scopa_learn.store.assignments import TaskKind
from scopa_learn.store.attempts import AttemptRecord, lesson_topic
from scopa_learn.store.memory import Item
from scopa_learn.tries import Answer, TryOutcome


def follow_lesson(page: LessonPlayer, store: Store, class_id: int) -> None:
    """Tell a pupil's lesson whether it is one of the class's tasks."""
    topic = lesson_topic(page.lesson.id)
    page.is_assigned = any(task.topic == topic for task in store.assignments.of(class_id))


class DrillWork(Session):
    def __init__(self, room: Room, items: TaskItems, left: list[str]) -> None:
        self.size, self.item = items.task.size, ""
        self._items, self._left = items, left
        self._recorder = room.store.attempts.recorder(items.task.topic)
        super().__init__(room.visit.learner, title_of(items.task), items.task.topic)

    def _choose(self) -> DrillExercise | None:
        if not self._left:
            return None
        self.item = item = self._left.pop(0)
        return DrillExercise(self._items.exercise(item), self._items.step(item, self._look), None)

    def _reopen(self, item: Item, details: dict[str, Any]) -> DrillExercise | None:
        self._left = self._left[list(map(self._items.exercise, self._left)).index(item) :]
        return self._choose()

    def _hear(self, outcome: TryOutcome, answer: Answer | None) -> None:
        self.problem = ""
        try:
            self._recorder.add(AttemptRecord(self.item, outcome, str(answer or "")))
        except StoreError as error:
            self.problem = _("This answer was not saved. {cause}").format(cause=error)
        super()._hear(outcome, answer)


class PuzzleWork(NumberedPuzzlesPage):
    def __init__(self, room: Room, items: TaskItems, left: list[str]) -> None:
        task = items.task
        if (in_hand := kept_place(room.store, task.topic).item) in items.ids:
            left = [in_hand, *(left[left.index(in_hand) + 1 :] if in_hand in left else left)]
        self._items, learner, title = items, room.visit.learner, title_of(task)
        super().__init__(learner, map(int, left), task.size, title=title, topic=task.topic, back="class")

    @property
    def item(self) -> str:
        return str(self.place)

    async def _puzzle(self, place: int) -> Puzzle:
        return await run_slow(self._items.puzzle, str(place), here=True)

    def _refuse(self, error: ScopaError | StoreError) -> None:
        if isinstance(error, StoreError):
            self.trouble = str(error)
            return
        with self._saving():  # an update has taken it away, and the task must still come to an end
            self._recorder.add(AttemptRecord(self.item, TryOutcome.SEEN))
        self.advance()

    def _new_board(self, puzzle: Puzzle) -> PuzzleBoard:
        board = super()._new_board(puzzle)
        board.link = ""  # there the answer could be read with no try kept
        return board


def open_task(room: Room, address: list[str]) -> Page | None:
    tasks = room.store.assignments.of(room.group.id)
    task = next((task for task in tasks if address == [str(task.id)] and task.kind != TaskKind.LESSON), None)
    if task is None:
        return Notice(_("That task is no longer assigned."), _("Your own work is on the Class page."))
    items = class_items(room.store, room.group.id, task, None)
    left = items.undone(room.store) or list(items.ids)  # a finished one is practice
    return (PuzzleWork if items.has_puzzles else DrillWork)(room, items, left)
