"""The front-end files, read once. A file-backed `_esm` would keep every widget alive."""

import re
from base64 import b64encode
from pathlib import Path

PACKAGE = Path(__file__).parent.parent


def styles(*places: str) -> str:
    """The style sheets at these places in the package. A folder stands for all that it holds."""
    paths = [PACKAGE / place for place in places]
    sheets = (sheet for path in paths for sheet in ([path] if path.is_file() else _sheets_in(path)))
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)


def _sheets_in(folder: Path) -> list[Path]:
    """A folder's own sheets come before those of its features, which may override them."""
    return sorted(folder.rglob("*.css"), key=lambda sheet: (sheet.parent.parts, sheet.name))


def script(path: Path) -> str:
    """An ES module with its relative imports inlined: anywidget loads it from a blob, which has no folder."""

    def inline(found: re.Match[str]) -> str:
        source = script(path.with_name(found[1]))
        return f'from "data:text/javascript;base64,{b64encode(source.encode()).decode()}"'

    return re.sub(r'from "\./([\w-]+\.js)"', inline, path.read_text(encoding="utf-8"))
