"""A step of several moves against replies, up to a whole round."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Unpack

from scopa_learn.course.steps.board_step import BoardStep
from scopa_learn.course.steps.endings import EndGoal
from scopa_learn.course.steps.judge import MOST_MOVES_TO_SOLVE, LessonJudge
from scopa_learn.course.steps.position import Layout, Position
from scopa_learn.course.steps.round_history import RoundHistory
from scopa_learn.course.steps.step import Explanation, Hints, LessonError, read_look
from scopa_learn.course.steps.turn import Turn
from scopa_learn.exercises.board import Board
from scopa_learn.exercises.exercise import Exercise
from scopa_learn.game import Move, Round, Rules
from scopa_learn.i18n import _


class Line(BoardStep):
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
        praise: Explanation = "",
        wrong: Mapping[str, Explanation] | None = None,
        notes: Mapping[str, Explanation] | None = None,
        guided: bool = True,
        look: str | None = None,
        position: Position | None = None,
        **layout: Unpack[Layout],
    ) -> None:
        if position and layout:
            raise LessonError(_("Give a position or its cards, not both."))
        self.position = position = position or Position(**layout)
        self.judge = judge = LessonJudge(
            position, turns, goal, against, ask=ask, hints=hints, praise=praise, wrong=wrong, notes=notes
        )
        judge.check_first_turn()
        self.view = judge.view(judge.start)
        board = Board(Exercise(judge), look=read_look(look), guided=guided, is_bare=position.is_bare)
        super().__init__(ask, board)
        self.hints, self.praise = judge.hints(judge.start), judge.praise

    @property
    def solution(self) -> list[Move]:
        """The learner's moves in one line that succeeds."""
        return [move for _now, move in self.main_line()]

    def main_line(self) -> list[tuple[Round, Move]]:
        """Each move of `solution`, after the position in which it is made."""
        exercise = Exercise(self.judge)
        while not exercise.is_solved and (move := self.judge.advice(exercise.round)):
            exercise.play(move)
        return exercise.decisions

    @property
    def task(self) -> str:
        return self.board.task

    @property
    def record(self) -> RoundHistory | None:
        if self.board.sheet:
            return None
        return RoundHistory(self.position, self.board.now, self.table.look, self.table.marked) or None

    @property
    def comes_back(self) -> bool:
        """Whether a slip brings it back for review: not a whole round, nor play where any move will do."""
        judge = self.judge
        can_go_wrong = judge.can_be_lost or any(turn.goal for turn in judge.turns)
        return can_go_wrong and judge.length <= MOST_MOVES_TO_SOLVE

    @property
    def rules(self) -> Rules:
        return self.position.rules
