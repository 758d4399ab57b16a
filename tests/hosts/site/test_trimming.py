"""Which modules a site keeps, and in which bundle."""

import ast
import json

from scopa_learn.hosts.site.build.bundles import packed, unpacked
from scopa_learn.hosts.site.build.compiler import imports_in
from scopa_learn.hosts.site.build.contents import Contents
from scopa_learn.hosts.site.build.trimming import trim

START = "scopa_learn/hosts/site/device/app.py"


def kept(**bundles):
    contents = Contents()
    for bundle, files in bundles.items():
        contents.bundles[bundle] = {name: text.encode() for name, text in files.items()}
    sources = {name: text for files in bundles.values() for name, text in files.items() if name[-3:] == ".py"}
    trim(contents, {name: list(imports_in(ast.parse(text))) for name, text in sources.items()})
    return {bundle: set(files) - {START} for bundle, files in contents.bundles.items() if files}


def test_imports_are_followed_into_packages_and_functions_but_not_into_type_checks():
    wanted = {
        "a/__init__.py": "from . import b",
        "a/b.py": "def f():\n    from .c import name",
        "a/c.py": "if not TYPE_CHECKING:\n    import d",
        "a/data.txt": "",
        "d.py": "if TYPE_CHECKING:\n    import e\nif __name__ == '__main__':\n    import e",
    }
    unwanted = {"a/unused.py": "", "e/__init__.py": "", "e/deep/data.txt": ""}
    assert kept(app={START: "import a", **wanted, **unwanted}) == {"app": set(wanted)}


def test_the_debugger_is_left_out_only_if_nothing_but_a_librarys_function_imports_it():
    lazy, eager = "def f():\n    import pdb", "import pdb"
    assert kept(app={START: "import a", "a.py": lazy, "pdb.py": ""}) == {"app": {"a.py"}}
    assert kept(app={START: "import a", "a.py": eager, "pdb.py": ""}) == {"app": {"a.py", "pdb.py"}}
    assert kept(app={START: lazy, "pdb.py": ""}) == {"app": {"pdb.py"}}


def test_a_module_that_cannot_load_without_numba_is_left_out():
    lazy = {"scopa_learn/lazy.py": "def f():\n    import numba, scopa_learn.search"}
    native = {
        "scopa_learn/search.py": "from . import jitted\nimport helper",
        "scopa_learn/jitted.py": "from numba import njit",
        "helper.py": "",
    }
    assert kept(app={START: "import scopa_learn.lazy", **lazy, **native}) == {"app": set(lazy)}


def test_what_only_a_later_library_needs_comes_with_it():
    app = {START: "import both\ndef f():\n    import late", "both.py": "", "its_own.py": ""}
    found = kept(app=app, later={"late.py": "import both, its_own"})
    assert found == {"app": {"both.py"}, "later": {"late.py", "its_own.py"}}


def test_what_a_notebook_imports_is_kept():
    cells = [{"source": ["import a as x, b; import c\n", "from d import (\n    e,\n)\n", "not python ("]}]
    wanted = dict.fromkeys(["a.py", "b.py", "c.py", "d/__init__.py", "d/e.py"], "")
    wanted["mine.ipynb"] = json.dumps({"cells": cells})
    assert kept(app={**wanted, "d/f.py": ""}) == {"app": set(wanted)}


def test_a_bundle_holds_any_names_and_bytes_whatever_their_order():
    files = {"perché\n.txt": b"\n\0\xff", "empty": b"", "a/b.pyc": b"code"}
    assert unpacked(packed(files)) == files
    assert packed(dict(reversed(files.items()))) == packed(files)
