"""The app's storage on a device: a folder in memory, kept in step with the shelf."""

import secrets
import shutil
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection

from scopa_learn.app.settings.backups import COPIES_SHOWN
from scopa_learn.app.storage import Storage
from scopa_learn.hosts.site.device.storage.shelf import (
    Blocks,
    Outcome,
    Shelf,
    blocks_of,
    changes_between,
    fill_folder,
)
from scopa_learn.i18n import _
from scopa_learn.store import Store, StoreError
from scopa_learn.store.backup import in_use
from scopa_learn.store.backup.folder import restore
from scopa_learn.store.database import FILE_NAME, Database
from scopa_learn.store.profiles import Profiles
from scopa_learn.store.schema import OLDEST_FORMAT, REVISION
from scopa_learn.store.sqlite.file import format_of, is_sound

EMPTY_DATABASE = Path(__file__).with_name("empty.sqlite3")  # the build makes it, so Alembic need not load


class DeviceDatabase(Database):
    """A database that refuses to write for as long as `refusal` gives a reason."""

    def __init__(self, folder: Path, refusal: Callable[[], str]) -> None:
        self._refusal = refusal
        super().__init__(folder)

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        if reason := self._refusal():
            raise StoreError(reason)
        with super().writing() as connection:
            yield connection


class DeviceStorage(Storage):
    """The data of one tab. Only one of `load`, `catch_up` and `save` may be under way at a time."""

    def __init__(self, folder: Path, shelf: Shelf, load_alembic: Callable[[], Awaitable[bool]]) -> None:
        super().__init__(folder)
        self._shelf, self._load_alembic = shelf, load_alembic
        self.failure: Outcome | None = None  # of the last write, if it was undone
        self.is_kept = False
        self.is_new = True
        self.on_write: Callable[[], None] = lambda: None  # after a change that may show in no frame
        self._refusal = ""
        self._stamp = ""
        self._stored: Blocks = {}
        # The folder as the learner last saw it. A new database is not worth storing until it changes.
        self._shown: Blocks = {}

    @property
    def store(self) -> Store:
        self._require_readable()
        if self._store is None:
            database = DeviceDatabase(self.folder, lambda: self._refusal or self.explain_fault())
            self._store = Store(database, Profiles(database).last_used())
        return self._store

    async def load(self) -> None:
        """Fill the folder from the shelf. If there is no shelf, the data lasts as long as the tab."""
        found = await self._shelf.read()
        self.is_saving = found is not None
        await self._adopt(*found or ("", {}))
        self.is_new = not self._stored

    async def catch_up(self) -> None:
        """Take in what other tabs have stored, and allow another try at writing."""
        self._refusal = ""
        if self.is_saving and await self._shelf.stamp() not in {None, self._stamp}:
            found = await self._shelf.read()
            if found and blocks_of(self.folder) == self._shown:  # or else `save` will find the clash
                await self._adopt(*found)

    async def ask_if_kept(self) -> None:
        self.is_kept = await self._shelf.is_kept()

    async def save(self) -> bool:
        """Store what has changed. If that fails, undo the changes and return False."""
        if not self.is_saving or (blocks := blocks_of(self.folder)) == self._shown:
            return True
        if (outcome := await self._write(blocks)) == "stored":
            self.failure = None
            return True
        if outcome == "outdated" and (found := await self._shelf.read()):
            await self._adopt(*found)
        else:
            outcome = "full" if outcome == "full" else "failed"
            self._fill(self._shown)
            await self._open_files()
            self._refusal = self.explain_failure(outcome)  # or the computer would move again, for ever
        self.failure = outcome
        return False

    async def write_aside(self, write: Callable[[], None]) -> bool:
        """Only the tab that wrote last may do so, or it could undo a move that another tab is making."""
        if self.failure or (self.is_saving and await self._shelf.stamp() != self._stamp):
            return False
        write()
        self.on_write()
        return True

    def stop_saving(self) -> None:
        """Carry on in memory alone, and leave the shelf as it is."""
        self.is_saving, self.failure = False, None

    @property
    def standing(self) -> str:
        if not self.is_saving:
            return _(
                "Nothing is being saved: this browser's storage is blocked, private or full. "
                "What you do is lost when you leave, unless you save a backup in Settings."
            )
        if self.is_kept:
            return _("Your games and progress are kept in this browser, until you clear its data.")
        return _(
            "Your games and progress are saved in this browser, but it has not promised to keep them: "
            "it may clear them to make room, and a private window always does when it closes."
        )

    @staticmethod
    def explain_failure(outcome: Outcome) -> str:
        if outcome == "outdated":
            return _(
                "Another tab saved at the same moment, so the last change here was undone. Make it again."
            )
        if outcome == "full":
            return _(
                "This device is full, so the last change was not saved. Free some space, then try again."
            )
        return _("This browser would not save the last change. Try again.")

    def explain_fault(self) -> str:
        return {
            "": "",
            "newer": _(
                "Your games and progress were saved by a newer Scopa Learn, and are left as they are."
            ),
            "damaged": _(
                "The games and progress saved in this browser are damaged, and are left as they are."
            ),
        }[self.fault]

    def holdings(self) -> in_use.Holdings:
        self._require_readable()
        return super().holdings()

    def why_no_backups(self, incoming: in_use.Holdings | None = None) -> str:
        return ""  # no class is served from here

    async def prepare_to_migrate(self) -> None:
        if not await self._load_alembic():
            raise StoreError(_("Part of the app could not be fetched. Go online, then try again."))

    def restore(self, backup: in_use.CheckedBackup) -> None:
        """With the store closed, even a damaged database can be set aside."""
        if self.fault == "newer":
            self._require_readable()
        self._close()
        older = in_use.copies_set_aside(self.folder)[COPIES_SHOWN - 1 :]
        with TemporaryDirectory() as scratch:
            (file := Path(scratch, FILE_NAME)).write_bytes(backup.database)
            restore(file, self.folder)
        for _when, copy in older:  # on a device, nothing can reach one that Settings does not offer
            shutil.rmtree(copy.parent)
        self.fault = ""

    def _require_readable(self) -> None:
        if self.fault:
            raise StoreError(self.explain_fault())

    def _close(self) -> None:
        """Let go of the files. The store connects again by itself, so pages may go on holding it."""
        if self._store:
            self._store.close()

    def _fill(self, blocks: Blocks) -> None:
        self._close()
        fill_folder(self.folder, blocks)

    async def _adopt(self, stamp: str, found: Mapping[str, object]) -> None:
        self._stamp = stamp
        self._stored = {
            key: bytes(each) if isinstance(each, memoryview) else b"?" for key, each in found.items()
        }
        self._fill(self._stored)
        was_migrated = await self._open_files()
        if was_migrated:  # if this fails, the next change stores it
            await self._write(self._shown)

    async def _open_files(self) -> bool:
        """Check the database, after making it if there is none. Returns whether it had to be migrated."""
        path = self.folder / FILE_NAME
        if not path.exists():
            path.write_bytes(EMPTY_DATABASE.read_bytes())
        found = (is_sound(path) and format_of(path)) or ""
        is_known = found.isdecimal() and found >= OLDEST_FORMAT
        self.fault = "damaged" if not is_known else "newer" if found > REVISION else ""
        if is_old := is_known and found < REVISION:
            await self.prepare_to_migrate()
            self.fault = "damaged"
            with suppress(Exception):  # a damaged row can raise anything
                Database(self.folder).close()
                self.fault = ""
        self._shown = blocks_of(self.folder)
        return is_old and not self.fault

    async def _write(self, blocks: Blocks) -> Outcome:
        stamp = secrets.token_hex(8)
        outcome = await self._shelf.write(self._stamp, stamp, changes_between(self._stored, blocks))
        if outcome == "stored":
            self._stamp, self._stored, self._shown = stamp, blocks, blocks
        return outcome
