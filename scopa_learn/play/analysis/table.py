"""The table of the analysis board. It turns to whoever is to play."""

from collections.abc import Callable
from dataclasses import dataclass

from scopa_learn.game import Move, View
from scopa_learn.i18n import _
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.seating import Seating
from scopa_learn.widgets.table import Table


@dataclass(frozen=True, slots=True)
class TurnedSeating(Seating):
    """The seats as they lie from `own_seat`, named as they are from `you`.

    The coach says "you" to whoever is to play, so at another's turn the learner's seat is not called that.
    """

    you: int = 0

    def is_you(self, seat: int) -> bool:
        return seat == self.you and not self.watching

    def is_yours(self, side: int) -> bool:
        return side == self.rules.side_of(self.you) and not self.watching

    def name(self, seat: int) -> str:
        if seat == self.you and self.watching:
            return _("Player")
        if self.rules.players == 2 and seat != self.you and not self.names:
            return _("Opponent")
        return Seating(self.rules, self.you, self.names).name(seat)


class TurningTable(Table):
    def __init__(self, view: View, you: int, on_move: Callable[[Move], None], look: Look) -> None:
        self._you = you
        super().__init__(view, on_move, look=look)

    @property
    def seating(self) -> Seating:
        return TurnedSeating(self.view.rules, self.view.seat, self.names, self.watching, you=self._you)

    def turn_to(self, view: View) -> None:
        self.watching = view.seat != self._you
        self.show(view)
