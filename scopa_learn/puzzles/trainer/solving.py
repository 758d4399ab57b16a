"""The page on which puzzles are solved, wherever they come from."""

import asyncio
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from scopa_learn.i18n import _
from scopa_learn.pages.learner import PACES, Learner
from scopa_learn.pages.page import Page
from scopa_learn.puzzles import Puzzle, find
from scopa_learn.puzzles.board.board import PuzzleBoard
from scopa_learn.store import StoreError
from scopa_learn.store.puzzles import Mark, PuzzleResult


class Figure(NamedTuple):
    """A number beside the title, such as the rating, and how the last puzzle changed it."""

    label: str
    value: str | int
    change: int | None = None


class SolvingPage(Page):
    """Takes one of `puzzles` at a time, so a generator can choose each in the light of the last.

    `on_result` hears once of each puzzle: at the first wrong move or hint, or when it is solved with neither.
    `back` is the route that the learner came from, and `ending` is said when no puzzle is left.
    """

    offers_help = True

    def __init__(
        self,
        learner: Learner,
        puzzles: Iterable[Puzzle],
        on_result: Callable[[PuzzleResult], object] = lambda _result: None,
        *,
        title: str,
        back: str = "puzzles",
        ending: str = "",
    ) -> None:
        self.title, self.back, self.ending = title, back, ending or _("There are no more puzzles here.")
        self.board: PuzzleBoard | None = None
        self.results: list[PuzzleResult] = []
        self.number = 0
        self.trouble = ""
        self._puzzles, self._on_result = iter(puzzles), on_result
        self._log = learner.store.puzzles
        self._look, self._pace = learner.look, PACES[learner.pace]
        self.advance()

    @property
    def moment(self) -> Hashable:
        return self.number, self.board and self.board.moment

    @property
    def figures(self) -> list[Figure]:
        solved = sum(result.solved for result in self.results)
        tally = _("{solved} of {tried}").format(solved=solved, tried=len(self.results))
        return [Figure(_("No slips"), tally)] if self.results else []

    def advance(self) -> None:
        try:
            puzzle = next(self._puzzles, None)
        except StoreError as error:
            puzzle, self.ending = None, str(error)
        self.leave()
        self.board, self.number, self.trouble = None, self.number + 1, ""
        if puzzle:
            self.board = PuzzleBoard(
                puzzle, self._hear, look=self._look, pace=self._pace, offers_help=self.offers_help
            )
            self.board.on_next, self.board.on_done = self.advance, self._hear_end
            if find(puzzle.id) is puzzle:
                self.board.link = f"#puzzle/{puzzle.id}"

    def leave(self) -> None:
        if self.board:
            self.board.stop()

    def _hear(self, result: PuzzleResult) -> None:
        self.results.append(result)
        with self._saving():
            self._on_result(result)

    def _hear_end(self) -> None:
        if self.board and self.board.mark is Mark.SOLVED_IN_THE_END:
            with self._saving():
                self._solved_in_the_end(self.board.puzzle)

    def _solved_in_the_end(self, puzzle: Puzzle) -> None:
        """The puzzle has been solved after `on_result` heard of a slip or a hint."""
        self._log.note_solved_in_the_end(puzzle.id)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
        except StoreError as error:
            self.trouble = _("This result was not saved. {cause}").format(cause=error)


class ProvingPage(SolvingPage):
    """For puzzles that come with no answer: each is proved in the background as its turn comes."""

    _proving: asyncio.Task[None] | None = None

    @property
    def is_proving(self) -> bool:
        return self._proving is not None

    def leave(self) -> None:
        super().leave()
        if self._proving:
            self._proving.cancel()
            self._proving = None

    def _set_out(self, puzzle: Puzzle | None) -> None:
        self._proving, self._puzzles = None, iter([puzzle] if puzzle else [])
        super().advance()
