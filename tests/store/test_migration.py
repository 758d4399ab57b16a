"""Format 0010 is the first. After its migration, learners and teachers see what they saw before."""

import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.command import upgrade
from alembic.config import Config

from scopa_learn import Rules
from scopa_learn.game import write_round
from scopa_learn.game.notation import write_rules
from scopa_learn.paths import DATABASE_VARIABLE
from scopa_learn.store import Store, StoreError, postgresql
from scopa_learn.store.attempts import LIBRARY, AttemptRecord, Mark
from scopa_learn.store.backup.archive import MANIFEST
from scopa_learn.store.backup.folder import restore
from scopa_learn.store.database import FILE_NAME
from scopa_learn.store.tables.live_table import TableState
from scopa_learn.tries import TryOutcome
from tests.faults import files_in
from tests.matches import played

TERM = Path(__file__).with_name("term")
TOPICS = ["lesson/capturing", "task/2"]
SAMPLE = (Path(__file__).with_name("samples") / "0010.sql").read_text("utf-8")
ANNA, BRUNO = 3, 4
TABLE, SEEN = 2, 1_773_500_000.0


def in_format_0010(url):
    engine = sa.create_engine(url, poolclass=sa.NullPool)
    config = Config()
    config.set_main_option("script_location", "scopa_learn.store:migrations")
    with engine.begin() as config.attributes["connection"]:
        upgrade(config, "0010")
    return engine


def term_in(folder):
    """A database of format 0010, with the rows of `TERM`."""
    engine = in_format_0010(f"sqlite:///{folder / FILE_NAME}")
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(f"BEGIN; DELETE FROM learners; {(TERM / 'rows.sql').read_text()} COMMIT;")
    return engine


def copy_rows(source, target):
    schema = sa.MetaData()
    schema.reflect(source)
    with source.connect() as old, target.begin() as new:
        new.exec_driver_sql("SET TIME ZONE 'UTC'; DELETE FROM learners; DELETE FROM alembic_version")
        for table in schema.sorted_tables:
            if rows := old.execute(table.select()).mappings().all():
                new.execute(table.insert(), rows)
            if "id" in table.c:
                new.exec_driver_sql(f"SELECT setval('{table.name}_id_seq', max(id)) FROM {table.name}")


def rounds_of(match):
    return list(map(write_round, match.rounds))


def shown_to(own, game_ids):
    attempts, games = own.attempts, {number: own.games.load(int(number)) for number in game_ids}
    tries = [[[*each[:3], each.id] for each in attempts.first_goes(topic)] for topic in TOPICS]
    return {
        "lessons": {lesson: [each.steps, each.stars] for lesson, each in own.course_progress().items()},
        "puzzles": [
            [
                item,
                outcome == "right",
                outcome == "help",
                answer.removeprefix("0 moves "),
                seconds,
                at.isoformat(),
            ]
            for item, outcome, answer, _slips, seconds, at, *_rest in attempts.firsts(LIBRARY)
        ],
        "missed": [item for item, mark in attempts.marks(LIBRARY).items() if mark is not Mark.SOLVED],
        "ratings": [[at.isoformat(), *rating] for at, rating in attempts.ratings()],
        "analysis": own.drafts.load("analysis", list) or [],
        "settings": own.settings(),
        "tries": tries if own.pupils.find(1, own.learner_id) else None,
        "games": {
            number: [
                *(game.opponent, game.practice, game.imported, game.started.isoformat()),
                *(list(game.match.totals), game.match.seat_of(0), rounds_of(game.match)),
            ]
            for number, game in games.items()
        },
    }


def assert_shows(store, before):
    for learner, theirs in before["learners"].items():
        assert shown_to(store.of(int(learner)), theirs["games"]) == theirs
    grid = [[*key, *work[:4], work.at.isoformat()] for key, work in store.class_work.of(1).items()]
    assert sorted(grid) == before["grid"]
    assert list(map(list, store.class_work.commonest(1, TOPICS, 50))) == before["mistakes"]
    assert before["tables"] == {
        str(table.id): [state, list(table.totals), rounds_of(store.tables.play.load(table.id).match)]
        for state in TableState
        for table in store.tables.of(1, state)
    }


def assert_the_term_carries_on(folder):
    with closing(Store.open(folder)) as store:
        assert_shows(store, json.loads((TERM / "shown.json").read_text()))
        game = store.games.open_game()
        assert store.games.play(game, game.match.round.legal_moves()[0]) == store.games.open_game()
        store.attempts.add(LIBRARY, AttemptRecord("p4", TryOutcome.RIGHT, slips=0))
        assert store.attempts.marks(LIBRARY)["p4"] is Mark.SOLVED
        store.classes.delete(1)
        assert store.archive.count() == 2


def test_a_term_is_shown_as_the_release_showed_it(tmp_path):
    term_in(tmp_path)
    assert_the_term_carries_on(tmp_path)


def test_a_term_is_restored_from_a_backup_of_the_release(tmp_path):
    term_in(tmp_path)
    with zipfile.ZipFile(tmp_path / "saved.zip", "w") as backup:
        backup.writestr(MANIFEST, json.dumps({"format": 1, "files": 1}))
        backup.write(tmp_path / FILE_NAME, FILE_NAME)
    restore(tmp_path / "saved.zip", tmp_path / "restored")
    assert_the_term_carries_on(tmp_path / "restored")


def test_a_term_is_migrated_on_postgresql(cluster, tmp_path, monkeypatch):
    monkeypatch.setenv(DATABASE_VARIABLE, url := cluster.create("test"))
    copy_rows(term_in(tmp_path), in_format_0010(postgresql.read_url(url)))
    assert_the_term_carries_on(tmp_path)


def test_the_first_migration_builds_the_released_schema(tmp_path):
    def schema(connection):
        statements = connection.execute("SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL")
        return {name: [line.strip(", \t") for line in sql.splitlines()] for name, sql in statements}

    in_format_0010(f"sqlite:///{tmp_path / FILE_NAME}")
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as built, closing(sqlite3.connect(":memory:")) as old:
        old.executescript(SAMPLE)
        assert schema(built) == schema(old)
        assert built.execute("SELECT * FROM learners").fetchall() == [(1, "", 1)]


def test_a_format_from_before_the_release_is_refused_and_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript(f"{SAMPLE} UPDATE alembic_version SET version_num = '0009';")
    before = files_in(tmp_path)
    with pytest.raises(StoreError, match="before its first release"):
        Store.open(tmp_path)
    with pytest.raises(StoreError, match="before Scopa Learn's first release"):
        restore(tmp_path / FILE_NAME, tmp_path)
    assert files_in(tmp_path) == before


def test_the_score_being_kept_becomes_a_draft(tmp_path):
    pad = '{"format": 1, "names": ["Zoë", "100%: Al"]}'
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old, old:
        old.executescript(SAMPLE)
        old.execute("INSERT INTO settings VALUES (1, 'scorekeeper', ?)", [pad])
    with closing(Store.open(tmp_path)) as store:
        assert (store.drafts.load("scorekeeper", str), "scorekeeper" in store.settings()) == (pad, False)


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
