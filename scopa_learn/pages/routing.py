"""How an address finds its page.

A feature declares its pages in a `routes.py` in its own folder, and nothing else lists them. That module has:

- `open_page(visit, address)`, which is given the address split at its slashes. It returns the page, or None
  if the address is not the feature's.
- `SECTION`, the route of the header's link that is marked on those pages.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from scopa_learn.pages.learner import Learner
from scopa_learn.widgets.assets import PACKAGE


@dataclass(frozen=True)
class Visit:
    """What a page is opened with."""

    learner: Learner
    lessons_folder: Path  # of the user's own lessons
    lesson_titles: Callable[[], dict[str, str]]  # of the course by id, for features that lie below it
    go: Callable[[str], None]  # opens another route
    follow: Callable[[str], None]  # changes the route and stays on the page
    now: Callable[[], datetime]  # in the time zone of the learner's device


@cache
def features_in(*packages: str) -> list[ModuleType]:
    """The `routes` module of each folder within these packages."""
    files = (file for package in packages for file in sorted((PACKAGE / package).glob("*/routes.py")))
    return [import_module(".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts)) for file in files]
