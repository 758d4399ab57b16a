import json

import pytest

from scopa_learn import Move
from scopa_learn.course import Pick, Question, Scenario, sweeps, takes
from scopa_learn.course.lessons.lesson import read_lesson
from scopa_learn.course.lessons.player import LessonPlayer
from scopa_learn.course.steps.step import LessonError
from scopa_learn.exercises.bookmark import DRAFT_KIND
from scopa_learn.store.attempts import lesson_topic
from scopa_learn.widgets.screen import Screen
from tests.visitor import Visitor

IMPORTS = ("code", "imports", "from scopa_learn.course import *\nbest = '7d'")
PICK = ("code", "pick", "Pick(cards='7d 2c', answer=best, ask='Find it.')")
ASK = ("code", "ask", "Question(cards='2c', answer=2, wrong={3: 'No.'}, ask='Worth?')")


@pytest.fixture
def write(tmp_path):
    def write(*cells, encoding="utf-8"):
        about = {"id": "mine", "title": "Però", "summary": "", "minutes": 1, "cover": "7d"}
        entries = [{"cell_type": kind, "id": name, "source": source} for kind, name, source in cells]
        path = tmp_path / "mine.ipynb"
        path.write_text(
            json.dumps({"metadata": {"scopa_learn": about}, "cells": entries}, ensure_ascii=False), encoding
        )
        return path

    return write


def take(path, store):
    return Visitor(Screen(LessonPlayer(read_lesson(path), store, following=None)))


def test_a_notebook_is_played_a_step_at_a_time(write, store):
    you = take(
        write(IMPORTS, ("markdown", "a", "# Però\nOne **b** &lt;i>"), PICK, ASK, ("markdown", "z", "Recap")),
        store,
    )
    assert str(you.page.select_one(".sl-prose p")) == "<p>One <strong>b</strong> &lt;i&gt;</p>"
    assert (len(you.page("h1")), "Worth?" in you.text, you.buttons["Continue"].has_attr("data-click")) == (
        1,
        False,
        False,
    )
    you.tap("2c 7d")
    you.click("Continue", "2", "Continue")
    assert "Recap" in you.text
    assert you.page.select_one(".sl-stars")["aria-label"] == "3 stars of 3"
    assert store.progress("mine") == {"pick": 1, "ask": 0}


def test_progress_survives_a_reload_and_an_edit(write, store):
    take(write(IMPORTS, PICK, ASK), store).tap("7d")
    assert "Worth?" in take(write(IMPORTS, ("markdown", "new", "More words."), PICK, ASK), store).text


def test_a_reload_records_no_try_twice_and_forgives_no_slip(write, store):
    path = write(IMPORTS, PICK, ASK)
    take(path, store).click("Step 2", "3")
    you = take(path, store)
    assert (you.tone, you.status) == ("error", "No.")
    you.click("3", "2")
    assert store.progress("mine") == {"ask": 1}
    assert [record.outcome for record in store.attempts.first_goes(lesson_topic("mine"))] == [
        "wrong",
        "right",
    ]
    assert "Find it." in take(path, store).text


def test_a_lesson_that_is_done_again_keeps_its_place_too(write, store):
    path = write(IMPORTS, PICK, ASK)
    for _time in range(2):
        take(path, store).tap("7d")
        take(path, store).click("2")
    assert "Find it." in take(path, store).text


def test_answers_are_not_repeated_on_a_step_that_has_been_edited(write, store):
    take(write(IMPORTS, ASK), store).click("3")
    assert take(write(IMPORTS, (*ASK[:2], ASK[2].replace("3", "4"))), store).tone == "plain"


@pytest.mark.parametrize("actions", [["answer 9"], ["answer 0", "juggle"], [None], 3])
def test_a_step_begins_afresh_if_its_bookmark_does_not_fit(write, store, actions):
    path = write(IMPORTS, ASK)
    store.drafts.keep(DRAFT_KIND, [read_lesson(path).parts[0].version, actions], "learn/mine")
    take(path, store).click("2")
    assert store.progress("mine") == {"ask": 0}


def test_skipped_steps_earn_no_stars(write, store):
    you = take(write(IMPORTS, PICK, ASK), store)
    you.click("Step 2", "2", "Continue")
    assert you.page.select(".sl-stars") == []
    you.click("Do the steps you skipped")
    assert "Find it." in you.text


def test_the_recap_leads_back_to_the_steps_that_cost_a_star(write, store):
    you = take(write(IMPORTS, PICK, ASK), store)
    you.tap("2c 7d")
    you.click("Continue", "3", "2", "Continue", "Try for three stars")
    you.tap("7d")
    you.click("Continue", "2", "Continue")
    assert ("Well done!" in you.text, "Try for three stars" in you.buttons) == (True, False)


def test_only_the_step_in_sight_is_built_and_a_broken_one_can_be_skipped(write, store):
    you = take(
        write(IMPORTS, ("code", "bad", "two = 2\n1 / 0"), ("code", "ask", ASK[2].replace("=2", "=two"))),
        store,
    )
    assert "Cell bad failed: division by zero" in you.text
    you.click("Skip this step", "2")
    assert you.tone == "success"


def test_continue_pressed_twice_moves_one_step(write, store):
    show = "Show({'7d': 'Look'})"
    you = take(write(IMPORTS, ("code", "a", show), ("code", "b", show), PICK), store)
    you.deliver(you.click_on("Continue"), you.click_on("Continue"))
    assert store.progress("mine") == {"a": 0}


@pytest.mark.parametrize(
    ("slips", "stars"), [([0, 0, 0, 3], 3), ([0, 0, 1, 1], 2), ([0, 1, 1, 1], 1), ([0, 0, 0], 0)]
)
def test_stars(write, slips, stars):
    lesson = read_lesson(write(*(("code", name, "step") for name in "abcd")))
    assert lesson.stars(dict(zip("abcd", slips, strict=False))) == stars


def test_each_lesson_has_a_fresh_namespace_and_a_failing_cell_is_named(write, store):
    take(write(IMPORTS, PICK), store)
    assert "Cell pick failed: name 'Pick' is not defined" in take(write(PICK), store).text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_reading_runs_nothing_and_takes_any_unicode(write, encoding):
    assert read_lesson(write(("code", "a", "1 / 0"), encoding=encoding)).title == "Però"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "cannot be read"),
        ("[]", "cannot be read"),
        ('{"metadata": {}, "cells": []}', "lacks the entry 'scopa_learn'"),
    ],
)
def test_a_faulty_notebook_is_named(tmp_path, text, cause):
    (tmp_path / "bad.ipynb").write_text(text)
    with pytest.raises(LessonError, match=f"bad.ipynb {cause}"):
        read_lesson(tmp_path / "bad.ipynb")


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: Scenario(hand="5d", table="6s", goal=sweeps(), ask=""), "No legal move"),
        (
            lambda: Scenario(hand="5d", table="5s", goal=takes("5s"), ask="", wrong={"5d:5s": ""}),
            "listed as wrong",
        ),
        (lambda: Scenario(hand="5d 2c", table="5s", goal=sweeps(), ask="", last_card=True), "exactly one"),
        (lambda: Pick(cards="5d", answer="6d", ask=""), "among the cards"),
        (lambda: Question(cards="5d", answer=5, wrong={5: ""}, ask=""), "wrong choice"),
    ],
)
def test_a_step_that_cannot_be_solved_is_refused(build, cause):
    with pytest.raises(LessonError, match=cause):
        build()


def test_a_one_card_hand_is_not_the_last_card_unless_it_is_said_to_be():
    view = Scenario(hand="5d", table="5s", goal=sweeps(), ask="").view
    assert view.is_scopa(Move.of("5d:5s"))
