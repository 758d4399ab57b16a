import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from scopa_learn import IllegalMove, Match, Move, Round, Rules
from scopa_learn.store import OutOfDate, Store, StoreError, database
from scopa_learn.store.database import FILE_NAME, Database
from scopa_learn.store.schema import metadata
from tests.databases import run_sql

pytestmark = pytest.mark.both_databases


def start(store, rules=None):
    return store.games.start(
        Match.start(rules or Rules(), seed=1, first_dealer=1), opponent="greedy", practice=True
    )


def first_move(game):
    return game.match.round.legal_moves()[0]


def finish_round(store, game):
    while not game.match.round.is_over:
        game = store.games.play(game, first_move(game))
    return game


def test_the_migrations_build_todays_schema(tmp_path, backend):
    with closing(Database(tmp_path / "però ? 100% #1")) as opened, opened.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert opened.path.exists() == opened.is_file


def test_a_game_is_replayed_from_its_log(store, tmp_path):
    rules = Rules.preset("scopa", players=3, napola=True, target=21)
    game = store.games.deal(finish_round(store, start(store, rules)), Round.deal(rules, seed=2))
    for _ in range(5):
        game = store.games.play(game, first_move(game))
    game = store.games.take_back(game, 0)
    with closing(Store.open(tmp_path)) as again:
        resumed = again.games.open_game()
    assert resumed == game
    assert resumed.match.round.history == game.match.round.history
    assert run_sql(tmp_path, "SELECT count(*) FROM game_log") == [(1 + 36 + 1 + 5 + 1,)]


def test_a_finished_match_is_not_open(store):
    assert store.games.open_game() is None
    game = finish_round(store, start(store, Rules.preset("scopa", target=1)))
    assert game.match.is_over
    assert store.games.open_game() is None
    assert store.games.load(game.id) == game


def test_an_illegal_move_is_not_saved(store):
    game = start(store)
    with pytest.raises(IllegalMove):
        store.games.play(game, Move(game.match.round.stock[0]))
    assert store.games.open_game() == game


def test_next_round_twice_or_from_two_tabs_deals_once(store):
    ended = finish_round(store, start(store))
    dealt = store.games.deal(ended, Round.deal(Rules(), seed=2))
    assert store.games.deal(dealt, Round.deal(Rules(), seed=3)) == dealt
    with pytest.raises(OutOfDate):
        store.games.deal(ended, Round.deal(Rules(), seed=4))
    assert store.games.open_game() == dealt


def test_settings_are_kept_as_text(store):
    store.save_setting("look", "plain")
    store.save_setting("look", "'; DROP TABLE games; --")
    assert store.settings() == {"look": "'; DROP TABLE games; --"}


def test_a_draft_is_one_learners_until_it_is_dropped(store):
    drafts, other = store.drafts, store.of(store.profiles.add("Anna").id).drafts
    for title in ("Old", "Però"):
        drafts.keep("maker", {"title": title})
    assert (drafts.load("maker", dict), other.load("maker", dict)) == ({"title": "Però"}, None)
    assert drafts.load("maker", lambda kept: kept["a field of another version"]) is None
    drafts.drop("maker")
    assert drafts.load("maker", dict) is None


def test_no_draft_makes_way_for_another(store):
    store.drafts.keep("other", 7)
    for number in (*range(30), 0):
        store.drafts.keep("place", number, key=str(number))
    assert store.drafts.all("place", int) == [0, *range(29, 0, -1)]
    assert store.drafts.load("place", int, None) == 0
    assert store.drafts.load("other", int) == 7


def test_a_damaged_file_is_refused_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"not a database" * 100)
    with pytest.raises(StoreError, match="is damaged"):
        Store.open(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == b"not a database" * 100


def test_a_file_from_a_newer_version_is_refused(store, tmp_path):
    run_sql(tmp_path, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer Scopa Learn"):
        Store.open(tmp_path)


def test_a_file_in_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(StoreError, match="taken cannot be used"):
        Store.open(tmp_path / "taken")


def test_a_damaged_game_is_named(store, tmp_path):
    start(store)
    run_sql(tmp_path, "UPDATE game_log SET detail = '99z'")
    with pytest.raises(StoreError, match="game 1 is damaged"):
        store.games.open_game()


def test_a_locked_database_loses_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0)
    with closing(Store.open(tmp_path)) as store, closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        game = start(store)
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="locked"):
            store.games.play(game, first_move(game))
        other.rollback()
        assert store.games.play(game, first_move(game)) == store.games.open_game()
