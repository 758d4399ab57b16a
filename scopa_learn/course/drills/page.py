"""The list of drills, a drill, and the review of what went wrong."""

from pathlib import Path

from scopa_learn.course.drills.catalogue import DRILLS
from scopa_learn.course.drills.drill import LEVELS
from scopa_learn.course.drills.due import Exercises
from scopa_learn.course.drills.sessions import Practice, ReviewSession, level_of
from scopa_learn.course.drills.spaced_repetition import Recall
from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.lessons.own import own_notebooks
from scopa_learn.i18n import _
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Page
from scopa_learn.store import Store
from scopa_learn.widgets.component import Component

REVIEW = "review"
DRILL_ROUTES = (*DRILLS, REVIEW)


def _exercises(store: Store, lessons_folder: Path) -> Exercises:
    own = (notebook.lesson() for notebook in own_notebooks(lessons_folder, store))
    return Exercises([*filter(None, own), *course()])


class Reminder(Component):
    """How much is due for review, with the way to it."""

    def __init__(self, learner: Learner, lessons_folder: Path) -> None:
        due = Recall(learner.store).due()
        self.due = len(_exercises(learner.store, lessons_folder).known(due)) if due else 0


class DrillsPage(Page):
    def __init__(self, learner: Learner, lessons_folder: Path) -> None:
        self.title = _("Drills")
        self.reminder = Reminder(learner, lessons_folder)
        self.drills = [(drill, level_of(learner.store, drill)) for drill in DRILLS.values()]
        self.top_level = LEVELS[-1]


class PracticePage(Practice, Page):
    def __init__(self, learner: Learner, name: str) -> None:
        super().__init__(
            DRILLS[name], learner.store, Exercises(course()), Recall(learner.store), look=learner.look
        )
        self.title = _(self.heading)


class DueReviewPage(ReviewSession, Page):
    def __init__(self, learner: Learner, lessons_folder: Path) -> None:
        super().__init__(_exercises(learner.store, lessons_folder), Recall(learner.store), learner.look)
        self.title = _(self.heading)


def open_drill(learner: Learner, name: str, lessons_folder: Path) -> Page:
    return DueReviewPage(learner, lessons_folder) if name == REVIEW else PracticePage(learner, name)
