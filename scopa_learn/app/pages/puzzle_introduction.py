"""The graded introduction to puzzles, whose notebooks run as lessons."""

from scopa_learn.app.learner import Learner
from scopa_learn.app.pages.page import Page
from scopa_learn.course.lessons import introduction
from scopa_learn.course.map import Stop
from scopa_learn.i18n import _


class IntroductionPage(Page):
    template = "app/templates/puzzle_introduction.html.j2"

    def __init__(self, learner: Learner) -> None:
        self.title, self.look = _("An introduction to puzzles"), learner.look
        progress = learner.store.course_progress()
        self.stops = [Stop(lesson, progress[lesson.id]) for lesson in introduction()]
