"""The table of a board whose moves are collected, to be judged later."""

from collections.abc import Callable

from scopa_learn.game import Card, Move
from scopa_learn.widgets.table import Table


class AnswerTable(Table):
    """Takes any move, legal or not, and behaves the same whatever the rules say.

    Nothing lights up, and the cards picked so far are the answer: even waiting for more would be a clue.
    """

    on_answer: Callable[[Move], None]  # set by whoever unlocks it

    def tap_hand(self, card: Card) -> None:
        if self.can_play and self.selection and self.selection.card == card:
            move, self.selection = self.selection.move, None
            self.on_answer(move)
        else:
            super().tap_hand(card)

    def tap_table(self, card: Card) -> None:
        if self.can_play and self.selection:
            self._select(selection := self.selection.toggled(card))
            if selection.picked:
                self.on_answer(selection.move)
        else:
            super().tap_table(card)
