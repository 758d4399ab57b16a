"""The libraries that run in the browser, each at a pinned version."""

import re
from pathlib import Path
from zipfile import ZipFile

from scopa_learn.hosts.site.build.contents import Contents
from scopa_learn.hosts.site.build.runtime import PLATFORM, PYTHON_VERSION
from scopa_learn.hosts.site.build.tools import cached_folder, downloading, pip

# By bundle. No dependency comes by itself, so each is listed too.
LIBRARIES = {
    "app": (  # needed for the first card
        "cloudpickle==3.1.3",
        "fsrs==6.3.4",
        "jinja2==3.1.6",
        "markupsafe==3.0.4",
        "platformdirs==4.16.0",
        "polib==1.2.0",
        "sqlalchemy==2.1.10",
        "tomli-w==1.2.0",
        "traitlets==5.16.1",
        "typing-extensions==4.16.0",
    ),
    "later": (  # fetched after it
        "alembic==1.20.1",
        "chardet==7.8.0",
        "mako==1.4.3",
    ),
    "coach": ("numpy==2.6.0rc1",),
}
# These have no wheel for a browser, but any of their wheels works without its compiled part.
_BORROWED = {"markupsafe": "manylinux_2_28_x86_64"}
_UNUSED = re.compile(
    r"(^|/)(tests|testing)/|\.(dist-info|data)/|\.(pyi|pyx|pxd|c|h|a|typed)$|-linux-gnu\.so$"
)


def add_libraries(contents: Contents) -> None:
    """Add to each bundle what runs of its libraries."""
    for bundle, pins in LIBRARIES.items():
        for pin in pins:
            with ZipFile(wheel_of(pin)) as wheel:
                names = [
                    name for name in wheel.namelist() if not (name.endswith("/") or _UNUSED.search(name))
                ]
                contents.bundles[bundle].update({name: wheel.read(name) for name in names})


def wheel_of(pin: str) -> Path:
    """The wheel in the cache for a requirement such as "jinja2==3.1.6"."""
    name = pin.partition("==")[0]
    platform = _BORROWED.get(name, PLATFORM)

    def fetch(folder: Path) -> None:
        target = ("--platform", platform, "--python-version", PYTHON_VERSION, "--implementation", "cp")
        with downloading(pin):
            pip("download", pin, "--no-deps", "--only-binary=:all:", "--retries=2", "--dest", folder, *target)

    [wheel] = cached_folder(name, f"{pin} {platform}", fetch).glob("*.whl")
    return wheel
