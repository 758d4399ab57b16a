"""What Windows and macOS do differently, as far as Linux can imitate it."""

import ast
import asyncio
import errno
import os
import re
import selectors
import socket
import sqlite3
import subprocess
import threading
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

from scopa_learn import paths
from scopa_learn.cli.terminal import printing_aside
from scopa_learn.hosts.voila import address, event_loop
from scopa_learn.store import Store, StoreError
from scripts.harness import SCOPA_LEARN

PACKAGE = Path(__file__).parents[1] / "scopa_learn"


@pytest.mark.parametrize("count", [2, 20])
def test_the_windows_loop_hears_more_sockets_than_select_takes(monkeypatch, count):
    def limited(readers, writers, errors, timeout):
        if max(len(readers), len(writers)) > 4:
            raise ValueError("too many file descriptors in select()")
        with selectors.DefaultSelector() as watch:  # this system's own `select` refuses high-numbered sockets
            for reader in readers:
                watch.register(reader, selectors.EVENT_READ)
            return [key.fd for key, _events in watch.select(timeout)], [], []

    async def echo(pairs):
        loop = asyncio.get_running_loop()
        waiting = [asyncio.create_task(loop.sock_recv(ours, 1)) for ours, _theirs in pairs]
        await asyncio.sleep(0)
        for number in reversed(range(count)):  # the last first, while all the others are watched too
            loop.call_later(0.001, pairs[number][1].send, bytes([number]))
            assert await asyncio.wait_for(waiting[number], 60) == bytes([number])

    monkeypatch.setattr(event_loop, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(event_loop, "select", SimpleNamespace(select=limited))
    monkeypatch.setattr(event_loop, "_MOST_AT_ONCE", 4)
    with ExitStack() as stack, asyncio.Runner(loop_factory=event_loop.new_loop) as runner:
        pairs = [[stack.enter_context(end) for end in socket.socketpair()] for _ in range(count)]
        for ours, _theirs in pairs:
            ours.setblocking(False)
        assert isinstance(runner.get_loop()._selector, event_loop.BatchSelector)
        runner.run(echo(pairs))


def test_the_selector_still_asks_through_the_method_that_is_replaced(monkeypatch):
    monkeypatch.setattr(event_loop.BatchSelector, "_select", lambda *arguments: 1 / 0)
    with event_loop.BatchSelector() as selector, pytest.raises(ZeroDivisionError):
        selector.select(0)


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_a_class_does_not_share_a_port_with_the_app_on_loopback(monkeypatch, platform):
    with address.listen(0) as app:
        monkeypatch.setattr(address, "sys", SimpleNamespace(platform=platform))
        monkeypatch.setattr(
            address, "bind_sockets", lambda *arguments, **options: ["allowed, as it is there"]
        )
        with pytest.raises(OSError, match="in use") as refusal:
            address.listen(app.getsockname()[1], "0.0.0.0")
    assert refusal.value.errno == errno.EADDRINUSE


def test_italian_help_survives_a_code_page_without_its_accents():
    environment = os.environ | {"LANGUAGE": "it", "PYTHONIOENCODING": "cp1251"}
    done = subprocess.run([*SCOPA_LEARN, "teach", "--help"], env=environment, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"?" in done.stdout


def test_a_paused_terminal_holds_up_nothing_but_its_own_lines():
    resumed, shown = threading.Event(), []
    with printing_aside(lambda text: shown.append((text, resumed.wait(60)))) as say:
        say("first")
        say("second")
        resumed.set()
    assert shown == [("first", True), ("second", True)]


@pytest.fixture
def windows(monkeypatch, tmp_path):
    """Gives the data folder of the Python that is installed in a folder."""
    monkeypatch.delenv(paths.DATA_DIR_VARIABLE, raising=False)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(paths.platformdirs, "user_data_path", lambda *name, **options: tmp_path / "AppData")

    def data_dir(base_prefix):
        monkeypatch.setattr(paths, "sys", SimpleNamespace(platform="win32", base_prefix=base_prefix))
        return paths.data_dir()

    return data_dir


@pytest.mark.parametrize("has_data", [False, True])
def test_data_is_kept_out_of_the_store_pythons_hidden_folder(windows, tmp_path, has_data):
    assert windows(r"C:\Python313") == tmp_path / "AppData"
    if has_data:
        (tmp_path / "LocalCache").mkdir()
        (tmp_path / "LocalCache/saved").touch()
        (tmp_path / "AppData").symlink_to("LocalCache")
    own = windows(r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.13_3.13.5.0_x64")
    assert (own, (own / "saved").exists()) == (tmp_path / "Scopa Learn data", has_data)
    own.mkdir(exist_ok=True)
    assert windows(r"C:\Python314") == own


def test_no_query_needs_a_recent_sqlite():
    assert [path.name for path in PACKAGE.rglob("*.py") if b".returning(" in path.read_bytes()] == []


def test_an_sqlite_that_is_too_old_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 26, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.26.0")
    with pytest.raises(StoreError, match=r"SQLite 3\.30 or newer, and this Python has 3\.26\.0"):
        Store.open(tmp_path)


def calls():
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and re.search("open|_text", ast.unparse(node.func)):
                yield path.name, ast.unparse(node)


def test_no_text_file_is_left_to_the_systems_encoding():
    opens = re.compile(r"""(\.(read|write)_text|^open)\(|\.open\((\)|'[rwax]\+?')""")
    named = re.compile(r"'(utf-8(-sig)?|ascii|[rwax]b\+?)'")
    found = [(name, call) for name, call in calls() if opens.search(call)]
    found = [(name, call) for name, call in found if call not in ("self.open()", "super().open()")]  # widgets
    assert found
    assert [(name, call) for name, call in found if not named.search(call)] == []


def test_no_date_is_written_with_a_code_that_windows_lacks():
    unix_only = re.compile(r"""(strftime\(['"]|\w:|\):)[^'"{}\n]*%(-\w|[klP]\b)""")
    sources = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.j2")]
    assert unix_only.search('f"{day:%-d %B}"')
    assert [path.name for path in sources if unix_only.search(path.read_text("utf-8"))] == []
