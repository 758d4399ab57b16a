"""What keeps the package easy to find one's way in. Its imports are checked by `lint-imports`."""

import re
from collections import defaultdict

from scopa_learn.widgets.assets import PACKAGE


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
