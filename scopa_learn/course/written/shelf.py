"""The editor's lessons in the lessons folder: saving, deleting and restoring them, and who may."""

import os
import re
import secrets
import unicodedata
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from scopa_learn.course.lessons.own import LONGEST_TITLE, own_notebooks
from scopa_learn.course.lessons.renaming import id_from_name, sighting_of
from scopa_learn.course.steps.step import LessonError
from scopa_learn.course.written.cells import playable
from scopa_learn.course.written.checks import checked
from scopa_learn.course.written.model import WrittenLesson
from scopa_learn.course.written.notebook_file import notebook_text, read_written
from scopa_learn.i18n import _
from scopa_learn.store import Store

BIN = ".deleted"  # hidden, so that nothing in it is a lesson. Each file is named after its lesson's id.
LONGEST_NAME = 40


@dataclass(frozen=True)
class SavedLesson:
    """A notebook that the editor made."""

    id: str
    name: str  # its path within the lessons folder
    path: Path
    lesson: WrittenLesson  # as the editor last saved it
    author: str  # a login on a hub, and empty elsewhere
    is_changed_by_hand: bool
    is_draft: bool  # whether pupils see it only in a class that it is assigned to


class LessonShelf:
    """The folder as one teacher may use it. `teacher` is a login on a hub, and empty where there is only one.

    Files are written under the database's lock, which all tabs and all of a hub's servers share.
    """

    def __init__(self, folder: Path, store: Store, teacher: str = "") -> None:
        self._folder, self._store, self._teacher = folder, store, teacher

    def all(self) -> list[SavedLesson]:
        notebooks = own_notebooks(self._folder, self._store)
        return list(filter(None, (_read(own.id, own.name, own.path) for own in notebooks)))

    def stamp(self) -> list[str]:
        """What changes whenever a lesson is saved, deleted, restored or erased. It reads no file."""
        versions = [own.version for own in own_notebooks(self._folder)]
        return versions + sorted(path.name for path in (self._folder / BIN).glob("*.ipynb"))

    def get(self, lesson_id: str) -> SavedLesson | None:
        found = (own for own in own_notebooks(self._folder, self._store) if own.id == lesson_id)
        return next((_read(own.id, own.name, own.path) for own in found), None)

    def is_own(self, saved: SavedLesson) -> bool:
        return self._teacher in ("", saved.author)

    def refusal(self, saved: SavedLesson) -> str:
        """Why this teacher cannot edit it, or nothing."""
        if not self.is_own(saved):
            return _("This is another teacher's lesson. You can make a copy and edit that.")
        if saved.is_changed_by_hand:
            return _(
                "This notebook has been changed by hand, so the editor leaves it alone. "
                "Go on in JupyterLab, or make a copy of it as the editor last saved it."
            )
        return ""

    def create(self, lesson: WrittenLesson) -> SavedLesson:
        lesson = checked(lesson)
        name = _new_name(lesson.title)
        saved = SavedLesson(id_from_name(name), name, self._folder / name, lesson, self._teacher, False, True)
        with self._writing(saved):
            self._folder.mkdir(parents=True, exist_ok=True)
            _write(saved)
        return saved

    def copy(self, lesson_id: str) -> SavedLesson:
        """A new lesson of this teacher's, with the steps that the editor last saved in that one."""
        lesson, title = self._require(lesson_id).lesson, _("{title} (copy)")
        room = LONGEST_TITLE - len(title.format(title=""))
        return self.create(replace(lesson, title=title.format(title=lesson.title[:room])))

    def change(self, lesson_id: str, edit: Callable[[WrittenLesson], WrittenLesson]) -> SavedLesson:
        """Save what `edit` makes of the lesson. If another tab saves meanwhile, it is called again."""
        return self._rewrite(lesson_id, lambda saved: replace(saved, lesson=checked(edit(saved.lesson))))

    def show_to_all(self, lesson_id: str, on: bool) -> SavedLesson:
        """Put the lesson on every pupil's map, or leave it only to the classes that it is assigned to."""
        return self._rewrite(lesson_id, lambda saved: replace(saved, is_draft=not on))

    def _rewrite(self, lesson_id: str, edit: Callable[[SavedLesson], SavedLesson]) -> SavedLesson:
        while True:
            before = self._require(lesson_id)
            if refusal := self.refusal(before):
                raise LessonError(refusal)
            after = edit(before)
            try:
                with self._writing(after):
                    if _read(before.id, before.name, before.path) != before:
                        raise _OvertakenError
                    _write(after)
            except _OvertakenError:
                continue
            return after

    def delete(self, lesson_id: str) -> None:
        """Move the notebook to the bin. Its pupils' results stay, for when it is restored."""
        saved = self._require(lesson_id)
        if not self.is_own(saved):
            raise LessonError(self.refusal(saved))
        with _explaining_faults(), self._store.own_lessons.locked():
            (self._folder / BIN).mkdir(exist_ok=True)
            saved.path.replace(self._folder / BIN / f"{saved.id}.{secrets.token_hex(3)}.ipynb")

    def deleted(self) -> list[SavedLesson]:
        """This teacher's lessons in the bin."""
        paths = sorted((self._folder / BIN).glob("*.ipynb"))
        found = (_read(path.name.partition(".")[0], f"{BIN}/{path.name}", path) for path in paths)
        return [saved for saved in found if saved and self.is_own(saved)]

    def erase(self, names: Collection[str]) -> None:
        """Delete for good those of this teacher's lessons in the bin that have these names."""
        with _explaining_faults(), self._store.own_lessons.locked():
            for saved in self.deleted():
                if saved.name in names:
                    saved.path.unlink()

    def restore(self, lesson_id: str) -> SavedLesson:
        binned = next((saved for saved in self.deleted() if saved.id == lesson_id), None)
        if binned is None:
            return self._require(lesson_id)  # another tab may have restored it
        seen = self._store.own_lessons.last_seen().get(lesson_id)
        if any(own.id == lesson_id for own in own_notebooks(self._folder, self._store)):
            seen = None  # a file like it has taken its place and its id
        is_free = seen and not (self._folder / seen.name).exists()
        name = seen.name if seen and is_free else _new_name(binned.lesson.title)
        with _explaining_faults(), self._store.own_lessons.locked():
            (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
            binned.path.replace(self._folder / name)
        return next(saved for saved in self.all() if saved.name == name)

    def _require(self, lesson_id: str) -> SavedLesson:
        if (saved := self.get(lesson_id)) is None:
            raise LessonError(_("That lesson is not in the lessons folder. It may have been deleted."))
        return saved

    @contextmanager
    def _writing(self, saved: SavedLesson) -> Iterator[None]:
        """Hold the lock while the file is written, and then tell the store which lesson and steps it has."""
        lesson = playable(saved.lesson, saved.id)
        seen, steps = sighting_of(saved.name, lesson), [part.id for part in lesson.parts]
        with _explaining_faults(), self._store.own_lessons.rewriting(saved.id, seen, steps):
            yield


class _OvertakenError(Exception):
    """The file changed between reading it and taking the lock."""


def _read(lesson_id: str, name: str, path: Path) -> SavedLesson | None:
    found = read_written(path)
    return SavedLesson(lesson_id, name, path, *found) if found else None


def _new_name(title: str) -> str:
    """Only a to z and digits come from the title. The ending makes it new, and never a device's name."""
    letters = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    words = re.findall(r"[a-z0-9]+", letters[:LONGEST_NAME]) or ["lesson"]
    return f"{'-'.join(words)}-{secrets.token_hex(4)}.ipynb"


def _write(saved: SavedLesson) -> None:
    """A reader finds the old file or the new one, whole, even after a power cut."""
    draft = saved.path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with draft.open("xb") as file:
            file.write(notebook_text(saved.lesson, saved.author, is_draft=saved.is_draft).encode())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(saved.path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _explaining_faults() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        text = _("The lessons folder cannot be written to: {cause}")
        raise LessonError(text.format(cause=error.strerror)) from error
