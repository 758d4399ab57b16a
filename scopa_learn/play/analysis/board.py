"""The analysis board: a component that any page can embed."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Hashable
from enum import StrEnum
from itertools import chain

from scopa_learn.coach import Advice
from scopa_learn.coach.advice import advice_from
from scopa_learn.coach.grading import Grade, grade
from scopa_learn.coach.service.client import Coach
from scopa_learn.game import Cards, Move, View
from scopa_learn.game.analysis import Analysis
from scopa_learn.i18n import _, joined
from scopa_learn.pages.opponents import OPPONENTS, PARTNER
from scopa_learn.play.analysis.answer import CoachAnswer
from scopa_learn.play.analysis.lines import LineList
from scopa_learn.play.analysis.table import TurningTable
from scopa_learn.play.hints.advice_request import searched_advice
from scopa_learn.play.hints.show_me import ShowMe
from scopa_learn.play.match.game_page import BETWEEN_MOVES, OWN_CAPTURE, THEIR_CAPTURE
from scopa_learn.slow import run_slow
from scopa_learn.widgets.component import Component
from scopa_learn.widgets.faces import Look, named_as
from scopa_learn.widgets.narration import tell_advice, tell_leftovers
from scopa_learn.widgets.score_sheet import ScoreSheet
from scopa_learn.widgets.screen import Job, redraw

OPPONENT = "master"


class Switch(StrEnum):
    """What can be turned on, by its letter in a link."""

    COACH = "c"
    HANDS = "h"  # every hand is face up
    COMPUTER = "p"  # it plays every seat but the learner's


class AnalysisBoard(Component):
    """Plays on from `analysis`, which holds the position and its lines. It saves nothing.

    A page reads `analysis` and `switches`, hears of each change through `on_change`, and ends with `stop`.
    """

    kinds = Switch

    def __init__(
        self,
        analysis: Analysis,
        coach: Coach,
        look: Look,
        *,
        switches: frozenset[Switch],
        pace: float = 1,
        level: str = "",
    ) -> None:
        self.analysis, self.switches, self.look = analysis, switches, look.in_game(analysis.start.rules)
        self.on_change: Callable[[], None] = lambda: None
        self.table = TurningTable(analysis.view(), analysis.seat, self.play, look)
        self.table.names = OPPONENTS[level].names(analysis.start.rules, analysis.seat) if level else ()
        self._opponent = level or OPPONENT
        self.example = ShowMe(self.table)
        self.answer: CoachAnswer | None = None
        self.sheet: ScoreSheet | None = None
        self._coach, self._pace, self._job = coach, pace, Job()
        self._advice: dict[View, Advice] = {}
        self.show(analysis)

    @property
    def moment(self) -> Hashable:
        # Not the position: each of several quick presses on an arrow counts, and a card names itself.
        return self.analysis.start

    @property
    def lines(self) -> LineList:
        return LineList(self.analysis, self.table.seating, self.look, self.grade_of, self.go_to, self.follow)

    @property
    def hands(self) -> list[tuple[str, Cards]]:
        """The other hands from left to right, if they are face up."""
        seating, hands = self.table.seating, self.analysis.round.hands
        seats = sorted(
            seating.seats[1:], key=lambda seat: ("left", "top", "right").index(seating.place(seat))
        )
        return [(seating.name(seat), hands[seat]) for seat in seats] if Switch.HANDS in self.switches else []

    @property
    def shows_guesses(self) -> bool:
        """Whether a guessed card is face up, on the felt or in the line."""
        held = (cards for _name, cards in self.hands)
        in_sight = chain(self.table.view.hand, *held, (move.card for move in self.analysis.line))
        return any(card in self.analysis.guessed for card in in_sight)

    @property
    def last_move(self) -> str:
        """The last move, with any declaration or dealer's take that came after it."""
        return joined(" ", [*map(self.table.tell, self.analysis.round.history[-1:]), *self.table.news])

    def grade_of(self, ply: int) -> Grade | None:
        """What the coach thinks of the line's move at `ply`, if it is on and has looked."""
        advice = self._advice.get(self.analysis.view(ply)) if Switch.COACH in self.switches else None
        return grade(advice, self.analysis.line[ply]) if advice else None

    # What the learner does

    def play(self, move: Move) -> None:
        self.example.close()
        self._make(move)
        self._job.start(self._carry_on(OWN_CAPTURE))

    def go_to(self, ply: int) -> None:
        self._take_over(self.analysis.at(ply))

    def go_by(self, moves: int) -> None:
        self.go_to(self.analysis.ply + moves)

    def follow(self, number: int) -> None:
        self._take_over(self.analysis.follow(self.analysis.lines[number]))

    def flip(self, switch: Switch) -> None:
        """Turn a switch. A game against the computer begins with no coach and no hands in sight."""
        self.switches ^= {switch}
        if switch is Switch.COMPUTER:
            self.switches = frozenset([switch if switch in self.switches else Switch.COACH])
        self.show(self.analysis)

    # What a page does

    def show(self, analysis: Analysis) -> None:
        """Go straight to another position."""
        self.analysis = analysis
        self._set_out()
        self._job.start(self._carry_on(0))
        self.on_change()

    def stop(self) -> None:
        self._job.cancel()

    # Showing the position

    @property
    def _is_computers_turn(self) -> bool:
        round_ = self.analysis.round
        return Switch.COMPUTER in self.switches and not round_.is_over and round_.turn != self.analysis.seat

    def _take_over(self, analysis: Analysis) -> None:
        """Step to a position. If it is the computer's turn there it stands down, or it would play on."""
        self.analysis = analysis
        if self._is_computers_turn:
            self.switches -= {Switch.COMPUTER}
        self.show(analysis)

    def _make(self, move: Move) -> None:
        self.analysis, self.answer = self.analysis.play(move), None
        self.table.advance(self.analysis.view(seat=self.table.view.seat))
        self.on_change()

    def _set_out(self) -> None:
        analysis, table, round_ = self.analysis, self.table, self.analysis.round
        stays = round_.is_over or Switch.COMPUTER in self.switches
        view = analysis.view(seat=analysis.seat if stays else None)
        self.answer = self.sheet = None
        table.guessed = analysis.guessed
        self.example.close()
        if view != table.view or not table.selection:  # else the learner has chosen a card already
            table.turn_to(view)
            with named_as(self.look):
                table.say(joined(" ", filter(None, [self.last_move, self._call()])), aside=self._caution())
        if round_.is_over:
            self.sheet = ScoreSheet(
                round_.score(), view, look=self.look, match=any(view.totals), seating=table.seating
            )

    def _call(self) -> str:
        round_, seating = self.analysis.round, self.table.seating
        if not round_.is_over:
            name = seating.name(round_.turn)
            if self.table.watching:
                return _("Now you play as {name}.").format(name=name)
            return _("Your turn.") if seating.is_you(round_.turn) else _("To play: {name}.").format(name=name)
        if round_.leftovers and round_.last_capture is not None:
            return (
                _("The round is over.") + " " + tell_leftovers(round_.leftovers, round_.last_capture, seating)
            )
        return _("The round is over.")

    def _caution(self) -> str:
        is_guess = any(card in self.analysis.guessed for card in self.table.view.hand)
        return _("This hand is a guess.") if is_guess else ""

    async def _carry_on(self, hold: float) -> None:
        """Let a capture be seen, let the computer move, and then ask the coach."""
        if hold:
            await self.table.play_out(hold * self._pace)
            self._set_out()
        while self._is_computers_turn:
            redraw()
            view = self.analysis.view()
            player = PARTNER if self.table.seating.is_yours(view.side) else self._opponent
            thought = run_slow(self._coach.move, view, player)
            move, _paused = await asyncio.gather(thought, asyncio.sleep(BETWEEN_MOVES * self._pace))
            self._make(move)
            await self.table.play_out(THEIR_CAPTURE * self._pace)
            self._set_out()
        if Switch.COACH in self.switches and not self.analysis.round.is_over:
            await self._advise(self.analysis.view())

    async def _advise(self, view: View) -> None:
        def wait() -> None:
            self.table.say(_("The coach is warming up, and will answer as soon as it is ready."))

        if view not in self._advice:
            redraw()
            if not (found := await searched_advice(self._coach, view, wait)):
                self.table.say(_("The coach is not answering. Try again, or restart the app."), "error")
                return
            if found.beliefs and not self.analysis.setup.knows_piles:
                found = advice_from(view, found.options, found.beliefs, searched=True, knows_piles=False)
            self._advice[view] = found
        with named_as(self.look):
            self._tell(view, self._advice[view])

    def _tell(self, view: View, advice: Advice) -> None:
        analysis, best = self.analysis, advice.best
        answer = CoachAnswer(analysis.setup, advice, self.look, analysis.next_move, self._pick, view)
        self.answer, answer.on_play, answer.moves.on_show = answer, self.play, self.example.open
        if not self.table.selection:
            whose = [] if view.seat == analysis.seat else [self._call()]  # the coach says "you" to any seat
            text = joined(" ", [*whose, tell_advice(best), answer.reason])
            self.table.say(text, "hint", [best.card, *best.taken], aside=self._caution(), about=answer.about)

    def _pick(self, move: Move) -> None:
        self.example.close()
        self.table.choose(move)
