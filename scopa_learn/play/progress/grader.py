"""Grading finished rounds in the background, while neither the learner nor anyone else needs the coach."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from scopa_learn.coach.review import Finding, PlayedRound, find_fault
from scopa_learn.coach.service.client import Coach
from scopa_learn.course.spaced_repetition import first_schedule
from scopa_learn.game import Move, View, write_round
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Page
from scopa_learn.slow import run_slow
from scopa_learn.store import DamagedGame, SavedGame, StoreError
from scopa_learn.store.games.choices import LEARNER, OwnChoice, RoundChoices
from scopa_learn.store.games.grades import Slip
from scopa_learn.widgets.screen import Job, redraw

QUIET_SECONDS = 1.0  # since the last tap
TRIES = 240  # at a coach that is busy or warming up. The next tap starts them again

Write = Callable[[Callable[[], None]], Awaitable[bool]]  # as `Storage.write_aside`


class Grader:
    """Works through a learner's games, the newest first.

    The store knows which rounds have no grade, so any tab can carry on where another stopped.
    """

    def __init__(self, learner: Callable[[], Learner], page: Callable[[], Page | None], write: Write) -> None:
        self._learner, self._page, self._write = learner, page, write
        self._job = Job()
        self._timer: asyncio.TimerHandle | None = None
        self._found: dict[tuple[View, Move], Finding] = {}  # in the round that is under way

    def make_way(self) -> None:
        """Call at each tap. The work stops, and goes on once the page is quiet or is waiting for it."""
        self._job.cancel()
        if self._timer:
            self._timer.cancel()
        if (page := self._page()) and page.awaits_grades:
            self._begin()
        else:
            self._begin_later()

    @property
    def _is_in_the_way(self) -> bool:
        """A site's coach cannot be interrupted, so no search begins on a page that may ask for one."""
        page = self._page()
        return page is None or page.needs_coach or page.job.is_running

    def _begin_later(self) -> None:
        with suppress(RuntimeError):  # no loop runs while a site's first page is being built
            self._timer = asyncio.get_running_loop().call_later(QUIET_SECONDS, self._begin)

    def _begin(self) -> None:
        if self._is_in_the_way:
            self._begin_later()
            return
        with suppress(StoreError):  # the next tap tries again, and its page explains
            learner = self._learner()
            if waiting := learner.store.grades.waiting():
                self._job.start(self._grade_games(learner, waiting))

    async def _grade_games(self, learner: Learner, game_ids: list[int]) -> None:
        with suppress(StoreError, _Interrupted):
            for game_id in game_ids:
                await self._grade_game(learner, game_id)

    async def _grade_game(self, learner: Learner, game_id: int) -> None:
        grades = learner.store.grades
        try:
            game = await run_slow(learner.store.games.load, game_id, here=True)
        except DamagedGame:
            await self._save(partial(grades.finish, game_id))
            return
        coach = learner.coach.against(game.computer)
        while choices := await run_slow(grades.next_round, game, here=True):
            findings = [await self._find(coach, choice) for choice in choices.own]
            pairs = zip(choices.own, findings, strict=True)
            slips = [_slip(game, choices, choice, finding) for choice, finding in pairs if finding.idea]
            margin = PlayedRound.of(choices.match, len(choices.match.rounds), LEARNER).margin
            await self._save(partial(grades.save, game, choices, margin, slips, first_schedule(game.started)))
            self._found.clear()
        if not game.is_secret(len(game.match.scores)):
            await self._save(partial(grades.finish, game.id, game.entries))

    async def _find(self, coach: Coach, choice: OwnChoice) -> Finding:
        key = choice.view, choice.move
        for _try in range(TRIES):
            if self._is_in_the_way:  # a live table deals without a tap
                self._begin_later()
                break
            if finding := self._found.get(key) or await run_slow(find_fault, coach, *key):
                return self._found.setdefault(key, finding)
            await asyncio.sleep(QUIET_SECONDS)
        raise _Interrupted

    async def _save(self, change: Callable[[], None]) -> None:
        if not await self._write(change):
            raise _Interrupted
        if (page := self._page()) and page.follow_grades():
            redraw()


class _Interrupted(Exception):
    """The rest must wait."""


def _slip(game: SavedGame, choices: RoundChoices, choice: OwnChoice, finding: Finding) -> Slip:
    return Slip(
        game_id=game.id,
        number=len(choices.match.rounds),
        ply=len(choice.view.history),
        position=write_round(choice.position),
        totals=" ".join(map(str, choice.view.totals)),
        move=str(choice.move),
        stands=choice.stands,
        best=str(finding.best),
        idea=str(finding.idea),
        cost=finding.cost,
        is_bad=finding.grade.is_bad,
    )
