"""A lesson as its pupils will see it."""

from scopa_learn.classroom.editor.editing import Editing
from scopa_learn.course.lessons.player import LessonPlayer
from scopa_learn.course.written.cells import playable
from scopa_learn.pages.page import Fills
from scopa_learn.tries import Answer, TryOutcome


class PreviewPage(LessonPlayer):
    """It records nothing: only its address says which step is open."""

    def __init__(self, editing: Editing, number: str) -> None:
        self.editing, learner = editing, editing.room.visit.learner
        lesson = playable(editing.lesson, "preview")
        self._wanted = next((place for place in range(len(lesson.parts)) if str(place + 1) == number), 0)
        super().__init__(lesson, learner.store, None, learner.look)

    @property
    def fills(self) -> Fills:
        return "desk"

    def _resume(self) -> bool:
        self.go_to(self._wanted)
        return True

    def _move_bookmark(self) -> None:
        self.editing.room.visit.follow(self.editing.route("preview", self.place + 1))

    def _hear(self, outcome: TryOutcome, answer: Answer | None) -> None:
        self._note_try(outcome, answer)

    def _note_try(self, outcome: TryOutcome, answer: Answer | None) -> None:
        if self.step and outcome.finishes:
            self.progress = {**self.progress, self.lesson.parts[self.place].id: self.step.slips}
