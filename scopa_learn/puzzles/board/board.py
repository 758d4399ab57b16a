"""One puzzle on the table: solving it, watching a wrong move punished, and reading the solution."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Collection, Hashable
from datetime import UTC, datetime

from scopa_learn.game import Card, Cards, Move, Round
from scopa_learn.i18n import N_, _
from scopa_learn.puzzles.attempt import Attempt, Outcome, Verdict
from scopa_learn.puzzles.board.standing import RaceStanding
from scopa_learn.puzzles.puzzle import Puzzle
from scopa_learn.puzzles.solution import Solution
from scopa_learn.store.puzzles import Mark, PuzzleResult
from scopa_learn.widgets import Table
from scopa_learn.widgets.assets import styles
from scopa_learn.widgets.component import Message
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.narration import tell_others
from scopa_learn.widgets.screen import Screen, Standalone, spawn
from scopa_learn.widgets.status_line import fit

HOLD_SECONDS = 0.9
# What the board and the lists of puzzles both call a result.
MARKS = {
    Mark.TRIED: N_("Tried, but not solved yet"),
    Mark.SOLVED_IN_THE_END: N_("Solved in the end!"),
    Mark.SOLVED: N_("Solved!"),
}


class PuzzleScreen(Screen):
    _css = Screen._css + styles("puzzles/board/board.css")


class PuzzleBoard(Standalone):
    """`on_result` is called once: at the first wrong move or help, or when it is solved with neither.

    Without `offers_help` there is no hint and no second try.
    """

    screen_type = PuzzleScreen

    def __init__(
        self,
        puzzle: Puzzle,
        on_result: Callable[[PuzzleResult], None] = lambda _result: None,
        *,
        look: Look | str = Look.CORNERS,
        pace: float = 1,
        offers_help: bool = True,
    ) -> None:
        self.puzzle, self.offers_help = puzzle, offers_help
        self.attempt = Attempt(puzzle)
        self.table = Table(puzzle.view, self._play, look=look)
        self.table.old_plays = len(puzzle.view.history)
        self.result: PuzzleResult | None = None
        self.solution: Solution | None = None  # until it is earned or given up
        # For the page around the board to set.
        self.on_done: Callable[[], None] = lambda: None
        self.on_move: Callable[[Move, Verdict], None] = lambda _move, _verdict: None
        self.on_hint: Callable[[], None] = lambda: None
        self.on_next: Callable[[], None] | None = None
        self.next_label = ""
        self.link = ""
        self._on_result, self._pace, self._began = on_result, pace, time.monotonic()
        self._verdict: Message | None = None
        self._showing: asyncio.Task[None] | None = None
        self._moves = 0
        self.punishment: Outcome | None = None  # a wrong move's line, once it has been played out
        self._begin_turn(_("Your turn. Tap a card in your hand to choose it."))

    @property
    def moment(self) -> Hashable:
        # Not the position: a press on a button must count while replies are still being shown.
        return self._moves, self.table.locked, self.failed, self.done

    @property
    def done(self) -> bool:
        return self.solution is not None

    @property
    def failed(self) -> bool:
        return self.attempt.verdict is Verdict.WRONG and not self.done

    @property
    def mark(self) -> Mark:
        """How this go stands."""
        if self.result and self.result.solved:
            return Mark.SOLVED
        return Mark.SOLVED_IN_THE_END if self.attempt.is_solved else Mark.TRIED

    @property
    def message(self) -> Message:
        """While moves are being shown, the verdict stays and each is told beside it."""
        if self._verdict:
            return Message(self._verdict.text, self._verdict.tone, self.table.message.text)
        return self.table.message

    @property
    def standing(self) -> RaceStanding:
        return RaceStanding(self.table)

    def hint(self) -> None:
        hint = self.attempt.hint()
        self._settle(hinted=True)
        self.on_hint()
        taken = hint.move.taken if hint.move else ()
        self.table.say(hint.text, "hint", [hint.card, *taken] if hint.card else [])

    def try_again(self) -> None:
        self.stop()
        self.attempt.retry()
        self.table.show(self.attempt.view)
        self._begin_turn(_("Your turn. Try another move."))

    def skip(self, moves: Collection[Move]) -> None:
        """Go straight past these right moves and the replies to them."""
        for move in moves:
            self.attempt.play(move)
        self.table.show(self.attempt.view)
        self._begin_turn(_("Your turn."))

    def give_up(self) -> None:
        self._settle()
        self._finish()
        self.explain(0)

    def explain_next(self) -> None:
        assert self.solution
        place = self.solution.place
        self.explain(0 if place is None else (place + 1) % len(self.solution.steps))

    def explain(self, place: int) -> None:
        """Play one move of the solution on the table."""
        assert self.solution
        self.stop()
        self.solution.place, steps = place, self.solution.steps
        self.table.show(self.attempt.view_of(steps[place - 1].round if place else self.puzzle.round))
        self._advance(steps[place].round, self.puzzle.shown)
        self._verdict = None
        text = fit(steps[place].sentences)  # the list of moves has the whole of it
        self.table.say(text)
        self._showing = spawn(self._dwell(text))

    def look_back(self, place: int) -> None:
        """Play one move of the refutation again."""
        assert self.punishment
        assert self.punishment.refutation
        self.stop()
        rounds, refutation = self.punishment.rounds, self.punishment.refutation
        self.table.show(self.attempt.view_of(rounds[place - 1] if place else refutation.round))
        self._advance(rounds[place], {*self._known(), *(move.card for move in refutation.line)})
        self._showing = spawn(self._dwell(refutation.text, "error"))

    def stop(self) -> None:
        if self._showing:
            self._showing.cancel()

    def _begin_turn(self, text: str, tone: str = "plain", aside: str = "") -> None:
        self._verdict, self.punishment, self.table.locked = None, None, False
        self._turn_up(self.attempt.round, self._known())
        self.table.say(text, tone, aside=aside)

    def _play(self, move: Move) -> None:
        known = self._known()
        outcome = self.attempt.play(move)
        self.on_move(move, outcome.verdict)
        self._moves, self.table.locked = self._moves + 1, True
        if outcome.verdict is Verdict.WRONG:
            known |= {reply.card for reply in outcome.moves}
            text = _("Not that one. See what can follow:") if outcome.moves[1:] else _("Not that one.")
            self._verdict = Message(text, "error")
            self._settle(wrong_move=str(move))
        elif outcome.verdict is Verdict.SOLVED:
            self._settle(solved=True)
            self._verdict = Message(_(MARKS[self.mark]), "success")
            self._finish()
        else:
            self._verdict = Message(_("Good move."), "success")
        self._advance(outcome.rounds[0], known)
        self._showing = spawn(self._reply(outcome, known))

    async def _reply(self, outcome: Outcome, known: Collection[Card]) -> None:
        hold = HOLD_SECONDS * self._pace
        await self.table.play_out(hold)
        for then in outcome.rounds[1:]:
            await asyncio.sleep(hold)
            self._advance(then, known)
            await self.table.play_out(hold)
        self._verdict = None
        if outcome.refutation:
            self.punishment = outcome if outcome.moves[1:] else None
            self.table.say(outcome.refutation.text, "error")
        elif self.attempt.is_solved:
            self.table.say(f"{_(MARKS[self.mark])} {self.attempt.conclusion}", "success")
        else:
            told = tell_others(self.table.view.history, self.table.seating)
            self._begin_turn(_("Good move. Keep going."), "success", told)

    async def _dwell(self, text: str, tone: str = "plain") -> None:
        await self.table.play_out(2 * HOLD_SECONDS * self._pace)
        self.table.say(text, tone)

    def _known(self) -> set[Card]:
        return {card for hand in self.attempt.shown for card in hand}

    def _advance(self, then: Round, known: Collection[Card]) -> None:
        self._turn_up(then, known)
        self.table.advance(self.attempt.view_of(then))

    def _turn_up(self, now: Round, known: Collection[Card]) -> None:
        hands = enumerate(Cards(card for card in hand if card in known) for hand in now.hands)
        self.table.open_hands = {seat: cards for seat, cards in hands if seat != self.table.view.seat}

    def _settle(self, *, solved: bool = False, hinted: bool = False, wrong_move: str | None = None) -> None:
        """At once, so that reloading the page undoes no slip."""
        if self.result is None:
            seconds = round(time.monotonic() - self._began, 1)
            self.result = PuzzleResult(self.puzzle.id, datetime.now(UTC), seconds, solved, hinted, wrong_move)
            self._on_result(self.result)

    def _finish(self) -> None:
        self.solution, self.table.locked = Solution(self.attempt), True
        self.on_done()

    def __repr__(self) -> str:
        return f"<Puzzle: {self.puzzle.title or self.puzzle.task}>"
