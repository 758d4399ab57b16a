"""How good a move was. The tutor, the review and the hints all judge by this."""

from enum import StrEnum, auto

from scopa_learn.coach.estimate import WORSE
from scopa_learn.coach.reasons.options import Advice
from scopa_learn.game import Move


class Grade(StrEnum):
    """The verdict on a move, from best to worst."""

    FORCED = auto()  # there was no choice
    BEST = auto()
    GOOD = auto()  # about as good as the best
    DOUBTFUL = auto()
    MISTAKE = auto()
    BLUNDER = auto()

    @property
    def is_bad(self) -> bool:
        """Whether the tutor stops it."""
        return self in (Grade.MISTAKE, Grade.BLUNDER)


# The points that a slip loses, to a tenth as they are shown. Worst grade first.
THRESHOLDS = {Grade.BLUNDER: 1.0, Grade.MISTAKE: 0.4, Grade.DOUBTFUL: WORSE}


def grade(advice: Advice, move: Move) -> Grade:
    """The grade of a move. Beyond the search's noise, the figure shown says how bad it is.

    Within the noise it is never a mistake, and it is only doubtful if it may be half a point behind.
    `advice` must come from the search, since rules of thumb are too rough to grade by.
    """
    if len(advice.options) == 1:
        return Grade.FORCED
    if move == advice.best:
        return Grade.BEST
    option = advice.option(move)
    if option.is_close:
        return Grade.GOOD
    if not option.is_behind:
        return Grade.DOUBTFUL
    return next(grade for grade, least in THRESHOLDS.items() if round(option.loss, 1) >= least)
