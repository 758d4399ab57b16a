from datetime import datetime

import pytest

from scopa_learn.game.records import Record
from scopa_learn.store import StoreError
from scopa_learn.store.database import Database
from scopa_learn.store.games import archive
from scopa_learn.store.games.archive import ImportedMatch
from tests.matches import moves_of, played, save

pytestmark = pytest.mark.both_databases


def test_an_import_is_kept_whole_and_leaves_the_match_in_play(store):
    playing = save(store, played(seed=2, rounds=0, extra_moves=3))
    record = Record(played(rounds=2), "master", True, datetime.fromisoformat("2026-03-14 00:30+02:00"))
    assert store.archive.add([record]) == [ImportedMatch(2, is_new=True)]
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


def test_one_import_can_carry_a_match_on_twice_from_the_middle_of_a_round(store):
    store.archive.add([Record(played(rounds=0, extra_moves=5))])
    longer, longest = played(extra_moves=3), played(rounds=2)
    assert store.archive.add([Record(longer), Record(longest), Record(longer)]) == [(1, 1), (1, 1), (1, 0)]
    assert moves_of(store.games.load(1).match) == moves_of(longest)


def test_a_move_of_an_imported_round_can_be_taken_back(store):
    store.archive.add([Record(played(rounds=0, extra_moves=6))])
    store.games.take_back(store.games.load(1), 0)
    assert moves_of(store.games.load(1).match) == moves_of(played(rounds=0, extra_moves=4))


def test_a_failure_half_way_saves_nothing(store, monkeypatch):
    add_game, learners = archive.add_game, iter([store.learner_id, 99])

    def fail_on_the_second(connection, _learner_id, *rest, **columns):
        return add_game(connection, next(learners), *rest, **columns)

    monkeypatch.setattr(archive, "add_game", fail_on_the_second)
    with pytest.raises(StoreError):
        store.archive.add([Record(played()), Record(played(seed=2))])
    assert store.archive.count() == 0


def test_matches_that_began_alike_are_replayed_once_each_and_never_under_the_lock(store, monkeypatch):
    first = played()
    alike = [Record(first.next_round(seed)) for seed in range(20)]
    store.archive.add(alike[:10])
    events, read, writing = [], archive.read_game, Database.writing
    monkeypatch.setattr(archive, "read_game", lambda *call: events.append("replay") or read(*call))
    monkeypatch.setattr(Database, "writing", lambda self: events.append("lock") or writing(self))
    assert store.archive.add(alike) == [(number, number > 10) for number in range(1, 21)]
    assert events == ["replay"] * 10 + ["lock"]


def test_what_another_tab_saves_before_the_lock_is_taken_is_not_added_twice(store, monkeypatch):
    writing = Database.writing

    def after_another_tab(database):
        monkeypatch.setattr(Database, "writing", writing)
        store.archive.add([Record(played())])
        return writing(database)

    monkeypatch.setattr(Database, "writing", after_another_tab)
    assert store.archive.add([Record(played())]) == [(1, False)]
    assert store.archive.count() == 1
