"""The site's app behind its gate, on a shelf in memory. tests/browser/site/ tries IndexedDB itself."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from itertools import count
from types import SimpleNamespace

import pytest

from scopa_learn import paths
from scopa_learn.hosts.site.device.app import SiteApp
from scopa_learn.hosts.site.device.app_runner import WorkerRunner
from scopa_learn.hosts.site.device.coach import DeviceCoach
from scopa_learn.hosts.site.device.storage import notes
from scopa_learn.hosts.site.device.storage.gate import Gate
from scopa_learn.hosts.site.device.storage.shelf import BLOCK_BYTES, blocks_of, fill_folder
from scopa_learn.hosts.site.device.storage.storage import DeviceStorage
from scopa_learn.store import Store
from scopa_learn.store.database import FILE_NAME
from scopa_learn.store.schema import REVISION
from scopa_learn.store.sqlite.file import format_of
from tests.app.test_backups import choice_of, downloaded
from tests.matches import played, ranked_advice, save
from tests.store.test_backup import fill
from tests.visitor import Visitor


class MemoryShelf:
    def __init__(self):
        self.blocks, self.label, self.written = {}, "", []
        self.refusal, self.is_blocked, self.promises, self.before_write = None, False, False, lambda: None

    async def stamp(self):
        return self.label

    async def read(self):
        views = {key: memoryview(block) for key, block in self.blocks.items()}
        return None if self.is_blocked else (self.label, views)

    async def write(self, expected, stamp, changes):
        await asyncio.sleep(0)
        self.before_write()
        self.written.append(changes)
        if self.refusal or expected != self.label:
            return self.refusal or "outdated"
        self.blocks = {key: block for key, block in (self.blocks | dict(changes)).items() if block}
        self.label = stamp
        return "stored"

    async def is_kept(self):
        return self.promises


class Tab(Visitor):
    """Sees only what the gate lets through."""

    def __init__(self, folder, shelf):
        self.loads = 0
        self.storage = DeviceStorage(folder, shelf, self._load_alembic)
        asyncio.run(self.storage.load())
        self.screen, self._counts = SimpleNamespace(frame={"moment": 0}), count(1)
        self.app = SiteApp(lambda message: self._gate.send(message), None, self.storage)

    async def _load_alembic(self):
        self.loads += 1
        return True

    def _show(self, message):
        self.screen.frame = message.get("frame", self.screen.frame)

    def deliver(self, message):
        async def run():
            self._gate = Gate(self.storage)
            running = asyncio.create_task(self._gate.run(self.app, self._show))
            self._gate.receive(message)
            for _turn in range(50):  # nothing here waits for the clock
                await asyncio.sleep(0)
            assert not running.done()

        asyncio.run(run())
        assert "trouble" not in self.screen.frame

    @property
    def note(self):
        return " ".join(each.text for each in self.page.select(".sl-storage-note p"))

    @property
    def pace(self):
        return self.page.select_one("[name=pace][checked]")["value"]


@pytest.fixture
def shelf():
    return MemoryShelf()


@pytest.fixture
def open_tab(shelf, tmp_path_factory, _migrated_file, monkeypatch):
    monkeypatch.delenv(paths.DATABASE_VARIABLE, raising=False)
    for module in "storage", "notes":
        monkeypatch.setattr(f"scopa_learn.hosts.site.device.storage.{module}.EMPTY_DATABASE", _migrated_file)
    tabs = []

    def open_tab(route):
        tabs.append(Tab(tmp_path_factory.mktemp("tab"), shelf))
        tabs[-1].go(route)
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.storage._close()


def edit(shelf, folder, script):
    """Change what the shelf holds, as another tab would."""
    fill_folder(folder, shelf.blocks)
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(script)
    shelf.blocks, shelf.label = blocks_of(folder), script


def test_a_change_is_stored_before_it_is_shown_and_alembic_is_not_loaded(open_tab, shelf):
    you, shown_meanwhile = open_tab("settings"), []
    assert not shelf.written
    shelf.before_write = lambda: shown_meanwhile.append(you.pace)
    you.fill("change", pace="fast")
    you.fill("change", pace="slow")
    assert (shown_meanwhile, you.pace) == (["normal", "fast"], "slow")
    assert len(shelf.written[1]) < len(shelf.written[0]) / 2
    again = open_tab("settings")
    assert (again.pace, you.loads, again.loads) == ("slow", 0, 0)


def test_grades_are_stored_at_once_and_only_by_the_tab_that_wrote_last(open_tab, shelf, monkeypatch):
    async def here(_runner, work, _here):
        return work()

    monkeypatch.setattr(WorkerRunner, "__call__", here)
    monkeypatch.setattr(DeviceCoach, "spare_advice", lambda _coach, view: ranked_advice(view))
    first = open_tab("settings")
    save(first.storage.store, played())
    first.go("progress")
    second = open_tab("settings")
    assert len(second.storage.store.grades.rounds()) == 1
    second.fill("change", pace="fast")
    assert not asyncio.run(first.storage.write_aside(lambda: pytest.fail("It would clash.")))
    assert asyncio.run(second.storage.write_aside(lambda: None))


def test_two_tabs_both_work_and_keep_each_others_changes(open_tab):
    first, second = open_tab("settings"), open_tab("settings")
    first.fill("change", pace="fast")
    second.fill("change", look="french")
    first.fill("change", tutor="on")
    assert open_tab("").storage.store.settings() == {"pace": "fast", "look": "french", "tutor": "on"}
    assert first.note == second.note == ""


def test_of_two_writes_at_once_the_later_is_undone_and_says_so(open_tab, shelf, tmp_path):
    you = open_tab("settings")
    you.fill("change", pace="fast")
    shelf.before_write = lambda: edit(shelf, tmp_path, "UPDATE learners SET name = 'Ada'")
    you.fill("change", pace="slow")
    assert (you.pace, "Ada" in you.text, "Another tab" in you.note) == ("fast", True, True)
    shelf.before_write = lambda: None
    you.fill("change", pace="slow")
    assert (you.note, open_tab("settings").pace) == ("", "slow")


@pytest.mark.parametrize(("refusal", "cause"), [("full", "is full"), ("failed", "would not save")])
def test_a_change_that_is_not_stored_is_undone_and_can_be_made_again(open_tab, shelf, refusal, cause):
    you, shelf.refusal = open_tab("settings"), refusal
    you.fill("change", pace="fast")
    assert (you.pace, cause in you.note, "Saved." in you.text) == ("normal", True, False)
    shelf.refusal = None
    you.fill("change", pace="fast")
    assert (you.note, open_tab("settings").pace) == ("", "fast")


def test_a_full_device_is_tried_once_and_one_can_play_on_without_saving(open_tab, shelf):
    shelf.refusal = "full"
    you = open_tab("play")
    assert (you.cards(".sl-hand .sl-card"), len(shelf.written)) == ("", 1)
    assert "is full" in you.note
    you.click("Go on without saving")
    assert len(you.cards(".sl-hand .sl-card").split()) == 3
    assert "Nothing is being saved" in you.note


def test_with_no_storage_the_app_works_and_never_says_saved(open_tab, shelf):
    shelf.is_blocked = True
    you = open_tab("settings")
    assert "Nothing is being saved" in you.note
    you.click("OK")
    you.fill("change", pace="fast")
    assert (you.note, you.pace, shelf.written) == ("", "fast", [])
    assert "Nothing is being saved" in you.status


def test_that_the_browser_may_clear_the_data_is_said_at_home_until_it_is_read(open_tab, shelf):
    assert open_tab("").note == ""
    you = open_tab("play")
    assert you.note == ""
    you.go("")
    assert "may clear" in you.note
    shelf.promises = True
    assert open_tab("").note == ""
    shelf.promises = False
    you.click("OK")
    assert you.note == open_tab("").note == ""
    assert "has not promised" in open_tab("settings").text


def test_data_of_the_first_format_is_copied_and_migrated_once(open_tab, shelf, tmp_path):
    shelf.blocks, shelf.label = blocks_of(fill(tmp_path / "old", "0010")), "old"
    assert (open_tab("games").loads, open_tab("games").loads) == (1, 0)
    (stored := tmp_path / "stored").mkdir()
    fill_folder(stored, shelf.blocks)
    assert [format_of(path) for path in sorted(stored.rglob("*.sqlite3"))] == ["0010", REVISION]
    with closing(Store.open(tmp_path / "old")) as before, closing(Store.open(stored)) as after:
        assert after.games.latest() == before.games.latest() is not None


def test_an_older_version_leaves_newer_data_alone_even_in_a_tab_that_was_open(open_tab, shelf, tmp_path):
    you = open_tab("settings")
    you.fill("change", pace="fast")
    edit(shelf, tmp_path, "UPDATE alembic_version SET version_num = '9999'")
    shelf.written.clear()
    you.fill("change", pace="slow")
    for tab in you, open_tab("play"):
        assert "saved by a newer Scopa Learn" in tab.text
        assert not tab.page.select("main :is(button, input)")
    assert not shelf.written


def test_damaged_data_is_left_alone_and_set_aside_only_when_asked(open_tab, shelf):
    open_tab("play")
    shelf.blocks[f"{FILE_NAME} 000001"] = b"!" * BLOCK_BYTES
    damaged = b"".join(block for _key, block in sorted(shelf.blocks.items()))
    shelf.written.clear()
    you = open_tab("play")
    assert "are damaged" in you.text
    assert downloaded(you) == damaged
    you.click("Start afresh")
    assert not shelf.written
    you.click("Replace")
    assert you.status == "The backup has been restored."
    assert damaged == b"".join(
        block for key, block in sorted(shelf.blocks.items()) if "before-restore" in key
    )
    assert open_tab("play").cards(".sl-hand .sl-card")


def test_a_restore_that_cannot_be_stored_changes_nothing(open_tab, shelf):
    you = open_tab("settings")
    you.fill("change", pace="fast")
    you.deliver(choice_of(you, notes.EMPTY_DATABASE.read_bytes()))
    shelf.refusal = "full"
    you.click("Replace")
    assert (you.pace, "is full" in you.note, "has been restored" in you.text) == ("fast", True, False)


def test_only_the_copies_that_settings_offers_are_kept(open_tab, shelf, tmp_path):
    open_tab("play")
    fill_folder(tmp_path, shelf.blocks)
    older = [f"2020-01-0{day}-120000-before-restore" for day in range(1, 7)]
    for name in older:
        (tmp_path / "backups" / name).mkdir(parents=True)
        shutil.copy(tmp_path / FILE_NAME, tmp_path / "backups" / name)
    shelf.blocks = blocks_of(tmp_path)
    you = open_tab("settings")
    you.deliver(choice_of(you, notes.EMPTY_DATABASE.read_bytes()))
    you.click("Replace")
    *kept, newest = sorted({key.split("/")[1] for key in shelf.blocks if key.startswith("backups/")})
    assert (kept, newest in older) == (older[2:], False)
