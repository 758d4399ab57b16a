"""Data saved by any release opens whole. A sample is never edited: a new format adds one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from scopa_learn import Rules
from scopa_learn.game import read_round
from scopa_learn.store import Store
from scopa_learn.store.database import FILE_NAME
from scopa_learn.store.schema import REVISION

SAMPLES = {path.stem: path for path in Path(__file__).with_name("samples").glob("*.sql")}


def opened(folder, revision):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(SAMPLES[revision].read_text("utf-8"))
    return closing(Store.open(folder))


@pytest.mark.parametrize("revision", sorted({*SAMPLES, REVISION} - {"0001"}))
def test_an_imported_game_is_kept(tmp_path, revision):
    with opened(tmp_path, revision) as store:
        own, imported = store.games.load(1), store.games.load(2)
    assert (own.imported, imported.imported, imported.match.totals) == (False, True, (2, 2))
    assert imported.started.isoformat() == "2026-03-14T18:30:05+00:00"


@pytest.mark.parametrize("revision", sorted({*SAMPLES, REVISION}))
def test_each_format_opens_whole(tmp_path, revision):
    with opened(tmp_path, revision) as store:
        game = store.games.open_game()
        assert store.progress("the-cards") == {"suits": 0, "find-coins": 2}
        assert store.settings() == {"look": "french", "pace": "slow"}
    match = game.match
    assert match.rules == Rules.preset("scopa-casual", napola=True, target=21)
    assert (game.opponent, game.practice, match.totals, match.turn) == ("master", True, (2, 3), 0)
    assert (str(match.view(0).hand), str(match.round.table)) == ("8c 9s", "2d 3c 4b 7s 7b 10b")


@pytest.mark.parametrize("revision", sorted({*SAMPLES, REVISION} - {"0001", "0002"}))
def test_a_second_profile_is_kept(tmp_path, revision):
    with opened(tmp_path, revision) as store:
        assert [profile.name for profile in store.profiles.all()] == ["", "Niccolò"]
        other = store.of(2)
        assert (other.course_progress()["capturing"].stars, other.settings()) == (3, {"look": "plain"})


@pytest.mark.parametrize("revision", sorted({*SAMPLES, REVISION} - {"0001", "0002", "0003"}))
def test_what_is_to_be_reviewed_is_kept(tmp_path, revision):
    with opened(tmp_path, revision) as store:
        (due, step), (_later, exercise) = store.memory.timetable()
        assert store.memory.schedule(step).stability == pytest.approx(0.212)
        assert store.of(2).memory.timetable() == []
    assert (due.isoformat(), step) == (
        "2026-03-14T18:31:00+00:00",
        ("lesson-step", "capturing", "single-first"),
    )
    assert exercise.detail in read_round(exercise.subject).hands[0]


@pytest.mark.parametrize("revision", sorted({*SAMPLES, REVISION} - {"0001", "0002", "0003", "0004"}))
def test_attempts_at_puzzles_are_kept(tmp_path, revision):
    with opened(tmp_path, revision) as store:
        solved, missed = store.puzzles.results()
        assert (store.puzzles.rating(), store.puzzles.missed()) == ((1170.5, 295.25, 0.06), ["b7m4x8"])
    assert (solved.solved, solved.seconds, solved.at.isoformat()) == (True, 12.5, "2026-03-14T18:40:00+00:00")
    assert (missed.solved, missed.hinted, missed.wrong_move) == (False, False, "7d:3s+4b")
