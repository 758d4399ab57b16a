"""A hand-in gives the tries that the same work gives in class, and nothing that could not have been done."""

import pytest

from scopa_learn import paths
from scopa_learn.classroom.tasks.homework import homework_of
from scopa_learn.classroom.tasks.items import class_items
from scopa_learn.classroom.tasks.task import Task
from scopa_learn.course.steps.board_step import BoardStep
from scopa_learn.homework.link import write_link
from scopa_learn.homework.replay import replay
from tests.classroom.tasks.homework import PACK, give, own_lesson
from tests.course.test_every_kind import act, press
from tests.homework.at_home import TWO_PUZZLES, handed_in, sign

STEPS = (
    'Show(cards="7d")',
    'Pick(cards="7d 2c", answer="7d", ask="Which?")',
    'Question(ask="Which?", answer="a", wrong={"b": "No."})',
    'Number(ask="How many?", answer=4)',
    'ScorePile(pile="7d 7c 1b 2s", points=["settebello", "coins"])',
    'Scenario(hand="7c 9c 2b", table="7d 4c 3b", goal=takes("7d"), ask="Take it.")',
)


class AsStep(BoardStep):
    """Lets `act` work a puzzle's board in class."""

    def __init__(self, board):
        self.board = board

    done = property(lambda self: self.board.done)


def step_of(page):
    if hasattr(page, "board"):
        return AsStep(page.board)
    return page.exercise.step if hasattr(page, "exercise") else page.step


def work_through(you, size):
    """At each item: a hint, a wrong answer, and the right one."""
    for _item in range(size):
        step = step_of(you.screen.shell.page)
        while not step.done:
            act(you, step)
        press(you, "advance" if isinstance(step, AsStep) else "carry_on")


@pytest.mark.parametrize(
    "task",
    [Task.lesson("own-mine"), Task.drill("captures", 2), Task.puzzles(count=1), Task.pack(TWO_PUZZLES)],
    ids=lambda task: task.kind,
)
def test_work_at_home_is_replayed_as_the_same_work_in_class_is_recorded(school, open_app, task):
    own_lesson(school, *STEPS)
    task, anna, folder = give(school, task), school.join("Anna"), paths.lessons_dir(school.folder)
    route = "learn/own-mine" if task.kind == "lesson" else f"class/task/{task.id}"
    work_through(school.pupil(anna, route), task.size)
    in_class = school.store.of(anna.id).attempts.first_goes(task.topic)

    you = open_app(f"homework/{write_link(homework_of(school.store, school.group, task, folder))}/work")
    work_through(you, task.size)
    sign(you, "Anna")
    records, refused = replay(class_items(school.store, school.group.id, task, folder), handed_in(you).goes)
    assert ([each[:4] for each in records], refused) == ([each[:4] for each in in_class], [])
    assert {"wrong", "right"} <= {each.outcome for each in records}


def test_what_the_engine_would_not_allow_is_refused_and_spoils_no_other_item(school):
    own_lesson(school, *STEPS)
    lesson, pack = (
        class_items(school.store, school.group.id, give(school, task), paths.lessons_dir(school.folder))
        for task in (Task.lesson("own-mine"), Task.pack(PACK))
    )
    for go in (
        ["done"],
        ["9b", "done"],
        ["2c:2s", "7d:2s+5b", "done"],  # with no "retry"
        ["7d:2s+5b", "hint", "done"],
        ["7c:2s+5b", "done"],
        ["7d:7s"],
        ["right"],
    ):
        assert replay(pack, {"1": go}) == ([], ["1"]), go
    for item, go in (("c2", ["answer 5s"]), ("c3", ["answer -1", "done"]), ("c6", ["solution", "done"])):
        records, refused = replay(lesson, {"c1": ["done"], item: go, "gone": ["done"]})
        assert ([each[:2] for each in records], refused) == ([("c1", "seen")], ["gone", item])
