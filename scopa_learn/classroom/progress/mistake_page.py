"""One mistake, in its step or puzzle. No name is in the page until the teacher asks for it."""

from collections.abc import Hashable

from scopa_learn.classroom.progress.mistakes import MistakeDescriber, ReplayedMistake, set_out
from scopa_learn.classroom.questions.sources import askable_step, puzzle_source, step_source
from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tasks.items import class_items
from scopa_learn.course.lessons.prose import Passage
from scopa_learn.course.steps.step import LessonError, Step
from scopa_learn.game import ScopaError
from scopa_learn.game.setup import Setup
from scopa_learn.homework.titles import title_of
from scopa_learn.pages.page import Fills, Page
from scopa_learn.pages.position_link import write_setup
from scopa_learn.puzzles import Puzzle
from scopa_learn.puzzles.board.board import PuzzleBoard
from scopa_learn.slow import run_slow
from scopa_learn.store import StoreError
from scopa_learn.store.assignments import Assignment, TaskKind
from scopa_learn.store.class_work import Mistake
from scopa_learn.tries import Answer


class MistakePage(Page):
    """A mistake in its real step or puzzle, which the teacher can go on to solve with the class."""

    title_of = staticmethod(title_of)

    def __init__(self, room: Room, task: Assignment, mistake: Mistake, makers: set[int]) -> None:
        self.room, self.task, self.mistake, self.title = room, task, mistake, title_of(task)
        self.items = class_items(room.store, room.group.id, task, room.visit.lessons_folder)
        self.describer = MistakeDescriber(self.items)
        # A lesson's step may make no sense without its words.
        part = self.items.part(mistake.item) if mistake.item in self.items.ids else None
        self.prose = Passage(part.prose if part else (), task.title)
        self.scene: Step | PuzzleBoard | None = None
        self.shows_names, self.problem, self.source, self.takes = False, "", "", 0
        self.names = [pupil.label for pupil in room.store.pupils.of(room.group.id) if pupil.id in makers]
        self._puzzle: Puzzle | None = None
        self.job.start(self._open())

    @property
    def moment(self) -> Hashable:
        return self.takes, self.scene and self.scene.moment

    @property
    def fills(self) -> Fills:
        return "window"

    def show_names(self, on: bool) -> None:
        self.shows_names = on

    def start_again(self) -> None:
        self._set_out()

    def make_mistake(self) -> None:
        self._set_out().make()

    def leave(self) -> None:
        super().leave()
        if isinstance(self.scene, PuzzleBoard):
            self.scene.stop()

    async def _open(self) -> None:
        try:
            if self.items.has_puzzles:
                self._puzzle = await run_slow(self.items.puzzle, self.mistake.item, here=True)
            if table := self._set_out().table:
                is_first_move = len(Answer.read(self.mistake.answer).moves) == 1
                own = self._question_source() if is_first_move else None
                self.source = own or write_setup(Setup.of(table.view))
        except (ScopaError, LessonError, StoreError) as error:
            self.problem = str(error)

    def _question_source(self) -> str | None:
        """The source by which the item is put to the class as a question. Drills and packs have none."""
        item, lesson = self.mistake.item, self.items.lesson
        if self._puzzle and self.task.kind == TaskKind.PUZZLES:
            return puzzle_source(self._puzzle)
        if lesson and askable_step(lesson, self.items.place(item)):
            return step_source(lesson.id, item)
        return None

    def _set_out(self) -> ReplayedMistake:
        if isinstance(self.scene, PuzzleBoard):
            self.scene.stop()
        look = self.room.visit.learner.look
        scene = (
            PuzzleBoard(self._puzzle, look=look) if self._puzzle else self.items.step(self.mistake.item, look)
        )
        replay = set_out(scene, Answer.read(self.mistake.answer))
        self.scene, self.takes = scene, self.takes + 1
        return replay


def open_mistake(room: Room, task: Assignment, attempt_id: int) -> Page | None:
    found = room.store.class_work.mistake(room.group.id, attempt_id)
    return MistakePage(room, task, *found) if found and found[0].topic == task.topic else None
