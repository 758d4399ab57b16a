"""Lessons, and the shipped course. Nothing here runs a cell."""

from __future__ import annotations

import ast
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from scopa_learn.course.lessons.notebook import Cell, as_text, read_notebook, unreadable
from scopa_learn.course.steps.step import LessonError
from scopa_learn.game import Cards
from scopa_learn.i18n import ABOUT, Prose, _
from scopa_learn.paths import notebooks_dir

RELATIVES = (
    "6-relatives"  # the folder of the lessons on other games. Each has the name of its game as its id.
)


@dataclass(frozen=True, slots=True)
class Part:
    """What the app shows at one time: some prose, and the cell after it that ends in a step."""

    prose: tuple[Cell, ...]
    code: tuple[Cell, ...]  # the last one gives the step; any before it prepare for it

    @property
    def id(self) -> str:
        return self.code[-1].id

    @property
    def version(self) -> str:
        """Its id and a checksum, which changes when its author edits its code."""
        return f"{self.id} {zlib.crc32(repr([cell.source for cell in self.code]).encode()):08x}"


@dataclass(frozen=True)
class Lesson:
    """A notebook's cells, and what the map shows of it."""

    id: str
    title: str
    summary: str
    minutes: int
    cover: Cards
    path: Path
    cells: tuple[Cell, ...]
    is_draft: bool = False  # from the editor, and only for the classes that it is assigned to

    @property
    def is_optional(self) -> bool:
        """Whether it teaches one of Scopa's relatives. The course never leads there, and is whole without."""
        return self.path.parent == notebooks_dir() / RELATIVES

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        """The cells, grouped by step. They are found when first needed, as parsing the code is slow."""
        parts, prose, code = [], list[Cell](), list[Cell]()
        for cell in self.cells:
            (code if cell.is_code else prose).append(cell)
            if cell.is_code and _shows_something(cell):
                parts.append(Part(tuple(prose), tuple(code)))
                prose, code = [], []
        return tuple(parts)

    @property
    def recap(self) -> tuple[Cell, ...]:
        """The prose after the last step."""
        last = self.parts[-1].code[-1].number if self.parts else 0
        return tuple(cell for cell in self.cells if cell.number > last and not cell.is_code)

    def first_undone(self, progress: Mapping[str, int]) -> int | None:
        return next((place for place, part in enumerate(self.parts) if part.id not in progress), None)

    def steps_done(self, progress: Mapping[str, int]) -> int:
        return sum(part.id in progress for part in self.parts) if progress else 0

    def stars(self, progress: Mapping[str, int]) -> int:
        """0 until every step is done. Then 3 if at most one had a slip, 2 if at most half did, or else 1."""
        if not self.steps_done(progress) or self.first_undone(progress) is not None:
            return 0
        slipped = sum(progress[part.id] > 0 for part in self.parts)
        return 3 if slipped <= 1 else 2 if 2 * slipped <= len(self.parts) else 1


def read_lesson(path: Path) -> Lesson:
    return lesson_of(path, *read_notebook(path))


def lesson_of(path: Path, about: Mapping[str, Any], cells: tuple[Cell, ...]) -> Lesson:
    try:
        title, summary = (Prose(path, ABOUT, as_text(about[name])) for name in ("title", "summary"))
        cover = Cards.in_order(about["cover"])
        is_draft = "written" in about and about.get("draft") is True
        return Lesson(about["id"], title, summary, int(about["minutes"]), cover, path, cells, is_draft)
    except KeyError as error:
        entry = error if about else "'scopa_learn'"
        raise LessonError(
            _("The lesson {name} lacks the entry {entry}.").format(name=path.name, entry=entry)
        ) from error
    except (ValueError, TypeError, OverflowError) as error:
        cause = _("Its metadata needs cards for “cover” and a number for “minutes”. {cause}")
        raise unreadable(path, cause.format(cause=error)) from error


@cache
def course() -> tuple[Lesson, ...]:
    """The shipped lessons, in the order of their folder and file names."""
    return tuple(map(read_lesson, sorted(notebooks_dir().glob("[0-9]*/*.ipynb"))))


@cache
def introduction() -> tuple[Lesson, ...]:
    """The notebooks that introduce puzzles, the easiest first. They are not on the course's map."""
    return tuple(map(read_lesson, sorted(notebooks_dir().glob("puzzles/*.ipynb"))))


def _shows_something(cell: Cell) -> bool:
    try:
        statements = ast.parse(cell.source).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return True  # as a step, it gets run, and the runner says what is wrong
    return bool(statements) and isinstance(statements[-1], ast.Expr)
