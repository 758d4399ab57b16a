"""The user's own lessons: any notebook in their lessons folder, read again whenever it changes."""

import re
import unicodedata
import zlib
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from textwrap import shorten

from markdown_it import MarkdownIt

from scopa_learn.course.lessons import Lesson, course, lesson_of
from scopa_learn.course.notebook import Cell, as_text, read_notebook
from scopa_learn.course.runner import check
from scopa_learn.course.step import LessonError
from scopa_learn.store import Store, StoreError

PREFIX = "own-"  # no shipped id begins so
FAILED = "failed_lessons"  # the setting that lists the versions which failed when run
LONGEST_TITLE, LONGEST_SUMMARY = 80, 140
_COVER = "1c 1d 1s"


@dataclass(frozen=True, slots=True)
class OwnNotebook:
    id: str
    name: str  # its path within the lessons folder
    path: Path

    @property
    def version(self) -> str:
        """Changes whenever the file is saved."""
        with suppress(OSError):  # reading it will say why
            status = self.path.stat()
            return f"{self.id}:{status.st_mtime_ns}:{status.st_ctime_ns}:{status.st_size}"
        return self.id

    def read(self) -> Lesson:
        return _read(self, self.version)

    def checked(self, store: Store) -> Lesson:
        """Read it and run it through. A fault is remembered for the map, until it is saved or runs well."""
        version = self.version
        lesson = _read(self, version)
        try:
            check(lesson)
        except LessonError:
            self._note(store, [version])
            raise
        self._note(store, [])
        return lesson

    def _note(self, store: Store, failed: list[str]) -> None:
        with suppress(StoreError):  # the lesson matters more than its mark
            before = failed_versions(store)
            after = {version for version in before if version.split(":")[0] != self.id}.union(failed)
            if after != before:
                store.save_setting(FAILED, " ".join(sorted(after)))

    def lesson(self) -> Lesson | None:
        """None if it cannot be read."""
        try:
            return self.read()
        except LessonError:
            return None


def failed_versions(store: Store) -> set[str]:
    return set(store.settings().get(FAILED, "").split())


def own_notebooks(folder: Path) -> list[OwnNotebook]:
    """In the order of their names, with 2 before 10. Hidden files, such as checkpoints, are left out."""
    found = []
    with suppress(OSError):
        for path in folder.rglob("*.[iI][pP][yY][nN][bB]"):
            within = path.relative_to(folder)
            if path.is_file() and not any(part.startswith(".") for part in within.parts):
                found.append(OwnNotebook(_id_of(within.as_posix()), as_text(within.as_posix()), path))
    return sorted(found, key=lambda own: re.sub(r"\d+", lambda run: run[0].zfill(9), own.name.casefold()))


def _id_of(name: str) -> str:
    """From the file's name, never its metadata, which a copy would share. It fits in an address."""
    name = unicodedata.normalize("NFC", name)  # macOS and Linux spell accents differently
    slug = "-".join(re.findall(r"[a-z0-9]+", name[: -len(".ipynb")].lower()))[:60]
    if name != f"{slug}.ipynb":
        slug += f"--{zlib.crc32(name.encode(errors='surrogatepass')):08x}"
    return PREFIX + slug


@lru_cache(maxsize=256)
def _read(notebook: OwnNotebook, _version: str) -> Lesson:
    about, cells = read_notebook(notebook.path)
    given = {name: value for name, value in about.items() if value}
    # A copy of a shipped lesson carries its title unseen, and the heading is what its author can edit.
    if any(given.get("title") == lesson.title for lesson in course()):
        del given["title"]
    heading, opening = _heading_and_opening(cells)
    title = given.get("title") or heading or Path(notebook.name).stem
    summary = shorten(str(given.get("summary", opening)), LONGEST_SUMMARY, placeholder="…")
    found = {"id": notebook.id, "title": str(title)[:LONGEST_TITLE], "summary": summary}
    return lesson_of(notebook.path, {"minutes": 0, "cover": _COVER} | given | found, cells)


def _heading_and_opening(cells: tuple[Cell, ...]) -> tuple[str, str]:
    """The first heading and the first paragraph, as plain text."""
    tokens = MarkdownIt().parse("\n\n".join(cell.source for cell in cells if not cell.is_code))
    first: dict[str, str] = {}
    for place, token in enumerate(tokens):
        if token.type == "inline":
            words = (" " if "break" in bit.type else bit.content for bit in token.children or ())
            first.setdefault(tokens[place - 1].type, "".join(words).strip())
    return first.get("heading_open", ""), first.get("paragraph_open", "")
