"""The notebooks that introduce puzzles."""

from functools import cache

import pytest

from scopa_learn import Move
from scopa_learn.course.lessons.lesson import introduction
from scopa_learn.course.lessons.runner import run_to
from scopa_learn.exercises import board
from scopa_learn.puzzles import library
from scripts import translate
from tests.course.possible import faults, is_whole
from tests.visitor import Visitor

PLACES = {part.id: (lesson, place) for lesson in introduction() for place, part in enumerate(lesson.parts)}

# The lines that each explanation speaks of: those that reach the goal, then those that it warns against.
LINES = {
    "add-it-up": ("9b:2c+3s+4b", "4c:4b | 6s:2c+4b"),
    "hidden-in-a-sum": ("9c:2s+7d", "9c:4b+5c"),
    "over-ten": ("8b", "2s | 3c"),
    "take-less": ("2c:2b", "9b:4c+5s | 10s:4c+6d"),
    "hands-off": ("7s", "9b:9s | 10c:10d"),
    "all-gone": ("2s", "1c | 3b"),
    "there-and-back": ("7d 6s 9s:2c+7d", "9s 6s 7d"),
    "keep-the-twin": ("6d 5b 5s:5b", "5s 5b:5s 6d"),
    "build-a-sum": ("1s 3s 4c:1s+3s", "4c 3s 1s"),
    "sit-tight": ("9b 6b 2b", "2b 6b:2b+4s 9b"),
    "now-or-never": ("7d 5b 10s:3s+7d", "9s 2b 7d 5b:2b+3s 10s | 10s 2b 7d 5b:2b+3s 9s"),
    "the-decoy": ("7b 5c 7d:7b | 7b 7s:7b 7d 5c 5d:5c", "7d 7s:7d"),
    "last-word": ("7s 8c 8s:8c", "8s 8c:8s 7s"),
    "four-all": ("7s 6d 10d:3c+7s", "10d 6d 7s"),
    "twenty": ("4d 1b 10b:4d+6b | 4d 7c 10b:4d+6b", "10b 1b 4d 7c:1b+6b"),
    "every-coin": ("7d 3c 3b:3c 3d | 7d 3d 3b:3d 3c", "3b 3d:3b"),
    "third-seven": ("7c 3d 10s:3d+7c | 7c 10d 10s:10d 3d", "10s 10d:10s"),
    "two-races": ("5d 9s 9c:9s 4d | 5d 4d 9c:4d+5d 9s", "9c 9s:9c 5d 4d"),
    "five-is-coming": ("1c 5s 9b:1c+3b+5s", "7c | 9b"),
    "the-fork": ("6c 1b 7s:1b+6c | 6c 4d 10b:4d+6c", "7s | 10b"),
    "must-capture": ("2c 6b:2c+4b 8s:8c", "8s:8c"),
    "clear-the-way": ("5c 8c:3c+5c 4c:4d", "4c:4d"),
    "after-you": ("6s 1d 1b:1d 2b 2d:2b", "1b 1d:1b | 2d 2b:2d"),
    "no-thanks": ("3d 5b 8s:3d+5b 8b 7c:7s | 3d 8b 8s:8b 5b 7c:7s", "7c:7s 5b 3d 8b:3d+5b 8s"),
    "assist": ("8b:8c 1b 7d:1b+6b", "6d:6b"),
    "one-two": ("1d 7c:1d+6b 8d:8s", "5c"),
    "safe-hands": ("7d 5d 7s:7d", "9b:9c 1b:1s 7s 7b:7s 7d 5d"),
    "the-anchor": ("7s", "6d:6b"),
    "wherever-it-is": ("7d", "1d"),
    "lightning-rod": ("4s", "10s"),
}


@pytest.fixture(autouse=True)
def _no_dwelling(monkeypatch):
    monkeypatch.setattr(board, "HOLD_SECONDS", 0)


@cache
def puzzle(name):
    return run_to(*PLACES[name]).puzzle


def test_there_are_thirty_and_none_is_in_the_library():
    puzzles = list(map(puzzle, PLACES))
    assert (
        len({each.title for each in puzzles if each.explanation}) == len({each.id for each in puzzles}) == 30
    )
    assert not {each.id for each in puzzles} & {each.id for each in library()}


@pytest.mark.parametrize("name", PLACES)
def test_the_position_could_come_up_and_the_explanation_s_lines_can_be_played(name):
    start = puzzle(name)
    assert (is_whole(start.view), list(faults(start.view))) == (True, [])
    for lines, is_right in zip(LINES[name], (True, False), strict=True):
        for line in map(str.split, lines.split("|")):
            assert (start.answers == (Move.of(line[0]),)) == is_right
            round_ = start.round
            for move in line:
                round_ = round_.play(move)


@pytest.mark.parametrize("lesson", introduction(), ids=lambda lesson: lesson.id)
def test_each_notebook_is_solved_in_the_app(open_app, lesson):
    you = open_app("puzzles/introduction")
    assert you.page.select(f'a[href="#learn/{lesson.id}"]')
    you.go(f"learn/{lesson.id}")
    for solved in (puzzle(part.id) for part in lesson.parts):
        assert solved.explanation not in you.text
        for move in solved.solution:
            if move.card in solved.view.hand:
                you.play(move)
        assert solved.explanation in you.text
        you.click("Continue")
    assert you.page.select_one(".sl-stars")["aria-label"] == "3 stars of 3"
    later = introduction()[introduction().index(lesson) + 1 :]
    onwards = f"#learn/{later[0].id}" if later else "#puzzles/rated"
    assert [link["href"] for link in you.page.select(".sl-recap .sl-buttons a")] == [onwards, "#puzzles"]
    assert translate.problems(str(lesson.path)) == []


def test_in_a_notebook_a_wrong_move_is_a_slip_and_can_be_put_right():
    step = run_to(*PLACES["over-ten"])
    you = Visitor(step.widget)
    you.play(Move.of("2s"))
    assert (you.tone, step.done, step.slips) == ("error", False, 1)
    you.click("Try again")
    you.play(Move.of("8b"))
    assert (step.done, step.slips, "Continue" in you.buttons) == (True, 1, False)


def test_the_explanation_follows_the_language(open_app):
    you = open_app("learn/first-puzzles")
    you.click("Solution")
    you.screen.shell.switch_language("it")
    you.screen.redraw()
    assert "Il tavolo vale 9" in you.text


def test_the_header_marks_puzzles_and_not_the_course(open_app):
    you = open_app("learn/first-puzzles")
    assert [link["href"] for link in you.page.select('nav [aria-current="page"]')] == ["#puzzles"]
