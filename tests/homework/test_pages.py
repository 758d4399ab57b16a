"""A pupil's pages, from the link to the hand-in."""

from base64 import b64decode
from datetime import UTC, date, datetime

import pytest

from scopa_learn.course import spaced_repetition
from scopa_learn.homework.hand_in import find_hand_ins
from scopa_learn.homework.link import Homework, write_link
from scopa_learn.store.assignments import Assignment, TaskKind
from tests.homework.at_home import KEY, TWO_PUZZLES, follow, handed_in, pack_route, sign

ROUTE, SWEEP = pack_route(), ["7d:2s+5b", "done"]


def test_it_is_found_again_from_the_home_page_as_it_was_left(open_app):
    you = open_app(ROUTE)
    assert "2 puzzles to solve" in you.text
    follow(you, "Start")
    you.tap("7d 2s 5b")
    you.click("Continue")
    you.tap("2c 2s")
    you = open_app("")
    follow(you, "1 of 2 done")
    follow(you, "Continue")
    assert "2 of 2" in you.text
    assert "Try again" in you.buttons


@pytest.mark.parametrize(
    ("day", "said"),
    [(2, "Was due 2 Mar 2026"), (3, "Due today"), (4, "Due tomorrow"), (9, "Due 9 Mar 2026")],
)
def test_the_due_date_is_that_of_the_latest_link(open_app, monkeypatch, day, said):
    monkeypatch.setattr(spaced_repetition, "wall_clock", lambda: datetime(2026, 3, 3, 12, tzinfo=UTC))
    you = open_app(ROUTE)
    you.deliver(you.message(route=pack_route(due=date(2026, 3, day)), zone=0))
    assert said in you.text
    you.go("")
    assert [said in tile.get_text() for tile in you.page.select(".sl-homework-tile")] == [True]


def test_part_is_handed_in_and_later_the_rest(open_app):
    you = open_app(f"{ROUTE}/hand-in")
    assert "nothing to hand in" in you.text
    you.go(f"{ROUTE}/work")
    you.tap("7d 2s 5b")
    you.go(f"{ROUTE}/hand-in")
    sign(you, " ")
    assert "Type a name first." in you.text
    sign(you, "<b>Anna</b>")
    first = handed_in(you)
    assert (first.key, first.name, first.goes) == (KEY, "<b>Anna</b>", {"1": SWEEP})
    you.go(f"{ROUTE}/hand-in")
    assert handed_in(you) == first

    you.go(f"{ROUTE}/work")
    you.click("Solution", "Replay", "Continue")
    assert you.page.select_one("[name=long-name]")["value"] == first.name
    sign(you, first.name)
    assert handed_in(you).goes == {"1": SWEEP, "2": ["solution", "done"]}
    you.go("")
    assert not you.page.select(".sl-homework-tile")
    follow(you, "All homework")
    assert "Hand-in made" in you.text


def test_the_file_and_the_link_hold_the_same_answers_and_the_link_no_name(open_app):
    you = open_app(f"{ROUTE}/work")
    you.tap("7d 2s 5b")
    you.go(f"{ROUTE}/hand-in")
    sign(you, "Niccolò")
    whole, file = handed_in(you), you.page.select_one("[download]")
    assert file["download"] == "scopa-niccolo-mine.txt"
    assert find_hand_ins(b64decode(file["href"].partition(",")[2]).decode()) == [whole]
    follow(you, "Copy it as a link")
    assert handed_in(you) == whole.nameless


def test_a_brother_who_changes_profile_comes_back_to_a_go_of_his_own(open_app):
    you = open_app(f"{ROUTE}/work")
    you.tap("7d 2s 5b")
    you.go(f"{ROUTE}/hand-in")
    sign(you, "Anna")
    you.go(f"{ROUTE}/hand-in")
    you.click("Change the name")
    sign(you, "Luca")
    assert "under another name" in you.text
    follow(you, "Someone else?")
    sign(you, "Luca")
    assert "This is the work of Luca." in you.text
    follow(you, "Start")
    assert "1 of 2" in you.text


def test_a_second_tab_does_not_undo_a_slip(open_app):
    first, second = open_app(f"{ROUTE}/work"), open_app(f"{ROUTE}/work")
    first.tap("2c 2s")
    second.tap("7d 2s 5b")
    second.click("Try again")
    second.tap("7d 2s 5b")
    first.go(f"{ROUTE}/hand-in")
    sign(first, "Anna")
    assert handed_in(first).goes == {"1": ["2c:2s", "retry", *SWEEP]}


def test_removing_it_takes_the_answers_too(open_app):
    you = open_app(f"{ROUTE}/work")
    you.tap("7d 2s 5b")
    you.go(ROUTE)
    you.click("Remove from this device", "Remove")
    assert "There is none here." in you.text


def test_a_puzzle_that_cannot_be_proved_is_not_set(open_app):
    you = open_app(pack_route(TWO_PUZZLES.replace("7d 2c", "8d 2c")) + "/work")
    assert "This one cannot be opened." in you.text
    you.click("Skip this one")
    assert you.cards(".sl-hand *").split().count("6d") == 1


def lesson_route(lesson_id):
    return "homework/" + write_link(Homework(KEY, Assignment(TaskKind.LESSON, lesson_id, 0, 1, "Sevens")))


@pytest.mark.parametrize(
    ("route", "said", "looks_for_update"),
    [
        (ROUTE[:-9], "The end of this link is missing.", False),
        (ROUTE[:30] + ROUTE[30:][::-1], "changed on its way", False),
        (ROUTE.replace("/1", "/2"), "newer version", True),
        (lesson_route("own-new"), "does not have the lesson “Sevens”", True),
    ],
    ids=["cut", "damaged", "newer", "unpublished"],
)
def test_a_link_that_cannot_be_opened_says_why_and_is_not_kept(open_app, route, said, looks_for_update):
    you = open_app(route)
    assert said in you.text
    assert bool(you.page.select("[data-unknown]")) == looks_for_update
    you.go("homework")
    assert "There is none here." in you.text


def test_a_name_that_is_half_typed_outlives_a_reload(open_app):
    open_app(f"{ROUTE}/work").tap("7d 2s 5b")
    open_app(f"{ROUTE}/hand-in").fill("input", **{"long-name": "Nicc"})
    you = open_app(f"{ROUTE}/hand-in")
    assert you.page.select_one("[name=long-name]")["value"] == "Nicc"
    sign(you, "Niccolò")
    assert handed_in(open_app(f"{ROUTE}/hand-in")).name == "Niccolò"


def test_answers_outlast_any_number_of_later_tasks(open_app):
    you = open_app(f"{ROUTE}/work")
    you.tap("7d 2s 5b")
    for number in range(22):
        you.go(pack_route(key=f"{number:020x}"))
    you.go(f"{ROUTE}/hand-in")
    sign(you, "Anna")
    assert handed_in(you).goes == {"1": SWEEP}


def test_an_answer_that_no_longer_fits_is_not_dropped_silently(open_app):
    open_app(f"{ROUTE}/work").tap("2c 2s")
    you = open_app(pack_route(TWO_PUZZLES.replace("7d 2c", "7d 2b")) + "/work")
    assert "has changed since you answered it" in you.text
