"""The notebook player: a lesson one step at a time, with progress saved as it goes."""

from __future__ import annotations

from collections.abc import Hashable
from contextlib import suppress

from scopa_learn.course.drills.spaced_repetition import Recall
from scopa_learn.course.lessons.lesson import Lesson
from scopa_learn.course.lessons.map import LAST_LESSON
from scopa_learn.course.lessons.prose import Passage
from scopa_learn.course.lessons.runner import run_to
from scopa_learn.course.steps.step import LessonError, Step
from scopa_learn.i18n import _
from scopa_learn.store import Store, StoreError
from scopa_learn.store.attempts import AttemptRecord, lesson_topic
from scopa_learn.tries import Answer, TryOutcome
from scopa_learn.widgets.component import Component
from scopa_learn.widgets.faces import Look


class LessonPlayer(Component):
    def __init__(
        self, lesson: Lesson, store: Store, following: Lesson | None, look: Look = Look.CORNERS
    ) -> None:
        self.lesson, self.following, self._store, self._look = lesson, following, store, look
        self.progress = store.progress(lesson.id)
        self.place = 0
        self.step: Step | None = None
        self.problem = ""
        self.is_assigned = False  # a class sets this
        self._recorder = store.attempts.recorder(lesson_topic(lesson.id))
        self.go_to(lesson.first_undone(self.progress) or 0)

    @property
    def moment(self) -> Hashable:
        return self.place, self.step, self.step and self.step.moment

    @property
    def at_recap(self) -> bool:
        return self.place == len(self.lesson.parts)

    @property
    def to_redo(self) -> int | None:
        """The first step with a slip, while there is a star still to win."""
        if self.lesson.stars(self.progress) == 3:
            return None
        return next(
            (place for place, part in enumerate(self.lesson.parts) if self.progress.get(part.id)), None
        )

    def go_to(self, place: int) -> None:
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
        else:
            self.step.on_done, self.step.on_continue = self._finish, self.carry_on
            self.step.on_slip = self._note_slip
            self.step.on_try = self._note_try

    def carry_on(self) -> None:
        self._note_try(TryOutcome.SEEN, None)  # a step that is only looked at is done by moving on
        problem = self.problem
        self.go_to(self.place + 1)
        self.problem = self.problem or problem

    def _note_slip(self) -> None:
        """At once, so that a step comes back for review even if it is given up or the tab is closed."""
        if self.step and self.step.slips == 1:
            self._remember(self.step)

    def _finish(self) -> None:
        if self.step and not self.step.slips:
            self._remember(self.step)

    def _remember(self, step: Step) -> None:
        if not step.comes_back:
            return
        with suppress(StoreError):  # saving the step meets the same fault, and reports it
            Recall(self._store).note_step(
                self.lesson.id, self.lesson.parts[self.place].id, slipped=step.slips > 0
            )

    def _note_try(self, outcome: TryOutcome, answer: Answer | None) -> None:
        slips = self.step.slips if self.step else None  # a broken step earns no progress
        try:
            self._recorder.add(
                AttemptRecord(self.lesson.parts[self.place].id, outcome, str(answer or ""), slips)
            )
            if slips is None or not outcome.finishes:
                return
            self.progress = self._store.progress(self.lesson.id)
            self._store.save_setting(LAST_LESSON, self.lesson.id)
            if stars := self.lesson.stars(self.progress):
                self._store.finish_lesson(self.lesson.id, stars)
        except StoreError as error:
            self.problem = _("This step was not saved. {cause}").format(cause=error)
