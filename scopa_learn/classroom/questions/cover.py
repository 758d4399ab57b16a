"""The teacher's question, over whatever a pupil was doing."""

from __future__ import annotations

from collections.abc import Hashable
from pathlib import Path

from scopa_learn.classroom.questions.board import QuestionBoard, open_board
from scopa_learn.game import Move, ScopaError
from scopa_learn.i18n import _
from scopa_learn.pages.learner import Learner
from scopa_learn.store import Store, StoreError
from scopa_learn.store.questions import ClassQuestion, QuestionStage
from scopa_learn.widgets.component import Component
from scopa_learn.widgets.faces import named_as
from scopa_learn.widgets.narration import tell_advice


class QuestionCover(Component):
    """Takes a pupil's answer to the class's question, and shows how it was marked."""

    def __init__(self, store: Store, class_id: int, question: ClassQuestion, board: QuestionBoard) -> None:
        self.question, self.board, self.look = question, board, board.table.look
        self.own: Move | None = None
        self.tally: dict[Move, int] = {}  # read only once the answer is out
        self._store, self._class_id = store, class_id
        board.table.on_answer = self._answer
        self._show(question)

    @staticmethod
    def of(
        learner: Learner, class_id: int, lessons_folder: Path, before: QuestionCover | None
    ) -> QuestionCover | None:
        """The cover for the class's question, if any. `before` is reused if it shows the same one."""
        if not (question := learner.store.questions.current(class_id)):
            return None
        try:
            with named_as(learner.look):
                if before and before.question.id == question.id:
                    before.follow(question)
                    return before
                board = open_board(question.source, learner, lessons_folder)
                return QuestionCover(learner.store, class_id, question, board)
        except ScopaError:  # its lesson has been changed: the teacher's page says so
            return None

    @property
    def moment(self) -> Hashable:
        return self.question.stage

    def follow(self, question: ClassQuestion) -> None:
        """Catch up with the teacher, who may have closed, reopened or revealed the question."""
        if question.stage is not self.question.stage:
            self._show(question)
        self.question = question

    def _show(self, question: ClassQuestion) -> None:
        self.own = self._store.questions.answer_of(question.id, self._store.learner_id)
        table = self.board.table
        table.locked, table.selection = question.stage is not QuestionStage.OPEN, None
        if question.stage is QuestionStage.REVEALED:
            self.tally = self._store.questions.tally(question.id)
            self.board.reveal(question, self.own)
            self._give_verdict(question.right_moves)
        elif question.stage is QuestionStage.CLOSED:
            table.say(_("Answers are closed."), aside=_("Wait for your teacher to reveal the answer."))
        elif self.own:
            self._acknowledge()
        else:
            table.say(_("Tap a card in your hand to choose it."), aside=_("Take your time."))
        if self.own and question.stage is not QuestionStage.REVEALED:
            self.board.point_at(self.own)

    def _answer(self, move: Move) -> None:
        try:
            self._store.questions.answer(self._class_id, self.question.id, self._store.learner_id, move)
        except StoreError as error:
            self.board.table.say(str(error), "error")
        else:
            self.own = move
            self._acknowledge()
            self.board.point_at(move)

    def _acknowledge(self) -> None:
        table, aside = self.board.table, _("To change it, play another move.")
        if table.selection:
            aside = _("To change it, tap more table cards or play another move.")
        table.say(_("Your answer is in."), "hint", aside=aside)

    def _give_verdict(self, right: tuple[Move, ...]) -> None:
        if self.own is None:
            text, tone = _("Here is the answer."), "hint"
        elif self.own == right[0]:
            text, tone = _("You got it right!"), "success"
        elif self.own in right:
            text, tone = _("Your move is right, and so is this one."), "success"
        elif why := self.board.broken_rule(self.own):
            text, tone = _("Your move breaks a rule. {why}").format(why=why), "warning"
        else:
            text, tone = _("Not this time. Here is the answer."), "warning"
        self.board.table.say(text, tone, self.board.table.marked, aside=tell_advice(right[0]))
