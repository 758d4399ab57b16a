"""What a search finds out about one move."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field

from scopa_learn.coach.forecast import Forecast, Playout
from scopa_learn.game import Move, Point, Rules, View

NOTICEABLE = 0.03  # points; a smaller gap is not worth a learner's attention, however sure
WORSE = 0.1  # points lost beyond the search's noise, from which a move is no longer about as good
FAR = 0.5  # points; a move that may be this far behind is not called about as good
_ROUNDING = 1e-9


def mean_lead(rules: Rules, points: Sequence[int], side: int) -> float:
    """By how many points `side` does better than the other side, or than the other two on average."""
    return rules.aim * (points[side] - (sum(points) - points[side]) / (rules.sides - 1))


def banked(view: View) -> dict[Point, float]:
    """The lead on the lines that score during play. A search counts only what is still to come of them."""
    so_far = {Point.SCOPE: view.scope, Point.DECLARATIONS: view.declared}
    return {point: mean_lead(view.rules, points, view.side) for point, points in so_far.items()}


@dataclass(frozen=True, slots=True)
class Estimate:
    """The mean lead at the end of the round after a move, and how far that is behind the best move's."""

    move: Move
    margin: float  # as `mean_lead` counts it, so higher is always better
    error: float  # the standard error of `margin`
    loss: float  # points behind the best move; near the target, the match's outcome counts towards it
    loss_error: float  # its standard error, measured deal by deal, so that shared luck cancels
    _: KW_ONLY
    outlook: dict[str, float] = field(
        default_factory=dict, hash=False
    )  # `margin`, by line of the score sheet
    forecast: Forecast | None = field(default=None, hash=False, repr=False)  # only a search has these two
    playout: Playout | None = field(default=None, repr=False)

    @property
    def is_behind(self) -> bool:
        """Whether it is worse than the best move beyond the search's noise."""
        return self.loss - 2 * self.loss_error >= WORSE

    @property
    def is_close(self) -> bool:
        """Whether it is graded as about as good as the best move. Noise alone does not earn that."""
        return self.loss < WORSE or (not self.is_behind and self.loss + 2 * self.loss_error < FAR)

    @property
    def is_level(self) -> bool:
        """Whether it came out the same as the best move on every deal that was tried."""
        return abs(self.loss) + self.loss_error < _ROUNDING
