"""Every move of a position, best first, with its grade and its reason. The figures are a tap away."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from scopa_learn.coach import Advice
from scopa_learn.game import Move
from scopa_learn.play.hints.figures import Figures
from scopa_learn.play.hints.move_rows import MoveRow, MoveRows
from scopa_learn.widgets.component import Component
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.narration import tell_advice


class MoveList(Component):
    """The list of every move. With `on_pick` each is a button, and `picked` is the one pressed last.

    `on_show` is a `ShowMe`'s `open`.
    """

    has_buttons = True  # False where the page offers Show me and the figures itself

    def __init__(
        self,
        advice: Advice,
        look: Look,
        *,
        played: Move | None = None,
        on_pick: Callable[[Move], None] | None = None,
        on_show: Callable[[Advice, Move | None, bool], None] | None = None,
    ) -> None:
        self.advice, self.look, self.played = advice, look, played
        self.on_pick, self.on_show = on_pick, on_show
        self.picked: Move | None = None
        self.shows_figures = False
        self.rows = MoveRows(advice, played)

    @property
    def compared(self) -> Move | None:
        """The move that is set against the best one: that picked, or else that played."""
        return self.picked if self.picked not in (None, self.advice.best) else self.played

    @property
    def figures(self) -> Figures:
        return Figures(self.advice, self.look, self.compared)

    def grouped(self, rows: Iterable[MoveRow]) -> list[tuple[str, list[MoveRow]]]:
        """Each reason once, with the moves that share it."""
        groups: dict[str, list[MoveRow]] = {}
        for row in rows:
            # The best move's reason may open with its rival, so the move itself is named first.
            lead = f"{tell_advice(self.advice.best)} " if row.option is row.best else ""
            groups.setdefault(f"{lead}{row.reason}", []).append(row)
        return list(groups.items())

    def pick(self, move: Move) -> None:
        self.picked = move
        if self.on_pick:
            self.on_pick(move)

    def show_me(self) -> None:
        if self.on_show:
            self.on_show(self.advice, self.compared, self.picked == self.advice.best)

    def toggle_figures(self) -> None:
        self.shows_figures = not self.shows_figures
