"""Expected points through a round, as a line. A slip is a drop straight down; the slopes are luck."""

import math
from collections.abc import Callable

from scopa_learn.coach.review import Review
from scopa_learn.play.hints.move_rows import signed
from scopa_learn.play.review.step import GRADE_SYMBOLS
from scopa_learn.widgets.component import Component

MOST_LINES = 5


class Chart(Component):
    """The drawing, in which a click goes to that step."""

    width, height = 400, 150
    left, right, top, bottom = 28, 388, 12, 138
    symbols, signed = GRADE_SYMBOLS, staticmethod(signed)

    def __init__(self, review: Review, last_step: int, step: int, go_to: Callable[[int], None]) -> None:
        self.review, self.last_step, self.step, self.go_to = review, last_step, step, go_to
        self.values = [(d.ply + 1, points) for d in review.decisions for points in (d.before, d.after)]
        self.values.append((last_step, review.margin))
        points = [points for _step, points in self.values]
        self._low, self._high = math.floor(min(-1, *points)), math.ceil(max(1, *points))

    def x(self, step: float) -> float:
        return round(self.left + (self.right - self.left) * step / self.last_step, 1)

    def y(self, points: float) -> float:
        return round(
            self.top + (self.bottom - self.top) * (self._high - points) / (self._high - self._low), 1
        )

    @property
    def levels(self) -> list[tuple[int, str]]:
        """The whole numbers that get a line across, each with its label, which has no decimal."""
        apart = math.ceil((self._high - self._low) / MOST_LINES)
        levels = (level for level in range(self._low, self._high + 1) if level % apart == 0)
        return [(level, signed(level)[:-2]) for level in levels]

    @property
    def line(self) -> str:
        return " ".join(f"{self.x(step)},{self.y(points)}" for step, points in self.values)

    @property
    def area(self) -> str:
        """The line, closed along zero."""
        return f"{self.x(self.values[0][0])},{self.y(0)} {self.line} {self.right},{self.y(0)}"
