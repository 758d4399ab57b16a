"""Scopa Learn's own part of a site: the package, its notebooks and its scripts."""

import re

from scopa_learn import paths
from scopa_learn.hosts.site.build.contents import NOTEBOOKS, Contents, files_in
from scopa_learn.i18n import LANGUAGES, compiled_catalog
from scopa_learn.widgets.assets import PACKAGE

_LEFT_OUT = re.compile(r"cli/|env/|notebooks/|hosts/(?!__init__|site/(__init__|device/))|locale/")
_NETWORKS = "coach/compiled/networks/"
# Only these, since a clone's notebooks folder may also hold its owner's work.
_COURSE = re.compile(r"((\d[^/]*|puzzles)/[^/]+|lesson-template)\.(ipynb|\w+\.po)")


def add_package(contents: Contents) -> None:
    """Add the package as a wheel has it, but for what only a computer's own Python runs."""
    for name, data in files_in(PACKAGE, is_wanted=lambda name: not _LEFT_OUT.match(name)).items():
        contents.bundles["coach" if name.startswith(_NETWORKS) else "app"][f"scopa_learn/{name}"] = data
    for code in LANGUAGES:
        contents.bundles["app"][f"scopa_learn/locale/{code}.json"] = compiled_catalog(code)
    contents.bundles["app"] |= files_in(
        paths.notebooks_dir(), NOTEBOOKS, lambda name: bool(_COURSE.fullmatch(name))
    )


def add_scripts(contents: Contents) -> None:
    """Add the site's scripts and styles, and beneath them the widgets' scripts."""
    contents.files |= files_in(PACKAGE / "hosts/site/static")
    contents.files |= files_in(PACKAGE / "widgets/static", "widgets/")
