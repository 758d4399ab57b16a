"""Data saved by any release opens whole. A sample is never edited: a new format adds one."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from scopa_learn import Move, Rules
from scopa_learn.classroom.questions.coach_answer import read_analysis
from scopa_learn.game import read_round
from scopa_learn.pages.position_link import read_setup
from scopa_learn.puzzles.packs import parse_pack
from scopa_learn.store import Store, questions
from scopa_learn.store.attempts import LIBRARY, Mark, pack_topic
from scopa_learn.store.database import FILE_NAME
from scopa_learn.store.schema import REVISION, metadata

SAMPLES = {path.stem: path for path in Path(__file__).with_name("samples").glob("*.sql")}
MOVED = {"tries", "steps_done", "puzzle_attempts", "game_log", "table_log"}  # test_migration.py follows these


def opened(folder, revision):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(SAMPLES[revision].read_text("utf-8"))
    return closing(Store.open(folder))


@pytest.fixture(params=sorted({*SAMPLES, REVISION}))
def sample(request, tmp_path):
    """A sample with two profiles, and class 1, whose pupils are learners 3 to 6."""
    with opened(tmp_path, request.param) as store:
        yield store


def test_games_are_kept(sample):
    game, imported = sample.games.open_game(), sample.games.load(2)
    match = game.match
    assert match.rules == Rules.preset("scopa-casual", napola=True, target=21)
    assert (game.opponent, game.practice, match.totals, match.turn) == ("master", True, (2, 3), 0)
    assert (str(match.view(0).hand), str(match.round.table)) == ("8c 9s", "2d 3c 4b 7s 7b 10b")
    assert (game.imported, imported.imported, imported.match.totals) == (False, True, (2, 2))
    assert imported.started.isoformat() == "2026-03-14T18:30:05+00:00"


def test_each_profile_keeps_its_lessons_and_settings(sample):
    assert [profile.name for profile in sample.profiles.all()] == ["", "Niccolò"]
    assert sample.progress("the-cards") == {"suits": 0, "find-coins": 2}
    assert sample.settings() == {"look": "french", "pace": "slow"}
    other = sample.of(2)
    assert (other.course_progress()["capturing"].stars, other.settings()) == (3, {"look": "plain"})


def test_what_is_to_be_reviewed_is_kept(sample):
    (due, step), (_later, exercise) = sample.memory.timetable()
    assert sample.memory.schedule(step).stability == pytest.approx(0.212)
    assert sample.of(2).memory.timetable() == []
    assert due.isoformat() == "2026-03-14T18:31:00+00:00"
    assert step == ("lesson-step", "capturing", "single-first")
    assert exercise.detail in read_round(exercise.subject).hands[0]


def test_attempts_at_puzzles_are_kept(sample):
    solved, missed = sample.attempts.firsts(LIBRARY)
    assert sample.attempts.rating() == (1170.5, 295.25, 0.06)
    assert sample.attempts.marks(LIBRARY) == {"k3v9q2": Mark.SOLVED, "b7m4x8": Mark.TRIED}
    assert (solved.seconds, solved.at.isoformat()) == (12.5, "2026-03-14T18:40:00+00:00")
    assert (missed.outcome, missed.answer) == ("wrong", "0 moves 7d:3s+4b")


def test_a_class_is_kept_with_its_ways_in(sample):
    assert sample.classes.by_code("K76GVK").name == "3B"
    assert [pupil.name for pupil in sample.pupils.of(1)] == ["Anna", "Bruno", "Chiara", "Nicolò D'Amico"]
    assert (sample.pupils.by_code("DVPGVT7W"), sample.sessions.find("sample").learner_id) == (3, 3)
    assert sample.logins.pupil("b.verdi") == 4


def test_packs_tasks_and_tries_are_kept(sample):
    pack = sample.packs.load(2).text
    assert (parse_pack(pack).title, sample.assignments.content(1, 2)) == ("Friday at the caffè", pack)
    tasks = [(task.kind, task.size) for task in sample.assignments.of(1)]
    assert tasks == [("lesson", 8), ("pack", 3), ("puzzles", 2), ("drill", 2)]
    tries = [(each.outcome, each.answer) for each in sample.of(3).attempts.first_goes("lesson/capturing")]
    assert tries == [("wrong", "0 moves 5d:2c+3b"), ("right", "")]
    assert {pupil: work.correct for (pupil, _topic), work in sample.class_work.of(1).items()} == {3: 0, 4: 1}


def test_a_live_table_can_be_played_on(sample):
    game = sample.tables.play.load(sample.tables.current(1, 4).id)
    assert (str(game.match.round.table), game.match.turn, game.table.player_of(4)) == ("6b 10c", 1, 1)
    sample.tables.play.move(game, game.match.round.legal_moves()[0])
    assert len(sample.tables.play.load(1).match.round.history) == 6
    setup, pupils_open = sample.tables.settings(1)
    assert (setup.rules.target, setup.hints, setup.rounds, pupils_open) == (16, False, 2, True)


def test_a_tournament_is_kept(sample):
    tournament = sample.tournaments.find(1, 1)
    assert (tournament.terms.name, tournament.terms.swiss_rounds) == ("Torneo di Natale", 2)
    games = [(tournament.name_of(game.first), game.outcome, game.scores) for game in tournament.games]
    assert games == [("Anna", "first", (11, 7)), ("Chiara", "bye", None)]


def test_a_question_is_kept_with_its_answers(sample, monkeypatch):
    monkeypatch.setattr(questions, "_now", lambda: datetime(2026, 1, 1, tzinfo=UTC))  # before it lapsed
    question = sample.questions.current(1)
    setup = read_setup(question.source)
    assert (question.stage, str(setup.hand)) == ("revealed", "3c 7d 10b")
    assert read_analysis(question.analysis, setup).best == question.right_moves[0] == Move.of("7d:2c+5c")
    assert sample.questions.tally(1) == {Move.of("7d:3s+4b"): 1, Move.of("3c:3s"): 1}
    assert sample.questions.marks(1) == {3: (1, 1), 4: (1, 0)}


def test_the_newest_sample_leaves_no_table_out():
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(SAMPLES[REVISION].read_text("utf-8"))
        empty = [
            name for name in metadata.tables if not connection.execute(f"SELECT * FROM {name}").fetchone()
        ]
    assert empty == ["server_keys"]  # a key is a secret


def test_the_other_rows_of_format_0010_are_unchanged(tmp_path):
    with closing(sqlite3.connect(":memory:")) as old, opened(tmp_path, "0010"):
        old.executescript(SAMPLES["0010"].read_text("utf-8"))
        old.execute("ATTACH ? AS new", [str(tmp_path / FILE_NAME)])
        changed = set()
        for (table,) in old.execute("SELECT name FROM main.sqlite_master WHERE type = 'table'").fetchall():
            if table in MOVED:
                continue
            columns = ", ".join(f'"{row[1]}"' for row in old.execute(f"PRAGMA main.table_info({table})"))
            if old.execute(f"SELECT * FROM main.{table} EXCEPT SELECT {columns} FROM new.{table}").fetchall():
                changed.add(table)
    assert changed == {"alembic_version", "sqlite_sequence"}


def test_what_format_0011_adds_is_kept(tmp_path):
    with opened(tmp_path, "0011") as store:
        assert store.classes.teachers(1) == ["verdi"]
        assert [pupil.name for pupil in store.pupils.could_be(1, "Clara")] == ["Chiara"]
        assert store.attempts.marks(pack_topic(2)) == {"5f3a9c0d1e": Mark.SOLVED}
        assert [(each.code, each.standing) for each in store.hand_ins.waiting(1)] == [
            ("SCOPAHW1ABCD", "broken")
        ]
        assert store.drafts.load("analysis", len) == 1
        assert [(each.rate, each.costs) for each in store.grades.rounds()] == [(0.3, {"races": 0.25})]
        assert store.own_lessons.last_seen()["own-friday"].name == "Venerdì.ipynb"
