"""A task as the end of an address: `#homework/`, the format's number, and the task's data in an envelope."""

import json
import re
from dataclasses import dataclass, replace
from datetime import date
from urllib.parse import unquote

from scopa_learn.course.drills.drill import LEVELS
from scopa_learn.course.lessons.lesson import course, introduction
from scopa_learn.game import ScopaError
from scopa_learn.homework.envelope import CutShort, Garbled, seal, unseal
from scopa_learn.i18n import _
from scopa_learn.puzzles.packs import parse_pack
from scopa_learn.store.assignments import MOST_ITEMS, Assignment, TaskKind

FORMAT = "1"
LONGEST_CODE = 16_000
CLASS_KEY_LENGTH = 12
_KINDS = (TaskKind.LESSON, TaskKind.DRILL, TaskKind.PUZZLES, TaskKind.PACK)  # a link holds the place


class HomeworkError(ScopaError):
    """A link that cannot be made or opened. The message says why, and what to do."""


class NewerHomework(HomeworkError):
    """A link that a newer version of the site may open."""


@dataclass(frozen=True, slots=True)
class Homework:
    """All that a link holds. It names no class and no person."""

    key: str  # the class's key and then the task's, which a hand-in repeats
    task: Assignment
    # Puzzles' ids or a drill's exercises as JSON, a pack, or a lesson from the editor.
    # It is empty for a lesson that the site has, and for a drill that its seed gives.
    content: str = ""


def write_link(homework: Homework) -> str:
    """What follows `#homework/`."""
    task = homework.task
    about = [homework.key, _KINDS.index(task.kind), task.subject, task.level, task.size, str(task.title)]
    try:
        code = FORMAT + seal([*about, str(task.due or ""), task.seed, homework.content])
    except OverflowError:
        code = ""
    if not 0 < len(code) <= LONGEST_CODE:
        text = _("This task does not fit in a link of {most:,} characters. Split it into smaller ones.")
        raise HomeworkError(text.format(most=LONGEST_CODE))
    return code


def read_link(code: str) -> Homework:
    """The homework in what follows `#homework/`. Anything after its end, such as a full stop, is ignored."""
    code = unquote(code[: 2 * LONGEST_CODE]).strip()
    try:
        if code and code[0] != FORMAT:
            if code[0] not in "23456789":
                raise Garbled
            raise NewerHomework(_("This link needs a newer version of the site. Tell your teacher."))
        return _homework(unseal(code[1:]))
    except CutShort:
        text = _("The end of this link is missing. Copy the whole of it, or ask your teacher for it again.")
        raise HomeworkError(text) from None
    except Garbled:
        text = _("This link was changed on its way, and cannot be read. Ask your teacher for it again.")
        raise HomeworkError(text) from None


def _homework(data: object) -> Homework:
    """Anyone can write a link, so each field is checked."""
    match data:
        case [
            str(key), int(kind), str(subject), int(level), int(size), str(title),
            str(due), int() | None as seed, str(content),
        ] if re.fullmatch("[0-9a-f]{20}", key) and kind in range(len(_KINDS)):  # fmt: skip
            try:
                (subject + title + content).encode()  # JSON can spell half of a character
                day = date.fromisoformat(due) if due else None
                task = Assignment(_KINDS[kind], subject, level, size, title, due=day, seed=seed)
                if len(subject + title) <= 500 and level in (0, *LEVELS) and _fits(task, content):
                    return Homework(key, task if content else _in_any_language(task), content)
            except (ValueError, RecursionError) as error:
                raise Garbled from error
    raise Garbled


def _in_any_language(task: Assignment) -> Assignment:
    """A lesson of the course takes its own title, since the link's is in the teacher's language."""
    shipped = (*course(), *introduction()) if task.kind == TaskKind.LESSON else ()
    return next((replace(task, title=each.title) for each in shipped if each.id == task.subject), task)


def _fits(task: Assignment, content: str) -> bool:
    """Whether the content is of the task's kind and size."""
    if task.kind == TaskKind.LESSON:
        return 0 <= task.size <= 1000 and isinstance(json.loads(content or "[]"), list)
    if task.kind == TaskKind.PACK:
        return 0 < task.size == len(parse_pack(content).entries)
    if not 1 <= task.size <= MOST_ITEMS:
        return False
    if task.kind == TaskKind.DRILL and not content:
        return task.seed is not None and task.level in LEVELS
    items = json.loads(content)
    fits = _is_exercise if task.kind == TaskKind.DRILL else lambda item: isinstance(item, str)
    return isinstance(items, list) and len(items) == task.size and all(map(fits, items))


def _is_exercise(item: object) -> bool:
    return isinstance(item, list) and [type(field) for field in item] == [str, str, str]
