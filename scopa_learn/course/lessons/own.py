"""The user's own lessons: any notebook in their lessons folder, read again whenever it changes."""

import unicodedata
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from textwrap import shorten

from scopa_learn.course.lessons.lesson import Lesson, course, introduction, lesson_of
from scopa_learn.course.lessons.notebook import as_text, read_notebook
from scopa_learn.course.lessons.prose import heading_and_opening
from scopa_learn.course.lessons.renaming import id_from_name, identify, sighting_of, unused_id
from scopa_learn.course.lessons.runner import check
from scopa_learn.course.lessons.translation import ABOUT_TEXTS
from scopa_learn.course.steps.quiz import reading_order
from scopa_learn.course.steps.step import LessonError
from scopa_learn.i18n import ABOUT, LANGUAGES, catalog_of
from scopa_learn.i18n.po import read_catalog
from scopa_learn.store import Store, StoreError

FAILED = "failed_lessons"  # the setting that lists the versions which failed when run
LONGEST_TITLE, LONGEST_SUMMARY = 80, 140
USUAL_COVER = "1c 1d 1s"


@dataclass(frozen=True, slots=True)
class OwnNotebook:
    """A file in the lessons folder."""

    id: str
    name: str  # its path within the lessons folder
    path: Path

    @property
    def version(self) -> str:
        """A text that changes whenever the file is saved."""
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
        """The lesson in the file, or None if it cannot be read."""
        try:
            return self.read()
        except LessonError:
            return None


def failed_versions(store: Store) -> set[str]:
    """The `version` of each notebook that failed when it was last run."""
    return set(store.settings().get(FAILED, "").split())


def own_notebooks(folder: Path, store: Store | None = None) -> list[OwnNotebook]:
    """The notebooks in a folder by name, with 2 before 10. Hidden files, such as checkpoints, are left out.

    The `store` remembers them, so that one which is renamed keeps its id, and with it all work on it.
    """
    found = []
    with suppress(OSError):
        for path in folder.rglob("*.[iI][pP][yY][nN][bB]"):
            within = path.relative_to(folder)
            if path.is_file() and not any(part.startswith(".") for part in within.parts):
                name = unicodedata.normalize("NFC", within.as_posix())  # macOS spells accents otherwise
                found.append(OwnNotebook(id_from_name(name), as_text(name), path))
    found.sort(key=lambda own: reading_order(own.name))
    return _recognised(found, store) if store else found


def offered_notebooks(folder: Path, store: Store) -> list[OwnNotebook]:
    """Those that the store's learner may open. A pupil gets a draft only once it is a task of their class."""
    notebooks = own_notebooks(folder, store)
    drafts = {own.id for own in notebooks if (lesson := own.lesson()) and lesson.is_draft}
    if drafts and (given := store.assignments.lessons_for(store.learner_id)) is not None:
        return [own for own in notebooks if own.id in given or own.id not in drafts]
    return notebooks


def every_lesson(folder: Path, store: Store) -> list[Lesson]:
    """The offered lessons that can be read, and then the course."""
    return [*filter(None, (notebook.lesson() for notebook in offered_notebooks(folder, store))), *course()]


def _recognised(notebooks: list[OwnNotebook], store: Store) -> list[OwnNotebook]:
    """The notebooks, each with the id that it had under any earlier name."""
    known = store.own_lessons.last_seen()
    files = [sighting_of(notebook.name, notebook.lesson()) for notebook in notebooks]
    ids = identify(files, known)
    now = {lesson_id: seen._replace(is_gone=True) for lesson_id, seen in known.items()}
    for place, file in enumerate(files):
        if place not in ids:
            ids[place] = unused_id(notebooks[place].id, now)
        # A file that cannot be read just now is still known by the steps that it had.
        last = file if file.content else known.get(ids[place], file)
        now[ids[place]] = last._replace(is_gone=False)
    if changes := now.items() - known.items():
        with suppress(StoreError):  # the next look comes to the same ids
            store.own_lessons.save(changes)
    return [replace(notebook, id=ids[place]) for place, notebook in enumerate(notebooks)]


@lru_cache(maxsize=256)
def _read(notebook: OwnNotebook, _version: str) -> Lesson:
    about, cells = read_notebook(notebook.path)
    # A copy of a shipped lesson carries its title and summary unseen. The text is what its author can edit.
    given = {
        name: value
        for name, value in about.items()
        if value and not (name in ABOUT_TEXTS and str(value) in _shipped_texts())
    }
    heading, opening = heading_and_opening(cell for cell in cells if not cell.is_code)
    title = given.get("title") or heading or Path(notebook.name).stem
    summary = shorten(str(given.get("summary", opening)), LONGEST_SUMMARY, placeholder="…")
    found = {"id": notebook.id, "title": str(title)[:LONGEST_TITLE], "summary": summary}
    return lesson_of(notebook.path, {"minutes": 0, "cover": USUAL_COVER} | given | found, cells)


@cache
def _shipped_texts() -> frozenset[str]:
    """The titles and summaries of the shipped lessons, in every language."""
    texts = set[str]()
    for lesson in (*course(), *introduction()):
        texts |= {lesson.title, lesson.summary}
        for code in LANGUAGES:
            catalog = read_catalog(catalog_of(lesson.path, code), ABOUT)
            texts |= {forms[0] for (cell, _english), forms in catalog.items() if cell == ABOUT}
    return frozenset(texts)
