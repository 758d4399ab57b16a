"""A pytest plugin. A test that uses `store` runs on SQLite, and on PostgreSQL too if marked `both_databases`.

`--postgresql` moves all of them to PostgreSQL. Outside CI, what needs it is left out if it is not installed.
"""

import os
from contextlib import closing

import pytest

from scopa_learn.paths import DATABASE_VARIABLE
from scopa_learn.store import Store
from scopa_learn.store.database import Database
from scripts.hub import proxy
from scripts.postgresql import Cluster, programs

HAS_POSTGRESQL = bool(os.environ.get("CI") or programs())
HAS_HUB = HAS_POSTGRESQL and bool(os.environ.get("CI") or proxy())


def pytest_addoption(parser):
    parser.addoption("--postgresql", action="store_true", help="Open every `store` on PostgreSQL.")


def pytest_configure(config):
    config.addinivalue_line("markers", "both_databases: runs on SQLite and on PostgreSQL")


def pytest_generate_tests(metafunc):
    if "backend" not in metafunc.fixturenames:
        return
    if metafunc.config.getoption("postgresql"):
        metafunc.parametrize("backend", ["postgresql"], indirect=True)
    elif HAS_POSTGRESQL and metafunc.definition.get_closest_marker("both_databases"):
        metafunc.parametrize("backend", ["sqlite", "postgresql"], indirect=True)


def pytest_collection_modifyitems(config, items):
    lacking = {fixture for fixture, is_here in [("cluster", HAS_POSTGRESQL), ("hub", HAS_HUB)] if not is_here}
    items[:] = [item for item in items if lacking.isdisjoint(getattr(item, "fixturenames", ()))]


def pytest_terminal_summary(terminalreporter):
    if not HAS_HUB:
        what = "JupyterHub" if HAS_POSTGRESQL else "PostgreSQL and JupyterHub"
        terminalreporter.write_line(f"NOT RUN: the tests on {what}. docs/hosting.md says what they need.")


@pytest.fixture(scope="session")
def cluster(tmp_path_factory):
    with Cluster() as cluster:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv(DATABASE_VARIABLE, cluster.create("migrated"))
            Store.open(tmp_path_factory.mktemp("migrated")).close()
        yield cluster


@pytest.fixture
def postgresql(cluster, monkeypatch):
    """Every store that the test opens is in a new database, called `test`."""
    monkeypatch.setenv(DATABASE_VARIABLE, cluster.create("test", like="migrated"))


@pytest.fixture
def backend(request):
    if getattr(request, "param", "sqlite") == "postgresql":
        request.getfixturevalue("postgresql")


def run_sql(folder, statement):
    with closing(Database(folder)) as database, database.writing() as connection:
        result = connection.exec_driver_sql(statement)
        return [tuple(row) for row in result] if result.returns_rows else []
