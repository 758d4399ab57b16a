"""What keeps the package easy to find one's way in, besides the layers that `lint-imports` checks."""

import re
from collections import defaultdict

import grimp
import networkx

from scopa_learn.app.class_shell import ClassApp
from scopa_learn.course import Question
from scopa_learn.widgets.assets import PACKAGE, styles


def sources(*suffixes):
    files = (file for suffix in suffixes for file in sorted(PACKAGE.rglob(f"*{suffix}")))
    return {file.relative_to(PACKAGE).as_posix(): file.read_text("utf-8") for file in files}


def test_no_class_name_is_used_twice():
    places = defaultdict(list)
    for path, text in sources(".py").items():
        for name in re.findall(r"^ *class _*(\w+)[(:\[]", text, re.MULTILINE):
            places[name].append(path)
    assert "Card" in places
    assert {name: paths for name, paths in places.items() if len(paths) > 1} == {}


def test_every_styled_class_is_drawn_somewhere():
    drawn = set(re.findall(r"sl-[\w-]+", "\n".join(sources(".py", ".j2", ".js").values())))
    beginnings = tuple(name for name in drawn if name.endswith("-"))  # as in "sl-at-{{ place }}"
    unused = [
        f"{path}: {name}"
        for path, text in sources(".css").items()
        for name in sorted(set(re.findall(r"[.#](sl-[\w-]+)", text)) - drawn)
        if not name.startswith(beginnings)
    ]
    assert unused == []


def test_the_app_has_every_style_sheet_and_a_notebooks_cell_has_its_own():
    sheets = {path: text for path, text in sources(".css").items() if not path.startswith("hosts/")}
    in_the_app = styles("widgets", *ClassApp.style_folders())
    assert [path for path, text in sheets.items() if text not in in_the_app] == []
    step = Question(ask="Is it?", answer="yes", wrong={"no": "It is."})
    in_a_cell = "".join(assets.css for assets in step.widget._assets)
    folders = {path.rpartition("/")[0] for path, text in sheets.items() if text in in_a_cell}
    assert folders == {"widgets", "course/steps"}


def test_no_module_imports_its_own_package_in_a_circle():
    """`lint-imports` finds circles among a package's modules, but none through its `__init__.py`."""
    graph = grimp.build_graph("scopa_learn", cache_dir=None)
    imports = networkx.DiGraph(
        {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    )
    assert imports.has_edge("scopa_learn.widgets", "scopa_learn.widgets.table")
    assert [group for group in networkx.strongly_connected_components(imports) if len(group) > 1] == []
