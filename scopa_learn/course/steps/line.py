"""Steps played on the table: several moves against replies, up to a whole round."""

from __future__ import annotations

import asyncio
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Unpack

from scopa_learn.course.steps.answers import Answer
from scopa_learn.course.steps.endings import EndGoal
from scopa_learn.course.steps.goals import Listed, Miss
from scopa_learn.course.steps.history import RoundHistory
from scopa_learn.course.steps.plan import MOST_MOVES_TO_SOLVE, Plan, Turn, by_move
from scopa_learn.course.steps.position import Layout, Position
from scopa_learn.course.steps.step import Hints, LessonError, Step, Text, Why, read_look
from scopa_learn.game import Card, IllegalMove, Move, Round, Rules
from scopa_learn.i18n import _, as_written
from scopa_learn.store.tries import TryOutcome
from scopa_learn.widgets import Table
from scopa_learn.widgets.component import Message
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.narration import tell_advice, tell_others
from scopa_learn.widgets.score_sheet import ScoreSheet
from scopa_learn.widgets.screen import spawn

HOLD_SECONDS = 0.9


class Line(Step):
    """Play the `turns` in order and, if there is a `goal` for its end, the rest of the round.

    `wrong` explains the move that let that goal slip, and `notes` comment on anybody's move as it is made.
    """

    def __init__(
        self,
        *,
        ask: str,
        turns: Sequence[Turn] = (),
        goal: EndGoal | None = None,
        against: str = "classic",
        hints: Hints = (),
        praise: Text = "",
        wrong: Mapping[str, Text] | None = None,
        notes: Mapping[str, Text] | None = None,
        guided: bool = True,
        look: str | None = None,
        position: Position | None = None,
        **layout: Unpack[Layout],
    ) -> None:
        super().__init__(ask, hints, praise)
        if position and layout:
            raise LessonError(_("Give a position or its cards, not both."))
        self.position = position or Position(**layout)
        self.plan = Plan(self.position, turns, goal, against)
        self.wrong, self.notes = by_move(wrong), by_move(notes)
        self.now = self.plan.start
        self.view = self.position.seen(self.now)
        self.failed = False
        self.sheet: ScoreSheet | None = None
        self.table = Table(
            self.view, self._play, look=read_look(look), guided=guided, on_mistake=self._break_rule
        )
        self.table.old_plays = len(self.view.history)
        self._first_hints = self.hints
        self._hinted_at: Round | None = None
        self._decisions: list[tuple[Round, Move]] = []
        self._showing: asyncio.Task[None] | None = None
        self._check()
        self._begin_turn()

    @property
    def solution(self) -> list[Move]:
        """The learner's moves in one line that succeeds."""
        return [move for _now, move in self.main_line()]

    def main_line(self) -> list[tuple[Round, Move]]:
        now, line = self.plan.start, []
        while not self.plan.is_finished(now) and (move := self.plan.advice(now)):
            line.append((now, move))
            now = self.plan.after(now, move)[-1]
        return line

    @property
    def moment(self) -> Hashable:
        # Not the position: a press on Continue or Try again must count while replies are still being shown.
        return self.table.locked, self.failed, self.done, len(self._decisions)

    @property
    def task(self) -> str:
        return as_written(self.turn.ask or self.ask)

    @property
    def message(self) -> Message:
        return self.verdict or (self.table.message if self.table.message.text else super().message)

    @property
    def record(self) -> RoundHistory | None:
        if self.sheet:
            return None
        return RoundHistory(self.position, self.now, self.table.look, self.table.marked) or None

    @property
    def comes_back(self) -> bool:
        """A whole round is no exercise, and nor is play in which any move will do."""
        plan = self.plan
        can_go_wrong = plan.can_be_lost or any(turn.goal for turn in plan.turns)
        return can_go_wrong and plan.length <= MOST_MOVES_TO_SOLVE

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def can_hint(self) -> bool:
        return not self.table.locked

    def restyle(self, look: Look) -> None:
        self.table.look = look

    def try_again(self) -> None:
        """Go back to before the move that went wrong."""
        if self._showing:
            self._showing.cancel()
        self.now, _move = self._decisions.pop()
        self.verdict, self.sheet, self.failed = None, None, False
        self.table.show(self.position.seen(self.now))
        self._begin_turn()

    def skip(self, moves: Iterable[Move]) -> None:
        """Go straight past these right moves and the replies to them."""
        for move in moves:
            self._decisions.append((self.now, move))
            self.now = self.plan.after(self.now, move)[-1]
            self.table.show(self.position.seen(self.now))
            self._begin_turn()

    def _check(self) -> None:
        """Refuse a first turn that cannot be played as it is written. The tests walk the later ones."""
        first, legal = self.plan.turns[0] if self.plan.turns else Turn(), self.view.legal_moves()
        for move in first.goal.moves if isinstance(first.goal, Listed) else ():
            self.now.play(move)
        accepted = first.accepted(self.view)
        if not any(self.plan.keeps_goal(self.now, move) for move in accepted):
            raise LessonError(_("No legal move meets this scenario's goal."))
        for move, why in first.wrong.items():
            if move not in legal or (move in accepted and self.plan.keeps_goal(self.now, move)):
                raise LessonError(
                    _("{move} is listed as wrong, but it is right or not legal.").format(move=move)
                )
            self.position.follow(self.now, [move, *why.reply])

    def _begin_turn(self) -> None:
        self.turn, self.table.locked = self.plan.turn(self.now), False
        if self._hinted_at is not self.now:  # a second try carries on from the hints already given
            self._hinted_at = self.now
            self.hints = self.turn.hints or ([] if self._decisions else self._first_hints)
            self._hints_given = 0

    def _instructions(self) -> str:
        return _("Tap a card in your hand to choose it.")

    def _has_wrong_answers(self) -> bool:
        return bool(self.turn.goal or self.plan.can_be_lost)

    def _say(self, text: str, tone: str, marked: Iterable[Card] = ()) -> None:
        self.table.say(text, tone, marked)
        if self.done or self.failed:  # it must outlast the moves that are still to be shown
            super()._say(text, tone, marked)

    def _point_at_answer(self) -> None:
        if move := self.plan.advice(self.now):
            self._say(tell_advice(move), "hint", [move.card, *move.taken])
        else:
            self._blame(_("From here the goal is out of reach."))

    def _break_rule(self, mistake: IllegalMove) -> None:
        self._go_wrong(mistake.move)

    def _go_wrong(self, *unplayed: Move) -> None:
        self._slip()
        self.on_try(TryOutcome.WRONG, Answer.of_moves([*(move for _now, move in self._decisions), *unplayed]))

    def _play(self, move: Move) -> None:
        self._decisions.append((self.now, move))
        self.table.locked = True
        if miss := self.turn.miss(self.position.seen(self.now), move):
            self._punish(move, miss)
            return
        line = self.plan.after(self.now, move)
        self._advance(line[0])
        if not self.plan.ending and self.plan.is_finished(line[-1]):
            self.praise = self.praise if self.praise.text else self.turn.praise
            self._succeed()
        self._showing = spawn(self._show(line))

    def _punish(self, move: Move, miss: Miss) -> None:
        why = self.turn.wrong.get(move) or self.wrong.get(move) or self.turn.otherwise
        replies = why.reply or ([miss.reply] if miss.reply else [])
        try:
            line = self.position.follow(self.now, [move, *replies])
        except IllegalMove:  # the hands are given, and the card that punishes is not in the next one
            line = [self.now.play(move)]
        self._advance(line[0])
        self._fail(as_written(why.text) or miss.explanation, why.mark)
        self._showing = spawn(self._show(line))

    def _fail(self, text: str, marked: Iterable[Card]) -> None:
        self._go_wrong()
        self.failed = self.table.locked = True
        self._say(text, "error", marked)

    def _blame(self, outcome: str) -> None:
        """Explain the move that let the goal slip, and forget those after it."""
        place = next(n for n, decision in enumerate(self._decisions) if not self.plan.keeps_goal(*decision))
        del self._decisions[place + 1 :]
        now, move = self._decisions[place]
        turn = self.plan.turn(now)
        why = turn.wrong.get(move) or self.wrong.get(move) or turn.otherwise
        cause = as_written(why.text) or _("It slipped away when you played the {card}.").format(
            card=move.card.name
        )
        self._fail(f"{outcome} {cause}", why.mark)

    def _advance(self, then: Round) -> None:
        self.now = then
        self.table.advance(self.position.seen(then))
        if self.verdict:
            self.table.marked = self.marked

    async def _show(self, line: list[Round]) -> None:
        await self.table.play_out(HOLD_SECONDS)
        for then in line[1:]:
            await asyncio.sleep(HOLD_SECONDS)
            self._advance(then)
            await self.table.play_out((2 if self.failed else 1) * HOLD_SECONDS)
        if self.done or self.failed:
            return
        if self.plan.ending and self.now.is_over:
            await asyncio.sleep(HOLD_SECONDS)
            self._end_round(self.plan.ending)
        else:
            self._comment(line)
            self._begin_turn()

    def _comment(self, line: list[Round]) -> None:
        notes = [self.turn.praise, *(self.notes.get(then.history[-1].move, Why("")) for then in line)]
        said = " ".join(as_written(note.text) for note in notes if note.text)
        told = tell_others(self.now.history, self.table.seating)
        if len(self.now.stock) < len(self._decisions[-1][0].stock):
            told = " ".join([told, _("New cards are dealt.")]).strip()
        marked = [card for note in notes for card in note.mark]
        self.table.say(said or told, "plain", marked, aside=_("Your turn."))

    def _end_round(self, ending: EndGoal) -> None:
        view, score = self.position.seen(self.now), self.now.score()
        self.sheet = ScoreSheet(view, score, self.table.look, match=any(view.totals))
        if missed := ending.miss(self.now, view.side):
            self._blame(missed)
        else:
            self._succeed(_("You did it!") if ending.can_fail else _("The round is over. Here is the score."))
