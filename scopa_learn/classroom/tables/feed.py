"""Keeping up with a live table.

Pages meet only in the database: each polls the table's counter of changes, and replays the log's new entries.
"""

from collections.abc import Callable

from scopa_learn.store import Store
from scopa_learn.store.classes import SchoolClass
from scopa_learn.store.tables.live_table import LiveTable


class TableFeed:
    """Keeps up with a table, for one small query while nothing happens."""

    def __init__(self, store: Store, group: Callable[[], SchoolClass], table_id: int) -> None:
        self._store, self._group, self._play = store, group, store.tables.play
        self._class_changes = group().changes
        self.labels = store.pupils.labels(group().id)
        self.game = self._play.load(table_id)

    @property
    def table(self) -> LiveTable:
        return self.game.table

    def refresh(self) -> bool:
        """Read what is new, and say whether anything may have changed."""
        group = self._group()
        if group.changes != self._class_changes:  # a pupil may have been renamed or removed
            self.labels = self._store.pupils.labels(group.id)
        elif self._play.changes(self.table.id) == self.table.changes:
            return False
        self.game, self._class_changes = self._play.load(self.table.id, self.game), group.changes
        return True
