"""What the learner is told about the browser's storage."""

from base64 import b64encode
from contextlib import suppress
from functools import partial

from scopa_learn.app.settings.backups import BackupBox
from scopa_learn.app.shell import Shell
from scopa_learn.hosts.site.device.storage.storage import EMPTY_DATABASE, DeviceStorage
from scopa_learn.i18n import _
from scopa_learn.store import StoreError
from scopa_learn.store.backup.in_use import check_upload
from scopa_learn.store.database import FILE_NAME
from scopa_learn.widgets.component import Component, Message

_READ = "storage-note"  # the setting of a learner who has read that the browser may clear the data


class StorageNote(Component):
    """A line above the page. Only a change that is not saved is worth one above a match or a lesson."""

    def __init__(self, storage: DeviceStorage, shell: Shell) -> None:
        self.storage, self._shell = storage, shell
        self._is_dismissed = False

    @property
    def message(self) -> Message | None:
        storage, is_home = self.storage, self._shell.route.strip("/") in {"", "learn"}
        if storage.failure:
            return Message(storage.explain_failure(storage.failure), "error")
        if self._is_dismissed:
            return None
        if not storage.is_saving:
            return Message(storage.standing, "warning")
        # The browser is asked at the first tap, so it has refused nothing to someone who has just arrived.
        has_refused = not storage.is_kept and (self._shell.visits > 1 or not storage.is_new)
        with suppress(StoreError):
            if is_home and has_refused and _READ not in self._shell.learner().store.settings():
                text = _(
                    "This browser may clear your progress to make room, and a private window always does. "
                    "You can save a backup in Settings."
                )
                return Message(text, "hint")
        return None

    def dismiss(self) -> None:
        if self.storage.failure:
            self.storage.failure = None
            return
        self._is_dismissed = True
        if self.storage.is_saving:
            with suppress(StoreError):  # then it is shown again at the next visit
                self._shell.learner().store.save_setting(_READ, "read")

    def stop_saving(self) -> None:
        self.storage.stop_saving()
        self._is_dismissed = False
        self._shell.go(self._shell.route)


class Rescue(Component):
    """Shown in place of every page while the data cannot be opened."""

    def __init__(self, storage: DeviceStorage, shell: Shell) -> None:
        self.storage = storage
        self.backups = BackupBox(storage, shell.open_restored)

    @property
    def address(self) -> str:
        """The database as a link to download: someone may be able to mend it, or has a newer version."""
        data = (self.storage.folder / FILE_NAME).read_bytes()
        return f"data:application/octet-stream;base64,{b64encode(data).decode()}"

    def start_afresh(self) -> None:
        self.backups.offer(partial(check_upload, EMPTY_DATABASE.read_bytes()))
