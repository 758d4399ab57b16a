"""The home page: the course map, which leads a newcomer to the next lesson and then to a game."""

from pathlib import Path

from scopa_learn.app.welcome.welcome import Welcome
from scopa_learn.course.drills.page import Reminder
from scopa_learn.course.lessons.map import CourseMap
from scopa_learn.course.lessons.own import own_notebooks
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Page
from scopa_learn.store import StoreError


class HomePage(Page):
    def __init__(self, learner: Learner, lessons_folder: Path) -> None:
        self.map = CourseMap(learner.store, own_notebooks(lessons_folder, learner.store))
        self.welcome = Welcome(learner)
        self.reminder = Reminder(learner, lessons_folder)
        try:
            self.game = learner.store.games.open_game()
        except StoreError:  # a damaged game must not bar the way to the lessons; the play page explains it
            self.game = None
