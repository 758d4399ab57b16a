"""Saving and restoring a backup."""

from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from functools import partial

from scopa_learn.app.storage import Storage
from scopa_learn.i18n import _, joined, ngettext
from scopa_learn.pages.dates import day_of
from scopa_learn.store import StoreError
from scopa_learn.store.backup import in_use
from scopa_learn.widgets.component import Component, Fields, Message, read_upload
from scopa_learn.widgets.screen import Job

_NAMES_SHOWN = 6
COPIES_SHOWN = 5


class BackupBox(Component):
    """Offers a backup to download, and restores one once the learner has seen what it would replace."""

    most_bytes = in_use.MOST_PACKED
    day_of = staticmethod(day_of)

    def __init__(self, storage: Storage, on_restored: Callable[[], None]) -> None:
        self.storage, self._on_restored = storage, on_restored
        self.job, self.message = Job(), Message()
        self.refusal = storage.why_no_backups()
        self.copies = in_use.copies_set_aside(storage.folder)[:COPIES_SHOWN]
        self.file_name = self.address = ""  # of the backup to download
        self.chosen: in_use.CheckedBackup | None = None
        self.present: in_use.Holdings | None = None  # what it would replace, if that can be read

    def make_backup(self) -> None:
        self.address = ""
        with self._showing_refusals(_("No backup was made.")):
            self._require_allowed()
            data, self.file_name = self.storage.backup(), f"scopa-backup-{date.today()}.zip"
            self.address = f"data:application/octet-stream;base64,{b64encode(data).decode()}"
            self.message = Message(_("The backup is ready. Download it, and keep it somewhere safe."))
            if len(data) > self.most_bytes:
                text = _(
                    "The backup is ready. It is so large that only scopa-learn restore can bring it back."
                )
                self.message = Message(text, "warning")

    def choose_file(self, fields: Fields) -> None:
        self.offer(partial(in_use.check_upload, read_upload(fields) or b""))

    def choose_copy(self, number: int) -> None:
        self.offer(partial(in_use.check_copy, self.copies[number][1]))

    def offer(self, check: Callable[[], in_use.CheckedBackup]) -> None:
        """Ask whether to restore what `check` returns."""
        self.cancel()
        self.message = Message(_("Checking the backup…"))
        self.job.start(self._check(check))

    def cancel(self) -> None:
        self.chosen, self.message, self.address = None, Message(), ""

    def restore(self) -> None:
        backup = self.chosen
        assert backup
        self.cancel()
        with self._showing_refusals(_("Nothing was changed.")):
            self._require_allowed()
            self.storage.restore(backup)
            self._on_restored()

    @staticmethod
    def describe(holdings: in_use.Holdings) -> str:
        """Such as "Ada, Bruno · 12 stars · 3 matches"."""
        names = holdings.profiles[:_NAMES_SHOWN] + ["…"] * (len(holdings.profiles) > _NAMES_SHOWN)
        parts = [
            joined(", ", names),
            ngettext("{count} star", "{count} stars", holdings.stars).format(count=holdings.stars),
            ngettext("{count} match", "{count} matches", holdings.matches).format(count=holdings.matches),
        ]
        if count := holdings.classes:
            parts.append(ngettext("{count} class", "{count} classes", count).format(count=count))
        return joined(" · ", parts)

    async def _check(self, check: Callable[[], in_use.CheckedBackup]) -> None:
        with self._showing_refusals(_("Nothing was changed.")):
            await self.storage.prepare_to_migrate()
            backup = check()
            self._require_allowed(backup.holdings)
            self.chosen, self.present, self.message = backup, None, Message()
            with suppress(StoreError):
                self.present = self.storage.holdings()

    def _require_allowed(self, incoming: in_use.Holdings | None = None) -> None:
        if refusal := self.storage.why_no_backups(incoming):  # a class may be newer than this page
            raise StoreError(refusal)

    @contextmanager
    def _showing_refusals(self, outcome: str) -> Iterator[None]:
        try:
            yield
        except StoreError as error:
            self.message = Message(joined(" ", [*error.args, outcome]), "error")
