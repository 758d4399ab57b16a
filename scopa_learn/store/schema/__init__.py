"""The tables as they are today. Every change here needs a migration, and `REVISION` moved to it.

Each module is imported here, so that `metadata` knows every table.
"""

from scopa_learn.store.schema import (
    classes,
    former_names,
    learning,
    puzzles,
    questions,
    tables,
    teaching,
    tournaments,
)
from scopa_learn.store.schema.learning import metadata

REVISION = "0011"

__all__ = [
    "REVISION",
    "classes",
    "former_names",
    "learning",
    "metadata",
    "puzzles",
    "questions",
    "tables",
    "teaching",
    "tournaments",
]
