"""The list of drills, and the reminder of what is due for review."""

from pathlib import Path

from scopa_learn.course.drills.catalogue import DRILLS
from scopa_learn.course.drills.drill import LEVELS
from scopa_learn.course.drills.due import ExerciseBuilder
from scopa_learn.course.drills.sessions import level_of
from scopa_learn.course.lessons.own import every_lesson
from scopa_learn.course.spaced_repetition import ReviewSchedule
from scopa_learn.i18n import _
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Page
from scopa_learn.widgets.component import Component


class Reminder(Component):
    """How much is due for review, with a link to it."""

    def __init__(self, learner: Learner, lessons_folder: Path) -> None:
        due = ReviewSchedule(learner.store).due()
        self.due = len(ExerciseBuilder(every_lesson(lessons_folder, learner.store)).known(due)) if due else 0


class DrillsPage(Page):
    def __init__(self, learner: Learner, lessons_folder: Path) -> None:
        self.title = _("Drills")
        self.reminder = Reminder(learner, lessons_folder)
        self.drills = [(drill, level_of(learner.store, drill)) for drill in DRILLS.values()]
        self.top_level = LEVELS[-1]
