import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import closing
from urllib.request import urlopen

import psutil
import pytest
from typer.testing import CliRunner

from scopa_learn.cli.main import app
from scopa_learn.store import Store
from scopa_learn.store.database import FILE_NAME
from scripts.harness import SCOPA_LEARN, Server, is_running, wait_until
from tests.faults import WITH_KERNELS_SEEN_IN_ITS_GROUP, spoil_a_table

posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows has no such signals or scripts")


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def assert_plain_failure(result, words):
    assert result.exit_code == 1
    assert words in result.stderr


def test_it_serves_on_loopback_and_leaves_everything_in_one_file_of_the_chosen_folder(tmp_path):
    folder = tmp_path / "i miei dati è"
    with Server(folder) as server, urlopen(server.url) as page:
        assert b"model_id" in page.read(), server.log
        kernels = server.kernels().values()
        opened = {file.path for kernel in kernels for file in kernel.open_files()}
        assert str(folder.resolve() / FILE_NAME) in opened
        sockets = [found for process in [server.process, *kernels] for found in process.net_connections()]
        assert {found.laddr.ip for found in sockets} == {"127.0.0.1"}
        assert len(server.output.splitlines()) == 2
        # Like a kernel, it ends with the database open, and so leaves what it saved in the log.
        save = "import os, sys, scopa_learn.store as s; (kept := s.Store.open(sys.argv[1]))"
        subprocess.run(
            [sys.executable, "-c", f"{save}.save_setting('a', 'b'); os._exit(0)", folder], check=True
        )
    shutil.copy(folder / FILE_NAME, tmp_path)
    with closing(Store.open(tmp_path)) as copy:
        assert copy.settings() == {"a": "b"}


@posix_only
def test_it_opens_the_browser_at_the_address(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\nprintf %s "$1" > "{opened}"\n')
    browser.chmod(0o755)
    command = [*SCOPA_LEARN, "--data-dir", tmp_path]
    environment = os.environ | {"BROWSER": str(browser)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().split()[-1]
            assert wait_until(lambda: opened.exists() and opened.read_text(), "the browser") == url
        finally:
            process.terminate()


def test_a_busy_port_is_a_plain_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("--no-browser", "--port", port, "--data-dir", tmp_path)
    assert_plain_failure(result, f"Port {port} is already in use")


def test_a_damaged_database_is_a_plain_error_and_is_left_alone(tmp_path):
    Store.open(tmp_path).close()
    database = max(tmp_path.iterdir(), key=os.path.getsize)
    database.write_text("not a database " * 100)
    assert_plain_failure(run("--no-browser", "--port", 0, "--data-dir", tmp_path), str(tmp_path))
    assert database.read_text() == "not a database " * 100


@pytest.mark.parametrize("command", ["lab --no-browser", "roster import {list} --class 4A"])
def test_no_command_writes_to_a_database_with_hidden_damage(tmp_path, command):
    Store.open(tmp_path).close()
    spoil_a_table(tmp_path / FILE_NAME)
    before, names = (tmp_path / FILE_NAME).read_bytes(), tmp_path / "names.txt"
    names.write_text("Ugo Bo")
    arguments = [word.format(list=names) for word in command.split()]
    assert_plain_failure(run(*arguments, "--data-dir", tmp_path), "is damaged")
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_data_folder_that_is_a_file_is_a_plain_error(tmp_path):
    (tmp_path / "file").touch()
    assert_plain_failure(run("--no-browser", "--port", 0, "--data-dir", tmp_path / "file"), str(tmp_path))


def test_help_loads_nothing_heavy():
    check = "import sys, scopa_learn.cli.main; sys.exit(any(m in sys.modules for m in ['voila', 'numba']))"
    assert subprocess.call([sys.executable, "-c", check]) == 0


MOMENTS = {
    "importing": lambda server: server.process.net_connections(),
    "first child": lambda server: server.process.children(),
    "first kernel": lambda server: server.kernels(),
    "running": lambda server: len(server.kernels()) == 2,
}


def processes_marked(folder):
    """Found by their environment, since an orphan is no longer anyone's child."""
    return [
        process
        for process in psutil.process_iter(["environ"])
        if (process.info["environ"] or {}).get("TMPDIR") == str(folder) and is_running(process)
    ]


@posix_only
@pytest.mark.parametrize(
    ("moment", "name"),
    [("importing", "SIGTERM"), ("first child", "SIGINT"), ("first kernel", "SIGTERM"), ("running", "SIGINT")],
)
def test_stopping_at_any_moment_leaves_nothing_behind(tmp_path, moment, name):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    server = Server(tmp_path / "data", environment={"TMPDIR": str(scratch)})
    server.launch()
    try:
        wait_until(lambda: MOMENTS[moment](server), moment)
        assert processes_marked(scratch)
        for _ in range(2):  # people are impatient
            os.killpg(server.process.pid, getattr(signal, name))
        assert server.process.wait(60) == 0
        assert not processes_marked(scratch)
        assert not list(scratch.iterdir())
        assert "Traceback" not in server.output
        assert "Something went wrong" not in server.output
    finally:
        server.close()


@posix_only
def test_ending_a_kernel_never_kills_the_server(tmp_path):
    with Server(tmp_path, WITH_KERNELS_SEEN_IN_ITS_GROUP) as server:
        kernels = wait_until(server.kernels, "a kernel").values()
        server.process.terminate()
        assert server.process.wait(60) == 0
        assert not any(map(is_running, kernels))


@posix_only
@pytest.mark.parametrize("moment", ["first kernel", "running"])
def test_kernels_and_workers_die_with_a_killed_server(tmp_path, moment):
    with Server(tmp_path / "data", environment={"TMPDIR": str(tmp_path)}) as server:
        wait_until(lambda: MOMENTS[moment](server), moment)
        assert len(processes_marked(tmp_path)) >= 3
        server.process.kill()
        wait_until(lambda: not processes_marked(tmp_path), "every process to end")
