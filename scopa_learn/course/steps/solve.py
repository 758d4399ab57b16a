"""A step that is a proved puzzle."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property

from scopa_learn.course.steps.answers import follow_board
from scopa_learn.course.steps.step import Step, StepScreen
from scopa_learn.i18n import N_
from scopa_learn.puzzles.board.board import PuzzleBoard
from scopa_learn.puzzles.packs import Draft
from scopa_learn.store.puzzles import PuzzleResult
from scopa_learn.widgets.assets import styles
from scopa_learn.widgets.faces import Look


class SolveScreen(StepScreen):
    _css = StepScreen._css + styles("puzzles/board/board.css")


class Solve(Step):
    """Takes the fields of a puzzle in a pack. The prover finds the answer when the cell runs."""

    screen_type = SolveScreen

    def __init__(self, *, title: str = "", explanation: str = "", **position: object) -> None:
        # The texts are kept as they came: a notebook's own strings know their translation.
        self.puzzle = replace(Draft.read(position).prove(), title=title, explanation=explanation)
        self._look = Look.CORNERS
        super().__init__(title or self.puzzle.task)

    @cached_property
    def board(self) -> PuzzleBoard:
        """Made when first drawn, by which time the player has said how to continue."""
        board = PuzzleBoard(self.puzzle, self._hear, look=self._look)
        board.on_done, board.on_next, board.next_label = self._succeed, self.on_continue, N_("Continue")
        follow_board(board, lambda outcome, answer: self.on_try(outcome, answer))
        return board

    @property
    def moment(self) -> Hashable:
        return self.board.moment

    def restyle(self, look: Look) -> None:
        self._look = look
        if "board" in vars(self):
            self.board.table.look = look

    def _hear(self, result: PuzzleResult) -> None:
        if not result.solved:
            self._slip()
