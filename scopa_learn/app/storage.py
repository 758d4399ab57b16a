"""Where the app keeps its data. A host that has no disk supplies a subclass."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

from scopa_learn import paths
from scopa_learn.i18n import _
from scopa_learn.slow import run_slow
from scopa_learn.store import Store
from scopa_learn.store.backup import in_use


class Storage:
    """A data folder on this computer."""

    is_saving = True  # or else changes last only as long as the page
    fault: Literal["", "newer", "damaged"] = ""  # why it cannot be opened. A server would not have started

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._store: Store | None = None

    @property
    def store(self) -> Store:
        """The store, which is opened when it is first needed."""
        self._store = self._store or Store.open(self.folder)
        return self._store

    @property
    def standing(self) -> str:
        """Where the data is and how safe, for Settings."""
        return _("Your games and progress are kept on this computer.")

    def holdings(self) -> in_use.Holdings:
        """What the data holds."""
        return in_use.holdings_of(self.folder)

    def why_no_backups(self, incoming: in_use.Holdings | None = None) -> str:
        """Why a page may not save or replace this data, or restore `incoming`. Nothing if it may."""
        if paths.database_url():
            return _("The data is in PostgreSQL, which has its own tools for backups.")
        if (incoming or self.holdings()).classes:  # pupils' codes, and a lesson may be under way
            return _(
                "This data holds a class, so use the commands scopa-learn backup and scopa-learn restore."
            )
        return ""

    def backup(self) -> bytes:
        """The file that `scopa-learn backup` would write."""
        return in_use.backup_of(self.folder)

    async def write_aside(self, write: Callable[[], None]) -> bool:
        """Make a change that no tap asked for. False if it must wait for this tab's next tap."""
        await run_slow(write, here=True)
        return True

    async def prepare_to_migrate(self) -> None:
        """Return once a database in an older format can be opened."""

    def restore(self, backup: in_use.CheckedBackup) -> None:
        """Put a backup in place of the data, which is set aside."""
        in_use.restore_in_use(backup, self.folder)
