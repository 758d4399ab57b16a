"""The front-end files, read once. A file-backed `_esm` would keep every widget alive."""

import re
from base64 import b64encode
from pathlib import Path

PACKAGE = Path(__file__).parent.parent


def styles(*folders: str) -> str:
    """Every style sheet within these folders of the package, as one text."""
    return "\n".join(sheet.read_text("utf-8") for folder in folders for sheet in _sheets_in(PACKAGE / folder))


def _sheets_in(folder: Path) -> list[Path]:
    """The folder's own sheets, and then those of the features within it, which may override them."""
    return sorted(folder.rglob("*.css"), key=lambda sheet: (sheet.parent.parts, sheet.name))


def script(path: Path) -> str:
    """An ES module with its relative imports inlined: anywidget loads it from a blob, which has no folder."""

    def inline(found: re.Match[str]) -> str:
        source = script(path.with_name(found[1]))
        return f'from "data:text/javascript;base64,{b64encode(source.encode()).decode()}"'

    return re.sub(r'from "\./([\w-]+\.js)"', inline, path.read_text(encoding="utf-8"))
