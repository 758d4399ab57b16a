"""A lesson of the course, or one of the user's own, in the notebook player."""

from collections.abc import Sequence
from pathlib import Path

from scopa_learn.course.lessons.lesson import Lesson, course, introduction
from scopa_learn.course.lessons.notebook import CellError
from scopa_learn.course.lessons.own import OwnNotebook, own_notebooks
from scopa_learn.course.lessons.player import LessonPlayer
from scopa_learn.course.lessons.renaming import id_from_name
from scopa_learn.course.steps.step import LessonError
from scopa_learn.i18n import _
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Page


class LessonPage(LessonPlayer, Page):
    def __init__(self, learner: Learner, lesson: Lesson, later: Sequence[Lesson]) -> None:
        super().__init__(lesson, learner.store, following=next(iter(later), None), look=learner.look)
        self.title = lesson.title


class PuzzleLessonPage(LessonPage):
    """A part of the introduction to puzzles, which leads back to them and not to the course."""

    filed_under = "puzzles"


class BrokenLessonPage(Page):
    def __init__(self, notebook: OwnNotebook, error: LessonError) -> None:
        self.title = _("This lesson needs fixing")
        self.notebook, self.problem = notebook, str(error)
        self.cell = error.cell if isinstance(error, CellError) else None


def open_lesson(learner: Learner, name: str, lessons_folder: Path) -> Page | None:
    """The page of the lesson with this id, if there is one."""
    for series, page_type in ((course(), LessonPage), (introduction(), PuzzleLessonPage)):
        for place, lesson in enumerate(series):
            if lesson.id == name:
                return page_type(learner, lesson, series[place + 1 :])
    notebooks = own_notebooks(lessons_folder, learner.store)
    # A renamed lesson is at its old address, and at the one that its new name gives if that is free.
    for addresses in ([own.id for own in notebooks], [id_from_name(own.name) for own in notebooks]):
        if name in addresses:
            place = addresses.index(name)
            return _open_own(learner, notebooks[place], notebooks[place + 1 :])
    return None


def _open_own(learner: Learner, notebook: OwnNotebook, later: Sequence[OwnNotebook]) -> Page:
    """The lesson's page or, if running it through fails, the fault, so that no pupil meets one halfway."""
    try:
        lesson = notebook.checked(learner.store)
    except LessonError as error:
        return BrokenLessonPage(notebook, error)
    return LessonPage(learner, lesson, [found for own in later if (found := own.lesson())])
