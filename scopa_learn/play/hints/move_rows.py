"""The moves of a position as rows of figures and words, for the page and the terminal alike."""

from __future__ import annotations

from dataclasses import dataclass

from scopa_learn.coach import Advice, Option, Reason
from scopa_learn.coach.grading import Grade, grade
from scopa_learn.coach.reasons.topics import Topic
from scopa_learn.game import Move
from scopa_learn.i18n import _, decimal

GRADE_WORDS = {
    Grade.FORCED: _("Only move"),
    Grade.BEST: _("Best"),
    Grade.GOOD: _("Good"),
    Grade.DOUBTFUL: _("Doubtful"),
    Grade.MISTAKE: _("Mistake"),
    Grade.BLUNDER: _("Blunder"),
}
IN_SIGHT, MOST_LISTED = 12, 60  # a crowded table can allow hundreds of captures
MOST_DOUBT = 9.9  # a move that was tried only once has an infinite error


def signed(points: float) -> str:
    """Points to one decimal place, with a true minus sign and no sign on zero."""
    text = decimal(points, "+.1f")
    return text[1:] if round(points, 1) == 0 else text.replace("-", "\N{MINUS SIGN}")


@dataclass(frozen=True, slots=True)
class MoveRow:
    """One move in the list of every move."""

    option: Option
    grade: Grade | None  # None when the advice is only a rule of thumb
    best: Option | None = None  # what its figure is read against

    @property
    def word(self) -> str:
        return GRADE_WORDS[self.grade] if self.grade else ""

    @property
    def points(self) -> str:
        """Its margin, rounded so that the gap to the best move is the very figure that is graded."""
        best = (self.best or self.option).margin
        return signed(round(best, 1) - round(best - self.option.margin, 1))

    @property
    def doubt(self) -> float:
        """Two standard errors, the same allowance for noise that grades make."""
        return min(2 * self.option.error, MOST_DOUBT)

    @property
    def reasons(self) -> list[Reason]:
        """Its reasons, with "about as good as the best" last, since the grade says that already."""
        return sorted(self.option.reasons, key=lambda reason: reason.topic is Topic.ABOUT_EQUAL)

    @property
    def name(self) -> str:
        move = self.option.move
        text = _("{card} takes the {taken}") if move.taken else _("Lay down the {card}")
        return text.format(card=move.card.name, taken=move.taken.names)


class MoveRows:
    """The rows, best first: those in sight, which include the move `played`, then those folded away."""

    def __init__(self, advice: Advice, played: Move | None = None) -> None:
        def row(option: Option) -> MoveRow:
            return MoveRow(option, grade(advice, option.move) if advice.searched else None, advice.options[0])

        first = [o for place, o in enumerate(advice.options) if place < IN_SIGHT or o.move == played]
        rest = [option for option in advice.options[IN_SIGHT:MOST_LISTED] if option.move != played]
        self.in_sight, self.folded = list(map(row, first)), list(map(row, rest))
        self.listed = self.in_sight + self.folded
        self.left_out = len(advice.options) - len(self.listed)

    @property
    def puts_points_second(self) -> bool:
        """Whether a move shows more points than the best, as it may near the end of a match."""
        return any(gap < 0 for gap in self._gaps)

    @property
    def counts_the_match(self) -> bool:
        """Whether a move is graded on more than its points in this round, as it is near the target."""
        return self._gaps != [round(row.option.loss, 1) for row in self.listed]

    @property
    def _gaps(self) -> list[float]:
        return [round(self.listed[0].option.margin - row.option.margin, 1) for row in self.listed]
