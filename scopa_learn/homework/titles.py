"""What a task is called, and when it is due."""

from datetime import date

from scopa_learn.i18n import _
from scopa_learn.pages.dates import day_of
from scopa_learn.puzzles import THEMES
from scopa_learn.store.assignments import Assignment, TaskKind


def title_of(task: Assignment) -> str:
    if task.kind == TaskKind.PUZZLES:
        return THEMES[task.subject].name if task.subject in THEMES else _("Mixed puzzles")
    return _(task.title) if task.kind == TaskKind.DRILL else task.title


def due_of(task: Assignment, today: date = date.min) -> str:
    """When the task is due, in words. Nothing if it has no date."""
    if task.due is None:
        return ""
    return (_("Due {day}") if today <= task.due else _("Was due {day}")).format(day=day_of(task.due))
