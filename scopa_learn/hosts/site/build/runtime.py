"""Pyodide: Python, compiled to WebAssembly."""

import tarfile
from pathlib import Path

from scopa_learn.hosts.site.build.contents import Contents
from scopa_learn.hosts.site.build.tools import cached_folder, npm_package

PYODIDE_VERSION = "314.0.8"
PYTHON_VERSION = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"  # of the wheels that it can load
_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")


def add_pyodide(contents: Contents) -> None:
    """Add the files that start Pyodide."""
    for name in _FILES:
        contents.files[f"pyodide/{name}"] = (pyodide_folder() / name).read_bytes()


def pyodide_folder() -> Path:
    """The folder in the cache that holds Pyodide, as Node can load it."""
    return cached_folder("pyodide", PYODIDE_VERSION, _fetch)


def _fetch(folder: Path) -> None:
    with tarfile.open(npm_package(f"pyodide@{PYODIDE_VERSION}")) as package:
        for name in (*_FILES, "package.json"):
            file = package.extractfile(f"package/{name}")
            assert file
            (folder / name).write_bytes(file.read())
