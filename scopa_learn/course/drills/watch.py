"""A round to watch at the learner's own pace, and then a question about it."""

from collections.abc import Hashable

from scopa_learn.course.steps.card_step import CardStep
from scopa_learn.course.steps.step import Step
from scopa_learn.game import Round
from scopa_learn.i18n import _
from scopa_learn.widgets.component import Message
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.table import Table


class Watch(Step):
    """Shows a round move by move, and then puts it away and asks `question`."""

    def __init__(self, at: Round, brief: str, question: CardStep) -> None:
        super().__init__(brief)
        self.question = question
        self.end = at.view(0)
        self.seen = 0
        self.is_asking = False
        self._round = at.opening
        self.table = Table(self._round.view(0), locked=True)
        self.table.say(_("Here is the deal. Take your time: there is no clock."))
        question.on_try, question.on_continue = self._report, self.carry_on
        question.on_change = lambda: self.on_change()

    @property
    def moment(self) -> Hashable:
        return self.seen, self.is_asking, self.question.moment

    @property
    def message(self) -> Message:
        return self.table.message

    def restyle(self, look: Look) -> None:
        self.table.look = look
        self.question.restyle(look)

    def asked(self) -> CardStep:
        """The question. If it shows no cards, a wrong answer turns the piles face up on it."""
        if self.slips and not (self.question.rows or self.question.cards):
            self.question.rows = {_("Their pile"): self.end.piles[1], _("Your pile"): self.end.piles[0]}
            self.question.looks *= len(self.question.rows)
        return self.question

    def next_move(self) -> None:
        self.table.catch_up()
        if self.seen == len(self.end.history):
            self.is_asking = True
        else:
            self._round = self._round.play(self.end.history[self.seen].move)
            self.seen += 1
            self.table.advance(self._round.view(0))
        self.on_change()

    def saved(self) -> list[str]:
        return ["next"] * (self.seen + self.is_asking) + self.question.saved()

    def restore(self, saved: list[str]) -> None:
        for action in saved:
            if self.is_asking:
                self.question.restore([action])
            else:
                self.next_move()

    def carry_on(self) -> None:
        if self.on_continue:
            self.on_continue()
