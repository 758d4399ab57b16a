"""The coach's answer about a position, on the analysis page and beside a class's question."""

from collections.abc import Callable

from scopa_learn.coach import Advice, Reason
from scopa_learn.coach.reasons.contrast import contrast
from scopa_learn.game import Move
from scopa_learn.game.setup import Setup
from scopa_learn.play.hints.move_list import MoveList
from scopa_learn.widgets.component import Component
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.narration import tell_advice


class CoachAnswer(Component):
    """Lists every move, and compares the one picked, or else the one `played`, with the best."""

    def __init__(
        self,
        setup: Setup,
        advice: Advice,
        look: Look,
        played: Move | None = None,
        on_pick: Callable[[Move], None] = lambda _move: None,
    ) -> None:
        self._view, self.advice, self.assumptions = setup.view(), advice, setup.assumptions()
        self.moves = MoveList(advice, look, played=played, on_pick=on_pick)
        self.reason = str(advice.options[0].reasons[0])  # the main one for the best move

    @property
    def idea(self) -> Move:
        return self.moves.picked or self.moves.played or self.advice.best

    @property
    def idea_in_words(self) -> str:
        return tell_advice(self.idea)

    @property
    def objections(self) -> tuple[Reason, ...]:
        return contrast(self._view, self.advice, self.idea)
