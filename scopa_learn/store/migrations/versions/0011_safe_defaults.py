"""Runs each module of `parts`."""

from importlib import import_module
from pkgutil import iter_modules

from scopa_learn.store.migrations import parts

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    for part in iter_modules(parts.__path__):
        import_module(f"{parts.__name__}.{part.name}").upgrade()
