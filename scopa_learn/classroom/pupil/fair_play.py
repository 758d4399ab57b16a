"""Keeps a pupil from the coach while hints are off, and from the answers to the puzzles of their tasks."""

from __future__ import annotations

from dataclasses import dataclass

from scopa_learn.classroom.tables.seat_page import SeatPage
from scopa_learn.classroom.tasks.puzzles import TaskPuzzle, TaskPuzzles
from scopa_learn.classroom.tasks.work import PuzzleWork
from scopa_learn.homework.titles import title_of
from scopa_learn.pages.page import Page
from scopa_learn.play.analysis.page import AnalysisPage
from scopa_learn.play.match.page import PlayPage
from scopa_learn.play.review.page import ReviewPage
from scopa_learn.puzzles.board.board import PuzzleBoard
from scopa_learn.puzzles.packs.maker import MakerPage
from scopa_learn.puzzles.packs.solving import PackSolvingPage
from scopa_learn.puzzles.trainer.solving import SolvingPage
from scopa_learn.store import Store, StoreError
from scopa_learn.store.assignments import Assignment
from scopa_learn.store.tables.live_table import LiveTable
from scopa_learn.widgets.component import Component


@dataclass(frozen=True)
class HintsOffCover(Component):
    table_id: int


@dataclass(frozen=True)
class TaskCover(Component):
    """Hides the answer to a task's puzzle. From `analysis`, the pupil can go on to another position."""

    title_of = staticmethod(title_of)
    task: Assignment
    analysis: AnalysisPage | None


@dataclass(frozen=True)
class TroubleCover(Component):
    """Hides a page that might hold an answer, while the store cannot tell."""

    problem: str


@dataclass(frozen=True)
class TaskBanner(Component):
    title_of = staticmethod(title_of)
    task: Assignment


class FairPlay:
    """Decides which pages one pupil may see. It judges at each drawing, so an open page is no way round.

    A cover takes the page's place in the frame, so neither its content nor its actions reach the browser.
    A question needs none of this: it covers every page itself.
    """

    def __init__(self, store: Store, class_id: int) -> None:
        self._store, self._class_id = store, class_id
        self._puzzles = TaskPuzzles(store, class_id)
        self._seats: list[LiveTable] = []  # the pupil's open tables, the newest first
        self._counted: tuple[PuzzleBoard, TaskBanner] | None = None

    def read_tables(self) -> None:
        tables = self._store.tables.of(self._class_id)
        self._seats = [table for table in tables if table.player_of(self._store.learner_id) is not None]

    def cover_for(self, page: Page | None) -> Component | None:
        strict = next((table for table in self._seats if not table.terms.hints), None)
        if strict and self._leads_to_coach(page):
            return HintsOffCover(strict.id)
        try:
            if isinstance(page, SolvingPage) and not isinstance(page, PuzzleWork | PackSolvingPage):
                self._count(page)
            answered = self._answered_by(page)
        except StoreError as error:
            return TroubleCover(str(error))
        analysis = page if isinstance(page, AnalysisPage) else None
        return TaskCover(answered[0].task, analysis) if answered else None

    def banner_for(self, page: Page | None) -> Component | None:
        board, banner = self._counted or (None, None)
        return banner if isinstance(page, SolvingPage) and page.board is board else None

    def _leads_to_coach(self, page: Page | None) -> bool:
        """Whether the coach or the prover advises there on cards that a table could be holding now."""
        match page:
            case SeatPage():  # the table to which the pupil is being called is never covered
                return page.helps and page.live.is_open and page.live.id != self._seats[0].id
            case ReviewPage():  # an imported match can hold any cards
                return page.game.imported
        return isinstance(page, AnalysisPage | MakerPage | PackSolvingPage | PlayPage)

    def _answered_by(self, page: Page | None) -> list[TaskPuzzle]:
        """The unfinished puzzles of the pupil's tasks whose answer this page would give away."""
        match page:
            case AnalysisPage() if page.board:  # the whole line, whose moves may be the computer's
                analysis = page.board.analysis
                return self._puzzles.like(*map(analysis.view, range(len(analysis.rounds))))
            case MakerPage():
                return self._puzzles.like(page.entry.setup)
            case SolvingPage(board=PuzzleBoard() as board) if not isinstance(page, PuzzleWork):
                alike = self._puzzles.like(board.puzzle.view)
                # A library task's puzzle is counted where the library shows it, so it need not be covered.
                return [each for each in alike if isinstance(page, PackSolvingPage) or not each.library_id]
        return []

    def _count(self, page: SolvingPage) -> None:
        """Have a puzzle of the library count in the task that holds it, as a lesson does from any route."""
        board = page.board
        if not board or board.done or self.banner_for(page):
            return
        if not (places := self._puzzles.same_as(board.puzzle)):
            return
        for each in places:
            page.also_count(each.task.topic, each.item)
        self._counted = board, TaskBanner(places[0].task)
