"""The Jinja environment that draws components, and how a component's template is found."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from zlib import crc32

import jinja2
from jinja2.bccache import Bucket

from scopa_learn import paths
from scopa_learn.widgets.assets import PACKAGE


class _RelativeEnvironment(jinja2.Environment):
    def join_path(self, template: str, parent: str) -> str:
        """A template names one in its own folder as "./parts.html.j2"."""
        return template.replace("./", posixpath.dirname(parent) + "/", 1)


class _CompiledTemplates(jinja2.FileSystemBytecodeCache):
    """Keeps compiled templates for later kernels. They only take longer if the folder cannot be used."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):  # a damaged pickle can raise anything
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            Path(self.directory).mkdir(parents=True, exist_ok=True)
            super().dump_bytecode(bucket)


# Jinja notices a change to a template, but not to its own version or to the options here.
_VERSION = f"{jinja2.__version__}-{crc32(Path(__file__).read_bytes()):x}"

templates = _RelativeEnvironment(
    loader=jinja2.FileSystemLoader(PACKAGE),
    bytecode_cache=_CompiledTemplates(str(paths.cache_dir() / "templates" / _VERSION)),
    autoescape=True,
    auto_reload=False,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


@cache
def templates_of(component: type) -> list[str]:
    """The paths within the package of a class's own template and of its bases', the nearest first."""
    found = []
    for each in component.__mro__:
        package, *folders = each.__module__.split(".")[:-1] or [""]
        name = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", each.__name__).lower()
        path = "/".join([*folders, f"{name}.html.j2"])
        if package == PACKAGE.name and (PACKAGE / path).exists():
            found.append(path)
    if not found:
        raise jinja2.TemplateNotFound(component.__name__)
    return found


def load_templates() -> Iterator[jinja2.Template]:
    """Load one more of the components' templates at each step, so that no click has to wait for it."""
    for path in sorted(PACKAGE.rglob("*.html.j2")):
        if not path.is_relative_to(PACKAGE / "hosts"):
            yield templates.get_template(path.relative_to(PACKAGE).as_posix())
