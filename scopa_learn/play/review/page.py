"""A finished round, move by move, with the coach's verdict on each of the learner's decisions."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Hashable
from contextlib import suppress
from time import time

from scopa_learn.coach.review import Decision
from scopa_learn.game import Move, View
from scopa_learn.i18n import _, joined
from scopa_learn.pages.board_company import letter_for
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Notice, Page
from scopa_learn.play.games.page import continue_match, replay_of
from scopa_learn.play.games.row import route_to_table
from scopa_learn.play.hints.advice_request import searched_advice
from scopa_learn.play.review.chart import Chart
from scopa_learn.play.review.mistakes import Mistakes
from scopa_learn.play.review.players import players_of
from scopa_learn.play.review.step import MoveMark, ReviewStep, marks
from scopa_learn.play.review.summary import Summary
from scopa_learn.store import SavedGame, StoreError
from scopa_learn.widgets.component import Fields
from scopa_learn.widgets.narration import tell_advice
from scopa_learn.widgets.screen import redraw

AT_ONCE = 2  # as many as the pool has workers


class ReviewToCome(Notice):
    """A notice that gives way to the review once every table has played the round's deal."""

    def __init__(
        self, learner: Learner, game: SavedGame, number: int, text: str, on_free: Callable[[], None]
    ) -> None:
        super().__init__(_("This review must wait"), text)
        self._play, self._table, self._number = learner.store.tables.play, game.table, number
        self._on_free = on_free

    def tick(self) -> bool:
        if self._table and self._play.is_secret(self._table.id, self._number):
            return False
        self._on_free()
        return True


class ReviewPage(Page):
    """The review. Step 0 is the deal, each move is a step, and the last step is the round's end."""

    def __init__(
        self,
        learner: Learner,
        game: SavedGame,
        number: int,
        go: Callable[[str], None],
        on_route: Callable[[str], None],
    ) -> None:
        self.title = _("Review of round {number}").format(number=number)
        self.game, self.number, self.look = game, number, learner.look.in_game(game.match.rules)
        self.replay = replay_of(game, number)
        labels = learner.store.pupils.labels(game.table.class_id) if game.table else {}
        self.players = players_of(game, number, labels)
        self.table_route = route_to_table(learner, game, labels)
        self.finished_rounds = len(game.match.scores)
        self.last_step = len(self.replay.views)
        self.questions = self.replay.questions
        self.decisions: dict[int, Decision] = {}  # by step, as the answers come in
        self.summary: Summary | None = None
        self.mistakes: Mistakes | None = None
        self.shows_hands = self.is_warming_up = self.has_given_up = False
        self._learner, self._go, self._on_route = learner, go, on_route
        self._coach, self._route = learner.coach.against(game.computer), f"review/{game.id}/{number}"
        slips = learner.store.grades.slips_in([game.id])
        self._stored = {slip.ply + 1: slip for slip in slips if slip.number == number and slip.stands}
        self.go_to(0)
        self.job.start(self._analyse())

    @property
    def moment(self) -> Hashable:
        """What makes a click stale. The step does not, or keys pressed quickly would be dropped."""
        return self.mistakes and self.mistakes.moment

    @property
    def chart(self) -> Chart | None:
        if self.summary is None or not self.decisions:
            return None
        return Chart(self.summary.review, self.last_step, self.step.number, self.go_to)

    @property
    def marks(self) -> list[MoveMark]:
        return marks(self.replay, self.players, self.decisions)

    @property
    def board_link(self) -> str:
        return self.step.link(letter_for(self.game))

    @property
    def stored_verdict(self) -> str:
        """The better move as background grading has stored it, until the coach has given its reasons."""
        slip = None if self.step.decision else self._stored.get(self.step.number)
        return tell_advice(Move.of(slip.best)) if slip else ""

    @property
    def progress(self) -> str:
        if self.has_given_up:
            return _("The coach is not answering, so your moves cannot be graded just now.")
        if self.is_warming_up:
            return _("The coach is warming up, and will grade your moves as soon as it is ready.")
        return _("The coach is going over your moves…")

    # The buttons

    def go_to(self, number: int) -> None:
        number = min(max(number, 0), self.last_step)
        self.step = ReviewStep(self.replay, self.players, number, self.decisions.get(number), self.look)
        self._introduce()
        self.stop_learning()

    def go_by(self, steps: int) -> None:
        self.go_to(self.step.number + steps)

    def toggle_hands(self) -> None:
        self.shows_hands = not self.shows_hands

    def learn(self) -> None:
        """Open the exercise, or else do so once every move is graded."""
        self._wants_mistakes, self.behind = True, self._address
        self._on_route(f"{self._route}/mistakes")
        if self.summary and not self.summary.review.slips:
            self.stop_learning()
        elif self.summary:
            names = self.players.seating.names
            self.mistakes = Mistakes(self.summary.review.slips, self.look, names, self.stop_learning)

    def stop_learning(self) -> None:
        self.mistakes, self._wants_mistakes, self.behind = None, False, ""
        self._on_route(self._address)  # so that Back and a reload return here

    def back_to_match(self) -> None:
        try:
            continue_match(self._learner, self.game, self._go)
        except StoreError as error:
            self.stop_learning()
            self.step.table.say(str(error), "error")

    def pulse(self, _fields: Fields) -> None:
        """Keep the learner's seat at a live table while they go over the round that has just ended."""
        table, store = self.game.table, self._learner.store
        if table and (player := table.player_of(store.learner_id)) is not None:
            with suppress(StoreError):  # another comes in a moment
                store.tables.play.keep_seat(table.id, player, self.finished_rounds, time())

    def try_again(self) -> None:
        if self.has_given_up:
            self.has_given_up = False
            self._introduce()
            self.job.start(self._analyse())

    @property
    def _address(self) -> str:
        return f"{self._route}/{self.step.number}" if self.step.number else self._route

    def _introduce(self) -> None:
        """Tell of the progress or the summary at the first step, since on a phone both are out of sight."""
        if self.step.number == 0:
            news = self.summary.headline if self.summary else self.progress
            self.step.table.say(
                joined(" ", [news, *self.step.table.news, _("Step forward to see each move.")])
            )

    # Asking the coach

    async def _analyse(self) -> None:
        unanswered = {
            step: view for view in self.questions if (step := len(view.history) + 1) not in self.decisions
        }
        await asyncio.gather(*(self._ask(unanswered) for _worker in range(AT_ONCE)))
        if len(self.decisions) == len(self.questions):
            review = self.replay.review({each.view: each.advice for each in self.decisions.values()})
            self.summary = Summary(self.replay, review, self.players.seating)
        self.has_given_up = not self.summary
        self._introduce()
        if self._wants_mistakes:
            self.learn()

    def _wait_for_coach(self) -> None:
        self.is_warming_up = True
        self._introduce()

    async def _ask(self, views: dict[int, View]) -> None:
        """Take questions from `views`, which are by step: first the move in sight, then in order."""
        while views:
            view = views.pop(self.step.number if self.step.number in views else min(views))
            if not (advice := await searched_advice(self._coach, view, self._wait_for_coach)):
                return
            self.is_warming_up, step = False, len(view.history) + 1
            self.decisions[step] = self.replay.decision(view, advice)
            if step == self.step.number:
                self.go_to(step)
            self._introduce()
            redraw()
