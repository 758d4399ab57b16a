"""What a site holds while it is being built."""

import hashlib
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

Files = dict[str, bytes]  # by relative path, with forward slashes
NOTEBOOKS = "scopa_learn/notebooks/"  # in the app's bundle


@dataclass
class Contents:
    """The `files` of a version's folder, those at the `top`, and the `bundles` that Pyodide unpacks."""

    files: Files = field(default_factory=dict)
    top: Files = field(default_factory=dict)
    bundles: dict[str, Files] = field(default_factory=lambda: defaultdict(dict))


def files_in(folder: Path, prefix: str = "", is_wanted: Callable[[str], bool] = lambda name: True) -> Files:
    """The files within a folder whose relative path `is_wanted`, but for hidden ones and Python's caches."""
    found = {}
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        is_litter = any(part.startswith(".") or part == "__pycache__" for part in name.parts)
        if not is_litter and path.is_file() and is_wanted(name.as_posix()):
            found[prefix + name.as_posix()] = path.read_bytes()
    return found


def digest_of(files: Files) -> str:
    """A short name that changes whenever any of the files does."""
    digest = hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(f"{name} {len(data)}\n".encode() + data)
    return digest.hexdigest()[:12]
