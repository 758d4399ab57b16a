"""The page on which puzzles are solved, wherever they come from."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, takewhile
from typing import NamedTuple

from scopa_learn.exercises.bookmark import Bookmark
from scopa_learn.i18n import _
from scopa_learn.pages.learner import PACES, Learner
from scopa_learn.pages.page import Page, unknown_link
from scopa_learn.puzzles import Puzzle, find
from scopa_learn.puzzles.board.board import PuzzleBoard
from scopa_learn.store import Store, StoreError
from scopa_learn.store.attempts import LIBRARY, AttemptRecord, Rate, Recorder
from scopa_learn.tries import Answer, TryOutcome


class Statistic(NamedTuple):
    """A number beside the title, such as the rating, and how the last puzzle changed it."""

    label: str
    value: str | int
    change: int | None = None


class SolvingPlace(NamedTuple):
    """What a page's bookmark holds besides the learner's actions."""

    item: str = ""  # the puzzle in hand, once something has been done in it
    results: Sequence[bool] = ()
    rating_change: int | None = None


def kept_place(store: Store, bookmark: str) -> SolvingPlace:
    """Where a reload of the page with this bookmark finds the learner."""
    return SolvingPlace(*Bookmark(store, bookmark).place or ())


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
        self._bookmark = Bookmark(learner.store, bookmark or topic)
        self.results = list(self._kept.results)  # whether each puzzle was solved with no slip
        self.rating_change: int | None = None  # from the puzzle in hand
        self.number = 0
        self.trouble = ""
        self._puzzles = rest = iter(puzzles)
        if topic == LIBRARY and (in_hand := find(self._kept.item)):  # it comes first, and not again
            self._puzzles = chain([in_hand], takewhile(lambda puzzle: puzzle is not in_hand, rest), rest)
        self._attempts = learner.store.attempts
        self._recorder = self._attempts.recorder(topic, rate)
        self._also_counted: list[tuple[Recorder, str]] = []
        self._look, self._pace = learner.look, PACES[learner.pace]
        self.advance()

    @property
    def moment(self) -> Hashable:
        return self.number, self.board and self.board.moment

    @property
    def figures(self) -> list[Statistic]:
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
        super().leave()
        if self.board:
            self.board.stop()
        self._bookmark.move(None, [])

    @property
    def _kept(self) -> SolvingPlace:
        return SolvingPlace(*self._bookmark.place or ())

    def _keep_place(self) -> None:
        assert self.board
        place = SolvingPlace(self.item, tuple(self.results), self.rating_change)
        self._bookmark.move(place, list(self.board.actions))

    def _set_out(self, puzzle: Puzzle | None) -> None:
        """Put a puzzle on a new board, or with None clear the board away."""
        if self.board:
            self.board.stop()
            self._bookmark.move(SolvingPlace(results=tuple(self.results)), [])
        self.board, self.number, self.trouble = None, self.number + 1, ""
        self._also_counted, self.rating_change = [], None
        if puzzle:
            self.board = self._new_board(puzzle)
            if self._kept.item == self.item:
                self.rating_change = self._kept.rating_change
                if not self._bookmark.restore(self.board):
                    self.board = self._new_board(puzzle)

    def _tally(self) -> list[Statistic]:
        tally = _("{solved} of {tried}").format(solved=sum(self.results), tried=len(self.results))
        return [Statistic(_("No slips"), tally)] if self.results else []

    def _new_board(self, puzzle: Puzzle) -> PuzzleBoard:
        board = PuzzleBoard(puzzle, look=self._look, pace=self._pace, offers_help=self.offers_help)
        board.on_next, board.on_try, board.on_change = self.advance, self._hear, self._keep_place
        board.offers_board = True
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
        self._keep_place()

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
    return unknown_link(_("There is no such puzzle"))
