"""The coach's search, compiled to WebAssembly from the same source as the native one."""

import os
import sys
from importlib.metadata import version
from pathlib import Path

from scopa_learn.hosts.site.build.contents import Contents, files_in
from scopa_learn.hosts.site.build.tools import cached_folder, python, wasm_ld

_COMPILER = Path(__file__).with_name("webassembly.py")
# Code that numba has not optimised assumes nothing of this processor, such as the size of an address.
_NUMBA = {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic"}
# What it lacks, such as `exp`, it takes from Pyodide.
_AS_LIBRARY = ("--shared", "--experimental-pic", "--unresolved-symbols=import-dynamic", "--strip-all")


def add_search(contents: Contents) -> None:
    """Add the library to the coach's bundle, where `device/coach_search.py` finds it."""
    from scopa_learn.coach.compiled.cache import SOURCES

    recipe = Path(__file__).read_bytes(), _COMPILER.read_bytes()
    key = repr((SOURCES, recipe, *map(version, ("numba", "llvmlite", "numpy", "ziglang"))))
    folder = cached_folder("search", key, compile_library)
    contents.bundles["coach"] |= files_in(folder, "scopa_learn/hosts/site/device/search/")


def compile_library(folder: Path, program: Path = _COMPILER) -> None:
    """Link the object files that `program` writes. It runs apart, since numba reads its settings once."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    environment = inherited | _NUMBA | {"PYTHONPATH": os.pathsep.join(sys.path)}
    python("-P", program, folder, environment=environment)
    objects = sorted(folder.glob("*.o"))
    wasm_ld(*_AS_LIBRARY, *objects, "-o", folder / "library.wasm")
    for file in objects:
        file.unlink()
