"""Ways to make a disk or a database fail, which work for root too."""

import os
import sqlite3
import sys
from contextlib import closing, contextmanager

import psutil
import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="limits other processes as only Linux can")
# Put before a command, so that it heeds file permissions.
HEEDING_PERMISSIONS = (
    ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    if sys.platform == "linux" and os.geteuid() == 0
    else []
)
# The command, as it runs when Ctrl-C ends a kernel that has yet to leave the server's process group.
WITH_KERNELS_SEEN_IN_ITS_GROUP = (
    sys.executable,
    "-c",
    "import os, scopa_learn.cli.main, scopa_learn.hosts.voila.kernels.forking as forking;"
    "forking.KernelForker.fork = lambda *request: None;"  # as on Windows and macOS
    "os.getpgid = lambda pid: os.getpgrp(); scopa_learn.cli.main.main()",
)


def with_files_up_to(size):
    """Put before a command, whose writes then fail past `size` bytes as they do on a full disk."""
    return ["prlimit", f"--fsize={size}"]


@contextmanager
def full_disk(*processes):
    """These running processes can write to no file."""
    limits = [process.rlimit(psutil.RLIMIT_FSIZE) for process in processes]
    for process, (_soft, hard) in zip(processes, limits, strict=True):
        process.rlimit(psutil.RLIMIT_FSIZE, (0, hard))
    try:
        yield
    finally:
        for process, limit in zip(processes, limits, strict=True):
            if process.is_running():
                process.rlimit(psutil.RLIMIT_FSIZE, limit)


def spoil_a_table(database, table="game_log"):
    """Damage that opening the file does not meet."""
    with closing(sqlite3.connect(database)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()
        (size,) = connection.execute("PRAGMA page_size").fetchone()
    with database.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def dump(database):
    with closing(sqlite3.connect(database)) as connection:
        return list(connection.iterdump())


def files_in(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
