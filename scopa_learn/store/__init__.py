"""Everything that is kept between visits. All SQL lives in this package.

`Store` is the way in. Each of its attributes, such as `games` or `pupils`, holds the queries of one subject
and has a module or a folder here. `schema/` describes every table.

Every write is one transaction that holds the write lock, so slow work is done before it begins. Deleting and
merging learners follow the foreign keys, so a new table needs no code for either.
docs/storage.md says how to change the format.
"""

from scopa_learn.store.database import DamagedGame, OutOfDate, ProfileGone, StoreError
from scopa_learn.store.games.saved import SavedGame
from scopa_learn.store.store import Store

__all__ = ["DamagedGame", "OutOfDate", "ProfileGone", "SavedGame", "Store", "StoreError"]
