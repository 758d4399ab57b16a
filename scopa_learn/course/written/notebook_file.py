"""A lesson as an ordinary notebook. Its metadata holds the data too, and a digest of the whole."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from scopa_learn.course.lessons.notebook import Cell, as_text, read_json
from scopa_learn.course.written.cells import cells_of, cover_of
from scopa_learn.course.written.data import to_data, unchecked_from_data
from scopa_learn.course.written.model import WrittenLesson

_KERNEL = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
_SET_BY_HAND = ("tags", "slideshow")  # the rest of a cell's metadata comes of running or folding it


class WrittenFile(NamedTuple):
    """What a notebook from the editor holds."""

    lesson: WrittenLesson  # as the editor last saved it
    author: str
    is_changed_by_hand: bool
    is_draft: bool


def notebook_text(lesson: WrittenLesson, author: str = "", *, is_draft: bool = False) -> str:
    """The file for a checked lesson."""
    written = json.dumps(to_data(lesson))
    about = {"cover": str(cover_of(lesson)), "author": author, "draft": is_draft, "written": written}
    cells = list(map(_entry, cells_of(lesson)))
    metadata = _KERNEL | {"scopa_learn": about | {"digest": _digest(about, cells)}}
    notebook = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, indent=1, ensure_ascii=False, sort_keys=True) + "\n"


def read_written(path: Path) -> WrittenFile | None:
    """What the editor saved at `path`, without running it. None if it is another notebook, or unreadable."""
    with suppress(OSError, AttributeError, LookupError, TypeError, ValueError, RecursionError):
        notebook = read_json(path)
        about = dict(notebook["metadata"]["scopa_learn"])
        is_changed = about.pop("digest", None) != _digest(about, notebook["cells"])
        lesson = unchecked_from_data(json.loads(about["written"]))
        return WrittenFile(lesson, as_text(about["author"]), is_changed, about.get("draft") is True)
    return None


def written_in(path: Path) -> WrittenLesson | None:
    """The data of the notebook at `path`, if the editor made it and no hand has changed it."""
    found = read_written(path)
    return found.lesson if found and not found.is_changed_by_hand else None


def _entry(cell: Cell) -> dict[str, Any]:
    entry = {"id": cell.id, "metadata": {}, "source": cell.source.splitlines(keepends=True)}
    if cell.is_code:
        return entry | {"cell_type": "code", "execution_count": None, "outputs": []}
    return entry | {"cell_type": "markdown"}


def _digest(about: dict[str, Any], cells: list[dict[str, Any]]) -> str:
    """Of all that a person can write. Running a notebook adds outputs, and an empty cell after the last."""
    written = [
        [cell.get("id"), cell["cell_type"], source]
        + [cell.get("metadata", {}).get(name) or None for name in _SET_BY_HAND]
        for cell in cells
        if (source := "".join(cell["source"]).replace("\r\n", "\n").strip())
    ]
    return sha256(json.dumps([about, written], sort_keys=True).encode()).hexdigest()[:32]
