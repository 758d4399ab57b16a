"""The tutor, who looks at each of the learner's moves before it is saved and stops a bad one."""

from __future__ import annotations

from collections.abc import Callable

from scopa_learn.coach import Advice
from scopa_learn.coach.grading import Grade, grade
from scopa_learn.coach.reasons.contrast import objection
from scopa_learn.coach.review import Decision
from scopa_learn.game import Move, View
from scopa_learn.i18n import _, joined
from scopa_learn.play.hints.advice_request import AdviceRequest, Wait
from scopa_learn.play.hints.lesson_links import LessonLinks
from scopa_learn.widgets.table import Table


class Tutor:
    """Holds a move until it is graded. The table is locked meanwhile, so a further tap does nothing."""

    def __init__(
        self, table: Table, request: AdviceRequest[Advice], play: Callable[[Move], None], on: bool
    ) -> None:
        self.on = on
        self.held: Move | None = None
        self.objects = False  # whether the learner is asked to play anyway or think again
        self.lesson = LessonLinks([])
        self.advice: Advice | None = None  # that by which the held move is bad
        self.on_stop: Callable[[View, Move], None] = lambda _view, _move: None
        self._table, self._wait, self._play = table, Wait(request), play

    def prepare(self) -> None:
        """Start the search while the learner thinks, so that a good move is not kept waiting."""
        if self._checks_this_turn:
            self._wait.request.begin(self._table.view)

    def check(self, move: Move) -> None:
        if not self._checks_this_turn:
            self._play(move)
            return
        self.held, self._table.locked = move, True
        self._table.choose(move)
        self._table.say(_("The tutor is looking at your move…"), marked=self._table.marked)
        self._wait.then(self._table.view, lambda advice: self._judge_or_wait(advice, move))

    def play_anyway(self) -> None:
        if move := self.held:
            self.let_go()
            self._table.selection = None
            self._play(move)

    def rethink(self) -> None:
        if self.held:
            self.let_go()
            self._table.selection = None
            self._table.say(
                _("Your card is back in your hand. Have another look."), marked=self._table.marked
            )

    def let_go(self) -> None:
        """Unlock the table without playing the move, which stays chosen."""
        self._wait.cancel()
        self.advice = None
        self.held, self.objects, self._table.locked = None, False, False

    @property
    def _checks_this_turn(self) -> bool:
        return self.on and len(self._table.view.legal_moves()) > 1

    def _judge_or_wait(self, advice: Advice, move: Move) -> None:
        """Grade the move, or hold it until the search is ready: rules of thumb are too rough to grade by."""
        if advice.searched:
            self._judge(advice, move)
            return
        self.objects, self.lesson = True, LessonLinks([])
        text = _("The tutor is warming up, and will check your move as soon as it is ready.")
        self._table.say(text, marked=self._table.marked)
        self._wait.again(self._table.view, lambda advice: self._judge(advice, move))

    def _judge(self, advice: Advice, move: Move) -> None:
        if not advice.searched:
            text = _("The coach is not answering, so the tutor cannot check this move.")
            self._table.say(text, "error", self._table.marked)
            return
        if not (verdict := grade(advice, move)).is_bad:
            self.play_anyway()
            return
        self.on_stop(self._table.view, move)
        if verdict is Grade.BLUNDER:
            warning = _("Wait! That looks like a blunder.")
        else:
            warning = _("Wait! That looks like a mistake.")
        reason = objection(self._table.view, advice, move, names_prize=True)
        self.objects, self.advice = True, advice
        self.lesson = LessonLinks([Decision(self._table.view, move, advice)], as_button=True)
        self._table.say(joined(" ", [warning, reason]), "warning", self._table.marked)
