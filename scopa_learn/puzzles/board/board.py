"""A puzzle's board, with what is known beside it and, once earned, the solution."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from scopa_learn.exercises.board import Board
from scopa_learn.game import Cards
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.house_rules import HouseRule, as_told
from scopa_learn.i18n import _, joined
from scopa_learn.pages.exercise_link import exercise_link
from scopa_learn.puzzles.as_scopa import best_in_scopa
from scopa_learn.puzzles.attempt import Attempt
from scopa_learn.puzzles.board.standing import RaceStanding
from scopa_learn.puzzles.library import find
from scopa_learn.puzzles.puzzle import Puzzle
from scopa_learn.puzzles.themes import GAMES, THEMES
from scopa_learn.store.attempts import Mark

# What the lists of puzzles call a result.
MARKS = {
    Mark.TRIED: _("Tried, but not solved yet"),
    Mark.SOLVED_IN_THE_END: _("Solved in the end!"),
    Mark.SOLVED: _("Solved!"),
}


def tally(marks: Sequence[Mark | None]) -> str:
    """Such as "2 of 3 solved", from the mark of each puzzle in a pack. Empty until one has been tried."""
    tried = [mark for mark in marks if mark]
    solved = sum(mark is not Mark.TRIED for mark in tried)
    return _("{solved} of {count} solved").format(solved=solved, count=len(marks)) if tried else ""


class PuzzleBoard(Board):
    """A widget for one go at a puzzle, with hints and the solution. Observe `solved` to hear of success.

    A page may set `link`, to offer the puzzle's address, and `offers_board` to link to the analysis board.
    """

    styled_by = ("puzzles/board",)
    offers_board = False
    first_prompt = _("Your turn. Tap a card in your hand to choose it.")
    retry_prompt = _("Your turn. Try another move.")
    skip_prompt = _("Your turn.")

    def __init__(self, puzzle: Puzzle, *, pace: float = 1, offers_help: bool = True, **traits: Any) -> None:
        if not isinstance(puzzle, Puzzle):
            raise TypeError(f"Expected a Puzzle, from `library` or `prove`, not {type(puzzle).__name__}.")
        super().__init__(Attempt(puzzle), pace=pace, offers_help=offers_help, **traits)
        self.puzzle, self.link = puzzle, ""
        if game := GAMES.get(puzzle.game):
            self.aside = joined(": ", [game.name, game.description])

    @property
    def standing(self) -> RaceStanding:
        return RaceStanding(self.table)

    @property
    def board_link(self) -> str:
        return exercise_link(self) if self.offers_board else ""

    @property
    def rules_in_play(self) -> list[HouseRule]:
        """How the game differs from Scopa, once the cards are dealt."""
        return [rule for rule in as_told(self.puzzle.round.rules) if rule.affects_play]

    @cached_property
    def in_scopa(self) -> Cards:
        """What would be best in Scopa. Only the library's puzzles are known to be quick to search so."""
        return (
            best_in_scopa(self.puzzle)
            if self.puzzle.game and find(self.puzzle.id) is self.puzzle
            else NO_CARDS
        )

    @property
    def themes(self) -> list[str]:
        return [THEMES[theme].name for theme in self.puzzle.themes if theme in THEMES]

    def __repr__(self) -> str:
        return f"<Puzzle: {self.puzzle.title or self.puzzle.task}>"
