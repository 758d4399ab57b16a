"""A step that is a proved puzzle."""

from dataclasses import replace

from scopa_learn.course.steps.board_step import BoardStep
from scopa_learn.puzzles.board.board import PuzzleBoard
from scopa_learn.puzzles.packs import PackEntry


class Solve(BoardStep):
    """Takes the fields of a puzzle in a pack. The prover finds the answer when the cell runs."""

    styled_by = "course/steps", "puzzles/board"

    def __init__(self, *, title: str = "", explanation: str = "", **position: object) -> None:
        # The texts are kept as they came: a notebook's own strings know their translation.
        self.puzzle = replace(PackEntry.read(position).prove(), title=title, explanation=explanation)
        super().__init__(title or self.puzzle.task, PuzzleBoard(self.puzzle))
