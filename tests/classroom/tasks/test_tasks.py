import pytest

from scopa_learn import paths
from scopa_learn.classroom.printing.problems import puzzles_for
from scopa_learn.classroom.progress.grid import Grid
from scopa_learn.classroom.questions.sources import pick_puzzle
from scopa_learn.classroom.tasks.items import class_items
from scopa_learn.classroom.tasks.task import Task, TaskError, assign, assigned
from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.steps.quiz import Question
from scopa_learn.game import Move
from scopa_learn.puzzles import THEMES
from scopa_learn.store import StoreError
from scopa_learn.store.attempts import AttemptRecord
from scopa_learn.store.codes import spaced
from scopa_learn.tries import TryOutcome
from tests.classroom.tasks.homework import PACK, give, own_lesson, rows_in

WRONG, HELP, RIGHT, SEEN = TryOutcome.WRONG, TryOutcome.HELP, TryOutcome.RIGHT, TryOutcome.SEEN


def titles(visitor):
    return [title.get_text() for title in visitor.page.select(".sl-task-name b")]


def only_cell(school):
    grid = Grid(school.store, 1, assigned(school.store, 1, paths.lessons_dir(school.folder)))
    [[cell]] = grid.rows.values()
    return cell


def test_a_pupil_sees_their_code_and_each_task_as_it_is_assigned(school):
    ada = school.join("<i>Ada</i>")
    pupil, teacher = school.pupil(ada), school.teacher("tasks")
    assert "Hello, <i>Ada</i>" in pupil.text
    assert spaced(ada.code) in pupil.text
    teacher.click("Assign: Capturing", "Drills")
    teacher.fill("input", level="2", count="3")
    teacher.click("Assign: Name the cards", "Move up: Name the cards")
    pupil.tick()
    assert titles(pupil) == titles(teacher) == ["Name the cards", "Capturing"]
    assert "Your next task Name the cards Drill, 3 exercises · Medium Start" in pupil.text
    teacher.click("Remove: Name the cards", "Keep", "Remove: Capturing", "Remove")
    pupil.tick()
    assert titles(pupil) == ["Name the cards"]
    pupil.click("Hide my code")
    assert spaced(ada.code) not in pupil.frames[-1]


def test_a_bad_number_is_explained(school):
    teacher = school.teacher("tasks")
    teacher.click("Puzzles")
    for count in ("", "0", "31", "-1", "2.5", "²"):
        teacher.fill("input", count=count)
        teacher.click("Assign: Mixed puzzles")
        assert (teacher.status, titles(teacher)) == ("Choose a number from 1 to 30.", [])


@pytest.mark.parametrize(
    "task",
    [
        Task.lesson("x"),
        Task.drill("x"),
        Task.puzzles("x"),
        Task.drill("cards", 5, 9),
        Task.pack("format = 1"),
    ],
)
def test_what_does_not_exist_is_refused(school, task):
    with pytest.raises(TaskError):
        give(school, task)


def test_a_lesson_or_pack_is_given_once_and_puzzles_are_always_new(school):
    for task in (Task.lesson("capturing"), Task.pack(PACK)):
        assert give(school, task) == give(school, task)
    sets = [
        class_items(school.store, 1, give(school, Task.puzzles(level=level)), None) for level in (1, 1, 4)
    ]
    puzzles = [each.puzzle(item) for each in sets for item in each.ids]
    assert len({puzzle.id for puzzle in puzzles}) == 15
    assert max(puzzle.rating for puzzle in puzzles[:5]) < min(puzzle.rating for puzzle in puzzles[10:])


def test_puzzles_keep_to_their_theme(school):
    for theme in THEMES:
        items = class_items(school.store, 1, give(school, Task.puzzles(theme, 1)), None)
        assert theme in items.puzzle("1").themes


def test_a_lesson_done_before_it_was_assigned_counts(school):
    lesson = own_lesson(school, 'Show(cards="7d")', 'Pick(cards="1c 2c", answer="1c", ask="The ace?")')
    pupil = school.pupil("Ada", f"learn/{lesson}")
    pupil.click("Continue", "2 of cups", "Ace of cups", "Continue")
    give(school, Task.lesson(lesson))
    assert only_cell(school).work[:3] == (2, 1, 0)
    pupil.go("class")
    assert "All your tasks are done" in pupil.text


def test_a_task_follows_its_lesson_when_a_step_is_removed(school):
    lesson = own_lesson(school, 'Show(cards="7d")', 'Show(cards="1d")')
    give(school, Task.lesson(lesson))
    school.pupil("Ada", f"learn/{lesson}").click("Continue")
    assert only_cell(school).state == "begun"
    own_lesson(school, 'Show(cards="7d")')
    assert only_cell(school).state == "finished"
    assert school.store.assignments.of(1)[0].size == 1


def test_a_drill_is_the_same_for_all_resumes_and_ends(school):
    task = give(school, Task.drill("safe-discards", 2))
    ada = school.join("Ada")
    pupil, other = (school.pupil(who, f"class/task/{task.id}") for who in (ada, "Bo"))
    assert pupil.page.main.svg
    assert pupil.page.main == other.page.main
    for number in (1, 2):
        pupil = school.pupil(ada, f"class/task/{task.id}")
        assert f"Exercise {number} of 2" in pupil.text
        step = pupil.screen.shell.page.exercise.step
        if isinstance(step, Question):
            pupil.click(step.answer)
        else:
            pupil.play(step.solution[0])
    pupil.click("Continue")
    assert "That was the last one" in pupil.text
    assert school.store.class_work.of(1)[ada.id, task.topic][:3] == (2, 2, 2)


def test_reloading_a_drill_neither_undoes_a_slip_nor_counts_it_again(school):
    task, ada = give(school, Task.drill("cards", 1)), school.join("Ada")
    pupil = school.pupil(ada, f"class/task/{task.id}")
    step = pupil.screen.shell.page.exercise.step
    pupil.click(wrong := min(step.wrong))
    reloaded = school.pupil(ada, f"class/task/{task.id}")
    assert (reloaded.tone, reloaded.status) == ("error", pupil.status)
    reloaded.click(wrong, step.answer)
    goes = school.store.of(ada.id).attempts.first_goes(task.topic)
    assert [record.outcome for record in goes] == ["wrong", "right"]


def test_a_pack_is_copied_and_reloading_undoes_no_slip(school):
    pack = school.store.packs.add("Mine", PACK)
    teacher = school.teacher("tasks")
    teacher.click("Your packs", "Assign: Mine")
    school.store.packs.delete(pack)
    ada = school.join("Ada")
    school.pupil(ada, "class/task/1").play(Move.of("2c:2s"))
    reloaded = school.pupil(ada, "class/task/1")
    reloaded.click("Try again")
    reloaded.play(Move.of("7d:2s+5b"))
    assert [tried[:3] for tried in school.store.of(ada.id).attempts.first_goes("task/1")] == [
        ("1", WRONG, "0 moves 2c:2s"),
        ("1", RIGHT, ""),
    ]


@pytest.mark.parametrize(("button", "work"), [("Hint", (0, 1, 0)), ("Solution", (1, 1, 0))])
def test_help_with_a_puzzle_is_not_right_first_time(school, button, work):
    pupil = school.pupil("Ada", f"class/task/{give(school, Task.puzzles(count=2)).id}")
    assert "#puzzle/" not in pupil.frames[-1]
    pupil.click(button)
    assert only_cell(school).work[:3] == work


def test_a_try_that_could_not_be_saved_goes_with_the_next(school, monkeypatch):
    pupil = school.pupil("Ada", f"class/task/{give(school, Task.pack(PACK)).id}")

    def refuse(*_arguments, **_options):
        raise StoreError("Locked.")

    with monkeypatch.context() as patch:
        patch.setattr(type(school.store.attempts), "add", refuse)
        pupil.play(Move.of("2c:2s"))
    assert "This result was not saved. Locked." in pupil.text
    pupil.click("Try again")
    pupil.play(Move.of("7d:2s+5b"))
    assert "not saved" not in pupil.text
    assert only_cell(school).work[:3] == (1, 1, 0)


@pytest.mark.parametrize(
    ("tries", "state"),
    [
        ([], "new"),
        ([("1", WRONG), ("1", WRONG)], "begun"),
        ([("1", WRONG), ("1", WRONG), ("1", HELP)], "stuck"),
        ([("1", WRONG)] * 3 + [("1", RIGHT)], "begun"),
        ([(item, outcome) for item in "123" for outcome in (WRONG, RIGHT)], "stuck"),
        ([(item, outcome) for item in "123" for outcome in (WRONG, RIGHT)] + [("4", RIGHT)], "begun"),
        ([(item, SEEN) for item in "123"], "begun"),
        ([(item, outcome) for item in "12345" for outcome in (WRONG, RIGHT)], "finished"),
    ],
)
def test_who_counts_as_stuck(school, tries, state):
    task = give(school, Task.puzzles())
    school.store.of(school.join("Ada").id).attempts.add(task.topic, *(AttemptRecord(*each) for each in tries))
    assert only_cell(school).state == state


def test_another_class_s_task_is_out_of_reach(school):
    other = school.store.classes.create("4A")
    task_id = assign(school.store, other.id, Task.pack(PACK))
    assert "no longer assigned" in school.pupil("Ada", f"class/task/{task_id}").text
    assert "no longer assigned" in school.teacher(f"grid/{task_id}").text
    school.store.assignments.remove(school.group.id, task_id)
    assert len(assigned(school.store, other.id)) == 1


def test_removing_a_task_a_pupil_or_the_class_leaves_nothing_behind(school):
    store, ada, bo = school.store, school.join("Ada"), school.join("Bo")
    tasks = [give(school, task) for task in (Task.pack(PACK), Task.lesson(course()[0].id), Task.puzzles())]
    for pupil in (ada, bo):
        for task in tasks:
            store.of(pupil.id).attempts.add(task.topic, AttemptRecord("1", RIGHT))
    for task in tasks[:2]:
        store.assignments.remove(1, task.id)
    with pytest.raises(StoreError, match="no longer assigned"):
        store.of(ada.id).attempts.add(tasks[0].topic, AttemptRecord("1", RIGHT))
    assert rows_in(school, "assignments", "attempts", "work") == [1, 4, 4]
    store.pupils.remove(1, ada.id)
    assert rows_in(school, "assignments", "attempts", "work") == [1, 2, 2]
    store.classes.delete(1)
    assert rows_in(school, "assignments", "attempts", "work") == [0, 0, 0]


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_a_level_means_the_same_in_a_task_a_question_and_a_worksheet(school, level):
    items = class_items(school.store, school.group.id, give(school, Task.puzzles(level=level)), None)
    drawn = [*map(items.puzzle, items.ids), pick_puzzle("", level, ())]
    assert {puzzle.id for puzzle in drawn} <= {puzzle.id for puzzle in puzzles_for("", level)}
