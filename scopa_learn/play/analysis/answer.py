"""The coach's answer on the analysis page."""

from scopa_learn.coach import Advice, Reason
from scopa_learn.coach.reasons.contrast import contrast
from scopa_learn.game import Move
from scopa_learn.game.setup import Setup
from scopa_learn.play.hints.move_list import MoveList
from scopa_learn.widgets.component import Component
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.narration import tell_advice


class CoachAnswer(Component):
    def __init__(self, setup: Setup, advice: Advice, look: Look) -> None:
        self._view, self.advice, self.assumptions = setup.view(), advice, setup.assumptions()
        self.idea = advice.best  # the move that the learner picked from the list
        self.moves = MoveList(advice, look, on_pick=self._pick)

    @property
    def idea_in_words(self) -> str:
        return tell_advice(self.idea)

    @property
    def objections(self) -> tuple[Reason, ...]:
        return contrast(self._view, self.advice, self.idea)

    def _pick(self, move: Move) -> None:
        self.idea = move
