"""Any item of a task as a step, so that homework is done and replayed in one way."""

from scopa_learn.course.steps.board_step import BoardStep
from scopa_learn.course.steps.step import Step
from scopa_learn.homework.items import TaskItems
from scopa_learn.puzzles import Puzzle
from scopa_learn.puzzles.board.board import PuzzleBoard
from scopa_learn.widgets.faces import Look


class TaskPuzzleStep(BoardStep):
    def __init__(self, puzzle: Puzzle, look: Look = Look.CORNERS, pace: float = 1) -> None:
        self.puzzle = puzzle
        super().__init__(puzzle.task, PuzzleBoard(puzzle, look=look, pace=pace))


def new_step(items: TaskItems, item: str) -> Step:
    """The item, unsolved. A pack's puzzle is proved now, which can take a moment."""
    return TaskPuzzleStep(items.puzzle(item)) if items.has_puzzles else items.step(item)
