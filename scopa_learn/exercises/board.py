"""An exercise on the table: making moves, watching the replies, and reading the solution."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

import traitlets

from scopa_learn.art import PanelRow
from scopa_learn.exercises.exercise import Exercise
from scopa_learn.exercises.outcome import Explained, Outcome, Remark, Verdict
from scopa_learn.game import Card, Cards, IllegalMove, Move, Round
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.i18n import Text, _
from scopa_learn.tries import Answer, OnTry, TryOutcome
from scopa_learn.widgets.component import Message
from scopa_learn.widgets.component_widget import ComponentWidget
from scopa_learn.widgets.faces import Look, named_as
from scopa_learn.widgets.score_sheet import ScoreSheet
from scopa_learn.widgets.screen import Job
from scopa_learn.widgets.status_line import fit
from scopa_learn.widgets.stills import rows_still
from scopa_learn.widgets.table import Table
from scopa_learn.widgets.traits import look_trait

HOLD_SECONDS = 0.9


class Board(ComponentWidget):
    """The task, the table, the status line and the buttons.

    Without `offers_help` there is no hint and no second try. With `is_bare`, no seats or stock are drawn.
    """

    # What is said at the start, after a wrong move, and after `skip`. If empty, the last move is told.
    first_prompt = retry_prompt = skip_prompt = ""
    aside = ""  # under the task
    look = look_trait()
    solved = traitlets.Bool(False, read_only=True, help="Whether the learner has been told that it is.")

    def __init__(
        self,
        exercise: Exercise,
        *,
        pace: float = 1,
        guided: bool = True,
        offers_help: bool = True,
        is_bare: bool = False,
        **traits: Any,
    ) -> None:
        super().__init__(**traits)
        self.exercise, self.judge = exercise, exercise.judge
        self.offers_help, self.is_bare = offers_help, is_bare
        self.table = self._new_table(self.look, guided)
        self.observe(self._restyle, "look")
        self.table.on_locked_tap = self._try_card
        self.table.old_plays = len(exercise.view.history)
        self.actions: list[str] = []  # what the learner has done, as `restore` takes it
        self.solution_place: int | None = None  # of the move that is being explained
        # For the page around the board to set.
        self.on_try: OnTry = lambda _outcome, _answer: None
        self.on_change: Callable[[], None] = lambda: None
        self.on_next: Callable[[], None] | None = None
        self.next_label = ""
        exercise.on_try = self._report
        self._pace, self._began = pace, time.monotonic()
        self._showing = Job()
        self._playing: Outcome | None = None  # while its moves are being shown
        self._is_restoring = False
        self._turn_up(exercise.round)
        self._begin_turn(Remark(self.first_prompt))

    @property
    def moment(self) -> Hashable:
        # Not the position: a press on a button must count while replies are still being shown.
        return len(self.exercise.decisions), self.table.locked, self.failed, self.done

    @property
    def task(self) -> str:
        return self.judge.task(self._asked_at)

    @property
    def done(self) -> bool:
        """Whether it is solved or given up, and the learner has been told so."""
        return self.exercise.is_over and not self._keeps_verdict_back

    @property
    def failed(self) -> bool:
        """Whether the last move was wrong, and the learner has been told so."""
        is_wrong = self.exercise.verdict is Verdict.WRONG and not self.exercise.is_over
        return is_wrong and not self._keeps_verdict_back

    @property
    def seconds(self) -> float:
        """How long ago the cards were set out."""
        return round(time.monotonic() - self._began, 1)

    @property
    def message(self) -> Message:
        """What the status line says. A verdict stays there while the replies are being shown."""
        told = self.table.message
        if self._playing and (first := self._playing.first):
            return Message(first.text, first.tone, told.text if self._playing.last else "")
        return told if told.text else Message(_("Tap a card in your hand to choose it."))

    @property
    def solution(self) -> Sequence[Explained]:
        """The explained main line. It is empty until the exercise is solved or given up."""
        return self._solution if self.done else ()

    @cached_property
    def _solution(self) -> Sequence[Explained]:
        return self.judge.solution()

    @property
    def _keeps_verdict_back(self) -> bool:
        return self._playing is not None and self._playing.first is None

    def still(self) -> str:
        return rows_still([PanelRow(str(self.task)), *self.table.still_rows(is_bare=self.is_bare)])

    # What the learner can do

    def hint(self) -> None:
        if not self._nudge():
            self._give_hint()

    def _nudge(self) -> bool:
        """An action of its own, so that a saved "hint" means the same with or without one before it."""
        if text := self.exercise.nudge():
            self._note("nudge")
            self.table.say(text, "hint")
        return bool(text)

    def _give_hint(self) -> None:
        self._note("hint")
        hint = self.exercise.hint()
        self.table.say(hint.text, "error" if hint.refutation else "hint", hint.marked)
        self.table.locked = hint.refutation is not None

    def try_again(self) -> None:
        self._note("retry")
        self.exercise.retry()
        self._set_out(self.exercise.round)
        self._begin_turn(Remark(self.retry_prompt))

    def give_up(self) -> None:
        self._note("solution")
        self.exercise.give_up()
        self.table.locked = True
        self.explain(0)

    def explain_next(self) -> None:
        """Play the next move of the solution, or after the last its first."""
        self.explain(0 if self.solution_place is None else (self.solution_place + 1) % len(self.solution))

    def explain(self, place: int) -> None:
        """Play one move of the solution on the table."""
        self._note(f"explain {place}")
        self.solution_place, step = place, self.solution[place]
        # How much fits depends on the language. The list of moves has the whole of it.
        remark = Remark(Text(lambda: fit(list(map(str, step.sentences)))))
        self._replay(self.solution[place - 1].round if place else self.judge.start, step.round, remark)
        self._say(remark)

    def look_back(self, place: int) -> None:
        """Play one move of the refutation again."""
        assert self.punishment
        assert self.punishment.refutation
        self._note(f"look_back {place}")
        rounds, refutation = self.punishment.rounds, self.punishment.refutation
        before = rounds[place - 1] if place else refutation.round
        self._replay(before, rounds[place], Remark(refutation.text, "error"), self.punishment.turned_up)

    def _play(self, move: Move) -> None:
        self._note(str(move))
        outcome = self._playing = self.exercise.play(move)
        self.table.locked = True
        self._advance(outcome.rounds[0], outcome.turned_up)
        if self._is_restoring:
            for then in outcome.rounds[1:]:
                self._advance(then, outcome.turned_up)
            self._conclude(outcome)
        else:
            self._showing.start(self._show_replies(outcome))
            self._note_solved()

    def _try_card(self, card: Card) -> None:
        """Once a wrong move has been played out, a tap on another card is as good as Try again."""
        if self.failed and self.offers_help and not self._playing:
            self.try_again()
            if card in self.table.view.hand:
                self.table.tap_hand(card)

    def _break_rule(self, mistake: IllegalMove) -> None:
        """Let the exercise count an illegal move as a slip. The table has explained it already."""
        self._note(str(mistake.move))
        with suppress(IllegalMove):
            self.exercise.play(mistake.move)

    # What the page around the board can do

    def skip(self, moves: Iterable[Move]) -> None:
        """Go straight past these right moves and the replies to them."""
        for move in moves:
            self.exercise.play(move)
            self._set_out(self.exercise.round)
        self._begin_turn(Remark(self.skip_prompt))

    def restore(self, actions: Sequence[str]) -> None:
        """Repeat another board's `actions`, with no pauses and reporting none of them again.

        Raises `ValueError` if they do not fit, and the board is then of no more use.
        """
        self._is_restoring = True
        with named_as(self.table.look):
            for action in actions:
                self._repeat(action)
        self.actions, self._is_restoring = list(actions), False

    def stop(self) -> None:
        """Stop playing moves out."""
        self._showing.cancel()

    def _restyle(self, _change: traitlets.Bunch) -> None:
        self.table.look = self.look
        if self.sheet:
            self.sheet.look = self.look
        self.redraw()

    def _note_solved(self) -> None:
        self.set_trait("solved", self.done and self.exercise.is_solved)

    def _note(self, action: str) -> None:
        if not self._is_restoring:
            self.actions.append(action)
            self.on_change()

    def _report(self, outcome: TryOutcome, answer: Answer | None) -> None:
        if not self._is_restoring:
            self.on_try(outcome, answer)

    def _repeat(self, action: str) -> None:
        """Do what `action` names, if the page would offer it now."""
        match action.split():
            case ["hint"] if self.table.can_play:
                self._give_hint()
            case ["nudge"] if self.table.can_play:
                self._nudge()
            case ["retry"] if self.failed:
                self.try_again()
            case ["solution"] if self.judge.has_solution and not self.done:
                self.give_up()
            case ["explain", place] if int(place) in range(len(self.solution)):
                self.explain(int(place))
            case ["look_back", place] if self.punishment and int(place) in range(len(self.punishment.rounds)):
                self.look_back(int(place))
            case [text] if self.table.can_play and self._can_tap(move := Move.of(text)):
                self.table.play(move)
            case _:
                raise ValueError(f"{action} cannot be done here")
        self.table.catch_up()

    def _can_tap(self, move: Move) -> bool:
        return move.card in self.table.view.hand and not move.taken.without(self.table.view.table)

    # Showing moves

    def _new_table(self, look: Look, guided: bool) -> Table:
        return Table(self.exercise.view, self._play, look=look, guided=guided, on_mistake=self._break_rule)

    def _begin_turn(self, remark: Remark) -> None:
        self._asked_at = self.exercise.round  # the task stays while the replies are shown
        self.sheet: ScoreSheet | None = None
        self.punishment: Outcome | None = None  # a wrong move's line, once it has been played out
        self._playing, self.table.locked = None, False
        if remark.text:
            self._say(remark)

    async def _show_replies(self, outcome: Outcome) -> None:
        hold = HOLD_SECONDS * self._pace
        # Replies that show up a mistake which is being explained stay in sight for longer.
        linger = 2 * hold if outcome.refutation and not outcome.last else hold
        await self.table.play_out(hold)
        for then in outcome.rounds[1:]:
            await asyncio.sleep(hold)
            self._advance(then, outcome.turned_up)
            await self.table.play_out(linger)
        if outcome.shows_score:
            await asyncio.sleep(hold)
        self._conclude(outcome)

    def _conclude(self, outcome: Outcome) -> None:
        """Say the last word on a move whose replies have been shown."""
        view, remark = self.table.view, outcome.last or outcome.first
        assert remark
        if outcome.verdict is Verdict.RIGHT:
            aside = remark.aside or self.table.recap()
            self._begin_turn(replace(remark, aside=aside))
            return
        self._playing = None
        self._say(remark)
        if outcome.refutation and outcome.rounds[1:]:
            self.punishment = outcome
        if outcome.shows_score:
            self.sheet = ScoreSheet(self.now.score(), view, look=self.table.look, match=any(view.totals))
        self._note_solved()

    def _replay(self, before: Round, after: Round, remark: Remark, turned_up: Cards = NO_CARDS) -> None:
        """Show one move, and leave `remark` once its capture has gone to the pile."""

        async def dwell() -> None:
            await self.table.play_out(2 * HOLD_SECONDS * self._pace)
            self._say(remark)

        self._set_out(before)
        self._advance(after, turned_up)
        if self._is_restoring:
            self._say(remark)
        else:
            self._showing.start(dwell())

    def _set_out(self, now: Round) -> None:
        self.stop()
        self._playing = None
        self._turn_up(now)
        self.table.show(self.judge.view(now))

    def _advance(self, then: Round, turned_up: Cards) -> None:
        self._turn_up(then, turned_up)
        self.table.advance(self.judge.view(then))
        if self._playing and self._playing.first:
            self.table.marked = set(self._playing.first.marked)

    def _turn_up(self, now: Round, turned_up: Cards = NO_CARDS) -> None:
        self.now = now  # the position on the table, which a reply or a refutation takes past the exercise's
        known = {*self.judge.face_up, *turned_up}
        hands = enumerate(Cards(card for card in hand if card in known) for hand in now.hands)
        self.table.open_hands = {
            seat: cards for seat, cards in hands if cards and seat != self.table.view.seat
        }

    def _say(self, remark: Remark) -> None:
        self.table.say(remark.text, remark.tone, remark.marked, aside=remark.aside)
