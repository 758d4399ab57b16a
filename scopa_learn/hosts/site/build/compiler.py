"""The part of a build that runs in Pyodide, under Node. `bytecode.py` starts it."""

import ast
import marshal
import pickle
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_NEVER_TRUE = ("TYPE_CHECKING", "__name__ == '__main__'")


def compile_modules(sources: dict[str, bytes]) -> dict[str, bytes]:
    """For each file, a line of the names that it imports and then its .pyc."""
    made = {}
    for name, source in sources.items():
        tree = ast.parse(source, name)
        optimize = 0 if name.startswith("scopa_learn/") else 2  # libraries lose docstrings and assertions
        code = compile(tree, name, "exec", dont_inherit=True, optimize=optimize)
        header = MAGIC_NUMBER + b"\1" + bytes(11)  # the flag 1: do not compare it with a source
        made[name] = " ".join(imports_in(tree)).encode() + b"\n" + header + marshal.dumps(code)
    return made


def imports_in(node: ast.AST) -> Iterator[str]:
    """What it imports, after a ? if within a function. `from .a import b` gives ".a.b", whatever b is."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        start = "." * node.level + (f"{node.module}." if node.module else "")
        yield from (start + alias.name for alias in node.names)
    elif isinstance(node, ast.If) and ast.unparse(node.test).endswith(_NEVER_TRUE) and _is_plain(node.test):
        for statement in node.orelse:
            yield from imports_in(statement)
    else:
        mark = "?" if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) else ""
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.expr):
                yield from (mark + name for name in imports_in(child))


def _is_plain(test: ast.expr) -> bool:
    return not isinstance(test, ast.UnaryOp | ast.BoolOp)


def compile_templates(files: dict[str, bytes]) -> dict[str, bytes]:
    """What the app would put in its cache of compiled templates, given its bundle."""
    packages = Path(sys.path[-1])
    for name, data in files.items():
        (packages / name).parent.mkdir(parents=True, exist_ok=True)
        (packages / name).write_bytes(data)
    sys.path_importer_cache.clear()

    from scopa_learn import paths
    from scopa_learn.widgets.templates import templates

    for name in templates.list_templates(["j2"]):
        templates.get_template(name)
    return {str(path): path.read_bytes() for path in paths.cache_dir().rglob("*") if path.is_file()}


if __name__ == "__main__":
    function, given = pickle.loads(Path("/job/given").read_bytes())
    Path("/job/made").write_bytes(pickle.dumps(globals()[function](given), 5))
