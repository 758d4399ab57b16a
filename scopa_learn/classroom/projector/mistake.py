"""A common mistake on the projector: the task, the mistake, what comes of it, and last the answer."""

import re
from dataclasses import replace
from functools import cache, partial

from scopa_learn.classroom.progress.mistakes import MistakeDescriber, asked_in, set_out
from scopa_learn.classroom.projector import known
from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tasks.items import class_items
from scopa_learn.classroom.tasks.task import assigned
from scopa_learn.course.steps.board_step import BoardStep
from scopa_learn.course.steps.card_step import CardStep
from scopa_learn.course.steps.quiz import Number, Pick, Question
from scopa_learn.course.steps.round_history import RoundHistory
from scopa_learn.course.steps.score_pile import ScorePile
from scopa_learn.course.steps.step import LessonError, Step
from scopa_learn.exercises.board import Board
from scopa_learn.game import Card, ScopaError
from scopa_learn.homework.titles import title_of
from scopa_learn.i18n import _, joined, ngettext
from scopa_learn.pages.page import Notice, Page
from scopa_learn.play.projector.page import Chapter, SlideShow
from scopa_learn.play.projector.playing_out import judged_line, slides_of, table_at
from scopa_learn.play.projector.slide import Slide, SlideRow
from scopa_learn.puzzles.board.board import PuzzleBoard
from scopa_learn.slow import run_slow
from scopa_learn.store import StoreError
from scopa_learn.store.assignments import Assignment
from scopa_learn.store.class_work import Mistake
from scopa_learn.tries import Answer
from scopa_learn.widgets.component import Message
from scopa_learn.widgets.narration import tell_advice
from scopa_learn.widgets.table import Table


class ProjectedMistake(SlideShow):
    """It is never told who made the mistake."""

    def __init__(self, room: Room, task: Assignment, mistake: Mistake, place: str) -> None:
        super().__init__(room.teacher_route("projector", "mistake", mistake.id), place, room.visit.follow)
        self.room, self.task, self.mistake, self.title = room, task, mistake, title_of(task)
        self.look, self.answer = room.visit.learner.look, Answer.read(mistake.answer)
        self._items = class_items(room.store, room.group.id, task, room.visit.lessons_folder)
        self._describer = MistakeDescriber(self._items)
        self._chapters = self._only(Message(_("Setting out the cards…")))
        self.job.start(self._open())

    @property
    def way_out(self) -> str:
        return self.room.teacher_route("grid", self.task.id, "mistake", self.mistake.id)

    @property
    def chapters(self) -> list[Chapter]:
        return self._chapters

    async def _open(self) -> None:
        item = self.mistake.item
        try:
            scene: Step | PuzzleBoard
            if self._items.has_puzzles:
                scene = PuzzleBoard(await run_slow(self._items.puzzle, item, here=True), look=self.look)
            else:
                scene = self._items.step(item, self.look)
            replay = set_out(scene, self.answer)
        except (ScopaError, LessonError, StoreError) as error:
            self._chapters = self._only(Message(str(error), "error"))
            return
        if isinstance(scene, BoardStep | PuzzleBoard):
            self._chapters = self._of_move(scene)
        elif isinstance(asked := asked_in(scene, self.answer), CardStep):
            replay.make()
            self._chapters = self._of_question(scene, asked)

    def _only(self, message: Message) -> list[Chapter]:
        return [Chapter("", list), Chapter("", lambda: [Slide(self.title, message)])]

    def _tried(self, slide: Slide) -> list[Slide]:
        count = self.mistake.pupils
        tried = ngettext("{count} pupil tried this", "{count} pupils tried this", count).format(count=count)
        words = self._describer.describe(self.mistake.item, self.mistake.answer).words
        return [replace(slide, message=Message(words, "warning", aside=tried))]

    def _of_move(self, scene: BoardStep | PuzzleBoard) -> list[Chapter]:
        board: Board = scene.board if isinstance(scene, BoardStep) else scene
        (*earlier, wrong), judge, now = self.answer.moves, board.judge, board.exercise.round
        start = Slide(board.task, Message(_("What would you play?")), table_at(judge, now, self.look))
        line = cache(partial(judged_line, judge, look=self.look, earlier=earlier))
        right = judge.advice(now)

        def explain() -> list[Slide]:
            tables = line(wrong)
            if right:
                telling = {right.card, *right.taken} - {wrong.card, *wrong.taken}
                tables[-1].marked = tables[-1].marked.without(telling)
            return slides_of(board.task, tables)

        chapters = [
            Chapter(known.HEADING, partial(_known, scene, board.table)),
            Chapter(_("Next"), lambda: [start]),
            Chapter(
                _("Show the mistake"), lambda: self._tried(replace(start, marked=[wrong.card, *wrong.taken]))
            ),
            Chapter(_("Show what goes wrong"), explain),
        ]
        if right:
            shown = replace(
                start, message=Message(tell_advice(right), "success"), marked=[right.card, *right.taken]
            )
            chapters.append(
                Chapter(_("Reveal the answer"), lambda: [shown, *slides_of(board.task, line(right))])
            )
        return chapters

    def _of_question(self, scene: Step, step: CardStep) -> list[Chapter]:
        """The mistake has been made on `step`, so its message says what is wrong."""
        rows = [
            SlideRow(label, cards, look=look)
            for (label, cards), look in zip(step.rows.items(), step.looks, strict=False)
        ]
        rows += [SlideRow("", step.cards, look=step.look)] if step.cards else []
        if isinstance(scene, ScorePile):
            rows = list(map(SlideRow, (_("Your pile"), _("Their pile")), scene.piles))
        table = step.table and Table(step.table.view, look=step.look, locked=True)
        start = Slide(
            step.task, table=table, rows=rows, choices=step.choices if isinstance(step, Question) else ()
        )
        wrong: list[Card | str] = []
        right: list[Card | str] = []
        if isinstance(step, Pick):
            wrong, right, answer = [*step.badges], [*step.answer], step.answer.names
        elif isinstance(step, Question):
            wrong, right, answer = [*step.missed], [step.answer], step.answer
        else:
            assert isinstance(step, Number)
            answer = joined(" ", filter(None, [str(round(step.answer)), step.unit]))
        tried = replace(start, signs=dict.fromkeys(wrong, "wrong"))
        solved = replace(start, signs=dict.fromkeys(right, "right"))
        told = Message(_("The answer is: {answer}").format(answer=answer), "success")

        def explain() -> list[Slide]:
            return replace(tried, marked=step.marked - {*wrong}).saying(step.message.text, "error")

        waits = _tells_answer(step, answer)

        def reveal() -> list[Slide]:
            praise = solved.saying(step.praise.text, "success") if step.praise.text else []
            return [replace(solved, message=told), *(explain() if waits else []), *praise]

        return [
            Chapter(known.HEADING, partial(known.known_in_lesson, step.record)),
            Chapter(_("Next"), lambda: [replace(start, message=Message(_("What would you answer?")))]),
            Chapter(_("Show the mistake"), partial(self._tried, tried)),
            *([] if waits else [Chapter(_("Show what goes wrong"), explain)]),
            Chapter(_("Reveal the answer"), reveal),
        ]


def _tells_answer(step: CardStep, answer: str) -> bool:
    """Whether the word on a mistake marks cards that were not chosen, names the answer or is its praise."""
    chosen: set[Card] = set()
    names = [answer]
    if isinstance(step, Pick):
        chosen, names = set(step.badges), [card.name for card in step.answer]
    said = str(step.message.text)
    telling = (re.escape(str(text)) for text in (*names, step.praise.text) if text)
    return bool(
        step.marked - chosen or re.search(rf"(?<!\w)({'|'.join(telling)})(?!\w)", said, re.IGNORECASE)
    )


def _known(scene: BoardStep | PuzzleBoard, table: Table) -> list[Slide]:
    if isinstance(scene, PuzzleBoard) or isinstance(scene.board, PuzzleBoard):
        return known.known_piles(table)
    return known.known_in_lesson(record) if isinstance(record := scene.record, RoundHistory) else []


def project_mistake(room: Room, attempt_id: int, place: str) -> Page:
    if found := room.store.class_work.mistake(room.group.id, attempt_id):
        for task in assigned(room.store, room.group.id, room.visit.lessons_folder):
            if task.topic == found[0].topic:
                return ProjectedMistake(room, task, found[0], place)
    return Notice(_("That task is no longer assigned."), _("It may have been deleted."))
