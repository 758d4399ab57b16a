from datetime import datetime

import pytest

from scopa_learn.game.records import Record
from scopa_learn.store import StoreError, archive
from scopa_learn.store.archive import Arrival
from tests.matches import moves_of, played, save

pytestmark = pytest.mark.both_databases


def test_an_import_is_kept_whole_and_leaves_the_match_in_play(store):
    playing = save(store, played(seed=2, rounds=0, extra_moves=3))
    record = Record(played(rounds=2), "master", True, datetime.fromisoformat("2026-03-14 00:30+02:00"))
    assert store.archive.add([record]) == [Arrival(2, is_new=True)]
    game = store.games.load(2)
    assert (game.record, game.imported, moves_of(game.match)) == (record, True, moves_of(record.match))
    assert store.games.open_game() == playing
    assert (store.archive.count(), store.archive.ids(0, 5), store.archive.ids(1, 5)) == (2, [2, 1], [1])


def test_an_import_is_not_played_until_it_is_reopened(store):
    store.archive.add([Record(played())])
    assert store.games.open_game() is None
    newer = save(store, played(seed=2))
    store.games.reopen(store.games.load(1), opponent="master")
    assert (store.games.open_game().id, store.games.open_game().opponent) == (1, "master")
    store.games.reopen(newer, opponent="greedy")
    assert store.games.open_game() == newer


def test_what_is_already_saved_is_not_added_again(store):
    store.games.take_back(save(store, played(extra_moves=6)), 0)
    other = Record(played(seed=2))
    assert store.archive.add([Record(played()), other, other]) == [(1, False), (2, True), (2, False)]


def test_the_same_deal_from_another_seat_is_another_match(store):
    store.archive.add([Record(played(first_dealer=0)), Record(played(first_dealer=1))])
    assert store.archive.count() == 2


def test_a_match_that_has_been_played_on_is_brought_up_to_date(store):
    store.archive.add([Record(played())])
    assert store.archive.add([Record(played(rounds=2))]) == [(1, True)]
    assert moves_of(store.games.load(1).match) == moves_of(played(rounds=2))


def test_the_match_in_play_is_never_played_on_by_an_import(store):
    playing = save(store, played(extra_moves=2))
    assert store.archive.add([Record(played(rounds=2))]) == [(2, True)]
    assert store.games.open_game() == playing


def test_a_failure_half_way_saves_nothing(store, monkeypatch):
    write = archive._write

    def fail_on_the_second(connection, game_id, *rest, **options):
        write(connection, game_id if game_id == 1 else 99, *rest, **options)

    monkeypatch.setattr(archive, "_write", fail_on_the_second)
    with pytest.raises(StoreError):
        store.archive.add([Record(played()), Record(played(seed=2))])
    assert store.archive.count() == 0
