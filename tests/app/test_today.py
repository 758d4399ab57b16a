from datetime import UTC, datetime, timedelta

import pytest

from scopa_learn import Rules
from scopa_learn.app.home import plan
from scopa_learn.classroom.tasks.task import Task, assign
from scopa_learn.coach.reasons.ideas import Idea
from scopa_learn.course import spaced_repetition
from scopa_learn.course.drills.catalogue import DRILLS
from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.lessons.map import LAST_LESSON
from scopa_learn.course.spaced_repetition import ReviewSchedule
from scopa_learn.play.progress.track_record import TrackRecord
from tests.course.drills.pupil import answer_rightly
from tests.puzzles.solving import on_show, solve
from tests.store.test_attempts import finish_step
from tests.variants import position


def parts(you):
    """Each part's title, and whether it is ticked."""
    you.go("")
    return {part.b.text: "sl-done" in part["class"] for part in you.page.select(".sl-today li")}


def lead_on(you):
    link = you.page.select_one("main a.sl-primary")
    you.go(link["href"][1:])
    return link.text


def miss(store, count):
    yesterday = ReviewSchedule(store, lambda: datetime.now(UTC) - timedelta(days=1))
    items = list(dict.fromkeys(DRILLS["captures"].generate(1, seed) for seed in range(2 * count)))
    for item in items[:count]:
        yesterday.note(item, slipped=True)


def review(you):
    item, step = you.screen.shell.page.exercise[:2]
    answer_rightly(you, item, step)
    you.click("Continue")


def finish(store, lesson):
    for part in lesson.parts:
        finish_step(store, lesson.id, part.id)
    store.save_setting(LAST_LESSON, lesson.id)


def set_clock(monkeypatch, time):
    monkeypatch.setattr(spaced_repetition, "wall_clock", lambda: time)


def test_one_button_leads_through_a_session_that_neither_grows_nor_nags(open_app, store, monkeypatch):
    miss(store, 7)
    store.games.start(position(Rules(), hands=["7d", "2c"], table="7c 9b"), opponent="random", practice=True)
    you, lesson = open_app(""), course()[0]
    planned = parts(you)
    assert list(planned.values()) == [False] * 4
    assert lead_on(you) == "Start"
    review(you)
    you = open_app("")
    assert ("1 of 5" in you.text, lead_on(you)) == (True, "Continue")
    for _exercise in range(4):
        review(you)
    assert lead_on(you) == f"Next up: {lesson.title}"
    finish(store, lesson)
    you.screen.shell.page.go_to(len(lesson.parts))
    you.screen.redraw()
    assert lead_on(you) == "Next up: Three puzzles"
    for _puzzle in range(3):
        assert on_show(you).rating < 800
        solve(you, on_show(you))
        you = open_app("today/puzzles")
        you.click("Next puzzle")
    assert lead_on(you) == "Next up: Play a round"
    assert parts(open_app("")) == dict(zip(planned, [True, True, True, False], strict=True))
    you.tap("7d 7d")
    assert lead_on(open_app(you.screen.shell.route)) == "Finish for today"
    assert (parts(you), you.page.h1.text) == (dict.fromkeys(planned, True), "Done for today")
    assert "Finish for today" not in open_app("play").text
    set_clock(monkeypatch, datetime.now(UTC) + timedelta(days=1))
    tomorrow = parts(you)
    assert not any(tomorrow.values())
    assert f"Lesson: {course()[1].title}" in tomorrow


def test_a_part_that_is_passed_over_is_not_ticked(open_app, store):
    miss(store, 1)
    you = open_app("today")
    you.click("Skip this one")
    assert lead_on(you).startswith("Next up")
    assert parts(you)["1 exercise to review"] is False


def test_a_lesson_finished_before_the_first_look_is_the_days_lesson(open_app, store):
    finish(store, course()[1])
    assert parts(open_app(""))[f"Lesson: {course()[1].title}"] is True


@pytest.mark.parametrize(("zone", "is_new_day"), [(0, False), (120, True), (-300, False)])
def test_the_day_is_the_devices(open_app, store, monkeypatch, zone, is_new_day):
    store.finish_lesson(course()[0].id, 1)
    you = open_app("settings")
    set_clock(monkeypatch, datetime(2026, 3, 14, 21, 30, tzinfo=UTC))
    you.deliver(you.message(route="", zone=zone))
    store.finish_lesson(course()[1].id, 1)
    set_clock(monkeypatch, datetime(2026, 3, 14, 22, 30, tzinfo=UTC))
    assert f"Lesson: {course()[1 + is_new_day].title}" in parts(you)


@pytest.mark.parametrize("weakest", [None, Idea.SEVENS])
def test_a_weakness_is_named_only_when_it_is_known(open_app, store, monkeypatch, weakest):
    monkeypatch.setattr(TrackRecord, "weakest", weakest)
    for lesson in course():
        store.finish_lesson(lesson.id, 1)
    you = open_app("")
    assert (len(parts(you)), "lost most" in you.text) == (2, bool(weakest))
    you.go("today")
    assert "primiera" in on_show(you).themes if weakest else you.page.h1.text == "Rated puzzles"


@pytest.mark.parametrize("stored", ["", "[]", '{"made": 1}'])
def test_a_plan_that_cannot_be_read_is_drawn_up_again(open_app, store, stored):
    store.finish_lesson(course()[0].id, 1)
    store.save_setting(plan.SETTING, stored)
    assert len(parts(open_app(""))) == 3


def test_a_pupils_tasks_come_first(school, store, tmp_path):
    anna = school.pupil("Anna", "learn")
    assert anna.page.select_one(".sl-today .sl-primary")["href"] == "#today"
    assign(store, school.group.id, Task.lesson("capturing"), tmp_path)
    anna.go("learn")
    assert [link["href"] for link in anna.page.select(".sl-today .sl-primary")] == ["#class"]
