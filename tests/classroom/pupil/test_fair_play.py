"""No other page gives a pupil the help that a table, a question or a task withholds."""

from dataclasses import replace

import pytest

from scopa_learn import Rules
from scopa_learn.classroom.tasks.items import class_items
from scopa_learn.classroom.tasks.task import Task
from scopa_learn.game.records import Record
from scopa_learn.game.setup import Setup
from scopa_learn.pages.position_link import write_setup
from scopa_learn.puzzles.library import offered
from scopa_learn.store import StoreError
from scopa_learn.store.assignments import Assignment, Assignments, TaskKind
from scopa_learn.tries import TryOutcome
from tests.classroom.questions.test_questions import code
from tests.classroom.tasks.homework import PACK, give
from tests.classroom.tournament.test_tournament import play_out

HINTS_OFF, IN_A_TASK = "Hints are off at your table", "This position is in one of your tasks"
PACK_POSITION = code("7d 2c 9b", "2s 5b")


def seat(school, pupil, *, hints):
    school.store.tables.change_settings(school.group.id, hints=hints, rounds=1)
    return school.store.tables.open_all(school.group.id, [[pupil.id, None]])[0]


def assign(school, puzzle):
    task = Assignment(TaskKind.PUZZLES, "", 1, 1, "")
    return replace(task, id=school.store.assignments.add(school.group.id, task, f'["{puzzle.id}"]'))


def outcomes(school, pupil, task):
    return [each.outcome for each in school.store.of(pupil.id).attempts.first_goes(task.topic)]


def is_covered(visitor, heading):
    return heading in visitor.text and not visitor.page.select("main .sl-face")


@pytest.mark.parametrize("route", [f"analysis/{code()}", f"make/{code()}", "play", "packs/1/1"])
def test_the_coach_is_out_of_reach_until_a_table_with_hints_off_ends(school, route):
    pupil = school.join("Anna")
    school.store.of(pupil.id).packs.add("Mine", PACK)
    earlier = school.pupil(pupil, route)
    before = earlier.page.main
    assert before.select(".sl-face")
    table = seat(school, pupil, hints=False)
    earlier.tick()
    later = school.pupil(pupil, route)
    assert is_covered(earlier, HINTS_OFF)
    assert is_covered(later, HINTS_OFF)
    assert not any("data-card" in frame for frame in later.frames)
    assert later.page.main.a["href"] == f"#class/table/{table}"
    assert HINTS_OFF not in school.pupil("Bruno", route).text
    school.store.tables.close(school.group.id, table)
    earlier.tick()
    assert earlier.page.main == before


def test_a_hint_pressed_as_the_table_opens_is_not_given(school):
    pupil = school.join("Anna")
    anna = school.pupil(pupil, "play")
    before, click = anna.status, anna.click_on("Hint")
    table = seat(school, pupil, hints=False)
    anna.deliver(click)
    play_out(school.store, table)
    anna.tick()
    assert anna.status == before


def test_a_table_with_hints_on_closes_nothing(school):
    pupil = school.join("Anna")
    seat(school, pupil, hints=True)
    assert "Every move" in school.pupil(pupil, f"analysis/{code()}").text


def test_with_hints_off_a_played_match_can_be_reviewed_but_not_an_imported_one(school):
    pupil = school.join("Anna")
    play_out(school.store, seat(school, pupil, hints=False))
    match = play_out(school.store, seat(school, school.join("Bruno"), hints=False))
    (imported,) = school.store.of(pupil.id).archive.add([Record(match, "greedy")])
    seat(school, pupil, hints=False)
    assert HINTS_OFF not in school.pupil(pupil, "review/1/1").text
    assert is_covered(school.pupil(pupil, f"review/{imported.game_id}/1"), HINTS_OFF)


def test_a_question_withholds_the_coach_from_open_pages_and_new_ones(school):
    pupil = school.join("Anna")
    earlier = school.pupil(pupil, "play")
    click = earlier.click_on("Hint")
    school.store.questions.ask(school.group.id, code())
    earlier.deliver(click)
    later = school.pupil(pupil, "profiles")
    later.go(f"analysis/{code()}")
    assert "Hint" not in earlier.buttons
    assert not any("Every move" in frame for frame in later.frames)


@pytest.mark.parametrize("mode", ["link", "rated", "daily", "theme/sweep"])
def test_a_tasks_puzzle_counts_wherever_the_library_shows_it(school, mode):
    pupil = school.join("Anna")
    anna = school.pupil(pupil, f"puzzle/{offered()[0].id}" if mode == "link" else f"puzzles/{mode}")
    task = assign(school, anna.screen.shell.page.board.puzzle)
    anna.click("Hint")
    assert "This puzzle counts in your task" in anna.text
    anna.deliver(anna.message(action="give_up"))
    assert outcomes(school, pupil, task) == [TryOutcome.HELP, TryOutcome.SHOWN]


def test_a_tasks_puzzle_solved_by_its_link_is_done(school):
    pupil, puzzle = school.join("Anna"), next(each for each in offered() if each.depth == 1)
    task = assign(school, puzzle)
    school.pupil(pupil, f"puzzle/{puzzle.id}").play(puzzle.solution[0])
    assert outcomes(school, pupil, task) == [TryOutcome.RIGHT]
    assert not class_items(school.store, school.group.id, task, None).undone(school.store.of(pupil.id))
    assert "counts in your task" not in school.pupil(pupil, f"puzzle/{puzzle.id}").text


@pytest.mark.parametrize(
    "route",
    [
        f"analysis/{PACK_POSITION}",
        f"analysis/{code('7c 2b 9s', '2d 5b')}",
        f"make/{PACK_POSITION}",
        "packs/1/1",
    ],
)
def test_a_tasks_position_gets_no_answer_elsewhere_until_it_is_done(school, route):
    pupil, task = school.join("Anna"), give(school, Task.pack(PACK))
    school.store.of(pupil.id).packs.add("Mine", PACK)
    anna = school.pupil(pupil, route)
    assert is_covered(anna, IN_A_TASK)
    assert not any("Every move" in frame or "sl-hinted" in frame for frame in anna.frames)
    school.pupil(pupil, anna.page.main.a["href"][1:]).tap("7d 7d")
    assert outcomes(school, pupil, task) == [TryOutcome.RIGHT]
    anna.tick()
    assert IN_A_TASK not in anna.text


def test_a_later_move_of_a_tasks_puzzle_is_withheld_too_and_other_cards_can_be_set_out(school):
    puzzle = next(each for each in offered() if each.depth > 1 and each.round.rules == Rules())
    assign(school, puzzle)
    later = puzzle.round.play(puzzle.solution[0]).play(puzzle.solution[1])
    anna = school.pupil("Anna", f"analysis/{write_setup(Setup.of(later.view(later.turn)))}")
    assert is_covered(anna, IN_A_TASK)
    anna.click("Set out other cards")
    assert anna.page.h1.text == "Ask the coach"


def test_no_answer_is_given_while_the_tasks_cannot_be_read(school, monkeypatch):
    def fail(*_arguments):
        raise StoreError("The database is busy.")

    anna = school.pupil("Anna", "analysis")
    monkeypatch.setattr(Assignments, "of", fail)
    anna.go(f"analysis/{code()}")
    assert is_covered(anna, "The database is busy.")
