"""What a task is called."""

from scopa_learn.i18n import _
from scopa_learn.puzzles import THEMES
from scopa_learn.store.assignments import Assignment, TaskKind


def title_of(task: Assignment) -> str:
    if task.kind == TaskKind.PUZZLES:
        return THEMES[task.subject].name if task.subject in THEMES else _("Mixed puzzles")
    return _(task.title) if task.kind == TaskKind.DRILL else task.title
