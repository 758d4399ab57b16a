"""A teacher's own lessons: checked, and cut down to what the app shows."""

import json
import pickle
import posixpath
from collections.abc import Callable, Iterable
from pathlib import Path
from urllib.parse import unquote

import polib

from scopa_learn.course.lessons.lesson import Lesson
from scopa_learn.course.lessons.notebook import Cell, read_attachments, read_notebook
from scopa_learn.course.lessons.own import OwnNotebook, own_notebooks
from scopa_learn.course.lessons.pictures import PictureError, Pictures
from scopa_learn.course.lessons.prose import pictures_in
from scopa_learn.course.lessons.runner import check
from scopa_learn.course.steps.step import LessonError
from scopa_learn.course.written.notebook_file import written_in
from scopa_learn.hosts.site.build.bytecode import in_pyodide
from scopa_learn.hosts.site.build.contents import NOTEBOOKS, Files, digest_of
from scopa_learn.hosts.site.build.lesson_trial import lesson_faults
from scopa_learn.hosts.site.build.runtime import PYODIDE_VERSION
from scopa_learn.hosts.site.build.tools import BuildError, cached
from scopa_learn.i18n import ABOUT, LANGUAGES, _, catalog_of
from scopa_learn.i18n.po import Catalog, catalog_fault, read_catalog
from scopa_learn.paths import PUBLISHED_LESSONS

_ABOUT = ("title", "summary", "minutes", "cover")


def lesson_files(folders: Iterable[Path], say: Callable[[str], object]) -> Files:
    """The app's files for the lessons in these folders. Raises a `BuildError` at the first fault."""
    files: Files = {}
    for folder in folders:
        for notebook in _notebooks_in(folder):
            try:
                lesson = notebook.read()
                if lesson.is_draft and written_in(notebook.path):  # its homework link holds it whole
                    text = _("Lesson “{title}” is left out. To publish it, turn on “Show to all pupils”.")
                    say(text.format(title=lesson.title))
                    continue
                check(lesson)
                own = _files_of(lesson, PUBLISHED_LESSONS + notebook.name)
            except LessonError as error:
                text = _("{file} cannot be published. {cause}")
                raise BuildError(text.format(file=notebook.path, cause=error)) from error
            if clashes := [name for name, data in own.items() if files.setdefault(name, data) != data]:
                text = _("Two of the folders have a file called {name}. Rename one.")
                raise BuildError(text.format(name=posixpath.relpath(clashes[0], PUBLISHED_LESSONS)))
            say(_("Lesson “{title}”: {route}").format(title=lesson.title, route=f"#learn/{lesson.id}"))
    return files


def try_lessons(app: Files, say: Callable[[str], object]) -> None:
    """Raise a `BuildError` if a lesson in the app's finished bundle needs what only this computer has."""
    if not any(name.startswith(PUBLISHED_LESSONS) for name in app):
        return
    say(_("Trying your lessons as a browser will run them…"))
    key = f"{PYODIDE_VERSION} {digest_of(app)}"
    faults = pickle.loads(cached("lessons", key, lambda: pickle.dumps(in_pyodide(lesson_faults, app))))
    text = _("The lesson {name} works here, but not in a browser. {cause}")
    if lines := [text.format(name=name, cause=cause.decode()) for name, cause in faults.items()]:
        limits = _("There it can import only Scopa Learn and Python's own modules, and read no file.")
        raise BuildError("\n".join([*lines, limits]))


def _notebooks_in(folder: Path) -> list[OwnNotebook]:
    if not folder.is_dir():
        text = _("{folder} is not a folder. Give --lessons the folder that holds your notebooks.")
        raise BuildError(text.format(folder=folder))
    if not (notebooks := own_notebooks(folder)):
        raise BuildError(_("{folder} holds no notebooks.").format(folder=folder))
    return notebooks


def _files_of(lesson: Lesson, name: str) -> Files:
    """A lesson's notebook, which is to have this name, with its translations and the pictures they show."""
    catalogs = {code: catalog for code in LANGUAGES if (catalog := _catalog_of(lesson, code))}
    files = {catalog_of(Path(name), code).as_posix(): _written(each) for code, each in catalogs.items()}
    entries, attachments = [], read_attachments(lesson.path)
    for cell in lesson.cells:
        pasted = {}
        for address in _pictures_of(cell, catalogs.values()):
            Pictures().read(address, cell)  # it raises unless the app would show it
            picture = unquote(address.removeprefix("attachment:"))
            if address.startswith("attachment:"):
                pasted[picture] = attachments[cell.number][picture]
            elif not address.startswith("data:"):
                files[_beside(name, picture)] = (lesson.path.parent / picture).read_bytes()
        entries.append(_entry(cell) | ({"attachments": pasted} if pasted else {}))
    about = {key: value for key, value in read_notebook(lesson.path)[0].items() if key in _ABOUT}
    return files | {name: json.dumps({"metadata": {"scopa_learn": about}, "cells": entries}).encode()}


def _catalog_of(lesson: Lesson, language: str) -> Catalog:
    """The finished translations of the cells that the lesson has now."""
    contexts = {ABOUT, *(cell.id for cell in lesson.cells)}
    if fault := catalog_fault(path := catalog_of(lesson.path, language)):
        text = _("Its translation {name} is damaged: {reason}")
        raise LessonError(text.format(name=path.name, reason=fault))
    catalog = read_catalog(path)
    return {(context, english): forms for (context, english), forms in catalog.items() if context in contexts}


def _pictures_of(cell: Cell, catalogs: Iterable[Catalog]) -> list[str]:
    translations = (text for catalog in catalogs for text in catalog.get((cell.id, cell.source), ()))
    texts = () if cell.is_code else (cell.source, *translations)
    return [address for text in texts for address in pictures_in(text)]


def _entry(cell: Cell) -> dict[str, object]:
    """A cell without its outputs, which may show anything of its author's computer."""
    return {"id": cell.id, "cell_type": "code" if cell.is_code else "markdown", "source": cell.source}


def _beside(notebook: str, picture: str) -> str:
    """The name in the bundle at which this notebook will look for a picture."""
    name = posixpath.normpath(posixpath.join(posixpath.dirname(notebook), picture))
    if "\\" in picture or not name.startswith(NOTEBOOKS):
        text = _("Put the picture “{name}” in the lesson's folder, and name it like this: pictures/one.png")
        raise PictureError(text.format(name=picture))
    return name


def _written(catalog: Catalog) -> bytes:
    """A catalog as UTF-8, without its translator's address, comments and unfinished work."""
    entries = (
        polib.POEntry(msgctxt=context, msgid=english, msgstr=forms[0])
        for (context, english), forms in catalog.items()
    )
    return "\n".join(map(str, entries)).encode()
