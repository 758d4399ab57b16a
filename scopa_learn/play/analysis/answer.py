"""The coach's answer about a position, on the analysis board and beside a class's question."""

from collections.abc import Callable

from scopa_learn.coach import Advice, Reason
from scopa_learn.coach.reasons.contrast import contrast
from scopa_learn.coach.reasons.explanation import explanation
from scopa_learn.game import DECK, Move, View
from scopa_learn.game.setup import Setup
from scopa_learn.i18n import _, joined
from scopa_learn.play.hints.move_list import MoveList
from scopa_learn.widgets.component import Component
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.narration import tell_advice


class CoachAnswer(Component):
    """Lists every move, and compares the one picked, or else the one `played`, with the best.

    The advice is about `view`, if moves have been made since `setup`. With `on_play`, a move can be played.
    """

    on_play: Callable[[Move], None] | None = None

    def __init__(
        self,
        setup: Setup,
        advice: Advice,
        look: Look,
        played: Move | None = None,
        on_pick: Callable[[Move], None] = lambda _move: None,
        view: View | None = None,
    ) -> None:
        start = setup.view()
        self._view, self.advice, self.assumptions = view or start, advice, setup.assumptions()
        if start.cards_left < len(DECK) - start.rules.table_size:
            self.assumptions.append(_("It sees only this position, not the moves that led to it."))
        self.moves = MoveList(advice, look, played=played, on_pick=on_pick)
        hint = explanation(self._view, advice, played)
        self.reason, self.about = joined(" ", map(str, hint.reasons)), hint.marked  # for the best move

    @property
    def idea(self) -> Move:
        own = None if self.on_play else self.moves.played  # a line's next move may be anybody's
        return self.moves.picked or own or self.advice.best

    @property
    def idea_in_words(self) -> str:
        return tell_advice(self.idea)

    @property
    def objections(self) -> tuple[Reason, ...]:
        return contrast(self._view, self.advice, self.idea)
