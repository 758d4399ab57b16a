"""The graded introduction to puzzles, whose notebooks run as lessons."""

from scopa_learn.course.lessons.lesson import introduction
from scopa_learn.course.lessons.map import LessonTile
from scopa_learn.i18n import _
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Page


class IntroductionPage(Page):
    def __init__(self, learner: Learner) -> None:
        self.title, self.look = _("An introduction to puzzles"), learner.look
        progress = learner.store.course_progress()
        self.stops = [LessonTile(lesson, progress[lesson.id]) for lesson in introduction()]
