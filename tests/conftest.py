import gc
import os
import shutil
from contextlib import closing

import pytest

from scopa_learn import advise, choose
from scopa_learn.app import shell
from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.exercises import board
from scopa_learn.i18n import ENGLISH, set_language
from scopa_learn.pages import learner
from scopa_learn.paths import DATABASE_VARIABLE, database_url
from scopa_learn.store import Store
from scopa_learn.store.database import FILE_NAME, Database
from tests.classroom.school import School
from tests.sites import built_site  # noqa: F401
from tests.visitor import Visitor

# The commands that tests start speak English, whatever this computer's language.
os.environ["LANGUAGE"] = ENGLISH


def pytest_collection_finish():
    # Or the collector of garbage would go through every module and every test, again and again.
    gc.freeze()
    gc.set_threshold(20_000)


class QuickCoach:
    """The real search on a small budget, with a note of what it was asked."""

    def __init__(self):
        self.asked = []

    def against(self, _opponent):
        return self

    def move(self, view, player):
        self.asked.append((view, player))
        return choose(view, player, iterations=20, seed=1)

    def advice(self, view):
        return advise(view, iterations=200, seed=1)

    def spare_advice(self, view):
        return self.advice(view)

    def beliefs(self, view):
        return Beliefs.by_counting(view)


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    set_language(ENGLISH)


@pytest.fixture(scope="session")
def _migrated_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("migrated")
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv(DATABASE_VARIABLE, raising=False)
        Database(folder).close()
    return folder / FILE_NAME


@pytest.fixture
def prepared_folder(tmp_path, _migrated_file):
    """Gives `tmp_path` with a database in it. Copying an empty one is quicker than migrating it."""

    def prepared_folder():
        if not database_url() and not (tmp_path / FILE_NAME).exists():
            shutil.copy(_migrated_file, tmp_path)
        return tmp_path

    return prepared_folder


@pytest.fixture
def store(prepared_folder, backend):
    with closing(Store.open(prepared_folder())) as opened:
        yield opened


@pytest.fixture
def no_pauses(monkeypatch):
    monkeypatch.setitem(learner.PACES, "normal", 0)
    monkeypatch.setattr(board, "HOLD_SECONDS", 0)


@pytest.fixture
def coach():
    return QuickCoach()


@pytest.fixture
def open_app(prepared_folder, monkeypatch, coach, no_pauses):
    """Opens the app in a new tab, at a route. Every tab has the same data."""
    monkeypatch.setattr(shell, "Coach", lambda: coach)

    def open_app(route):
        visitor = Visitor(shell.App(prepared_folder()))
        visitor.go(route)
        return visitor

    return open_app


@pytest.fixture
def school(tmp_path, store, open_app):
    """A class called 3B, and the class app for its teacher and its pupils."""
    return School(tmp_path, store)
