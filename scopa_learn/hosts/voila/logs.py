"""The server's log, which keeps faults out of the terminal and tracebacks out of the page."""

import contextlib
import logging
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from scopa_learn.i18n import _

_LARGEST = 1_000_000


class _FirstFaultNotice(logging.Handler):
    """Points to the log the first time that something goes wrong."""

    def __init__(self, path: Path) -> None:
        super().__init__(logging.ERROR)
        self._path = path
        self._given = False

    def emit(self, record: logging.LogRecord) -> None:
        if not self._given:
            self._given = True
            notice = _("Something went wrong. The details are in {path}").format(path=self._path)
            threading.Thread(target=_print, args=[notice]).start()  # the terminal may be paused


def _print(notice: str) -> None:
    with contextlib.suppress(OSError):  # the terminal may be a file on a full disk
        print(notice, file=sys.stderr, flush=True)


class _ToFile(logging.StreamHandler[IO[str]]):
    def handleError(self, record: logging.LogRecord) -> None:
        """On a full disk, drop the entry rather than flood the terminal."""
        if not isinstance(sys.exception(), OSError):
            super().handleError(record)


@contextlib.contextmanager
def logging_to(path: Path) -> Iterator[IO[str]]:
    """Send this process's warnings to `path`, and yield the open file for the kernels' output."""
    with contextlib.suppress(OSError):  # there is none yet, or another server holds it on Windows
        if path.stat().st_size > _LARGEST:
            path.replace(path.with_suffix(".old.log"))
    with path.open("a", encoding="utf-8") as file:
        to_file = _ToFile(file)
        to_file.setLevel(logging.WARNING)
        to_file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        notice = _FirstFaultNotice(path)
        notice.addFilter(logging.Filter("scopa_learn"))
        logging.root.addHandler(to_file)
        logging.root.addHandler(notice)
        logging.captureWarnings(True)
        try:
            yield file
        finally:
            logging.captureWarnings(False)
            logging.root.removeHandler(to_file)
            logging.root.removeHandler(notice)
            with contextlib.suppress(OSError):  # what a full disk did not take is tried once more
                file.close()
