"""Reading .xlsx, .xls and .ods files, in a process that is watched.

A workbook of a few kilobytes can ask for gigabytes: by a cell far from the rest, or a text repeated in
many. Calamine grants up to three, and if it cannot, ends its process. That must not be the teacher's page.
"""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from scopa_learn.classroom.roster.reader.rows import RosterError, Row, filled_rows, other_format, too_much
from scopa_learn.i18n import _

_READER = Path(__file__).with_name("calamine_process.py")
_MOST_MEMORY = 400 * 2**20
_MOST_SECONDS = 60
_MOST_OUTPUT = 16 * 2**20


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_workbook(data: bytes) -> dict[str, list[Row]]:
    """The rows that are not blank, by sheet."""
    output = _run_reader(data)
    sheets = json.loads(output) if 0 < len(output) <= _MOST_OUTPUT else "too much"
    if sheets == "locked":
        raise RosterError(_("The workbook has a password. Save a copy without one."))
    if isinstance(sheets, str):
        raise other_format() if sheets == "damaged" else too_much()
    return {title: filled_rows(rows) for title, rows in sheets.items()}


def _run_reader(data: bytes) -> bytes:
    """What the reader printed, or nothing if it had to be stopped."""
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as printed:
        given.write(data)
        given.seek(0)
        command, deadline = [sys.executable, "-P", str(_READER)], time.monotonic() + _MOST_SECONDS
        with subprocess.Popen(command, stdin=given, stdout=printed, stderr=subprocess.DEVNULL) as reader:
            while reader.poll() is None:
                if time.monotonic() > deadline or _memory_of(reader.pid) > _MOST_MEMORY:
                    reader.kill()
                time.sleep(0.03)
        printed.seek(0)
        return b"" if reader.returncode else printed.read(_MOST_OUTPUT + 1)


def _memory_of(pid: int) -> int:
    """The memory of a process and its children: on Windows, a virtual environment's Python starts another."""
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        return sum(each.memory_info().rss for each in [process, *process.children()])
    return 0
