"""A question's position on the table and, once it is revealed, the reasons for its answer."""

from collections.abc import Callable, Sequence
from pathlib import Path

from scopa_learn.classroom.questions.marking import (
    QuestionError,
    askable_step,
    broken_rule,
    can_go_wrong,
    read_analysis,
)
from scopa_learn.classroom.questions.table import AnswerTable
from scopa_learn.classroom.tasks.task import lessons
from scopa_learn.course.steps.history import RoundHistory
from scopa_learn.course.steps.scenario import Scenario
from scopa_learn.game import Move, View
from scopa_learn.game.setup import Setup
from scopa_learn.i18n import _, as_written
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.position_link import read_setup
from scopa_learn.play.analysis.answer import CoachAnswer
from scopa_learn.play.hints.move_list import MoveList
from scopa_learn.puzzles import Puzzle, find
from scopa_learn.puzzles.board.board import PuzzleBoard
from scopa_learn.puzzles.board.standing import RaceStanding
from scopa_learn.puzzles.solution import Solution
from scopa_learn.store.questions import ClassQuestion
from scopa_learn.widgets.component import Component
from scopa_learn.widgets.faces import Look


class Scene(Component):
    """Its template draws what stands beside the table, which holds no answer until `reveal`."""

    is_bare = False  # only a hand and a table are given

    def __init__(self, view: View, look: Look) -> None:
        self.on_move: Callable[[Move], None] = lambda _move: None
        self.table = AnswerTable(view, self._play, look)
        self.table.old_plays = len(view.history)
        self.view = view
        self.right: tuple[Move, ...] = ()

    @property
    def task(self) -> str:
        return _("Find the best move.")

    @property
    def reason(self) -> str:
        """The chief reason for the answer, if one sentence tells it."""
        return ""

    def answers(self) -> Sequence[Move]:
        """The right moves, the one to show first. None are known if the coach is to be asked."""
        return ()

    def reveal(self, question: ClassQuestion, own: Move | None) -> None:
        self.right = question.right_moves
        self.point_at(self.right[0])

    def broken_rule(self, move: Move) -> str:
        """Empty until the reveal, like all else that judges a move."""
        return broken_rule(self.view, move) if self.right else ""

    def point_at(self, move: Move) -> None:
        self.table.marked = frozenset([move.card, *move.taken])

    def _play(self, move: Move) -> None:
        self.on_move(move)


class CoachScene(Scene):
    def __init__(self, setup: Setup, look: Look) -> None:
        super().__init__(setup.view(), look)
        if not can_go_wrong(self.view, right_moves=1):
            raise QuestionError(_("This position allows only one move, so there is nothing to choose."))
        self.setup = setup
        self.answer: CoachAnswer | None = None

    @property
    def reason(self) -> str:
        return str(self.answer.advice.options[0].reasons[0]) if self.answer else ""

    @property
    def standing(self) -> RaceStanding | None:
        """Not with cards that are merely gone, which the view shares out between the piles."""
        is_known = not self.setup.gone and (any(self.setup.piles) or any(self.setup.totals))
        return RaceStanding(self.table) if is_known else None

    def reveal(self, question: ClassQuestion, own: Move | None) -> None:
        advice = read_analysis(question.analysis, self.setup)
        super().reveal(question, own)
        own = own if own in self.view.legal_moves() else None
        self.answer = CoachAnswer(self.setup, advice, self.table.look)
        self.answer.moves = MoveList(advice, self.table.look, played=own, on_pick=self._compare)
        self.answer.idea = own or advice.best

    def _compare(self, move: Move) -> None:
        assert self.answer
        self.answer.idea = move
        self.point_at(move)


class PuzzleScene(Scene):
    def __init__(self, puzzle: Puzzle, look: Look) -> None:
        super().__init__(puzzle.view, look)
        self.puzzle, self.board = puzzle, PuzzleBoard(puzzle, look=look)
        self.table.open_hands = self.board.table.open_hands
        self.board.table = self.table  # so that the board plays its solution out on this one

    @property
    def task(self) -> str:
        return self.puzzle.task

    def answers(self) -> Sequence[Move]:
        return sorted(self.puzzle.answers, key=lambda move: move != self.puzzle.solution[0])

    def reveal(self, question: ClassQuestion, own: Move | None) -> None:
        super().reveal(question, own)
        self.board.solution = Solution(self.board.attempt)


class LessonScene(Scene):
    def __init__(self, step: Scenario, look: Look) -> None:
        super().__init__(step.view, look)
        self.step, self.is_bare = step, step.position.is_bare
        self.record = RoundHistory(step.position, step.now, look, ())
        self.own: Move | None = None

    @property
    def task(self) -> str:
        return self.step.task

    @property
    def objection(self) -> str:
        """What the lesson says against the pupil's move."""
        turn = self.step.turn
        if not self.own or self.broken_rule(self.own) or not (miss := turn.miss(self.view, self.own)):
            return ""
        return as_written((turn.wrong.get(self.own) or turn.otherwise).text) or miss.explanation

    def answers(self) -> Sequence[Move]:
        first = self.step.plan.advice(self.step.now)
        return sorted(self.step.solutions, key=lambda move: move != first)

    def reveal(self, question: ClassQuestion, own: Move | None) -> None:
        super().reveal(question, own)
        self.own = own


def open_scene(source: str, learner: Learner, lessons_folder: Path) -> Scene:
    """Raises a `ScopaError` unless `source` names a position with a choice to make."""
    look = learner.look
    match source.split("/"):
        case ["puzzle", puzzle_id]:
            if not (puzzle := find(puzzle_id)):
                raise QuestionError(_("This puzzle is no longer in the library."))
            return PuzzleScene(puzzle, look)
        case ["lesson", lesson_id, step_id]:
            lesson = lessons(lessons_folder, learner.store).get(lesson_id)
            steps = [part.id for part in lesson.parts] if lesson else []
            if not (lesson and step_id in steps and (step := askable_step(lesson, steps.index(step_id)))):
                raise QuestionError(_("The lesson no longer has this step."))
            return LessonScene(step, look) if isinstance(step, Scenario) else PuzzleScene(step.puzzle, look)
    return CoachScene(read_setup(source), look)
