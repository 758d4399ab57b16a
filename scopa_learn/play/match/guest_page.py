"""A match against the computer or somebody's own bot, of which nothing is saved."""

import asyncio
from collections.abc import Hashable
from dataclasses import dataclass, field

from scopa_learn.coach.arena.bots import BotError
from scopa_learn.coach.arena.entrants import Entrant
from scopa_learn.coach.checks import seed_from
from scopa_learn.coach.service.client import Coach
from scopa_learn.game import Match, Move, View, write_round
from scopa_learn.i18n import _
from scopa_learn.pages.opponents import OPPONENTS
from scopa_learn.play.match.computer_page import YOU, ComputerPage
from scopa_learn.slow import run_slow
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.screen import redraw

LONG_THOUGHT = 3.0  # seconds, after which the page says what it is waiting for


@dataclass(slots=True)
class Guest:
    """Someone who plays with no profile, so their settings last only as long as the match's widget."""

    coach: Coach
    look: Look = Look.CORNERS
    pace: str = "normal"
    aids: dict[str, bool] = field(default_factory=dict)

    def uses(self, aid: str) -> bool:
        return self.aids.get(aid, False)

    def set_aid(self, aid: str, on: bool) -> None:
        self.aids[aid] = on

    def note_help(self, view: View, stopped: Move | None = None) -> None:
        """Do nothing: a guest's rounds are not graded."""


class GuestPage(ComputerPage):
    """What `Play` draws. The later deals and the opponent's chance all follow from `seed`."""

    def __init__(self, guest: Guest, match: Match, opponent: Entrant, seed: int) -> None:
        self._match, self._entrant, self._seed = match, opponent, seed
        super().__init__(guest, match.view(YOU))
        self._face(opponent.name)
        self._resume()

    @property
    def match(self) -> Match:
        return self._match

    @property
    def moment(self) -> Hashable:
        return self.match, self.round_end is not None, self.tutor.held

    @property
    def opponent(self) -> str:
        name = self._entrant.name
        return OPPONENTS[name].title if name in OPPONENTS else name

    def take_back(self) -> None:
        if self.can_take_back:
            self._match = self.match.take_back(YOU)
            self._resume(_("Your move was taken back."))

    def next_round(self) -> None:
        self._match = self.match.next_round(self._next_deal)
        self._resume()

    def play_again(self) -> None:
        self._match = Match.start(self.match.rules, self._next_deal)
        self._resume()

    @property
    def _next_deal(self) -> int:
        """Its seed, which does not depend on how this deal was played."""
        return seed_from(f"{self._seed} {write_round(self.match.round.opening)}")

    def _record(self, move: Move) -> bool:
        self._match = self.match.play(move)
        return True

    async def _opponents_move(self, view: View) -> Move:
        seed = seed_from(f"{self._seed} {view.hand} / {view.table}")
        return await run_slow(self._entrant.move, view, seed, here=True)

    def _drive(self) -> None:
        # Outside a kernel nothing can run in the background, so the match waits as it is.
        if self.is_your_turn or has_event_loop():
            super()._drive()
        else:
            self.stalled = True

    async def _think(self) -> Move:
        notice = asyncio.get_running_loop().call_later(LONG_THOUGHT, self._say_thinking)
        try:
            return await super()._think()
        except BotError:
            self.stalled = True
            text = _("{bot} could not move. Try again, or take back your move.")
            self.table.say(text.format(bot=self.opponent), "error")
            raise
        finally:
            notice.cancel()

    def _say_thinking(self) -> None:
        self._add_to_status(_("Waiting for {name}.").format(name=self.opponent))
        redraw()


def has_event_loop() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True
