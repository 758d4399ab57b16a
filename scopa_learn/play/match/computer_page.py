"""The flow of a match against the computer, whether it is saved or not."""

import asyncio
from abc import abstractmethod

from scopa_learn.coach.service.wire import SEARCHERS
from scopa_learn.game import Match, Move, View
from scopa_learn.i18n import joined
from scopa_learn.pages.opponents import PARTNER
from scopa_learn.play.match.game_page import GamePage
from scopa_learn.play.match.round_end import RoundEnd
from scopa_learn.slow import run_slow

YOU = 0


class ComputerPage(GamePage):
    """Plays the computer's moves until it is the learner's turn.

    A subclass keeps the match, and gives the template `opponent`, `take_back`, `next_round` and `play_again`.
    """

    stalled = False  # the computer's move could not be made

    @property
    def is_practice(self) -> bool:
        """Whether moves may be taken back."""
        return True

    @property
    def leads_elsewhere(self) -> bool:
        """Whether the score sheet's main button is something other than playing on."""
        return False

    @property
    def can_take_back(self) -> bool:
        return self.is_practice and self.match.take_back(YOU) is not self.match

    def try_again(self) -> None:
        self._resume()

    @abstractmethod
    def _record(self, move: Move) -> bool:
        """Add a move to the match. False if that failed, and the learner has been told why."""

    @abstractmethod
    async def _opponents_move(self, view: View) -> Move: ...

    def _resume(self, news: str = "") -> None:
        """Show the match as it stands, and carry on from there."""
        self.job.cancel()
        self.round_end, self.stalled = None, False
        self.table.show(self.match.view(YOU))
        self.table.say(joined(" ", filter(None, [news, *self.table.news])))
        self._follow_position()
        if self.match.round.is_over:
            self._show_sheet()
        else:
            self._drive()

    def _show_sheet(self) -> None:
        self.round_end = RoundEnd(self.match, YOU, self.table.look, seating=self.table.seating)

    def _play(self, move: Move) -> None:
        if self._make(move):
            self._drive()

    def _make(self, move: Move) -> bool:
        made = self._record(move)
        if made:
            self.table.advance(self.match.view(YOU))
            self._follow_position()
        return made

    def _drive(self) -> None:
        self.job.cancel()
        if self.table.is_holding or not self.is_your_turn:
            self.job.start(self._play_until_your_turn())
        else:
            self._call_your_turn()

    async def _play_until_your_turn(self) -> None:
        while True:
            await self._play_out()
            if self.is_your_turn:
                return
            if self.match.round.is_over:
                await asyncio.sleep(self._pause)
                self._show_sheet()
                return
            if not self._make(await self._think()):
                return

    async def _think(self) -> Move:
        """The computer's move, once the last one has been in sight for long enough."""
        move, _paused = await asyncio.gather(self._computer_move(self.match), asyncio.sleep(self._pause))
        return move

    async def _computer_move(self, match: Match) -> Move:
        view = match.view(match.turn)
        is_partner = match.rules.side_of(match.turn) == match.rules.side_of(YOU)
        return await (self._players_move(view, PARTNER) if is_partner else self._opponents_move(view))

    async def _players_move(self, view: View, player: str) -> Move:
        needs_search = player in SEARCHERS and len(view.legal_moves()) > 1
        return await run_slow(self._learner.coach.move, view, player, here=not needs_search)
