"""A question follows a switch of language, on the pupil's screen and the teacher's, at every stage."""

import pytest

from scopa_learn.puzzles.library import volume
from tests.classroom.questions.test_questions import ask, code
from tests.italian import english_in, wording

SOURCES = {
    "typed cards": code,
    "lesson": lambda: "lesson/the-scopa/safe-discard",
    "puzzle": lambda: f"puzzle/{volume('first')[300].id}",
}


def switch_and_back(you):
    english = you.page.main
    you.click("Italiano")
    assert english_in(wording(you.page.select_one(".sl-asking"))) == []
    you.click("English")
    assert you.page.main == english


@pytest.mark.parametrize("kind", SOURCES)
def test_what_was_said_in_english_is_shown_in_italian(school, kind):
    teacher, anna = ask(school, SOURCES[kind]()), school.pupil("Anna")
    board = teacher.screen.shell.page.page.board
    switch_and_back(anna)
    anna.play(next(move for move in board.table.view.legal_moves() if move not in board.answers()[:1]))
    switch_and_back(anna)
    teacher.click("Reveal the answer")
    anna.tick()
    switch_and_back(anna)
    switch_and_back(teacher)


@pytest.mark.parametrize("kind", SOURCES)
def test_what_was_said_in_italian_is_shown_in_english(school, kind):
    teacher, pupil = ask(school, SOURCES[kind]()), school.join("Anna")
    anna = school.pupil(pupil)
    anna.play(teacher.screen.shell.page.page.board.table.view.legal_moves()[0])
    teacher.click("Reveal the answer")
    anna.tick()
    english = anna.page.select_one(".sl-asking")
    anna.click("Italiano")
    reloaded = school.pupil(pupil)
    reloaded.click("English")
    assert reloaded.page.select_one(".sl-asking") == english
