"""Follows the imports, to leave out of the bundles what nothing on a device uses."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from importlib.util import resolve_name
from pathlib import PurePosixPath

from scopa_learn.hosts.site.build.contents import Contents, Files
from scopa_learn.hosts.site.build.runtime import STANDARD_LIBRARY

# These keep their source, since the app looks for the files.
FOUND_BY_NAME = re.compile(r"scopa_learn/((?!classroom/).*/routes|store/migrations/(env|versions/.*))\.py")

# What starts a worker, and what is imported without an import statement: by its name, or from C.
_STARTS = re.compile(
    r"scopa_learn\.hosts\.site\.device\..*"
    r"|sqlalchemy\.(dialects\.sqlite|(engine|sql|util)\..*)|_?pyodide(\..*)?|encodings(\..*)?"
    r"|_strptime|_pylong|_sysconfigdata.*|ctypes\._layout|sqlite3\.dump|string\.templatelib"
)
# Where a library's function imports one of these, no device calls that function.
_UNUSED = re.compile(
    r"(alembic\.templates|sqlalchemy\.(orm|ext)|numpy\.(conftest|f2py|ma|matlib|polynomial|testing|typing)"
    r"|_pyrepl|_pydatetime|_pyio|doctest|ftplib|http|multiprocessing|pdb|pydoc|unittest|urllib\.request|xml)"
    r"(\..*)?"
)
_IMPORT = re.compile(r"^\s*(?:from\s+([\w.]+)\s+)?import\s+(\([^)]*|.*)", re.MULTILINE)


def trim(contents: Contents, imports: Mapping[str, list[str]]) -> None:
    """Keep the modules that the app leads to. `imports` has the names that each file imports.

    One that only the libraries of a later bundle need moves into that bundle.
    """
    bundles, unloadable = contents.bundles, _needing_numba(imports)
    files = {module_of(file): file for file in imports if module_of(file) not in unloadable}
    first = bundles["python"] | bundles["app"]
    later = {bundle: held for bundle, held in bundles.items() if bundle not in ("python", "app")}

    def reached(starts: Iterable[str], within: Files) -> set[str]:
        found, waiting = set[str](), [module for start in starts for module in _with_parents(start)]
        while waiting:
            file = files.get(waiting.pop())
            if file in within and file not in found:
                found.add(file)
                waiting += _imported_by(file, imports[file])
        return found

    starts = [
        name for name, file in files.items() if _STARTS.fullmatch(name) or FOUND_BY_NAME.fullmatch(file)
    ]
    starts += _imported_by_notebooks(bundles["app"])
    needed = reached(starts, first)
    for held in later.values():
        own = [name for name, file in files.items() if file in held and not _UNUSED.fullmatch(name)]
        more = reached(starts + own, first | held) - needed
        held |= {name: first[name] for name in more if name in first}
        _keep(held, more)
    for bundle in ("python", "app"):
        _keep(bundles[bundle], needed)


def module_of(file: str) -> str:
    """The name by which a file of a bundle is imported."""
    name = file.removeprefix(f"{STANDARD_LIBRARY}/").partition(".")[0]
    return name.removesuffix("/__init__").replace("/", ".")


def _needing_numba(imports: Mapping[str, list[str]]) -> set[str]:
    """Our modules that import numba as they load, or import one that does. A device has no numba."""
    at_top = {
        module_of(file): set(_imported_by(file, (name for name in names if name[0] != "?")))
        for file, names in imports.items()
        if file.startswith("scopa_learn/")
    }
    found = {"numba", "llvmlite"}
    while more := {module for module, names in at_top.items() if names & found} - found:
        found |= more
    return found


def _imported_by(file: str, names: Iterable[str]) -> Iterator[str]:
    """The full names of what a file imports, and of the packages that hold those."""
    package = module_of(file) if "/__init__." in file else module_of(file).rpartition(".")[0]
    for name in names:
        module = resolve_name(name.lstrip("?"), package)
        if not (name[0] == "?" and _UNUSED.fullmatch(module) and not file.startswith("scopa_learn/")):
            yield from _with_parents(module)


def _with_parents(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[: end + 1]) for end in range(len(parts))]


def _imported_by_notebooks(files: Files) -> Iterator[str]:
    """By pattern, since a cell need not parse. A name too many does no harm."""
    for notebook in (data for name, data in files.items() if name.lower().endswith(".ipynb")):
        for cell in json.loads(notebook).get("cells", ()):
            for package, names in _IMPORT.findall("".join(cell.get("source", "")).replace(";", "\n")):
                yield package
                yield from (f"{package}.{name}".lstrip(".") for name in re.findall(r"[\w.]+", names))


def _keep(files: Files, modules: set[str]) -> None:
    """Remove the other modules, and the data of the packages that go with them."""
    gone = {name for name in files if name.endswith(".py")} - modules
    packages = {PurePosixPath(name).parent for name in gone if name.endswith("/__init__.py")}
    for name in list(files):
        if name in gone or not packages.isdisjoint(PurePosixPath(name).parents):
            del files[name]
