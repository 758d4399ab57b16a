"""Every move of a position, best first: what it is worth, how sure that is, and why."""

from __future__ import annotations

from collections.abc import Callable

from scopa_learn.coach import Advice
from scopa_learn.game import Move
from scopa_learn.play.hints.move_rows import MoveRows
from scopa_learn.widgets.component import Component
from scopa_learn.widgets.faces import Look

NARROWEST_SCALE = 2.0  # points, so that a trifle never looks like a gulf


class MoveList(Component):
    """The list of every move. With `on_pick` each is a button, and `picked` is the one pressed last."""

    def __init__(
        self,
        advice: Advice,
        look: Look,
        *,
        played: Move | None = None,
        on_pick: Callable[[Move], None] | None = None,
    ) -> None:
        self.advice, self.look, self.played, self.on_pick = advice, look, played, on_pick
        self.picked: Move | None = None
        self.rows = MoveRows(advice, played)
        ends = [row.option.margin + way * row.doubt for row in self.rows.listed for way in (-1, 1)]
        low, high = min(0, *ends), max(0, *ends)
        self._span = max(high - low, NARROWEST_SCALE)
        self._low = (low + high - self._span) / 2

    def pick(self, move: Move) -> None:
        self.picked = move
        if self.on_pick:
            self.on_pick(move)

    def stretch(self, one_end: float, other_end: float) -> str:
        """The style that lays an element between two figures on the scale that all rows share."""
        start, length = min(one_end, other_end) - self._low, abs(one_end - other_end)
        return f"left:{start / self._span:.1%};width:{length / self._span:.1%}"
