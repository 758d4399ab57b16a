"""A class's task as homework: what its link holds, and the QR code of that link."""

import json
from dataclasses import replace
from pathlib import Path

import segno
from markupsafe import Markup

from scopa_learn.classroom.tasks.task import TaskError
from scopa_learn.course.drills.catalogue import DRILLS
from scopa_learn.course.lessons.own import OwnNotebook, own_notebooks
from scopa_learn.course.lessons.renaming import PREFIX, id_from_name
from scopa_learn.course.written.data import to_data
from scopa_learn.course.written.notebook_file import written_in
from scopa_learn.homework.items import draw_exercises
from scopa_learn.homework.link import Homework
from scopa_learn.i18n import _
from scopa_learn.puzzles.packs import parse_pack, write_pack
from scopa_learn.store import Store
from scopa_learn.store.assignments import Assignment, TaskKind, task_key
from scopa_learn.store.classes import SchoolClass

LONGEST_IN_QR = 1500  # characters: about 110 squares a side, which a phone can still tell apart
LONGEST_TO_SEND = 2000  # some chat and mail programs cut a longer link


def homework_of(store: Store, group: SchoolClass, task: Assignment, lessons_folder: Path) -> Homework:
    """The task as it is today, in as little data as will bring it back."""
    content = store.assignments.content(group.id, task.id)
    key = group.key + task_key(task.kind, task.subject, content)
    if notebook := own_notebook(store, task, lessons_folder):
        if written := written_in(notebook.path):
            task = replace(task, subject=PREFIX + key)  # its file's name may be a teacher's
            content = json.dumps(to_data(written), ensure_ascii=False, separators=(",", ":"))
        else:  # a site knows it by its file's present name, and this computer by its first
            task = replace(task, subject=id_from_name(notebook.name))
    elif task.kind == TaskKind.PACK:
        # Its comments are the teacher's own, and may hold the answers.
        task, content = replace(task, subject=""), write_pack(parse_pack(content))
    elif task.kind == TaskKind.DRILL and _follows_from_seed(task, content):
        content = ""
    return Homework(key, replace(task, id=0, late_from=None), content)


def own_notebook(store: Store, task: Assignment, lessons_folder: Path) -> OwnNotebook | None:
    """The file of a task that is one of the teacher's own lessons."""
    if task.kind != TaskKind.LESSON or not task.subject.startswith(PREFIX):
        return None
    for notebook in own_notebooks(lessons_folder, store):
        if notebook.id == task.subject and (lesson := notebook.lesson()) and lesson.parts:
            return notebook
    raise TaskError(_("This lesson is missing, unreadable or empty, so it has no link."))


def qr_code(link: str) -> segno.QRCode | None:
    """None if the link is too long. Its capitals go in a part of their own, to take fewer squares."""
    if len(link) > LONGEST_IN_QR:
        return None
    address, slash, code = link.rpartition("/")
    return segno.make_qr([address + slash, code], error="l")  # type: ignore[arg-type]


def picture_of(qr: segno.QRCode) -> Markup:
    return Markup(qr.svg_inline(omitsize=True, light="#fff"))


def _follows_from_seed(task: Assignment, content: str) -> bool:
    """Not if the drill was drawn by another version, or before seeds were kept."""
    if task.seed is None or task.subject not in DRILLS:
        return False
    return content == draw_exercises(task.subject, task.level, task.size, task.seed)
