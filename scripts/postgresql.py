"""A private PostgreSQL for tests and benchmarks: a temporary folder, a socket in it, and no port."""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Self

import psutil
import psycopg

from scripts.harness import wait_until


def programs() -> Path | None:
    """The folder of PostgreSQL's server programs, which Debian leaves off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found and sys.platform != "win32" else None


class Cluster:
    def __init__(self) -> None:
        if (folder := programs()) is None:
            raise RuntimeError("PostgreSQL is not installed. On Debian, install the package postgresql.")
        self._programs, self.password = folder, secrets.token_hex(8)
        self._folder = Path(tempfile.mkdtemp(prefix="scopa-pg-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self) -> Self:
        (self._folder / "password").write_text(self.password)
        if self._user:
            shutil.chown(self._folder, self._user)
        options = ["--auth=scram-sha-256", "--pwfile=password", "--encoding=UTF8", "--no-locale", "--no-sync"]
        command = [str(self._programs / "initdb"), "--pgdata=data", "--username=scopa", *options]
        subprocess.run(command, cwd=self._folder, user=self._user, stdout=subprocess.DEVNULL, check=True)
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        """As a child and not a daemon, so that whatever interrupts a test run ends it too."""
        # A zone other than UTC, as a school's server would have.
        settings = ["--listen_addresses=", "--fsync=off", "--timezone=Europe/Rome"]
        command = [str(self._programs / "postgres"), "-D", "data", "-k", str(self._folder), *settings]
        log = self._folder / "log"
        with log.open("wb") as output:
            self.process = psutil.Popen(command, cwd=self._folder, user=self._user, stderr=output)
        wait_until(
            lambda: "ready to accept" in log.read_text() or self.process.poll() is not None, "PostgreSQL"
        )
        if self.process.poll() is not None:
            raise RuntimeError(f"PostgreSQL did not start:\n{log.read_text()}")

    def stop(self) -> None:
        self.process.send_signal(signal.SIGINT)  # its fast shutdown
        self.process.wait()

    def url(self, name: str) -> str:
        return f"postgresql://scopa:{self.password}@/{name}?host={self._folder}"

    def create(self, name: str, like: str = "template0") -> str:
        """A database, and its URL. It takes the place of any that has this name."""
        self.ask(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
        self.ask(f"CREATE DATABASE {name} TEMPLATE {like}")
        return self.url(name)

    def connections(self, name: str) -> int:
        clients = "SELECT FROM pg_stat_activity WHERE backend_type = 'client backend'"
        return len(self.ask(f"{clients} AND datname = '{name}'"))

    def ask(self, statement: str) -> list[Any]:
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return [] if cursor.description is None else cursor.fetchall()
