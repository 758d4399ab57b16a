"""Where PostgreSQL differs from SQLite, the store does not."""

import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from scopa_learn.paths import DATABASE_VARIABLE
from scopa_learn.store import Store, StoreError
from scopa_learn.store import postgresql as driver
from scopa_learn.store.database import FILE_NAME, Database
from scripts.harness import wait_until
from tests.store.test_store import first_move, start

SECRET = "hush-hush"


@pytest.fixture
def store(postgresql, tmp_path):
    with closing(Store.open(tmp_path)) as opened:
        yield opened


def refusal(folder):
    """What is said, and all that a traceback would show."""
    with pytest.raises(StoreError) as caught:
        Store.open(folder)
    return str(caught.value), "".join(traceback.format_exception(caught.value))


def test_servers_that_start_together_migrate_once_and_lose_no_change(cluster, tmp_path, monkeypatch):
    monkeypatch.setenv(DATABASE_VARIABLE, cluster.create("test"))

    def lengthen(_server):
        with closing(Store.open(tmp_path)) as store:
            with suppress(StoreError):  # another server has added it, and lengthened it already
                store.packs.add("Count", "")
            for _change in range(20):
                store.packs.change(1, lambda text: ("Count", text + "x"))

    with ThreadPoolExecutor(4) as servers:
        list(servers.map(lengthen, range(4)))
    with closing(Store.open(tmp_path)) as store:
        assert sum(len(store.packs.load(pack).text) for pack in store.packs.titles()) == 80
    assert not (tmp_path / FILE_NAME).exists()


def test_a_number_past_32_bits_finds_nothing(store):
    assert store.classes.find(2**31) is store.classes.find(10**30) is None
    with pytest.raises(StoreError, match="not among this profile's games"):
        store.games.load(2**40)


def test_a_nul_is_replaced(store):
    store.save_setting("look", "a\0b")
    assert (store.settings(), store.progress("\0")) == ({"look": "a\ufffdb"}, {})


def test_a_store_keeps_one_connection_or_none(cluster, store, tmp_path):
    with closing(Store.open(tmp_path, stay_connected=False)) as seldom, ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda each: each.classes.all(), [store, seldom] * 8))
        wait_until(lambda: cluster.connections("test") == 1, "the others to close", timeout=10)


def test_play_carries_on_after_the_database_has_been_down(cluster, store):
    game = start(store)
    cluster.stop()
    try:
        with pytest.raises(StoreError, match="school's database"):
            store.games.play(game, first_move(game))
    finally:
        cluster.start()
    assert store.games.play(game, first_move(game)) == store.games.open_game()


def test_a_frozen_writer_is_cut_off_and_its_change_undone(store, tmp_path, monkeypatch):
    monkeypatch.setattr(driver, "_FROZEN_SECONDS", 1)

    def freeze(database):
        with database.writing() as connection:
            connection.exec_driver_sql("INSERT INTO settings VALUES (1, 'pace', 'slow')")
            store.save_setting("look", "plain")

    with closing(Database(tmp_path)) as frozen, pytest.raises(StoreError):
        freeze(frozen)
    assert store.settings() == {"look": "plain"}


def test_a_wrong_password_is_logged_as_such_and_never_shown(cluster, tmp_path, monkeypatch, caplog):
    monkeypatch.setenv(DATABASE_VARIABLE, cluster.url("postgres").replace(cluster.password, SECRET))
    said, trace = refusal(tmp_path)
    assert said == "The school's database cannot be used just now. Try again soon."
    assert "password authentication failed" in caplog.text
    assert SECRET not in trace + caplog.text


@pytest.mark.parametrize(
    "url",
    ["{}", "mysql://a:{}@127.0.0.1/b", "postgresql://a:{}/b", "postgresql://a:x@{}@/b", "postgres://a:{}@"],
)
def test_a_url_that_will_not_do_is_not_repeated(url, tmp_path, monkeypatch):
    monkeypatch.setenv(DATABASE_VARIABLE, url.format(SECRET))
    said, trace = refusal(tmp_path)
    assert said.startswith(f"{DATABASE_VARIABLE} must look like")
    assert SECRET not in trace


def test_a_missing_driver_is_named(postgresql, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "[postgresql]" in refusal(tmp_path)[0]
