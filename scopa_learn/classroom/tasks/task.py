"""What a teacher can assign. A drill or a set of puzzles is drawn once, so the whole class gets the same."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from random import Random

from scopa_learn.course.drills.catalogue import DRILLS
from scopa_learn.course.drills.drill import LEVELS
from scopa_learn.course.lessons.lesson import Lesson, course, introduction
from scopa_learn.course.lessons.own import own_notebooks
from scopa_learn.course.lessons.runner import check
from scopa_learn.game import ScopaError
from scopa_learn.homework.items import draw_exercises
from scopa_learn.i18n import _
from scopa_learn.puzzles import THEMES, Puzzle
from scopa_learn.puzzles.library import offered
from scopa_learn.puzzles.packs import parse_pack
from scopa_learn.store import Store
from scopa_learn.store.assignments import MOST_ITEMS, Assignment, TaskKind

LEVEL_NAMES = dict(zip(LEVELS, (_("Easy"), _("Medium"), _("Hard"), _("Very hard")), strict=True))
_RATINGS = dict(zip(LEVELS, ((0, 1049), (1050, 1449), (1450, 1749), (1750, 9999)), strict=True))


class TaskError(ScopaError):
    """Something that cannot be assigned. The message says why."""


@dataclass(frozen=True, slots=True)
class Task:
    """Something to assign, before its exercises or puzzles have been drawn."""

    kind: TaskKind
    subject: str
    count: int = 0
    level: int = 0

    @staticmethod
    def lesson(lesson_id: str) -> Task:
        return Task(TaskKind.LESSON, lesson_id)

    @staticmethod
    def drill(drill_id: str, count: int = 10, level: int = 1) -> Task:
        return Task(TaskKind.DRILL, drill_id, count, level)

    @staticmethod
    def puzzles(theme: str = "", count: int = 5, level: int = 1) -> Task:
        """Puzzles from the library, of one theme or of any."""
        return Task(TaskKind.PUZZLES, theme, count, level)

    @staticmethod
    def pack(text: str) -> Task:
        """The pack with this text. The text is copied, so changing the pack later changes no task."""
        return Task(TaskKind.PACK, text)


def assign(store: Store, class_id: int, task: Task, lessons_folder: Path | None = None) -> int:
    """Put a task at the end of the class's list, and give its id. A lesson or a pack is never there twice."""
    if task.kind == TaskKind.LESSON:
        return store.assignments.add(class_id, _lesson(task.subject, lessons_folder, store))
    if task.kind == TaskKind.PACK:
        pack, digest = parse_pack(task.subject), sha256(task.subject.encode()).hexdigest()
        if not pack.entries:
            raise TaskError(_("That pack has no puzzles yet."))
        new = Assignment(TaskKind.PACK, digest, 0, len(pack.entries), pack.title)
        return store.assignments.add(class_id, new, task.subject)
    if not 1 <= task.count <= MOST_ITEMS:
        raise TaskError(_("Choose a number from 1 to {most}.").format(most=MOST_ITEMS))
    if task.level not in LEVELS:
        raise TaskError(_("Choose a level from 1 to {most}.").format(most=LEVELS[-1]))
    earlier = store.assignments.of(class_id)
    chance = Random(f"{class_id} {[old.id for old in earlier]}")
    if task.kind == TaskKind.DRILL:
        if task.subject not in DRILLS:
            raise TaskError(_("There is no drill called {name}.").format(name=task.subject))
        seed, title = chance.getrandbits(31), DRILLS[task.subject].title
        new = Assignment(task.kind, task.subject, task.level, task.count, title, seed=seed)
        return store.assignments.add(
            class_id, new, draw_exercises(task.subject, task.level, task.count, seed)
        )
    sets = (store.assignments.content(class_id, old.id) for old in earlier if old.kind == TaskKind.PUZZLES)
    ids = _puzzles(task, {each for content in sets for each in json.loads(content)}, chance)
    new = Assignment(task.kind, task.subject, task.level, len(ids), "")
    return store.assignments.add(class_id, new, json.dumps(ids))


def assigned(store: Store, class_id: int, lessons_folder: Path | None = None) -> list[Assignment]:
    """The class's tasks, each lesson as it is today: its author may have added or removed a step."""
    known, tasks = lessons(lessons_folder, store), store.assignments.of(class_id)
    for place, task in enumerate(tasks):
        if task.kind == TaskKind.LESSON and (lesson := known.get(task.subject)) and lesson.parts:
            tasks[place] = replace(task, title=lesson.title, size=len(lesson.parts))
            if tasks[place] != task:
                store.assignments.revise(class_id, tasks[place])
    return tasks


def lessons(folder: Path | None, store: Store | None = None) -> dict[str, Lesson]:
    """The lessons by id: the course, the introduction to puzzles, and the readable notebooks in `folder`.

    Give the `store` with a folder: it knows the ids of those that have been renamed.
    """
    own = (notebook.lesson() for notebook in own_notebooks(folder, store)) if folder else ()
    return {lesson.id: lesson for lesson in (*course(), *introduction(), *filter(None, own))}


def distance_from(level: int, puzzle: Puzzle) -> int:
    """How many rating points a puzzle is from a level. Tasks, questions and worksheets all go by this."""
    (lowest, highest), rating = _RATINGS[level], puzzle.rating or 0
    return max(lowest - rating, 0, rating - highest)


def _lesson(lesson_id: str, folder: Path | None, store: Store) -> Assignment:
    if (lesson := lessons(folder, store).get(lesson_id)) is None:
        raise TaskError(_("There is no lesson called {name}.").format(name=lesson_id))
    if lesson not in (*course(), *introduction()):
        check(lesson)  # so that its author meets a fault, and not the class
    return Assignment(TaskKind.LESSON, lesson.id, 0, len(lesson.parts), str(lesson.title))


def _puzzles(task: Task, used: set[str], chance: Random) -> list[str]:
    """The ids of the puzzles nearest to the level that the class has not had, the easiest first."""

    def distance(puzzle: Puzzle) -> tuple[int, float]:
        return distance_from(task.level, puzzle), chance.random()

    if task.subject and task.subject not in THEMES:
        raise TaskError(_("There is no theme called {name}.").format(name=task.subject))
    pool = [each for each in offered(task.subject) if task.subject or each.rating]
    chosen = sorted((each for each in pool if each.id not in used), key=distance)[: task.count]
    if not chosen:
        raise TaskError(_("The class has had every puzzle of that theme."))
    return [puzzle.id for puzzle in sorted(chosen, key=lambda puzzle: puzzle.rating or 0)]
