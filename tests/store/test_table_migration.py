"""Format 0010 saved a live match only at its end. Its finished rounds must all become games."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from scopa_learn import Rules
from scopa_learn.game import write_round
from scopa_learn.game.notation import write_rules
from scopa_learn.store import Store
from scopa_learn.store.database import FILE_NAME
from tests.matches import played

SAMPLE = (Path(__file__).with_name("samples") / "0010.sql").read_text("utf-8")
ANNA, BRUNO = 3, 4
TABLE, SEEN = 2, 1_773_500_000.0


def log_of(match):
    log = []
    for round_ in match.rounds:
        log += [("deal", write_round(round_.opening)), *(("move", str(play.move)) for play in round_.history)]
    return list(enumerate(log))


def migrated(folder, match, state, rounds=None):
    """The sample with one more table, to which Anna came and Bruno did not. Any others are the computer."""
    players, log = match.rules.players, log_of(match)
    with closing(sqlite3.connect(folder / FILE_NAME)) as old, old:
        old.executescript(SAMPLE)
        table = TABLE, write_rules(match.rules), rounds, state, len(log), len(match.rounds)
        old.execute(
            "INSERT INTO live_tables VALUES (?,1,2,?,1,?,'greedy',NULL,0,?,?,?,'0 0',0,NULL,0)", table
        )
        old.executemany("INSERT INTO table_log VALUES (?,?,?,?)", [(TABLE, n, *entry) for n, entry in log])
        for player, (learner, seen) in enumerate([(ANNA, SEEN), (BRUNO, None)]):
            game = 10 + player if state == "finished" else None
            if game:
                row = game, learner, players - 1 - player
                old.execute("INSERT INTO games VALUES (?,?,'live',0,?,'2026-03-14 09:00:00',0,NULL)", row)
                old.executemany("INSERT INTO game_log VALUES (?,?,?,?)", [(game, n, *e) for n, e in log])
            old.execute(
                "INSERT INTO table_seats VALUES (?,?,?,?,0,0,?)", (TABLE, player, learner, seen, game)
            )
    return closing(Store.open(folder))


def only_game(store, learner):
    (game_id,) = store.of(learner).archive.ids(0, 5)
    return store.of(learner).games.load(game_id)


@pytest.mark.parametrize(
    ("rules", "state", "extra_moves"),
    [
        (Rules(players=3), "closed", 4),
        (Rules.preset("scopone-ten", target=21), "open", None),
        (Rules(), "finished", None),
    ],
)
def test_the_finished_rounds_of_every_table_become_games(tmp_path, rules, state, extra_moves):
    match, length = played(rules, rounds=2, extra_moves=extra_moves), 2 if state == "finished" else None
    with migrated(tmp_path, match, state, length) as store:
        anna, bruno = only_game(store, ANNA), only_game(store, BRUNO)
    for player, game in enumerate([anna, bruno]):
        assert list(map(write_round, game.match.rounds)) == list(map(write_round, match.rounds[:2]))
        assert game.match.totals[0] == match.totals[player]
        assert game.match.seat_of(0) == (player - 1) % rules.players
        assert (game.rounds_to_play, game.has_result) == (length, state == "finished")
        assert (game.table.rounds_over, game.started.date().isoformat()) == (2, "2026-03-14")
    annas_seat = anna.match.seat_of(0)
    others = {play.move.card for play in anna.match.round.history if play.seat != annas_seat}
    assert set(anna.by_computer[2]) == others


def test_a_round_that_was_in_play_joins_the_same_game_when_it_ends(tmp_path):
    with migrated(tmp_path, played(extra_moves=35), "open", rounds=2) as store:
        assert len(only_game(store, BRUNO).match.rounds) == 1
        live = store.tables.play.load(TABLE)
        store.tables.play.move(live, live.match.round.legal_moves()[0])
        game = only_game(store, BRUNO)
    assert (len(game.match.rounds), game.has_result, len(game.by_computer[2])) == (2, True, 18)
