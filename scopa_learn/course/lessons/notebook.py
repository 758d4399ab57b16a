"""A notebook file, however it was saved, as its cells and what it says about itself."""

import json
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from scopa_learn.course.steps.step import LessonError
from scopa_learn.i18n import Prose, Text, _
from scopa_learn.text_files import decode_text

MOST_MEGABYTES = 10  # with its pasted pictures, and saved outputs, which are never shown
MOST_CELLS = 200
MOST_CHARACTERS = 200_000


@dataclass(frozen=True, slots=True)
class Cell:
    notebook: Path
    id: str
    source: str
    is_code: bool = False
    number: int = 0  # its place in the notebook, from 1: JupyterLab does not show ids
    # A lesson that is built from data gives one of these, so that its source is neither rendered nor run.
    html: str | None = None
    make: Callable[[], object] | None = field(default=None, compare=False)

    @property
    def text(self) -> str:
        """Its source, in the reader's language if the notebook has a translation."""
        return f"{Prose(self.notebook, self.id, self.source)}"

    @property
    def label(self) -> str:
        """What to call it in a message: its id if somebody chose that, and its number otherwise."""
        return str(self.number) if re.fullmatch(r"[0-9a-f+-]{8,}", self.id) else self.id


class CellError(LessonError):
    """A fault in one cell."""

    def __init__(self, cell: Cell, message: str) -> None:
        super().__init__(message)
        self.cell = cell


def read_notebook(path: Path) -> tuple[dict[str, Any], tuple[Cell, ...]]:
    """The notebook's `scopa_learn` metadata, which may be empty, and its code and Markdown cells."""
    try:
        notebook = read_json(path)
        about = dict(notebook.get("metadata", {}).get("scopa_learn") or {})
        return about, _cells(path, notebook["cells"])
    except OSError as error:
        raise unreadable(path, error.strerror) from error
    except json.JSONDecodeError as error:
        cause = _("The file is damaged at line {line}, or is not a notebook.").format(line=error.lineno)
        raise unreadable(path, cause) from error
    except LessonError:
        raise
    except (AttributeError, KeyError, TypeError, ValueError, RecursionError) as error:
        raise unreadable(path, _("It is not a Jupyter notebook in format 4.")) from error


def read_attachments(path: Path) -> dict[int, dict[str, dict[str, str]]]:
    """What is pasted into each cell, by the cell's number, then by name and media type."""
    cells = read_json(path)["cells"]
    return {number: cell["attachments"] for number, cell in enumerate(cells, 1) if "attachments" in cell}


def unreadable(path: Path, cause: object) -> LessonError:
    message = _("The lesson {name} cannot be read: {cause}")
    return LessonError(Text(as_text, message.format(name=path.name, cause=cause)))


def as_text(value: object) -> str:
    """`str(value)` without half characters, which file names and JSON can hold but a page cannot."""
    return str(value).encode(errors="replace").decode()


def read_json(path: Path) -> Any:
    """The file's JSON. Not by nbformat, whose validator would cost each kernel several megabytes."""
    if path.stat().st_size > MOST_MEGABYTES * 1_000_000:
        cause = _("It is larger than {most} MB. Clear its outputs and save it again.")
        raise unreadable(path, cause.format(most=MOST_MEGABYTES))
    saved = path.read_bytes()
    try:
        return json.loads(saved)  # as Jupyter writes it, which spares each pupil's kernel the detector
    except UnicodeDecodeError:
        return json.loads(decode_text(saved))


def _cells(path: Path, entries: list[dict[str, Any]]) -> tuple[Cell, ...]:
    sources = [as_text("".join(entry["source"])) for entry in entries]
    if len(sources) > MOST_CELLS or sum(map(len, sources)) > MOST_CHARACTERS:
        cause = _("A lesson can have up to {cells} cells and {characters} characters. Split it in two.")
        raise unreadable(path, cause.format(cells=MOST_CELLS, characters=MOST_CHARACTERS))
    cells: dict[str, Cell] = {}
    for number, (entry, saved) in enumerate(zip(entries, sources, strict=True), 1):
        source = saved.replace("\r\n", "\n")
        # Older notebooks have no ids. A cell's text, unlike its place, outlasts a new cell above it.
        name = as_text(entry.get("id") or f"{zlib.crc32(source.strip().encode()):08x}")
        while name in cells:
            name += "+"
        if (kind := entry["cell_type"]) not in ("code", "markdown", "raw"):
            raise ValueError(kind)
        if kind != "raw":
            cells[name] = Cell(path, name, source, kind == "code", number)
    return tuple(cells.values())
