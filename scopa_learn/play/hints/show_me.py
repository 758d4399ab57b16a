"""Show me: the best move and its rival, each played out on a table of its own."""

from dataclasses import replace

from scopa_learn.coach import Advice
from scopa_learn.coach.reasons.explanation import explanation
from scopa_learn.game import Card, Cards, Move, View
from scopa_learn.i18n import _, joined
from scopa_learn.play.hints.typical_line import TypicalLine
from scopa_learn.widgets.component import Component, Message
from scopa_learn.widgets.seating import Seating
from scopa_learn.widgets.table import Table


class ExampleTable(Table):
    """A table on which nothing can be played, and which says so. Its players are those of `real`."""

    def __init__(self, view: View, real: Table, guessed: Cards) -> None:
        self._seating = replace(real.seating, own_seat=view.seat)
        super().__init__(view, look=real.look, locked=True)
        self.watching, self.guessed = real.watching, Cards.of({*guessed, *real.guessed})

    @property
    def seating(self) -> Seating:
        return self._seating

    def tap_hand(self, card: Card) -> None:
        self.message = Message(self.message.text, aside=_("This is only an example. Close it to go back."))

    def tap_table(self, card: Card) -> None:
        self.tap_hand(card)


class ShowMe(Component):
    """While it `is_open`, a page draws it in place of `real` and its buttons. `real` is never changed.

    Each move is a step, and a last step tells how the line ends.
    """

    def __init__(self, real: Table) -> None:
        self._real = self.table = real
        self.examples: list[TypicalLine] = []  # the one in sight, then the other
        self.step = 0
        self.is_best = self.has_own = False

    @property
    def is_open(self) -> bool:
        return bool(self.examples)

    @property
    def last_step(self) -> int:
        return len(self.examples[0].views)

    @property
    def banner(self) -> str:
        if self.is_best:
            return _("Example: the best move")
        return _("Example: your move") if self.has_own else _("Example: the other move")

    @property
    def other(self) -> str:
        """The label of the button that leads to the other line."""
        if not self.is_best:
            return _("Show the best")
        return _("Show yours") if self.has_own else _("Show the other")

    def open(self, advice: Advice, move: Move | None = None, best_first: bool = False) -> None:
        """Begin with the learner's `move`. With none, the best move is set against its likeliest rival."""
        hint = explanation(advice.options[0].view, advice, move)
        self.has_own = move not in (None, advice.best)
        self.is_best = best_first or not self.has_own
        moves = (hint.best, hint.rival) if self.is_best else (hint.rival, hint.best)
        self.examples = [TypicalLine.of(advice, hint, each) for each in moves if each]
        self.replay()

    def close(self) -> None:
        self.examples, self.table = [], self._real

    def switch(self) -> None:
        self.examples.reverse()
        self.is_best = not self.is_best
        self.replay()

    def replay(self) -> None:
        self._show(1)

    def step_by(self, steps: int) -> None:
        self._show(min(max(self.step + steps, 1), self.last_step))

    def _show(self, step: int) -> None:
        example, self.step = self.examples[0], step
        table = self.table = ExampleTable(example.views[step - 1], self._real, example.guessed)
        if step == self.last_step:
            caution = _("Other hidden cards may give another ending.")
            table.say(example.ending(table.seating), aside=caution if table.guessed else "")
            return
        before, after = example.views[step - 1 : step + 1]
        table.advance(after)
        told, card = [example.tell(step, table.seating)], after.history[-1].move.card
        if after.stock_size < before.stock_size:
            told.append(_("New cards are dealt."))
        told += table.news
        aside = _("The {card} is a guess.").format(card=card.name) if card in table.guessed else ""
        table.say(joined(" ", told), aside=aside)
