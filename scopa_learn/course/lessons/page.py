"""The pages beside the lesson player: the introduction to puzzles, and a lesson that needs fixing."""

from scopa_learn.course.lessons.lesson import introduction
from scopa_learn.course.lessons.map import LessonTile
from scopa_learn.course.lessons.notebook import CellError
from scopa_learn.course.lessons.own import OwnNotebook
from scopa_learn.course.lessons.player import LessonPlayer
from scopa_learn.course.steps.step import LessonError
from scopa_learn.i18n import _
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Page


class PuzzleLessonPage(LessonPlayer):
    """A part of the introduction to puzzles, which leads back to them and not to the course."""

    filed_under = "puzzles"


class BrokenLessonPage(Page):
    def __init__(self, notebook: OwnNotebook, error: LessonError) -> None:
        self.title = _("This lesson needs fixing")
        self.notebook, self.problem = notebook, str(error)
        self.cell = error.cell if isinstance(error, CellError) else None


class IntroductionPage(Page):
    """The lessons that introduce puzzles, from easy to hard."""

    filed_under = "puzzles"

    def __init__(self, learner: Learner) -> None:
        self.title, self.look = _("An introduction to puzzles"), learner.look
        progress = learner.store.course_progress()
        self.stops = [LessonTile(lesson, progress[lesson.id]) for lesson in introduction()]
