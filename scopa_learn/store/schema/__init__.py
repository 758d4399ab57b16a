"""The tables as they are today. Every change here needs a migration, and `REVISION` moved to it.

Each module is imported here, so that `metadata` knows every table.
"""

from scopa_learn.store.schema import classes, games, grades, learning, teaching, tournaments
from scopa_learn.store.schema.learning import metadata

REVISION = "0011"
OLDEST_FORMAT = "0010"  # that of the first release

__all__ = [
    "OLDEST_FORMAT",
    "REVISION",
    "classes",
    "games",
    "grades",
    "learning",
    "metadata",
    "teaching",
    "tournaments",
]
