"""Why the best move beats the one that a learner has in mind."""

from dataclasses import dataclass

from scopa_learn.coach.reasons.contrast import compare, contrast
from scopa_learn.coach.reasons.ideas import Idea
from scopa_learn.coach.reasons.options import Advice
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.game import Cards, Move, View
from scopa_learn.game.moves import MoveLike
from scopa_learn.i18n import _


@dataclass(frozen=True, slots=True)
class Figure:
    """One measure of the best move and of its rival, ready to show."""

    label: str
    best: str
    rival: str

    def __str__(self) -> str:
        text = _("{label}: {best}, against {rival}.")
        return text.format(label=self.label, best=self.best, rival=self.rival)


@dataclass(frozen=True, slots=True)
class Explanation:
    """The words of a hint, with what goes beside them."""

    best: Move
    rival: Move | None
    matters: bool
    reasons: tuple[Reason, ...]
    figures: tuple[Figure, ...]
    marked: Cards
    idea: Idea | None


def explanation(view: View, advice: Advice, move: MoveLike | None = None) -> Explanation:
    """The best move against `move`, or else against the one that a learner would most likely make."""
    moves = compare(view, advice, advice.options[1:])
    reasons = advice.options[0].reasons[:2]
    rival = moves.rival(moves.worse or moves.others).move if moves.others else None
    if move is not None and Move.of(move) != advice.best:
        rival, reasons = Move.of(move), contrast(view, advice, move)
    matters = rival is not None and not advice.option(rival).is_close
    idea = Idea.RACES if matters else None
    return Explanation(advice.best, rival, matters, reasons, (), Cards(), idea)
