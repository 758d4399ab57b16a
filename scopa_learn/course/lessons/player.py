"""The notebook player: a lesson one step at a time, with progress saved as it goes."""

from __future__ import annotations

from collections.abc import Hashable
from contextlib import suppress

from scopa_learn.course.lessons.lesson import Lesson
from scopa_learn.course.lessons.map import LAST_LESSON
from scopa_learn.course.lessons.prose import Passage
from scopa_learn.course.lessons.runner import run_to
from scopa_learn.course.spaced_repetition import LESSON_STEP, ReviewSchedule
from scopa_learn.course.steps.step import LessonError, Step
from scopa_learn.exercises.bookmark import Bookmark
from scopa_learn.i18n import _
from scopa_learn.pages.page import Page
from scopa_learn.pages.starts import FIRST_LESSON
from scopa_learn.store import Store, StoreError
from scopa_learn.store.attempts import AttemptRecord, lesson_topic
from scopa_learn.store.memory import Item
from scopa_learn.tries import Answer, TryOutcome
from scopa_learn.widgets.faces import Look

# The later steps that only repeat the opening lesson. They stay for whoever comes by a link or a task.
REPEATS = {FIRST_LESSON: (("capturing", "match"), ("capturing", "sum"), ("the-scopa", "first-sweep"))}


class LessonPlayer(Page):
    """A lesson's page. It opens where the learner left off, or else at the first step that is not done."""

    def __init__(
        self, lesson: Lesson, store: Store, following: Lesson | None, look: Look = Look.CORNERS
    ) -> None:
        self.lesson, self.following, self._store, self._look = lesson, following, store, look
        self.title, self.progress = lesson.title, store.progress(lesson.id)
        self.place = 0
        self.step: Step | None = None
        self.problem = ""
        self.is_assigned = False  # a class sets this
        self._recorder = store.attempts.recorder(lesson_topic(lesson.id))
        self._bookmark = Bookmark(store, f"learn/{lesson.id}")
        if not self._resume():
            self.go_to(self._first_place)

    @property
    def moment(self) -> Hashable:
        return self.place, self.step, self.step and self.step.moment

    @property
    def at_recap(self) -> bool:
        return self.place == len(self.lesson.parts)

    @property
    def board_link(self) -> str:
        """The finished step on the analysis board. A newcomer's first minute has no side roads."""
        return self.step.board_link if self.step and self.lesson.id != FIRST_LESSON else ""

    @property
    def to_redo(self) -> int | None:
        """The first step with a slip, while there is a star still to win."""
        if self.lesson.stars(self.progress) == 3:
            return None
        return next(
            (place for place, part in enumerate(self.lesson.parts) if self.progress.get(part.id)), None
        )

    @property
    def _first_place(self) -> int:
        return self.lesson.first_undone(self.progress) or 0

    def go_to(self, place: int) -> None:
        """Begin the step at `place` afresh."""
        self._open(place)
        self._connect()
        self._move_bookmark()

    def _resume(self) -> bool:
        """Open the step at the bookmark as it was left. False if there is no such step any more."""
        versions = [part.version for part in self.lesson.parts]
        if self._bookmark.place not in versions:
            return False
        self._open(versions.index(self._bookmark.place))
        if not (self.step and self._bookmark.restore(self.step)):
            return False
        self._connect()
        return True

    def _move_bookmark(self) -> None:
        """Mark this step, or the next once this one is solved. An untouched first step needs no mark."""
        place, actions = self.place, self.step.saved() if self.step else []
        if self.step and self.step.done and actions:
            place, actions = place + 1, []
        is_needed = actions or place not in (self._first_place, len(self.lesson.parts))
        self._bookmark.move(self.lesson.parts[place].version if is_needed else None, actions)

    def _open(self, place: int) -> None:
        if self.step:
            self.step.disconnect()
        self.place, self.step, self.problem = place, None, ""
        cells = self.lesson.recap if self.at_recap else self.lesson.parts[place].prose
        self.prose = Passage(cells, self.lesson.title)
        if self.at_recap:
            return
        try:
            self.step = run_to(self.lesson, place, self._look)
        except LessonError as error:
            self.problem = str(error)

    def _connect(self) -> None:
        if step := self.step:
            step.on_try, step.on_continue, step.on_change = self._hear, self.carry_on, self._move_bookmark

    def carry_on(self) -> None:
        self._note_try(TryOutcome.SEEN, None)  # a step that is only looked at is done by moving on
        problem = self.problem
        self.go_to(self.place + 1)
        self.problem = self.problem or problem

    def _hear(self, outcome: TryOutcome, answer: Answer | None) -> None:
        if (step := self.step) and step.comes_back and step.is_first_try(outcome):
            item = Item(LESSON_STEP, self.lesson.id, self.lesson.parts[self.place].id)
            with suppress(StoreError):  # saving the try meets the same fault, and reports it
                ReviewSchedule(self._store).note(item, slipped=step.slips > 0)
        self._note_try(outcome, answer)
        self._move_bookmark()

    def _note_try(self, outcome: TryOutcome, answer: Answer | None) -> None:
        slips = self.step.slips if self.step else None  # a broken step earns no progress
        try:
            self._recorder.add(
                AttemptRecord(self.lesson.parts[self.place].id, outcome, str(answer or ""), slips)
            )
            if slips is None or not outcome.finishes:
                return
            self.progress = self._store.progress(self.lesson.id)
            if not self.lesson.is_optional:  # the learner keeps their place in the course
                self._store.save_setting(LAST_LESSON, self.lesson.id)
            if stars := self.lesson.stars(self.progress):
                self._store.finish_lesson(self.lesson.id, stars)
                for later, step in REPEATS.get(self.lesson.id, ()):
                    self._store.attempts.add(
                        lesson_topic(later), AttemptRecord(step, TryOutcome.SEEN, slips=0)
                    )
        except StoreError as error:
            self.problem = _("This step was not saved. {cause}").format(cause=error)
