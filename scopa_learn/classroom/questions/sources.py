"""The puzzles and lessons' steps that can be put to a class."""

import random
from collections.abc import Collection
from contextlib import suppress

from scopa_learn.classroom.tasks.task import distance_from
from scopa_learn.course.lessons.lesson import Lesson
from scopa_learn.course.lessons.runner import run_to
from scopa_learn.course.steps.scenario import Scenario
from scopa_learn.course.steps.solve import Solve
from scopa_learn.course.steps.step import LessonError
from scopa_learn.game import ScopaError, View
from scopa_learn.i18n import _
from scopa_learn.puzzles import Puzzle
from scopa_learn.puzzles.library import offered


class QuestionError(ScopaError):
    """Something that cannot be put to a class. The message says why."""


def puzzle_source(puzzle: Puzzle) -> str:
    return f"puzzle/{puzzle.id}"


def step_source(lesson_id: str, step_id: str) -> str:
    return f"lesson/{lesson_id}/{step_id}"


def pick_puzzle(theme: str, level: int, avoid: Collection[str]) -> Puzzle:
    """A random puzzle of the theme, as near to `level` as may be. Sources to `avoid` are the last resort."""
    themed = [puzzle for puzzle in offered(theme) if theme or puzzle.rating]
    if not themed:
        raise QuestionError(_("The library has no puzzles of that theme."))
    random.shuffle(themed)
    return min(themed, key=lambda puzzle: (puzzle_source(puzzle) in avoid, distance_from(level, puzzle)))


def askable_step(lesson: Lesson, place: int) -> Scenario | Solve | None:
    """The step, if it stands alone and asks for a move, and a wrong one can be made."""
    with suppress(LessonError, ScopaError):
        step = run_to(lesson, place)
        if isinstance(step, Solve):
            return step
        if isinstance(step, Scenario) and not step.needs_memory:
            return step if can_go_wrong(step.view, len(step.solutions)) else None
    return None


def can_go_wrong(view: View, right_moves: int) -> bool:
    """Whether a wrong answer is possible. With any card on the table, one can at least break the rules."""
    return bool(view.table) or right_moves < len(view.legal_moves())
