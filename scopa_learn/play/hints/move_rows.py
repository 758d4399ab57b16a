"""The moves of a position as rows of figures and words, for the page and the terminal alike."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from scopa_learn.coach import Advice, Option, Reason
from scopa_learn.coach.grading import Grade, grade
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


def move_name(move: Move) -> str:
    """The move in a few words, as a label."""
    text = _("{card} takes the {taken}") if move.taken else _("Lay down the {card}")
    return text.format(card=move.card.name, taken=move.taken.names)


@dataclass(frozen=True, slots=True)
class MoveRow:
    """One move in the list of every move."""

    option: Option
    grade: Grade | None  # None when the advice is only a rule of thumb
    best: Option  # what its figure is read against

    @staticmethod
    def of(advice: Advice, option: Option) -> MoveRow:
        return MoveRow(option, grade(advice, option.move) if advice.searched else None, advice.options[0])

    @property
    def word(self) -> str:
        return GRADE_WORDS[self.grade] if self.grade else ""

    @property
    def margin(self) -> float:
        """Its margin, rounded so that the gap to the best move is the very figure that is graded."""
        best = self.best.margin
        return round(best, 1) - round(best - self.option.margin, 1)

    @property
    def points(self) -> str:
        return signed(self.margin)

    @property
    def doubt(self) -> float:
        """Two standard errors, the same allowance for noise that grades make."""
        return min(2 * self.option.error, MOST_DOUBT)

    @property
    def behind(self) -> str:
        """The points by which it is graded, in words. Empty if they round to nothing."""
        loss = round(self.option.loss, 1)
        return _("{points:.1f} points behind").format(points=loss) if loss else ""

    @property
    def reason(self) -> Reason:
        return self.option.reasons[0]

    @property
    def name(self) -> str:
        return move_name(self.option.move)


class MoveRows:
    """The rows, best first: those in sight, which include the move `played`, then those folded away."""

    def __init__(self, advice: Advice, played: Move | None = None) -> None:
        row = partial(MoveRow.of, advice)
        first = [o for place, o in enumerate(advice.options) if place < IN_SIGHT or o.move == played]
        rest = [option for option in advice.options[IN_SIGHT:MOST_LISTED] if option.move != played]
        self.in_sight, self.folded = list(map(row, first)), list(map(row, rest))
        self.listed = self.in_sight + self.folded
        self.left_out = len(advice.options) - len(self.listed)

    @property
    def match_note(self) -> str:
        """Near the target, why the order or the grades do not follow the points shown. Otherwise empty."""
        gaps = [round(row.best.margin - row.option.margin, 1) for row in self.listed]
        if min(gaps) < 0:
            return _("Winning the match comes first, so the best move may not show the most points.")
        if gaps != [round(row.option.loss, 1) for row in self.listed]:
            return _("The grades also count your chance of winning the match.")
        return ""
