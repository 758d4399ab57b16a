"""The page on which puzzles are solved, wherever they come from."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from itertools import takewhile
from typing import NamedTuple

from scopa_learn.exercises.bookmark import Bookmark
from scopa_learn.i18n import _
from scopa_learn.pages.learner import PACES, Learner
from scopa_learn.pages.page import Notice, Page
from scopa_learn.puzzles import Puzzle, find
from scopa_learn.puzzles.board.board import PuzzleBoard
from scopa_learn.store import StoreError
from scopa_learn.store.attempts import LIBRARY, AttemptRecord, Rate, Recorder
from scopa_learn.tries import Answer, TryOutcome


class Figure(NamedTuple):
    """A number beside the title, such as the rating, and how the last puzzle changed it."""

    label: str
    value: str | int
    change: int | None = None


class SolvingPage(Page):
    """Takes one of `puzzles` at a time, so a generator can choose each in the light of the last.

    Attempts are kept under `topic`. A reload finds the learner's place under `bookmark`, or else the topic.
    `back` is the route that the learner came from, and `ending` is said when no puzzle is left.
    """

    offers_help = True

    def __init__(
        self,
        learner: Learner,
        puzzles: Iterable[Puzzle],
        *,
        title: str,
        topic: str = LIBRARY,
        bookmark: str = "",
        rate: Rate | None = None,
        back: str = "puzzles",
        ending: str = "",
    ) -> None:
        self.title, self.back, self.ending = title, back, ending or _("There are no more puzzles here.")
        self.board: PuzzleBoard | None = None
        self.results: list[bool] = []  # whether each puzzle was solved with no slip
        self.number = 0
        self.trouble = ""
        self._puzzles = iter(puzzles)
        self._bookmark = Bookmark(learner.store, bookmark or topic)
        if topic == LIBRARY and (unfinished := find(str(self._bookmark.place))):
            self._puzzles = _starting_with(unfinished, self._puzzles)
        self._attempts = learner.store.attempts
        self._recorder = self._attempts.recorder(topic, rate)
        self._also_counted: list[tuple[Recorder, str]] = []
        self._look, self._pace = learner.look, PACES[learner.pace]
        self.advance()

    @property
    def moment(self) -> Hashable:
        return self.number, self.board and self.board.moment

    @property
    def figures(self) -> list[Figure]:
        return self._tally()

    @property
    def item(self) -> str:
        """What the puzzle in hand is called in the record of attempts."""
        assert self.board
        return self.board.puzzle.id

    def advance(self) -> None:
        """Go on to the next puzzle."""
        try:
            puzzle = next(self._puzzles, None)
        except StoreError as error:
            puzzle, self.ending = None, str(error)
        self._set_out(puzzle)

    def also_count(self, topic: str, item: str) -> None:
        """Keep the attempts at the puzzle in hand as an item of another topic too, such as a task."""
        self._also_counted.append((self._attempts.recorder(topic), item))

    def leave(self) -> None:
        if self.board:
            self.board.stop()
            self._bookmark.move(None, [])

    def _set_out(self, puzzle: Puzzle | None) -> None:
        """Put a puzzle on a new board, or with None clear the board away."""
        self.leave()
        self.board, self.number, self.trouble = None, self.number + 1, ""
        self._also_counted = []
        if puzzle:
            self.board = self._new_board(puzzle)
            if self._bookmark.place == self.item and not self._bookmark.restore(self.board):
                self.board = self._new_board(puzzle)

    def _tally(self) -> list[Figure]:
        tally = _("{solved} of {tried}").format(solved=sum(self.results), tried=len(self.results))
        return [Figure(_("No slips"), tally)] if self.results else []

    def _new_board(self, puzzle: Puzzle) -> PuzzleBoard:
        board = PuzzleBoard(puzzle, look=self._look, pace=self._pace, offers_help=self.offers_help)
        board.on_next, board.on_try = self.advance, self._hear
        board.on_change = lambda: self._bookmark.move(self.item, list(board.actions))
        if find(puzzle.id) is puzzle:
            board.link = f"#puzzle/{puzzle.id}"
        return board

    def _hear(self, outcome: TryOutcome, answer: Answer | None) -> None:
        assert self.board
        slips, is_solved = self.board.exercise.slips, outcome is TryOutcome.RIGHT
        attempt = AttemptRecord(self.item, outcome, str(answer or ""), slips, self.board.seconds)
        self.trouble = ""
        for recorder, item in self._also_counted:
            with self._saving():
                recorder.add(attempt._replace(item=item))
        with self._saving():
            if slips == (0 if is_solved else 1):
                self.results.append(is_solved)
                self._count(attempt)
            else:
                self._recorder.add(attempt)

    def _count(self, attempt: AttemptRecord) -> None:
        """Keep the attempt that decides a puzzle's result: the first slip, or a solution with none."""
        self._recorder.add(attempt)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
        except StoreError as error:
            self.trouble = _("This result was not saved. {cause}").format(cause=error)


def no_such_puzzle() -> Page:
    return Notice(_("There is no such puzzle"), _("The link may be mistyped, or from another version."))


def _starting_with(first: Puzzle, puzzles: Iterator[Puzzle]) -> Iterator[Puzzle]:
    """`first`, and then the puzzles, passing over it once."""
    yield first
    yield from takewhile(lambda puzzle: puzzle is not first, puzzles)
    yield from puzzles
