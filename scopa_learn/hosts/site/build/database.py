"""The database that a new learner starts with, so that a browser need not load Alembic to make it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from scopa_learn.hosts.site.build.contents import Contents, files_in
from scopa_learn.hosts.site.build.tools import cached
from scopa_learn.hosts.site.device.storage.storage import EMPTY_DATABASE
from scopa_learn.store.database import FILE_NAME, write_empty_database
from scopa_learn.widgets.assets import PACKAGE


def add_empty_database(contents: Contents) -> None:
    """Add it beside the module that reads it."""
    migrations = b"".join(files_in(PACKAGE / "store/migrations").values())
    name = EMPTY_DATABASE.relative_to(PACKAGE.parent).as_posix()
    contents.bundles["app"][name] = cached("database", migrations, _make)


def _make() -> bytes:
    with TemporaryDirectory() as scratch:
        write_empty_database(path := Path(scratch, FILE_NAME))
        return path.read_bytes()
