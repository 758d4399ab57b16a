"""One of the learner's moves, as a lesson's author describes it."""

from collections.abc import Mapping

from scopa_learn.course.steps.goals import Goal, Miss
from scopa_learn.course.steps.step import Explanation, Hints, MovesLike, Why, read_hints, read_moves
from scopa_learn.game import Move, View


def by_move(texts: Mapping[str, Explanation] | None) -> dict[Move, Why]:
    """Each move's explanation. A key may name several moves that share one."""
    whys = {moves: Why.of(text) for moves, text in (texts or {}).items()}
    return {move: why for moves, why in whys.items() for move in read_moves(moves)}


class Turn:
    """One of the learner's moves in a `Line`. Any move will do if there is no `goal`."""

    def __init__(
        self,
        goal: Goal | None = None,
        *,
        ask: str = "",
        hints: Hints = (),
        praise: Explanation = "",
        wrong: Mapping[str, Explanation] | None = None,
        otherwise: Explanation = "",
        reply: MovesLike = "",
    ) -> None:
        self.goal, self.ask, self.hints, self.praise = goal, ask, read_hints(hints), Why.of(praise)
        self.wrong, self.otherwise, self.reply = by_move(wrong), Why.of(otherwise), read_moves(reply)

    def miss(self, view: View, move: Move) -> Miss | None:
        """Why `move` falls short of the goal, or None if it meets it."""
        return self.goal(view, move) if self.goal else None

    def accepted(self, view: View) -> list[Move]:
        """The legal moves that meet the goal."""
        return [move for move in view.legal_moves() if not self.miss(view, move)]


FREE_TURN = Turn()
