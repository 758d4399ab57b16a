"""The pictures in a lesson's Markdown: pasted into a cell, or in files beside the notebook."""

import base64
from pathlib import Path
from urllib.parse import unquote

from scopa_learn.course.lessons.notebook import MOST_MEGABYTES, Cell, read_attachments
from scopa_learn.course.steps.step import LessonError
from scopa_learn.i18n import _

# Not `mimetypes`, which on Windows answers whatever the registry says.
_KINDS = {
    ".avif": "image/avif",
    ".bmp": "image/bmp",
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",  # in an <img>, its scripts do not run
    ".webp": "image/webp",
}


class PictureError(LessonError):
    """A picture that cannot be shown. The message stands in its place."""


class Pictures:
    """Reads the pictures of one step when it is shown, up to a limit on their total size."""

    def __init__(self) -> None:
        self._room = MOST_MEGABYTES * 1_000_000
        self._attachments: dict[int, dict[str, dict[str, str]]] | None = None

    def read(self, address: str, cell: Cell) -> str:
        """The picture at `address`, as a `data:` address."""
        name = unquote(address.removeprefix("attachment:"))
        if address.startswith("data:image/"):
            return address
        try:
            if address.startswith("attachment:"):
                kind, content = self._pasted(cell, name)
            else:
                kind, content = self._saved(cell.notebook, name)
        except (OSError, LookupError, TypeError, ValueError, RuntimeError) as error:
            raise PictureError(_("The picture “{name}” was not found.").format(name=name[:80])) from error
        if len(content) > self._room:
            text = _("The picture “{name}” is too large. A step can show {most} MB of pictures.")
            raise PictureError(text.format(name=name, most=MOST_MEGABYTES))
        self._room -= len(content)
        return f"data:{kind};base64,{base64.b64encode(content).decode()}"

    def _pasted(self, cell: Cell, name: str) -> tuple[str, bytes]:
        if self._attachments is None:
            self._attachments = read_attachments(cell.notebook)
        forms = self._attachments[cell.number][name]
        kind = min(set(_KINDS.values()).intersection(forms))
        saved = "".join(forms[kind])
        return kind, saved.encode() if saved.lstrip().startswith("<") else base64.b64decode(saved)

    def _saved(self, notebook: Path, name: str) -> tuple[str, bytes]:
        """A picture file's type and bytes. It must be in the `notebooks` folder, as for JupyterLab."""
        root = next((folder for folder in notebook.parents if folder.name == "notebooks"), notebook.parent)
        path = (notebook.parent / name).resolve()
        is_within = any(path.is_relative_to(folder.resolve()) for folder in (root, notebook.parent))
        if not (is_within and path.is_file()):
            raise FileNotFoundError(name)
        with path.open("rb") as file:
            return _KINDS[path.suffix.lower()], file.read(self._room + 1)
