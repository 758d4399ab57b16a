"""A pytest plugin, always on: tests never see the user's data, and in CI a skipped test fails the run."""

import os
import signal
import sys
import tempfile

import pytest

from scopa_learn.paths import DATA_DIR_VARIABLE, DATABASE_VARIABLE

# jsonschema spends seconds loading this if it can, for a format that notebooks do not use.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]


def pytest_configure(config: pytest.Config) -> None:
    # In the environment rather than a fixture, so that notebooks' kernels get it too.
    folder = tempfile.TemporaryDirectory(prefix="scopa-tests-", ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)
    os.environ[DATA_DIR_VARIABLE] = folder.name
    os.environ.pop(DATABASE_VARIABLE, None)
    # A run started in the background inherits a deaf ear for Ctrl-C, which some tests send.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_sessionfinish(session: pytest.Session) -> None:
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nIn CI every test must run, and some were skipped.", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED
