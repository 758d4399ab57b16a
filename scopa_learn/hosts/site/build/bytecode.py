"""Compiles modules and templates, so that no visitor has to. Only Pyodide's own Python can do it."""

import hashlib
import inspect
import os
import pickle
import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from scopa_learn.hosts.site.build import compiler
from scopa_learn.hosts.site.build.contents import Contents, Files
from scopa_learn.hosts.site.build.runtime import PYODIDE_VERSION, pyodide_folder
from scopa_learn.hosts.site.build.tools import cached, cached_folder, node
from scopa_learn.hosts.site.build.trimming import FOUND_BY_NAME, trim

_RUNNER = Path(__file__).with_name("in_pyodide.mjs")
_MAKER = PYODIDE_VERSION.encode() + _RUNNER.read_bytes() + Path(compiler.__file__).read_bytes()


def compile_bundles(contents: Contents) -> None:
    """Leave out the modules that nothing imports, and put bytecode in place of the others."""
    sources = {
        name: data
        for files in contents.bundles.values()
        for name, data in files.items()
        if name[-3:] == ".py"
    }
    compiled = {name: data.split(b"\n", 1) for name, data in _compiled(sources).items()}
    trim(contents, {name: imports.decode().split() for name, (imports, _code) in compiled.items()})
    for files in contents.bundles.values():
        for name in compiled.keys() & files.keys():
            if not FOUND_BY_NAME.fullmatch(name):
                del files[name]
                files[f"{name}c"] = compiled[name][1]
    contents.bundles["app"] |= _compiled_templates(contents.bundles["app"])


def _compiled(sources: Files) -> Files:
    """Each is cached by itself, so that a rebuild compiles only what has changed."""
    folder = cached_folder("bytecode", _MAKER, lambda _empty: None)
    kept = {name: folder / hashlib.sha256(name.encode() + data).hexdigest() for name, data in sources.items()}
    if new := {name: data for name, data in sources.items() if not kept[name].exists()}:
        with TemporaryDirectory(dir=folder) as scratch:
            for name, data in in_pyodide(compiler.compile_modules, new).items():
                Path(scratch, "draft").write_bytes(data)
                Path(scratch, "draft").replace(kept[name])
    for path in kept.values():
        os.utime(path)  # see `prune_cache`
    return {name: path.read_bytes() for name, path in kept.items()}


def _compiled_templates(app: Files) -> Files:
    inputs = [
        data + name.encode()
        for name, data in sorted(app.items())
        if name.endswith(".j2") or name.startswith(("jinja2/", "scopa_learn/widgets/templates."))
    ]
    key = b"".join([_MAKER, *inputs])
    made = cached("templates", key, lambda: pickle.dumps(in_pyodide(compiler.compile_templates, app)))
    return dict(pickle.loads(made))


def in_pyodide(function: Callable[[Files], Files], given: Files) -> Files:
    """What a function returns there. Its module is run as a script, and calls it."""
    with TemporaryDirectory() as scratch:
        shutil.copy(inspect.getfile(function), Path(scratch, "script.py"))
        Path(scratch, "given").write_bytes(pickle.dumps((function.__name__, given)))
        node(_RUNNER, pyodide_folder(), scratch)
        return dict(pickle.loads(Path(scratch, "made").read_bytes()))
