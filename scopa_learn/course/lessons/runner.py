"""Running a lesson's cells in this kernel, in a namespace of their own. Notebooks are trusted code."""

import ast
from functools import lru_cache
from types import CodeType
from typing import Any

from scopa_learn.course.lessons.lesson import Lesson
from scopa_learn.course.lessons.notebook import Cell, CellError
from scopa_learn.course.lessons.translation import mark_prose, prose_maker
from scopa_learn.course.steps.solve import Solve
from scopa_learn.course.steps.step import LessonError, Step
from scopa_learn.i18n import _
from scopa_learn.widgets.faces import Look, named_as


def run_to(lesson: Lesson, place: int, look: Look = Look.CORNERS) -> Step:
    """The step at `place`, new and unsolved. Earlier cells define their names, but build no step.

    Only a puzzle takes the learner's `look`. Any other step has the look that its prose describes.
    """
    namespace: dict[str, Any] = {"__name__": "__lesson__"}
    *earlier, own = (cell for part in lesson.parts[: place + 1] for cell in part.code)
    with named_as(Look.CORNERS):  # a lesson keeps its own deck
        for cell in () if own.make else earlier:
            _run(cell, namespace, show=False)
        shown = own.make() if own.make else _run(own, namespace)
    if not isinstance(shown, Step):
        raise CellError(own, _("Cell {cell} does not end in a lesson step.").format(cell=own.label))
    if isinstance(shown, Solve):
        shown.restyle(look)
    return shown


def check(lesson: Lesson) -> None:
    """Run a lesson through, and raise at its first fault."""
    if not lesson.parts:
        raise LessonError(_("It has no steps yet. End a code cell with one, such as Scenario(...)."))
    for place in range(len(lesson.parts)):
        run_to(lesson, place)


@lru_cache(maxsize=64)  # each step runs all the cells before it
def _compiled(cell: Cell) -> tuple[CodeType, CodeType | None]:
    """A cell's statements, and apart from them the expression that it ends in."""
    name = f"<cell {cell.id}>"
    module = ast.parse(cell.source, name)
    mark_prose(module, cell)
    last = module.body.pop() if module.body and isinstance(module.body[-1], ast.Expr) else None
    value = compile(ast.Expression(last.value), name, "eval") if isinstance(last, ast.Expr) else None
    return compile(module, name, "exec"), value


def _run(cell: Cell, namespace: dict[str, Any], *, show: bool = True) -> object:
    """Run a cell's statements and, with `show`, return the value of its last expression."""
    try:
        statements, value = _compiled(cell)
        namespace |= prose_maker(cell)
        exec(statements, namespace)
        if show and value:
            return eval(value, namespace)
    except (Exception, SystemExit) as error:
        cause = str(error) or type(error).__name__
        if isinstance(error, LookupError | SystemExit):  # these give only a key or a number
            cause = repr(error)
        raise CellError(
            cell, _("Cell {cell} failed: {cause}").format(cell=cell.label, cause=cause)
        ) from error
    return None
