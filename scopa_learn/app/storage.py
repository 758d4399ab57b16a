"""Where the app keeps its data. A host that has no disk supplies a subclass."""

from datetime import date
from pathlib import Path

from scopa_learn import paths
from scopa_learn.i18n import _
from scopa_learn.store import Store
from scopa_learn.store.backup import in_use
from scopa_learn.widgets.component import Message


class Storage:
    """A data folder on this computer."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._store: Store | None = None

    @property
    def store(self) -> Store:
        """The store, which is opened when it is first needed."""
        self._store = self._store or Store.open(self.folder)
        return self._store

    @property
    def standing(self) -> Message:
        """Where the data is and how safe, for Settings."""
        return Message(_("Your games and progress are kept on this computer."))

    @property
    def not_saving(self) -> Message | None:
        """A warning, if changes last only as long as the page."""
        return None

    def holdings(self) -> in_use.Holdings:
        """What the data holds."""
        return in_use.holdings_of(self.folder)

    def why_no_backups(self) -> str:
        """Why a page may neither save nor restore this data, or nothing if it may."""
        if paths.database_url():
            return _("The data is in PostgreSQL, which has its own tools for backups.")
        if self.holdings().classes:  # pupils' codes, and a lesson may be under way
            return _(
                "This data holds a class, so use the commands scopa-learn backup and scopa-learn restore."
            )
        return ""

    def backup(self) -> tuple[str, bytes]:
        """A name for a backup's file, and its bytes."""
        return f"scopa-backup-{date.today()}.zip", in_use.backup_of(self.folder)

    async def prepare_to_migrate(self) -> None:
        """Return once a database in an older format can be opened."""

    def restore(self, backup: in_use.CheckedBackup) -> None:
        """Put a backup in place of the data, which is set aside."""
        in_use.restore_in_use(backup, self.folder)
