"""Which of the user's lessons each file is, after files have been renamed, copied, edited or deleted.

A copy would share an id kept inside a notebook. So a lesson is known by its file's name, its cells, and the
code of its steps.
"""

import json
import re
import zlib
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import cache
from hashlib import sha256
from itertools import count

from scopa_learn.course.lessons.lesson import Lesson
from scopa_learn.course.lessons.notebook import read_notebook
from scopa_learn.course.lessons.translation import translated_notebook
from scopa_learn.i18n import ENGLISH, LANGUAGES
from scopa_learn.paths import notebooks_dir
from scopa_learn.store.own_lessons import LessonFile

PREFIX = "own-"  # no shipped id begins so


def id_from_name(name: str) -> str:
    """The id that a new file is given. It fits in an address."""
    slug = "-".join(re.findall(r"[a-z0-9]+", name[: -len(".ipynb")].lower()))[:60]
    if name != f"{slug}.ipynb":
        slug += f"--{zlib.crc32(name.encode(errors='surrogatepass')):08x}"
    return PREFIX + slug


def sighting_of(name: str, lesson: Lesson | None) -> LessonFile:
    """What a file is known by: its name, and digests of its cells and steps if it can be read."""
    if lesson is None:
        return LessonFile(name, "", "")
    steps = " ".join(_digest(part.code[-1].source) for part in lesson.parts)
    return LessonFile(name, _digest(repr([(cell.id, cell.source) for cell in lesson.cells])), steps)


def identify(files: Sequence[LessonFile], known: Mapping[str, LessonFile]) -> dict[int, str]:
    """The ids of the `files` that are `known` lessons, by their places. The surest pairs are made first."""
    unchanged = {seen: lesson_id for lesson_id, seen in known.items()}
    ids = {place: unchanged[file] for place, file in enumerate(files) if file in unchanged}
    new = {place: file for place, file in enumerate(files) if place not in ids}
    old = {lesson_id: seen for lesson_id, seen in known.items() if lesson_id not in ids.values()}
    moved = {file.content for file in new.values()} & {seen.content for seen in old.values()}
    staying = {step for place in ids for step in files[place].steps.split()}
    pairs = [
        (doubt, place, lesson_id)
        for place, file in new.items()
        for lesson_id, seen in old.items()
        if (doubt := _doubt(file, seen, staying, were_moved={file.content, seen.content} <= moved))
    ]
    for _doubts, place, lesson_id in sorted(pairs):
        if place not in ids and lesson_id not in ids.values():
            ids[place] = lesson_id
    return ids


def unused_id(first_choice: str, used: Iterable[str]) -> str:
    """`first_choice`, numbered if it is taken, as by a lesson that was renamed and kept its id."""
    taken = set(used)
    choices = (f"{first_choice}--{number}" if number > 1 else first_choice for number in count(1))
    return next(choice for choice in choices if choice not in taken)


def _doubt(
    file: LessonFile, seen: LessonFile, staying: Set[str], *, were_moved: bool
) -> tuple[int, bool, float] | None:
    """How doubtful it is that `file` is the lesson once `seen`, or None if it is not.

    Steps that are the template's, or among those `staying` in other files, are what any copy has.
    """
    steps, old_steps = set(file.steps.split()), set(seen.steps.split())
    has_name = file.name == seen.name
    if steps & old_steps:
        # It was edited in place, unless lessons were renumbered and each took another's name.
        if has_name and not were_moved and not seen.is_gone:
            return 1, False, 0
        if steps == old_steps and not seen.is_gone:
            return 2, False, file.content != seen.content
        own_steps = old_steps - staying - _template_steps()
        if own_steps and (share := len(own_steps & steps) / len(own_steps)) >= 0.5:
            return 3, seen.is_gone, -share
    return (4, seen.is_gone, 0) if has_name else None


@cache
def _template_steps() -> frozenset[str]:
    """The digests of the template's cells, in each language in which `lab` hands it out."""
    template = notebooks_dir() / "lesson-template.ipynb"
    copies = (json.loads(translated_notebook(template, code)) for code in LANGUAGES if code != ENGLISH)
    sources = [cell.source for cell in read_notebook(template)[1]]
    sources += ["".join(cell["source"]) for copy in copies for cell in copy["cells"]]
    return frozenset(map(_digest, sources))


def _digest(text: str) -> str:
    return sha256(text.strip().encode()).hexdigest()[:16]
