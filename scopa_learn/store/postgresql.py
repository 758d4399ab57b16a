"""PostgreSQL, set up to behave as the store expects of SQLite."""

import logging
from functools import lru_cache
from typing import Any

from sqlalchemy import URL, Engine, Integer, NullPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

# Writers take turns, as in SQLite. Each statement after the lock sees all that the last writer did.
BEGIN_WRITING = "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(7731)"
LOCK_WAIT_SECONDS = 10
_FROZEN_SECONDS = 8  # a writer that falls silent for so long is cut off, or it would hold up the school
_CONNECT_SECONDS = 5
_SCHEMES = {"postgres", "postgresql", "postgresql+psycopg"}
_log = logging.getLogger(__name__)


def read_url(text: str) -> URL | None:
    """The URL, or None if it is not PostgreSQL's. No error is passed on: it could quote the password."""
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        return None
    # After a second @, the end of the password would be taken for the host, and be shown in errors.
    if url.drivername not in _SCHEMES or not url.database or text.count("@") > 1:
        return None
    return url.set(drivername="postgresql+psycopg")


def open_engine(url: URL, *, stay_connected: bool) -> Engine:
    """An engine for the URL. Raises ImportError if the driver is not installed."""
    # A whole school's kernels share the server's connections, so each keeps only one.
    pool = {"pool_size": 1, "max_overflow": 3, "pool_pre_ping": True}
    engine = create_engine(
        url,
        isolation_level="AUTOCOMMIT",  # `Database.writing` begins transactions itself
        connect_args={"connect_timeout": _CONNECT_SECONDS, "client_encoding": "utf8"},
        **(pool if stay_connected else {"poolclass": NullPool}),
    )
    # With a cast to INTEGER, looking up a number past 32 bits would fail, instead of finding nothing.
    engine.dialect.colspecs = {**engine.dialect.colspecs, Integer: Integer}
    event.listen(engine, "connect", _configure)
    event.listen(engine, "before_cursor_execute", _replace_nul, retval=True)
    return engine


@lru_cache(maxsize=1)  # an open page meets the same failure five times a second
def log_failure(cause: str) -> None:
    """Log the cause of a failure. It names the host and the account, so no pupil is shown it."""
    _log.warning("PostgreSQL: %s", cause)


def _configure(connection: Any, _record: object) -> None:
    connection.execute(
        f"SET TIME ZONE 'UTC'; SET lock_timeout = {round(LOCK_WAIT_SECONDS * 1000)};"
        f" SET idle_in_transaction_session_timeout = {_FROZEN_SECONDS * 1000}"
    )


def _replace_nul(
    _connection: object, _cursor: object, statement: str, parameters: Any, _context: object, _many: bool
) -> tuple[str, Any]:
    return statement, _without_nul(parameters)


def _without_nul(value: Any) -> Any:
    """PostgreSQL's text cannot hold a NUL, so it gets Unicode's replacement character."""
    if isinstance(value, dict):
        return {name: _without_nul(each) for name, each in value.items()}
    if isinstance(value, list):
        return list(map(_without_nul, value))
    return value.replace("\0", "\ufffd") if isinstance(value, str) else value
