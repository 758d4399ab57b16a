"""A step that is a proved puzzle."""

from dataclasses import replace

from scopa_learn.course.steps.board_step import BoardStep
from scopa_learn.course.steps.step import LessonError
from scopa_learn.i18n import _
from scopa_learn.puzzles.board.board import PuzzleBoard
from scopa_learn.puzzles.library import find
from scopa_learn.puzzles.packs import PackEntry


class Solve(BoardStep):
    """Takes the fields of a puzzle in a pack. The prover finds the answer when the cell runs.

    In place of a position, `library` may give the id of a shipped puzzle.
    """

    styled_by = "course/steps", "puzzles/board"

    def __init__(
        self, *, title: str = "", explanation: str = "", library: str | None = None, **position: object
    ) -> None:
        if library is not None and position:
            raise LessonError(_("Give a position or a puzzle of the library, not both."))
        puzzle = PackEntry.read(position).prove() if library is None else find(library)
        if puzzle is None:
            raise LessonError(_("This puzzle is no longer in the library."))
        # The texts are kept as they came: a notebook's own strings know their translation.
        self.puzzle = replace(puzzle, title=title, explanation=explanation)
        super().__init__(title or self.puzzle.task, PuzzleBoard(self.puzzle))
