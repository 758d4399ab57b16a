"""The steps, exercises or puzzles of a task. Attempts name them by a step's id, or else by number from 1."""

import json
from collections.abc import Collection
from functools import cached_property, lru_cache
from pathlib import Path
from random import Random

from scopa_learn.course.drills.catalogue import DRILLS, KINDS, build
from scopa_learn.course.lessons.lesson import Lesson, Part, course, introduction
from scopa_learn.course.lessons.own import own_notebooks
from scopa_learn.course.lessons.runner import run_to
from scopa_learn.course.steps.step import LessonError, Step
from scopa_learn.course.written.cells import playable
from scopa_learn.course.written.data import from_data
from scopa_learn.homework.link import Homework, HomeworkError, NewerHomework
from scopa_learn.i18n import _, joined
from scopa_learn.puzzles import Puzzle, find
from scopa_learn.puzzles.packs import Pack, parse_pack
from scopa_learn.store import Store
from scopa_learn.store.assignments import Assignment, TaskKind, task_key
from scopa_learn.store.memory import Item
from scopa_learn.widgets.faces import Look

_OTHER_VERSION = _(
    "This link was made by another version of Scopa Learn. Ask your teacher to publish the site again."
)


class TaskItems:
    """One task's steps, exercises or puzzles, each read when it is asked for."""

    def __init__(self, task: Assignment, content: str, lesson: Lesson | None = None) -> None:
        self.task, self._content, self.lesson = task, content, lesson
        self._proved: dict[str, Puzzle] = {}

    @cached_property
    def ids(self) -> list[str]:
        if self.task.kind == TaskKind.LESSON:
            return [part.id for part in self.lesson.parts] if self.lesson else []
        return [str(number) for number in range(1, self.task.size + 1)]

    @property
    def has_puzzles(self) -> bool:
        return self.task.kind in (TaskKind.PUZZLES, TaskKind.PACK)

    def label(self, item: str) -> str:
        if item not in self.ids:
            return _("A step that has been removed")
        if self.has_puzzles:
            return _("Puzzle {number}").format(number=item)
        label = _("Step {number}") if self.task.kind == TaskKind.LESSON else _("Exercise {number}")
        return label.format(number=self.ids.index(item) + 1)

    def in_order(self, items: Collection[str]) -> list[str]:
        """As the task has them, and then any that it no longer has."""
        return sorted(items, key=lambda item: self.ids.index(item) if item in self.ids else len(self.ids))

    def undone(self, store: Store) -> list[str]:
        tried = store.attempts.first_goes(self.task.topic)
        done = {each.item for each in tried if each.outcome.finishes}
        return [item for item in self.ids if item not in done]

    def part(self, item: str) -> Part | None:
        """In a lesson, the step with its prose."""
        return self.lesson.parts[self.place(item)] if self.lesson else None

    def exercise(self, item: str) -> Item:
        return Item(*json.loads(self._content)[self.place(item)])

    def step(self, item: str, look: Look = Look.CORNERS) -> Step:
        """The item as a new, unsolved step."""
        place = self.place(item)
        return run_to(self.lesson, place, look) if self.lesson else build(self.exercise(item), look)

    def puzzle(self, item: str) -> Puzzle:
        """The item as a puzzle. One of a pack is proved now, which can take a moment."""
        if self.task.kind == TaskKind.PACK:
            if item not in self._proved:
                self._proved[item] = self._pack.entries[self.place(item)].prove()
            return self._proved[item]
        if (puzzle := find(json.loads(self._content)[self.place(item)])) is None:
            raise HomeworkError(_("This puzzle is no longer in the library."))
        return puzzle

    def place(self, item: str) -> int:
        if item not in self.ids:
            raise HomeworkError(_("The lesson no longer has this step."))
        return self.ids.index(item)

    @cached_property
    def _pack(self) -> Pack:
        return parse_pack(self._content)


@lru_cache(maxsize=8)
def draw_exercises(drill_id: str, level: int, count: int, seed: int) -> str:
    """The exercises that a seed gives, as a task keeps them."""
    chance, items = Random(seed), list[Item]()
    for _number in range(count):
        last_kind = items[-1].kind if items else ""
        items.append(DRILLS[drill_id].generate(level, chance.getrandbits(64), last_kind))
    return json.dumps(items)


def items_of(homework: Homework, lessons_folder: Path) -> TaskItems:
    """The items of a link's task. A drill's are drawn again, which takes a moment."""
    task, content = homework.task, homework.content
    if task.kind == TaskKind.LESSON:
        return TaskItems(task, "", _lesson_of(homework, lessons_folder))
    if task.kind == TaskKind.DRILL and not content:
        if task.subject in DRILLS and task.seed is not None:
            content = draw_exercises(task.subject, task.level, task.size, task.seed)
        # Another version may draw other exercises, whose answers would mean nothing to the teacher.
        if not homework.key.endswith(task_key(task.kind, task.subject, content)):
            raise NewerHomework(_OTHER_VERSION)
    if task.kind == TaskKind.DRILL and not all(kind in KINDS for kind, *_rest in json.loads(content)):
        raise NewerHomework(_OTHER_VERSION)
    if task.kind == TaskKind.PUZZLES and not all(map(find, json.loads(content))):
        raise NewerHomework(_OTHER_VERSION)
    return TaskItems(task, content)


def _lesson_of(homework: Homework, folder: Path) -> Lesson:
    wanted = homework.task.subject
    if homework.content:
        try:
            return playable(from_data(json.loads(homework.content)), wanted)
        except LessonError as error:  # it was sound when it was given, so this site's version differs
            raise NewerHomework(joined(" ", [_OTHER_VERSION, str(error)])) from error
    own = (notebook.lesson() for notebook in own_notebooks(folder) if notebook.id == wanted)
    for lesson in (*course(), *introduction(), *filter(None, own)):
        if lesson.id == wanted:
            return lesson
    text = _("This site does not have the lesson “{title}”. Ask your teacher to publish it.")
    raise NewerHomework(text.format(title=homework.task.title))
