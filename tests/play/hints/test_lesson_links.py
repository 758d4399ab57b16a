"""From a mistake in a game to the lesson that covers it."""

import pytest

from scopa_learn import Rules, View
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import MISSES, Topic
from scopa_learn.coach.review import PlayedRound
from scopa_learn.course.lessons.for_mistakes import LESSON_IDS, lesson_for, lesson_ids, lessons_for
from scopa_learn.course.lessons.lesson import course
from scopa_learn.game import Point
from tests.matches import played, ranked_advice, save
from tests.play.hints.test_hints import ADVICE, BLUNDER, MATCH, advice_on

SCOPONE = Rules.preset("scopone")
CASES = [
    (Rules(), 6, Topic.SWEEP, Point.SCOPE, "safe-tables"),
    (Rules(fifteen=True), 6, Topic.SWEEP, Point.SCOPE, "scopa-a-15"),
    (Rules(fifteen=True), 6, Topic.HAUL, Point.PRIMIERA, "sevens"),
    (Rules(a_perdere=True), 6, Topic.HAUL, Point.SETTEBELLO, "a-perdere"),
    (Rules(primiera="sevens"), 6, Topic.HAUL, Point.PRIMIERA, "primiera-by-sevens"),
    (Rules(re_bello=True), 6, Topic.LAID, Point.RE_BELLO, "napola-and-re-bello"),
    (Rules(), 6, Topic.OUT_OF_REACH, None, "counting-cards"),
    (Rules(), 0, Topic.OUT_OF_REACH, None, "the-last-hand"),
    (Rules(), 0, Topic.LAST_CAPTURE, Point.CARDS, "the-last-capture"),
    (SCOPONE, 0, Topic.LAST_CAPTURE, Point.CARDS, "scopone-endings"),
    (SCOPONE, 0, Topic.DOUBLE, None, "doubles"),
    (Rules(ace_takes_all=True), 6, Topic.SWEEP, Point.SCOPE, "asso-piglia-tutto"),
    (Rules(), 6, Topic.CLOSE_CALL, None, None),
]


def links(you):
    return [link["href"].removeprefix("#learn/") for link in you.page.select("main a[href^='#learn/']")]


def test_every_lesson_named_is_in_the_course():
    named = {*LESSON_IDS.values(), *(case[-1] for case in CASES)} - {None}
    assert named <= {lesson.id for lesson in course()}


@pytest.mark.parametrize(("rules", "stock", "topic", "point", "lesson"), CASES)
def test_the_rules_and_the_stage_choose_the_lesson(rules, stock, topic, point, lesson):
    view = View.from_cards(rules, hand="10d 2b", table="3s", stock_size=stock)
    assert next(lesson_ids(view, Reason(topic, MISSES, point=point)), None) == lesson


def test_a_lesson_that_is_missing_is_not_linked(monkeypatch):
    monkeypatch.setattr("scopa_learn.course.lessons.for_mistakes.course", tuple)
    assert lesson_for(MATCH.view(0), ADVICE, BLUNDER) is None


def test_the_tutor_links_only_while_it_objects(open_app, store, coach):
    coach.advice = advice_on
    store.games.start(MATCH, opponent="greedy", practice=True)
    you = open_app("play")
    you.click("Tutor")
    you.play(BLUNDER)
    assert links(you) == ["the-settebello"]
    you.click("Rethink")
    assert links(you) == []


def test_the_review_links_its_summary_each_slip_and_each_retry(open_app, store, coach):
    coach.advice, match = ranked_advice, played(rounds=1)
    save(store, match)
    replay, you = PlayedRound.of(match, 1, 0), open_app("review/1/1")
    slips = replay.review({view: ranked_advice(view) for view in replay.questions}).slips
    assert links(you) == [lesson.id for lesson in lessons_for(slips)] != []
    worst = [lesson_for(slips[0].view, slips[0].advice, slips[0].move).id]
    you.deliver(you.message(action=f"go_to:{slips[0].ply + 1}"))
    assert links(you) == worst
    you.click("Learn from your mistakes")
    assert links(you) == []  # it would give the answer away
    you.click("See the answer")
    assert links(you) == worst
