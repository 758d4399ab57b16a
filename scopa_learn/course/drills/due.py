"""What is due for review, from drills, lessons and the learner's own games."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import dropwhile, takewhile
from typing import NamedTuple

from scopa_learn.course.drills.catalogue import DRILL_OF, build
from scopa_learn.course.drills.own_mistake import OwnMistake
from scopa_learn.course.lessons.lesson import Lesson
from scopa_learn.course.lessons.prose import Passage
from scopa_learn.course.lessons.runner import run_to
from scopa_learn.course.spaced_repetition import LESSON_STEP
from scopa_learn.course.steps.quiz import Show
from scopa_learn.course.steps.step import LessonError, Step
from scopa_learn.game import read_round
from scopa_learn.store.memory import OWN_MISTAKE, Item
from scopa_learn.widgets.faces import Look


class DrillExercise(NamedTuple):
    """A stored item with its step, ready to show in a drill or a review."""

    item: Item
    step: Step
    lesson: Lesson | None  # where to read about it
    prose: Passage | None = None  # a lesson's step may make no sense without it


class ExerciseBuilder:
    """Turns items into exercises. One that this version cannot show is passed over, and stays stored."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self.lessons = {lesson.id: lesson for lesson in lessons}

    def known(self, due: Iterable[Item]) -> list[Item]:
        """Those of `due`, the longest overdue first, that can be shown.

        Reading a position means replaying its round, so only the first are read. That is where a
        damaged one ends up, since it is never answered.
        """
        items = [item for item in due if _has_position(item) or self._place(item) is not None]
        return list(dropwhile(_is_damaged, items))

    def open(self, item: Item, look: Look) -> DrillExercise | None:
        """A new exercise for an item, or None if it cannot be shown."""
        try:
            if item.kind in DRILL_OF:
                return DrillExercise(item, build(item, look), self.lessons.get(DRILL_OF[item.kind].lesson))
            if item.kind == OWN_MISTAKE:
                return DrillExercise(item, OwnMistake(item), None)
            if (place := self._place(item)) is None:
                return None
            return self._step(item, place)
        except ValueError:  # a damaged position, or a cell that now fails
            return None

    def lead_in(self, item: Item) -> list[DrillExercise]:
        """The `Show` steps just before a lesson's step. The learner may have to remember their cards."""
        earlier = (self._step(item, place) for place in reversed(range(self._place(item) or 0)))
        shown: list[DrillExercise] = []
        with suppress(LessonError):  # the step itself still runs
            for exercise in takewhile(lambda before: isinstance(before.step, Show), earlier):
                shown.insert(0, exercise)
        return shown

    def _step(self, item: Item, place: int) -> DrillExercise:
        lesson = self.lessons[item.subject]
        prose = Passage(lesson.parts[place].prose, lesson.title)
        return DrillExercise(item, run_to(lesson, place), lesson, prose)

    def _place(self, item: Item) -> int | None:
        if item.kind != LESSON_STEP or item.subject not in self.lessons:
            return None
        parts = self.lessons[item.subject].parts
        return next((place for place, part in enumerate(parts) if part.id == item.detail), None)


def _has_position(item: Item) -> bool:
    return item.kind in DRILL_OF or item.kind == OWN_MISTAKE


def _is_damaged(item: Item) -> bool:
    try:
        return _has_position(item) and not read_round(item.subject)
    except ValueError:
        return True
