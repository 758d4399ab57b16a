"""The table of a board whose moves are collected, to be judged later."""

from collections.abc import Callable

from scopa_learn.game import Card, Move, View
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.table import Table


class AnswerTable(Table):
    """Takes any move, legal or not, and behaves the same whatever the rules say.

    Nothing lights up, and the cards picked so far are the answer: even waiting for more would be a clue.
    """

    def __init__(self, view: View, on_answer: Callable[[Move], None], look: Look | str) -> None:
        super().__init__(view, look=look, guided=False)
        self._on_answer = on_answer

    def tap_hand(self, card: Card) -> None:
        if self.can_play and self.selection and self.selection.card == card:
            move, self.selection = self.selection.move, None
            self._on_answer(move)
        else:
            super().tap_hand(card)

    def tap_table(self, card: Card) -> None:
        if self.can_play and self.selection:
            self._select(selection := self.selection.toggled(card))
            if selection.picked:
                self._on_answer(selection.move)
        else:
            super().tap_table(card)
