"""Why the SQLite file could not be used, and what to do about it, in a learner's words."""

import sqlite3
from pathlib import Path

from scopa_learn.i18n import _


def result_code(error: BaseException | None) -> int:
    """SQLite's primary code, without the detail in the higher bits."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_the_disk(error: BaseException | None) -> bool:
    return result_code(error) in {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR}  # a quota gives the second


def explain(error: BaseException | None, path: Path) -> str:
    if is_the_disk(error):
        return disk_full()
    match result_code(error):
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return _("Another program has locked your saved games. Close it or wait, then try again.")
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return read_only(path)
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return damaged(path)
    text = _("Your saved games and progress in {path} cannot be read or written: {cause}.")
    return text.format(path=path, cause=error)


def disk_full() -> str:
    return _("The disk is full, or is not working. Free some space, then try again.")


def read_only(path: Path) -> str:
    text = _("Scopa Learn is not allowed to write to {path}. Is the file or its folder read-only?")
    return text.format(path=path)


def damaged(path: Path) -> str:
    return _(
        "The file of saved games and progress, {path}, is damaged. It has been left as it is. With the app "
        "stopped, bring back a backup with scopa-learn restore, or move the file away to start afresh."
    ).format(path=path)
