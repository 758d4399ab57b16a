"""A newcomer's question, and the first minute."""

import pytest

from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.lessons.map import CourseMap
from scopa_learn.course.lessons.player import REPEATS
from scopa_learn.pages.opponents import OPPONENTS
from scopa_learn.pages.starts import FIRST_LESSON, STARTS
from tests.course.units.steps import PLACES
from tests.store.test_attempts import finish_step


def answer(you, words):
    [link] = [link for link in you.page.select(".sl-welcome li a") if link.b.text == words]
    you.go(link["href"][1:])


def is_asked(you):
    return bool(you.page.select(".sl-welcome"))


def next_lesson(store):
    stop = CourseMap(store, []).next
    return stop and stop.lesson.id


def test_a_beginner_captures_at_the_third_tap_and_sweeps_at_the_ninth(open_app):
    you = open_app("")
    answer(you, "I'm new to it")
    you.tap("5d 5c")
    assert (you.tone, you.page.select_one(".sl-pile-own b").text) == ("success", "2")
    you.click("Continue")
    you.tap("6d 6d")
    you.click("Continue")
    you.tap("7d 7d")
    assert you.page.select(".sl-pile-own .sl-scopa-mark")
    you.click("Continue")
    assert you.page.select_one(".sl-recap .sl-primary")["href"] == "#learn/the-cards"


@pytest.mark.parametrize(
    ("words", "route", "lesson", "opponent"),
    [
        ("I'm new to it", "learn/first-capture", "first-capture", "random"),
        ("I know the rules", "learn/safe-tables", "safe-tables", "greedy"),
        ("I play well", "play", "counting-cards", "instinct"),
        ("I have real cards here", "analysis", "the-deal", "greedy"),
    ],
)
def test_an_answer_starts_there_and_is_kept(open_app, store, words, route, lesson, opponent):
    you = open_app("")
    answer(you, words)
    assert (you.screen.frame["route"], next_lesson(store)) == (route, lesson)
    assert not is_asked(open_app(""))
    open_app("play")
    assert store.games.open_game().opponent == opponent


def test_every_start_and_repeated_step_exists():
    assert {start.lesson for start in STARTS.values()} <= {lesson.id for lesson in course()}
    assert {start.opponent for start in STARTS.values()} <= OPPONENTS.keys()
    assert {"/".join(step) for step in REPEATS[FIRST_LESSON]} <= set(PLACES)


def test_the_answer_is_changed_in_the_settings_and_not_by_an_old_link(open_app, store):
    open_app("start/rules")
    finish_step(store, "safe-tables", "any", 0)
    assert open_app("start/new").page.h1.text == "Your first capture"
    assert (store.settings()["start"], next_lesson(store)) == ("rules", "safe-tables")
    open_app("settings").fill("change", start="nonsense")
    assert store.settings()["start"] == "rules"
    open_app("settings").fill("change", start="new")
    assert (store.settings()["start"], next_lesson(store)) == ("new", FIRST_LESSON)


def test_a_link_opens_its_page_and_whoever_has_played_is_not_asked(open_app):
    assert open_app("learn/the-deal").page.h1.text == "The deal"
    assert is_asked(open_app(""))
    open_app("play")
    assert not is_asked(open_app(""))


def test_whoever_finished_without_the_opening_lesson_is_not_sent_back(open_app, store):
    for lesson in course()[1:]:
        store.finish_lesson(lesson.id, 3)
    units = CourseMap(store, []).units
    assert (next_lesson(store), is_asked(open_app(""))) == (None, False)
    assert all(unit.finished == len(unit.stops) for unit in units)


def test_the_steps_that_repeat_the_opening_lesson_are_passed_over_after_it(open_app):
    assert "Like takes like" in open_app("learn/capturing").text
    you = open_app("start/new")
    for cards in "5d 5d", "6d 6d", "7d 7d":
        you.tap(cards)
        you.click("Continue")
    assert "When nothing fits" in open_app("learn/capturing").text
    assert "Add up the table first" in open_app("learn/the-scopa").text
