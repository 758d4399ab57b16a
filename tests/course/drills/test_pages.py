"""Drills and reviews as a learner meets them, on a clock that the test moves."""

import subprocess
import sys
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from scopa_learn.course import spaced_repetition
from scopa_learn.course.drills import drill as searching
from scopa_learn.course.drills import sessions
from scopa_learn.course.drills.catalogue import DRILLS
from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.lessons.runner import run_to
from scopa_learn.course.spaced_repetition import ReviewSchedule
from scopa_learn.exercises.bookmark import DRAFT_KIND
from scopa_learn.store import StoreError
from scopa_learn.store.memory import Item, Memory
from tests.course.drills.pupil import answer_rightly, answer_wrongly


class Clock:
    now = datetime(2026, 3, 14, 18, 30, tzinfo=UTC)

    def __call__(self):
        return self.now

    def wait(self, **time):
        self.now += timedelta(**time)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(spaced_repetition, "wall_clock", clock)
    monkeypatch.setattr(sessions, "Random", lambda: Random(1))
    return clock


def exercise(you):
    return you.screen.shell.page.exercise


def do(you, *rightly):
    for right in rightly:
        item, step = exercise(you)[:2]
        if not right:
            answer_wrongly(you, item, step)
        answer_rightly(you, item, step)
        you.click("Continue")
    return item


def level(you):
    return you.page.select_one(".sl-drill-levels [aria-pressed=true]").text


def test_each_drill_is_listed_and_links_to_its_lesson(open_app):
    you = open_app("drills")
    assert [tile["href"] for tile in you.page.select(".sl-tile")] == [f"#drills/{name}" for name in DRILLS]
    for drill in DRILLS.values():
        you.go(f"drills/{drill.id}")
        assert you.page.select_one(".sl-tally a")["href"] == f"#learn/{drill.lesson}"
    you.go("drills/juggling")
    assert "There is no such page" in you.text


def test_the_level_follows_the_learner_and_is_kept(open_app):
    you = open_app("drills/cards")
    do(you, True, True, True)
    assert (level(you), you.page.select_one(".sl-streak b").text) == ("1", "3")
    do(you, True)
    assert level(you) == level(open_app("drills/cards")) == "2"
    do(you, False, False)
    assert (level(you), you.page.select_one(".sl-streak b").text) == ("1", "0")
    assert "4 of 6 right first time." in you.text
    you.click("Level 4")
    assert "Level 4 of 4" in open_app("drills").text


def test_a_miss_comes_back_in_its_drill_when_due(open_app, clock):
    you = open_app("drills/primiera")
    missed = do(you, False)
    assert exercise(you).item != missed
    clock.wait(minutes=2)
    do(you, True, True, True)
    assert exercise(you).item == missed
    assert "You missed this one before." in you.text


def test_a_review_ends_and_the_gaps_grow(open_app, store, clock):
    missed, gaps = do(open_app("drills/cards"), False), []
    for _review in range(4):
        assert "Nothing to review now" in open_app("drills/review").text
        ((due, _item),) = store.memory.timetable()
        gaps.append(due - clock.now)
        clock.now = due
        assert "1 exercise to review" in open_app("drills").text
        you = open_app("drills/review")
        assert do(you, True) == missed
        assert "That is all for now" in you.text
    assert gaps == sorted(set(gaps))
    assert gaps[-1] > timedelta(days=1)


def test_walking_away_from_a_wrong_answer_counts_once(open_app, store):
    you = open_app("drills/cards")
    item, step = exercise(you)[:2]
    answer_wrongly(you, item, step)
    you.go("drills")
    do(you := open_app("drills/primiera"), True)
    you.go("drills")
    assert [stored for _due, stored in store.memory.timetable()] == [item]


@pytest.mark.parametrize("finishes", [True, False])
def test_a_lessons_step_comes_back_with_its_prose(open_app, store, clock, finishes):
    lesson = next(lesson for lesson in course() if lesson.id == "capturing")
    place = [part.id for part in lesson.parts].index("match")
    you = open_app("learn/capturing")
    you.click(f"Step {place + 1}")
    prose, step = you.page.select_one(".sl-prose").text, run_to(lesson, place)
    you.click(*["Hint"] * (len(step.hints) + 1))
    if finishes:
        you.play(step.solutions[0])
    clock.wait(minutes=1)
    you = open_app("learn")  # the first tab is closed, and never says goodbye
    assert "1 exercise to review" in you.text
    you.go("drills/review")
    assert you.page.select_one(".sl-prose").text == prose
    you.play(step.solutions[0])
    assert ReviewSchedule(store).due() == []


def test_what_this_version_cannot_show_is_passed_over_and_kept(open_app, store, clock):
    items = [
        Item("lesson-step", "capturing", "removed"),
        Item("lesson-step", "removed", "match"),
        Item("from-the-future", "", ""),
        Item("name-card", "scopa | hands 7x", "7d"),
    ]
    for item in items:
        ReviewSchedule(store).note(item, slipped=True)
    clock.wait(days=1)
    assert "Nothing to review now" in open_app("drills").text
    assert "Nothing to review now" in open_app("drills/review").text
    assert set(ReviewSchedule(store).due()) == set(items)


def test_an_early_right_answer_changes_nothing_and_a_clock_put_back_does_no_harm(store, clock):
    item, memory = Item("lesson-step", "capturing", "match"), ReviewSchedule(store, clock)
    memory.note(item, slipped=True)
    before = store.memory.schedule(item)
    memory.note(item, slipped=False)
    assert store.memory.schedule(item) == before
    clock.wait(days=-400)
    memory.note(item, slipped=True)
    assert store.memory.schedule(item).due == clock.now + timedelta(minutes=1)
    assert ReviewSchedule(store.of(store.profiles.add("Other").id), lambda: before.due).due() == []


def test_a_reload_keeps_the_tally_and_the_run_towards_the_next_level_for_an_hour(open_app, clock):
    you = open_app("drills/cards")
    do(you, True, True, True)
    again = open_app("drills/cards")
    assert again.text == you.text
    do(again, True)
    assert (level(again), "4 of 4 right first time." in again.text) == ("2", True)
    clock.wait(minutes=61)
    assert "right first time" not in open_app("drills/cards").text


@pytest.mark.parametrize(
    "changes",
    [
        {"item": ["from-the-future", "", ""]},
        {"item": ["name-card", "damaged", ""]},
        {"item": 1},
        {"time": None},
    ],
)
@pytest.mark.parametrize("route", ["drills/cards", "drills/review"])
def test_a_bookmark_that_cannot_be_read_is_passed_over(open_app, store, clock, route, changes):
    do(open_app("drills/cards"), False)
    clock.wait(minutes=2)
    open_app(route)
    place, actions = store.drafts.load(DRAFT_KIND, list, route)
    store.drafts.keep(DRAFT_KIND, [place | changes, actions], route)
    assert open_app(route).page.select(".sl-exercise")


def test_a_drill_carries_on_when_saving_fails(open_app, monkeypatch):
    def refuse(*_arguments):
        raise StoreError("The disk is full.")

    monkeypatch.setattr(Memory, "save", refuse)
    you = open_app("drills/cards")
    item, step = exercise(you)[:2]
    answer_wrongly(you, item, step)
    answer_rightly(you, item, step)
    assert you.page.select_one("[role=alert]").text == "This answer was not saved. The disk is full."
    you.click("Continue")
    assert exercise(you).item != item


def test_drills_load_no_numerical_library():
    code = "import sys, scopa_learn.course.drills.sessions; assert not {'numpy', 'torch'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("name", DRILLS)
def test_a_slip_is_saved_before_the_right_answer_and_only_once(open_app, store, clock, name):
    you = open_app(f"drills/{name}")
    item, step = exercise(you)[:2]
    answer_wrongly(you, item, step)
    saved = store.memory.schedule(item)
    assert saved.due == clock.now + timedelta(minutes=1)
    clock.wait(minutes=5)
    answer_rightly(you, item, step)
    assert store.memory.schedule(item) == saved


@pytest.mark.parametrize("name", DRILLS)
def test_drills_and_their_review_show_the_chosen_faces_unless_they_teach_faces(open_app, store, clock, name):
    def check(you):
        faces = {use["href"] for use in you.page.select(".sl-exercise use")} - {"#sl-back"}
        assert {face.endswith("-french") for face in faces} == {name != "cards"}
        assert ("♦ coins" in you.text) == (name != "cards")

    store.save_setting("look", "french")
    you = open_app(f"drills/{name}")
    check(you)
    answer_wrongly(you, *exercise(you)[:2])
    check(you)
    clock.wait(minutes=1)
    check(open_app("drills/review"))


def test_the_next_exercise_is_found_before_it_is_asked_for(open_app, monkeypatch):
    you = open_app("drills/captures")
    first = exercise(you)
    answer_rightly(you, *first[:2])
    deal, seen = searching.positions, []
    monkeypatch.setattr(
        searching, "positions", lambda chance: seen.append(exercise(you).item) or deal(chance)
    )
    you.click("Continue")
    assert set(seen) == {exercise(you).item} != {first.item}
