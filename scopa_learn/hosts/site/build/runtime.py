"""Pyodide: Python, compiled to WebAssembly."""

import json
import tarfile
from pathlib import Path
from zipfile import ZipFile

from scopa_learn.hosts.site.build.bundles import compressed
from scopa_learn.hosts.site.build.contents import Contents
from scopa_learn.hosts.site.build.tools import cached_folder, npm_package

PYODIDE_VERSION = "314.0.8"
PYTHON_VERSION = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"  # of the wheels that it can load
STANDARD_LIBRARY = "/lib/standard"  # as in static/python.js
_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")


def add_pyodide(contents: Contents) -> None:
    """Add the files that start Pyodide, and its standard library as the bundle "python"."""
    folder = pyodide_folder()
    about = json.loads((folder / "pyodide-lock.json").read_bytes())["info"]
    contents.files |= {
        "pyodide/pyodide.js": (folder / "pyodide.mjs").read_bytes(),  # not every host knows .mjs
        "pyodide/script.bin": compressed((folder / "pyodide.asm.mjs").read_bytes()),
        "pyodide/wasm.bin": compressed((folder / "pyodide.asm.wasm").read_bytes()),
        "pyodide/pyodide-lock.json": json.dumps({"info": about, "packages": {}}).encode(),
    }
    with ZipFile(folder / "python_stdlib.zip") as library:
        names = [name for name in library.namelist() if not name.endswith("/")]
        contents.bundles["python"] = {f"{STANDARD_LIBRARY}/{name}": library.read(name) for name in names}


def pyodide_folder() -> Path:
    """The folder in the cache that holds Pyodide, as Node can load it."""
    return cached_folder("pyodide", PYODIDE_VERSION, _fetch)


def _fetch(folder: Path) -> None:
    with tarfile.open(npm_package(f"pyodide@{PYODIDE_VERSION}")) as package:
        for name in (*_FILES, "package.json"):
            file = package.extractfile(f"package/{name}")
            assert file
            (folder / name).write_bytes(file.read())
