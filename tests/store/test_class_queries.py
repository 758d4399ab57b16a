"""The queries of a class that group, join and count give the same answers on both databases."""

from datetime import UTC, datetime, timedelta

import pytest

from scopa_learn import Move, Rules
from scopa_learn.store.assignments import Assignment, TaskKind
from scopa_learn.store.attempts import AttemptRecord
from scopa_learn.store.memory import Item, Schedule
from scopa_learn.store.tournaments.tournament import GameOutcome as Ruling
from scopa_learn.store.tournaments.tournament import Terms
from scopa_learn.tries import TryOutcome

pytestmark = pytest.mark.both_databases


@pytest.fixture
def room(store):
    """The ids of a class and its two pupils. Deleting it afterwards must get past every foreign key."""
    class_id = store.classes.create("3B").id
    yield class_id, *(store.pupils.join_as(class_id, name).id for name in ("Anna", "Luca"))
    store.classes.delete(class_id)


def test_attempts_add_up(store, room):
    class_id, anna, luca = room
    topic = f"task/{store.assignments.add(class_id, Assignment(TaskKind.DRILL, 'sums', 1, 5, 'Sums'))}"
    for pupil in (anna, luca):
        store.of(pupil).attempts.add(
            topic, AttemptRecord("1", TryOutcome.WRONG, "7"), AttemptRecord("1", TryOutcome.RIGHT)
        )
    [mistake] = store.class_work.commonest(class_id, [topic], 5)
    assert store.class_work.mistake(class_id, mistake.id) == (mistake, {anna, luca})
    work = store.class_work.of(class_id)[anna, topic]
    assert work[:3] == (1, 1, 0)
    assert abs(work.at - datetime.now(UTC)) < timedelta(minutes=30)


def test_answers_are_marked(store, room):
    class_id, anna, luca = room
    question, right, wrong = store.questions.ask(class_id, "a position"), Move.of("7d:7s"), Move.of("2c")
    store.questions.answer(class_id, question, anna, right)
    store.questions.answer(class_id, question, luca, wrong)
    store.questions.reveal(class_id, question, [right])
    assert store.questions.tally(question) == {right: 1, wrong: 1}
    assert store.questions.marks(class_id) == {anna: (1, 1), luca: (1, 0)}


def test_a_table_has_one_driver_and_leaves_each_player_the_match(store, room):
    class_id, anna, luca = room
    table, play = store.tables.open(class_id, Rules(), [anna, luca], hints=True, rounds=1), store.tables.play
    now = 1_800_000_000.5
    beats = [(0, "a", now), (1, "b", now + 7.9), (1, "b", now + 8)]
    assert [play.beat(table, *beat, lease=8) for beat in beats] == [True, False, True]
    pulses = play.last_pulses(table)
    assert pulses == {0: now, 1: now + 8}
    play.mark_away(table, pulses | {1: now + 7.9})  # a newer pulse has come from the second
    game = play.load(table)
    assert [seat.away for seat in game.table.seats] == [True, False]
    while game.table.is_open:
        play.move(game, game.match.round.legal_moves()[0], driver="b")
        game = play.load(table, game)
    assert game.table.result.totals == game.match.totals
    assert [store.of(pupil).archive.count() for pupil in (anna, luca)] == [1, 1]


def test_a_tournament_keeps_a_long_seed_and_its_results(store, room):
    class_id, anna, luca = room
    terms = Terms("Cup", Rules(), None, True, 2, True, False)
    number = store.tournaments.create(class_id, terms, [[anna], [luca]])
    store.tournaments.add_round(store.tournaments.find(class_id, number), [(1, 2)], seed=2**62)
    cup = store.tournaments.find(class_id, number)
    store.tournaments.finish(cup)
    [game] = store.tournaments.find(class_id, number).games
    assert (cup.terms, game.seed, game.outcome) == (terms, 2**62, Ruling.NOT_PLAYED)


def test_a_time_comes_back_in_utc(store):
    noon, item = datetime(2026, 7, 1, 12, tzinfo=UTC), Item("sums", "a position", "")
    store.memory.save(item, Schedule(noon, noon, 1, None, 0.212, 5.5))
    assert (store.memory.timetable(), store.memory.schedule(item).stability) == ([(noon, item)], 0.212)
