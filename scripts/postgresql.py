"""A private PostgreSQL for tests and benchmarks: a temporary folder, a socket in it, and no port."""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Self

import psycopg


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
        self._run("initdb", "--username=scopa", *options)
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        # A zone other than UTC, as a school's server would have.
        settings = f"-k {self._folder} -c listen_addresses= -c fsync=off -c timezone=Europe/Rome"
        self._run("pg_ctl", "start", "--log=log", "--options", settings)

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "--mode=fast")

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

    @property
    def pid(self) -> int:
        return int((self._folder / "data/postmaster.pid").read_text().split()[0])

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._programs / program), "--pgdata=data", *arguments]
        done = subprocess.run(command, cwd=self._folder, user=self._user, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"{program} failed:\n{done.stdout}{done.stderr}")
