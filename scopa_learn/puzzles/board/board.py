"""A puzzle's board, with what is known beside it and, once earned, the solution."""

from scopa_learn.exercises.board import Board
from scopa_learn.i18n import _
from scopa_learn.puzzles.attempt import Attempt
from scopa_learn.puzzles.board.standing import RaceStanding
from scopa_learn.puzzles.puzzle import Puzzle
from scopa_learn.puzzles.themes import THEMES
from scopa_learn.store.attempts import Mark
from scopa_learn.widgets.faces import Look

# What the lists of puzzles call a result.
MARKS = {
    Mark.TRIED: _("Tried, but not solved yet"),
    Mark.SOLVED_IN_THE_END: _("Solved in the end!"),
    Mark.SOLVED: _("Solved!"),
}


class PuzzleBoard(Board):
    """A board for one go at a puzzle. The page may set `link`, to offer the puzzle's address."""

    styled_by = ("puzzles/board",)
    first_prompt = _("Your turn. Tap a card in your hand to choose it.")
    retry_prompt = _("Your turn. Try another move.")
    skip_prompt = _("Your turn.")

    def __init__(
        self,
        puzzle: Puzzle,
        *,
        look: Look | str = Look.CORNERS,
        pace: float = 1,
        offers_help: bool = True,
    ) -> None:
        super().__init__(Attempt(puzzle), look=look, pace=pace, offers_help=offers_help)
        self.puzzle, self.link = puzzle, ""

    @property
    def standing(self) -> RaceStanding:
        return RaceStanding(self.table)

    @property
    def themes(self) -> list[str]:
        return [THEMES[theme].name for theme in self.puzzle.themes if theme in THEMES]

    def __repr__(self) -> str:
        return f"<Puzzle: {self.puzzle.title or self.puzzle.task}>"
