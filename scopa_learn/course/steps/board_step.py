"""A step that is played on the table."""

from collections.abc import Callable, Hashable

from scopa_learn.art import PanelRow
from scopa_learn.course.steps.step import Step
from scopa_learn.exercises.board import Board
from scopa_learn.i18n import _
from scopa_learn.pages.exercise_link import exercise_link
from scopa_learn.tries import TryOutcome
from scopa_learn.widgets.component import Message
from scopa_learn.widgets.faces import Look


class BoardStep(Step):
    """Shows a `Board`, and tells the lesson or the drill around it what happens there."""

    def __init__(self, ask: str, board: Board) -> None:
        self.board, self.table = board, board.table
        super().__init__(ask)
        board.on_try, board.on_change = self._report, lambda: self.on_change()
        board.next_label = _("Continue")
        board.observe(lambda change: self.set_trait("solved", change.new), "solved")

    @property
    def on_continue(self) -> Callable[[], None] | None:
        return self.board.on_next

    @on_continue.setter
    def on_continue(self, carry_on: Callable[[], None] | None) -> None:
        self.board.on_next = carry_on

    @property
    def moment(self) -> Hashable:
        return self.board.moment

    @property
    def message(self) -> Message:
        return self.board.message

    @property
    def board_link(self) -> str:
        return exercise_link(self.board)

    def still_rows(self) -> list[PanelRow]:
        return self.table.still_rows(is_bare=self.board.is_bare)

    def hint(self) -> None:
        self.board.hint()

    def saved(self) -> list[str]:
        return list(self.board.actions)

    def restore(self, saved: list[str]) -> None:
        self.board.restore(saved)
        self.done, self.slips = self.board.exercise.is_over, self.board.exercise.slips

    def restyle(self, look: Look) -> None:
        self.table.look = look

    def _is_solved_by(self, outcome: TryOutcome) -> bool:
        """The board decides, as it may keep its verdict back until the replies have been shown."""
        return self.board.solved
