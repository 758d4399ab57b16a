"""The home page: the course map, which leads a newcomer to the next lesson and then to a game."""

from pathlib import Path

from scopa_learn.app.learner import Learner
from scopa_learn.app.pages.drills import Reminder
from scopa_learn.app.pages.page import Page
from scopa_learn.course.map import CourseMap
from scopa_learn.course.own import own_notebooks
from scopa_learn.store import StoreError


class HomePage(Page):
    template = "app/templates/home.html.j2"

    def __init__(self, learner: Learner, lessons_folder: Path) -> None:
        self.map = CourseMap(learner.store, own_notebooks(lessons_folder, learner.store))
        self.reminder = Reminder(learner, lessons_folder)
        try:
            self.game = learner.store.games.open_game()
        except StoreError:  # a damaged game must not bar the way to the lessons; the play page explains it
            self.game = None
