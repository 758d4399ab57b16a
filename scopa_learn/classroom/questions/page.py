"""The teacher's side of a question: no name ever, and no answer until the reveal."""

from collections.abc import Callable, Hashable

from scopa_learn.classroom.questions.board import QuestionBoard, open_board
from scopa_learn.classroom.questions.coach_answer import good_moves, write_analysis
from scopa_learn.classroom.questions.picker import Picker
from scopa_learn.classroom.room import Room
from scopa_learn.game import Move, ScopaError
from scopa_learn.game.setup import Setup
from scopa_learn.i18n import _
from scopa_learn.pages.page import Page
from scopa_learn.play.hints.advice_request import searched_advice
from scopa_learn.store import StoreError
from scopa_learn.store.questions import ClassQuestion, QuestionStage
from scopa_learn.widgets.component import Message
from scopa_learn.widgets.narration import tell_advice


class QuestionPage(Page):
    """Shows a `draft` if there is one, or else the class's question, or else the picker."""

    def __init__(self, room: Room, source: str) -> None:
        self.room, self.title, self.look = room, _("Question"), room.visit.learner.look
        self.picker = Picker(room, self._preview)
        self.draft: QuestionBoard | None = None
        self.question: ClassQuestion | None = None
        self.board: QuestionBoard | None = None
        self.tally: dict[Move, int] = {}
        self.joined, self.source, self.notice = 0, "", Message()
        self._questions, self._changes = room.store.questions, room.group.changes
        self.on_read: Callable[[], None] = lambda: None  # called when the question may have changed
        self._read()
        if source:
            self._try(lambda: self._preview(source))

    @property
    def moment(self) -> Hashable:
        return self.source, self.picker.shelf, self.question and (self.question.id, self.question.stage)

    @property
    def answered(self) -> int:
        return sum(self.tally.values())

    @property
    def message(self) -> Message:
        if self.notice.text:
            return self.notice
        if self.draft or not self.question or not self.board:
            return Message(_("Pupils do not have this on their screens yet."))
        if self.question.stage is QuestionStage.REVEALED:
            return self.board.table.message
        if self.room.group.paused:
            return Message(_("Every screen is paused. Resume them, and pupils see the question."), "warning")
        if self.question.stage is QuestionStage.CLOSED:
            return Message(_("Answers are closed."))
        return Message(_("Play your move on your own screen."), aside=_("Take your time."))

    def tick(self) -> bool:
        before = self.tally
        if self.room.group.changes != self._changes or (self.question and self.question.has_lapsed):
            self._read()
            self._changes = self.room.group.changes
            return True
        if self.question and self.question.stage is QuestionStage.OPEN:
            self.tally = self._questions.tally(self.question.id)
        return self.tally != before

    def drop_draft(self) -> None:
        self.draft, self.source, self.notice = None, "", Message()
        self.room.visit.follow(self.room.teacher_route("question"))

    def ask(self) -> None:
        if self._try(lambda: self._questions.ask(self.room.group.id, self.source)):
            self.drop_draft()

    def set_open(self, on: bool) -> None:
        self.job.cancel()
        self._change(self._questions.set_open, on)

    def show_tally(self, on: bool) -> None:
        self._change(self._questions.show_tally, on)

    def reveal(self) -> None:
        assert self.board
        if not self.board.setup:
            self._change(self._questions.reveal, self.board.answers())
        elif not self.job.is_running and self._change(self._questions.set_open, False):
            self.notice = Message(_("Thinking…"))
            self.job.start(self._ask_coach(self.board.setup))

    def end(self) -> None:
        self._change(self._questions.end)

    async def _ask_coach(self, setup: Setup) -> None:
        """Reveal the coach's answer once it has searched. Rules of thumb must mark nobody wrong."""

        def wait() -> None:
            self.notice = Message(_("The coach is warming up, and will answer as soon as it is ready."))

        advice = await searched_advice(self.room.visit.learner.coach, setup.view(), wait)
        if advice:
            self._change(self._questions.reveal, good_moves(advice), write_analysis(advice, setup))
        else:
            self.notice = Message(_("The coach is not answering. Try again, or restart the app."), "error")

    def _preview(self, source: str) -> None:
        self.draft, self.source, self.notice = self._open(source), source, Message()
        self.room.visit.follow(self.room.teacher_route("question", source))

    def _open(self, source: str) -> QuestionBoard:
        return open_board(source, self.room.visit.learner, self.room.visit.lessons_folder)

    def _change(self, change: Callable[..., None], *arguments: object) -> bool:
        assert self.question
        question_id = self.question.id
        return self._try(lambda: change(self.room.group.id, question_id, *arguments))

    def _try(self, action: Callable[[], object]) -> bool:
        self.notice = Message()
        try:
            action()
            self._read()
        except (ScopaError, StoreError) as error:
            self.notice = Message(str(error), "error")
            return False
        return True

    def _read(self) -> None:
        question = self._questions.current(self.room.group.id)
        self.joined = sum(pupil.code is not None for pupil in self.room.store.pupils.of(self.room.group.id))
        self.tally = self._questions.tally(question.id) if question else {}
        before, self.question = self.question, question
        try:
            if not (before and question and before.id == question.id):
                self.job.cancel()
                self.board = None
                self.board = self._open(question.source) if question else None
            if question and question.stage is QuestionStage.REVEALED and self.board and not self.board.right:
                self.board.reveal(question)
                reason = self.board.analysis.reason if self.board.analysis else ""
                self.board.table.message = Message(tell_advice(self.board.right[0]), "success", reason)
        except ScopaError as error:
            self.board, self.notice = None, Message(str(error), "error")
        self.on_read()
