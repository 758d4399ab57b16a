"""A site's list of a teacher's own lessons and packs, by which a rebuild notices that one is left out."""

import json
from contextlib import suppress
from pathlib import Path

from scopa_learn.course.lessons.renaming import id_from_name
from scopa_learn.hosts.site.build.contents import Contents
from scopa_learn.hosts.site.build.own_packs import PACKS
from scopa_learn.paths import PUBLISHED_LESSONS
from scopa_learn.puzzles.published import PublishedPack

_LIST = "own.json"


def add_own_routes(contents: Contents) -> None:
    """Add the list, with the route of each."""
    app = contents.bundles["app"]
    lessons = (name for name in app if name.startswith(PUBLISHED_LESSONS) and name.lower().endswith(".ipynb"))
    routes = [f"#learn/{id_from_name(name.removeprefix(PUBLISHED_LESSONS))}" for name in lessons]
    routes += [f"#{PublishedPack(*pack).route}" for pack in json.loads(app.get(PACKS, b"[]"))]
    contents.files[_LIST] = json.dumps(routes).encode()


def routes_left_out(folder: Path, contents: Contents) -> list[str]:
    """Those that the earlier site in `folder` has, and the new one lacks."""
    earlier: set[str] = set()
    for path in folder.glob(f"*/{_LIST}"):
        with suppress(ValueError, TypeError):
            earlier.update(map(str, json.loads(path.read_bytes())))
    return sorted(earlier.difference(json.loads(contents.files[_LIST])))
