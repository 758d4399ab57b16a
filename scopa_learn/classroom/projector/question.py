"""The class question on the projector: the position, the tally, and then each answer played out."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from scopa_learn.classroom.projector import known
from scopa_learn.classroom.questions.board import QuestionBoard
from scopa_learn.classroom.questions.page import QuestionPage
from scopa_learn.classroom.room import Room
from scopa_learn.game import Move
from scopa_learn.i18n import _, joined, ngettext
from scopa_learn.pages.ids import read_id
from scopa_learn.play.projector.page import Chapter, SlideButton, SlideShow
from scopa_learn.play.projector.playing_out import coach_line, judged_line, slides_of
from scopa_learn.play.projector.slide import Slide, sentences
from scopa_learn.store.questions import QuestionStage
from scopa_learn.widgets.component import Component, Message
from scopa_learn.widgets.narration import tell_advice
from scopa_learn.widgets.table import Table

POSITION, TALLY, FIRST_ANSWER = 1, 2, 3  # chapters
ANSWERS_A_SLIDE = 6


@dataclass(frozen=True)
class TallyPanel(Component):
    """Some of the class's `moves`. Once they are marked, a tap plays one out."""

    moves: Sequence[Move]
    tally: Mapping[Move, int]
    board: QuestionBoard
    play_out: Callable[[Move], None]


class ProjectedQuestion(SlideShow):
    """Follows the question as `QuestionPage` does, so it can be run from here or from another window."""

    def __init__(self, room: Room, place: str) -> None:
        if place.startswith("answer/"):
            place = str(FIRST_ANSWER - 1 + (read_id(place.removeprefix("answer/")) or 1))
        super().__init__(room.teacher_route("projector", "question"), place, room.visit.follow)
        self.room, self.asked = room, QuestionPage(room, "")
        self.title, self.look = self.asked.title, self.asked.look
        self._stage = self._present_stage
        self._lines: dict[Move, list[Table]] = {}
        self.asked.on_read = self._follow_stage

    @property
    def moment(self) -> Hashable:
        # Until the answer is out, a press counts only on the slide where it was made. After that, quick
        # presses stop at the last slide, or they would finish the question.
        return self._present_stage, super().forward is None if self._is_revealed else self.chapter

    @property
    def way_out(self) -> str:
        return self.room.teacher_route("question")

    @property
    def chapters(self) -> list[Chapter]:
        question, board = self.asked.question, self.asked.board
        if not (question and board):
            waiting = Slide(_("No question is being asked."), self.asked.notice)
            return [Chapter("", list), Chapter("", lambda: [waiting])]
        chapters = [
            Chapter(known.HEADING, partial(_known, board)),
            Chapter(_("Next"), partial(self._position, board)),
        ]
        if question.stage is not QuestionStage.OPEN or question.shows_tally:
            chapters.append(Chapter(_("Show the tally"), partial(self._tally, board)))
        for move in board.listed(self.asked.tally) if board.right else ():
            chapters.append(Chapter(_("Play an answer out"), partial(self._played_out, board, move)))
        return chapters

    @property
    def forward(self) -> SlideButton | None:
        question, onward = self.asked.question, super().forward
        if onward or not question or not self.asked.board:
            return onward
        if self._is_revealed:
            return self._finish
        if question.stage is QuestionStage.OPEN:
            return SlideButton(_("Close answers"), partial(self.asked.set_open, False))
        return SlideButton(_("Reveal the answer"), self.asked.reveal)

    @property
    def extras(self) -> list[SlideButton]:
        if self.asked.question and self.asked.question.stage is QuestionStage.CLOSED:
            return [SlideButton(_("Reopen answers"), partial(self.asked.set_open, True))]
        if self.chapter >= FIRST_ANSWER:
            return [SlideButton(_("All the answers"), partial(self.turn_to, TALLY))]
        return [self._finish] if self._is_revealed and self.chapter == TALLY else []

    def play_out(self, move: Move) -> None:
        assert self.asked.board
        self.turn_to(FIRST_ANSWER + self.asked.board.listed(self.asked.tally).index(move))

    def tick(self) -> bool:
        return self.asked.tick()

    def leave(self) -> None:
        self.asked.leave()

    @property
    def _is_revealed(self) -> bool:
        return bool(self.asked.board and self.asked.board.right)

    @property
    def _finish(self) -> SlideButton:
        return SlideButton(_("Finish the question"), self.asked.end)

    @property
    def _present_stage(self) -> Hashable:
        return (question := self.asked.question) and (question.id, question.stage)

    def _follow_stage(self) -> None:
        """Go back to the position when the question is closed, reopened, revealed or replaced."""
        if self._stage != self._present_stage:
            self._stage, self._lines = self._present_stage, {}
            self.turn_to(POSITION)

    def _position(self, board: QuestionBoard) -> list[Slide]:
        if board.right:
            answer, reasons = tell_advice(board.right[0]), sentences(_reason(board))
            return [Slide(board.task, Message(answer, "success", each), board.table) for each in reasons]
        asked, message = self.asked, self.asked.message
        if not asked.notice.text and message.tone == "plain":
            count = ngettext("of {count} has answered", "of {count} have answered", asked.answered)
            so_far = f"{asked.answered} {count.format(count=max(asked.joined, asked.answered))}."
            message = Message(message.text, aside=so_far)
        return [Slide(board.task, message, board.table)]

    def _tally(self, board: QuestionBoard) -> list[Slide]:
        tally, moves = self.asked.tally, board.listed(self.asked.tally)
        text = _("Which is right, and why?") if tally else _("Nobody answered.")
        if tally and board.right:
            right = sum(tally.get(move, 0) for move in board.right)
            count = ngettext("of {count} got it right", "of {count} got it right", right)
            text = f"{right} {count.format(count=self.asked.answered)}."
        slide = Slide(
            _("What the class chose"), self.asked.notice if self.asked.notice.text else Message(text)
        )
        pages = (
            moves[first : first + ANSWERS_A_SLIDE] for first in range(0, len(moves) or 1, ANSWERS_A_SLIDE)
        )
        return [replace(slide, panel=TallyPanel(page, tally, board, self.play_out)) for page in pages]

    def _played_out(self, board: QuestionBoard, move: Move) -> list[Slide]:
        heading = _("A right answer") if move in board.right else _("Not the best answer")
        if board.broken_rule(move):
            heading = _("Against the rules")
        coach = board.analysis if not board.broken_rule(move) else None
        if move not in self._lines:
            self._lines[move] = (
                coach_line(coach.advice, move, board.table)
                if coach
                else judged_line(board.judge, move, self.look)
            )
        start = Table(board.table.view, look=self.look, locked=True, marked=[move.card, *move.taken])
        start.open_hands = board.table.open_hands
        count = self.asked.tally.get(move, 0)
        chosen = ngettext("{count} pupil chose this.", "{count} pupils chose this.", count).format(
            count=count
        )
        slides = [Slide(heading, Message(chosen if count else _("Nobody chose this.")), start)]
        # One guessed deal proves nothing, and may even end well, so the coach's reason comes first.
        if coach:
            slides += slides[0].saying(str(coach.advice.option(move).reasons[0]), "hint")
        return [*slides, *slides_of(_("One way it could go") if coach else heading, self._lines[move])]


def _reason(board: QuestionBoard) -> str:
    """Why the answer is right. Empty if a lesson does not say."""
    if board.analysis:
        return board.analysis.reason
    if board.step:
        return str(board.step.judge.praise.text).removeprefix(str(_("That's right.")))
    return joined(" ", board.solution[0].sentences[1:])


def _known(board: QuestionBoard) -> list[Slide]:
    if board.standing:
        return known.known_piles(board.table)
    return known.known_gone(board.setup.gone) if board.setup else known.known_in_lesson(board.record)
