"""A question's position on the board and, once it is revealed, the reasons for its answer."""

from collections.abc import Mapping
from pathlib import Path

from scopa_learn.classroom.questions.answer_table import AnswerTable
from scopa_learn.classroom.questions.coach_answer import read_analysis
from scopa_learn.classroom.questions.sources import QuestionError, askable_step, can_go_wrong
from scopa_learn.classroom.tasks.task import lessons
from scopa_learn.course import Position, Scenario, Turn
from scopa_learn.course.steps.judge import LessonJudge
from scopa_learn.course.steps.round_history import RoundHistory
from scopa_learn.exercises.board import Board
from scopa_learn.exercises.exercise import Exercise, Judge
from scopa_learn.game import IllegalMove, Move
from scopa_learn.game.setup import Setup
from scopa_learn.i18n import _
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.position_link import read_setup
from scopa_learn.play.analysis.answer import CoachAnswer
from scopa_learn.puzzles import Puzzle, find
from scopa_learn.puzzles.attempt import PuzzleJudge
from scopa_learn.puzzles.board.standing import RaceStanding
from scopa_learn.store.questions import ClassQuestion
from scopa_learn.widgets.faces import Look


class QuestionBoard(Board):
    """Takes a first move as an answer, and holds nothing that judges it until `reveal`.

    It shows a `puzzle`, a lesson's `step`, or the typed cards of a `setup`, on which the coach is asked.
    """

    table: AnswerTable

    def __init__(
        self,
        judge: Judge,
        look: Look,
        *,
        puzzle: Puzzle | None = None,
        step: Scenario | None = None,
        setup: Setup | None = None,
    ) -> None:
        super().__init__(Exercise(judge), look=look, is_bare=bool(step and step.position.is_bare))
        self.puzzle, self.step, self.setup = puzzle, step, setup
        self.record = step and RoundHistory(step.position, judge.start, self.table.look, ())
        self.table.locked = True  # until a pupil may answer
        self.right: tuple[Move, ...] = ()
        self.objection = ""  # what the lesson says against the pupil's move
        self.analysis: CoachAnswer | None = None

    @property
    def standing(self) -> RaceStanding | None:
        """The races so far, if the piles are known. Cards that are merely gone are in made-up piles."""
        setup = self.setup
        is_known = self.puzzle or (setup and not setup.gone and (any(setup.piles) or any(setup.totals)))
        return RaceStanding(self.table) if is_known else None

    def answers(self) -> list[Move]:
        """The right moves of a puzzle or a step, the one to show first."""
        first = self.judge.advice(self.judge.start)
        return sorted(self.exercise.answers, key=lambda move: move != first)

    def listed(self, tally: Mapping[Move, int]) -> list[Move]:
        """The moves that the class chose and, after the reveal, the first few right ones in any case."""
        return list(dict.fromkeys([*tally, *self.right[:3]]))

    def reveal(self, question: ClassQuestion, own: Move | None = None) -> None:
        """Mark the right answer and put its reasons beside the table, with those against `own` move."""
        own = own if own in self.exercise.view.legal_moves() else None
        if self.setup:
            advice = read_analysis(question.analysis, self.setup)
            self.analysis = CoachAnswer(self.setup, advice, self.table.look, own, self.point_at)
        elif self.step and own and (refutation := self.judge.respond(self.exercise, own).refutation):
            self.objection = refutation.text
        self.exercise.give_up()
        self.right = question.right_moves
        self.point_at(self.right[0])

    def broken_rule(self, move: Move) -> str:
        """Why the rules forbid an answer. Empty if they allow it, and until the reveal."""
        view = self.exercise.view
        try:
            view.check_move(move)
        except IllegalMove as mistake:
            return str(mistake) if self.right else ""
        return ""

    def point_at(self, move: Move) -> None:
        """Mark the cards of a move."""
        self.table.marked = frozenset([move.card, *move.taken])

    def _new_table(self, look: Look, guided: bool) -> AnswerTable:
        return AnswerTable(self.exercise.view, look=look, guided=False)


def open_board(source: str, learner: Learner, lessons_folder: Path) -> QuestionBoard:
    """The board for a question's `source`. Raises a `ScopaError` unless there is a choice to make."""
    match source.split("/"):
        case ["puzzle", puzzle_id]:
            if not (puzzle := find(puzzle_id)):
                raise QuestionError(_("This puzzle is no longer in the library."))
        case ["lesson", lesson_id, step_id]:
            lesson = lessons(lessons_folder, learner.store).get(lesson_id)
            steps = [part.id for part in lesson.parts] if lesson else []
            if not (lesson and step_id in steps and (step := askable_step(lesson, steps.index(step_id)))):
                raise QuestionError(_("The lesson no longer has this step."))
            if isinstance(step, Scenario):
                return QuestionBoard(step.judge, learner.look, step=step)
            puzzle = step.puzzle
        case _typed:
            setup = read_setup(source)
            return QuestionBoard(_any_move(setup), learner.look, setup=setup)
    return QuestionBoard(PuzzleJudge(puzzle), learner.look, puzzle=puzzle)


def _any_move(setup: Setup) -> LessonJudge:
    """A judge that takes any move on typed cards, since only the coach can tell which are good."""
    view = setup.view()
    if not can_go_wrong(view, right_moves=1):
        raise QuestionError(_("This position allows only one move, so there is nothing to choose."))
    return LessonJudge(Position.of(view), [Turn()], ask=_("Find the best move."))
