"""Every page of puzzles keeps the learner's place over a reload, which is a new tab at the same route."""

import pytest

from scopa_learn.classroom.tasks.task import Task
from scopa_learn.exercises.bookmark import Bookmark
from scopa_learn.puzzles.library import offered, volume
from scopa_learn.puzzles.trainer.solving import SolvingPlace
from scopa_learn.store.attempts import LIBRARY, AttemptRecord, pack_topic
from scopa_learn.tries import TryOutcome
from tests.classroom.tasks.homework import PACK, give
from tests.puzzles.solving import on_show, solve, wrong_move

WRONG, HELP, RIGHT = TryOutcome.WRONG, TryOutcome.HELP, TryOutcome.RIGHT


def board(you):
    return you.page.select_one(".sl-puzzle")


def figures(you):
    return " ".join(you.page.select_one(".sl-solving-head p").text.split())


def outcomes(store, topic=LIBRARY):
    return [each.outcome for each in store.attempts.first_goes(topic)]


def reloaded(you, reopen):
    again = reopen()
    assert board(again) == board(you)
    return again


def slip_and_solve(reopen):
    """Go wrong, take a hint and solve the puzzle, with a reload after each."""
    you = reopen()
    puzzle = you.screen.shell.page.board.puzzle
    you.play(wrong_move(puzzle))
    shown, you = figures(you), reloaded(you, reopen)
    assert figures(you) == shown
    you.click("Try again", "Hint")
    you = reloaded(you, reopen)
    solve(you, puzzle)
    assert you.status.startswith("Solved in the end!")
    return reloaded(you, reopen)


@pytest.mark.parametrize("route", ["puzzles/rated", "puzzles/daily", "puzzles/theme/sweep", "puzzle/{id}"])
def test_a_puzzle_of_the_library(open_app, store, route):
    route = route.format(id=on_show(open_app("puzzles/rated")).id)
    slip_and_solve(lambda: open_app(route))
    assert outcomes(store) == [WRONG, HELP, RIGHT]
    assert len(store.attempts.ratings()) == ("rated" in route or route.startswith("puzzle/"))


def test_a_puzzle_of_a_pack(open_app, store):
    store.packs.add("Mine", PACK)
    slip_and_solve(lambda: open_app("packs/1/1"))
    assert outcomes(store, pack_topic(1)) == [WRONG, HELP, RIGHT]


def test_a_puzzle_of_a_task(school):
    task, anna = give(school, Task.puzzles("", 2)), school.join("Anna")
    you = slip_and_solve(lambda: school.pupil(anna, f"class/task/{task.id}"))
    assert outcomes(school.store.of(anna.id), task.topic) == [WRONG, HELP, RIGHT]
    you.click("Next puzzle")
    assert "2 of 2" in you.text


def test_the_list_goes_on_without_the_puzzle_that_was_in_hand(open_app, store):
    store.attempts.add(LIBRARY, *(AttemptRecord(each.id, HELP) for each in offered()[:2]))
    you = open_app("puzzles/missed")
    first = on_show(you)
    you.click("Solution")
    you = reloaded(you, lambda: open_app("puzzles/missed"))
    you.click("Next puzzle")
    assert on_show(you) is not first
    you.click("Solution", "Next puzzle")
    assert "That was the last." in you.text


def test_the_tally_outlives_a_reload_between_puzzles_but_not_a_visit_elsewhere(open_app):
    you = open_app("puzzles/theme/sweep")
    solve(you, on_show(you))
    you.click("Next puzzle")
    you = open_app("puzzles/theme/sweep")
    you.click("Solution")
    assert figures(you) == "No slips 1 of 2"
    you.go("puzzles")
    assert figures(open_app("puzzles/theme/sweep")) == ""


def test_a_reload_does_not_save_a_streak(open_app, store):
    you = open_app("puzzles/streak")
    solve(you, on_show(you))
    you = reloaded(you, lambda: open_app("puzzles/streak"))
    you.click("Next puzzle")
    you.play(wrong_move(on_show(you)))
    again = open_app("puzzles/streak")
    assert (again.status, "In a row 0 Record 1" in again.text) == (you.status, True)
    assert outcomes(store) == [RIGHT, WRONG]


def test_a_bookmarked_puzzle_from_an_earlier_streak_does_not_count_in_this_one(open_app, store):
    stale = volume("first")[300]
    Bookmark(store, "streak").move(SolvingPlace(stale.id), [])
    you = open_app("puzzles/streak")
    solve(you, stale)
    assert "In a row 0" in you.text


def test_leaving_the_page_gives_up_the_place(open_app):
    you = open_app("puzzles/rated")
    puzzle = on_show(you)
    solve(you, puzzle)
    you.go("puzzles")
    assert on_show(open_app("puzzles/rated")) is not puzzle


def test_actions_that_no_longer_fit_start_the_puzzle_afresh(open_app, store):
    you = open_app("puzzles/rated")
    Bookmark(store, "rated").move(SolvingPlace(on_show(you).id), ["hint", "retry"])
    reloaded(you, lambda: open_app("puzzles/rated"))
