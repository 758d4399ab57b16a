"""The home page: today's session, and under it the map of the course."""

from scopa_learn.app.home.today import Today
from scopa_learn.app.welcome.welcome import Welcome
from scopa_learn.game import Match
from scopa_learn.homework.at_home.kept import KeptHomework
from scopa_learn.pages.page import PageWithMessage
from scopa_learn.pages.routing import Visit
from scopa_learn.play.match.next_level import NextLevel
from scopa_learn.store import StoreError


class HomePage(PageWithMessage):
    has_tasks = False  # a class sets this, while a pupil has any to do

    def __init__(self, visit: Visit) -> None:
        self._store, self._go, self.cards_look = visit.learner.store, visit.go, visit.learner.look
        self.welcome, self.today = Welcome(visit.learner), Today(visit)
        self.map = self.today.map
        self.homework, self.day = KeptHomework.all(self._store), visit.now().date()
        self.today.close_if_done()
        try:
            last = self._store.games.latest()
        except StoreError:  # a damaged game must not bar the way to the lessons; the play page explains it
            last = None
        self.has_match = last is not None and not last.match.is_over
        self.next_level = NextLevel.after(self._store, last)

    def move_up(self) -> None:
        if offer := self.next_level:
            with self.showing_store_errors():
                match = Match.start(offer.game.match.rules)
                self._store.games.start(match, opponent=offer.level, practice=offer.game.practice)
                self._go("play")

    def stay(self) -> None:
        if self.next_level:
            self.next_level.decline(self._store)
        self.next_level = None
