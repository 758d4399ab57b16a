"""The teacher's guide: its plans add up, its claims hold, and its links and buttons work."""

import pytest

from scopa_learn import Move, advise, primiera
from scopa_learn.classroom.guide.page import MEETINGS
from scopa_learn.classroom.guide.plans.one_hour import HOUR
from scopa_learn.classroom.guide.plans.period import PERIOD
from scopa_learn.classroom.guide.plans.rules import COURSE
from scopa_learn.classroom.tasks.task import lessons
from scopa_learn.store import assignments
from scopa_learn.store.assignments import TaskKind

EXAMPLES = {each.example for meeting in MEETINGS.values() for each in meeting.activities if each.example}


def listed(tasks):
    return [(task.kind, task.subject, task.level) for task in tasks]


def test_the_timings_add_up():
    assert (PERIOD.minutes, HOUR.minutes) == (45, 60)
    assert [meeting.minutes for meeting in COURSE] == [90] * 7
    assert [start for start, _activity in HOUR.timetable] == [0, 5, 20, 25, 35, 55]


@pytest.mark.parametrize("meeting", MEETINGS.values(), ids=MEETINGS)
def test_each_activity_has_time_for_its_tasks(meeting):
    known = lessons(None)
    minutes_each = {TaskKind.DRILL: 0.5, TaskKind.PUZZLES: 2}
    for activity in meeting.activities:
        needed = sum(
            known[task.subject].minutes
            if task.kind == TaskKind.LESSON
            else task.count * minutes_each[task.kind]
            for task in activity.tasks
        )
        assert needed <= activity.minutes, activity.title


@pytest.mark.parametrize("example", sorted(EXAMPLES, key=str), ids=lambda example: example.best)
def test_the_coach_agrees_with_each_example(example):
    best, expected = advise(example.setup.view(), iterations=2000, seed=1).best, Move.of(example.best)
    assert (best.card.value, best.taken) == (expected.card.value, expected.taken)


def test_the_figures_that_the_guide_quotes():
    assert (primiera("7d 7c 7s 10b"), primiera("6d 6c 6s 7b")) == (73, 75)
    discards = COURSE[3].activities[0].example.setup
    assert sorted(discards.table.total + card.value for card in discards.hand) == [8, 9, 16]


def test_one_button_a_meeting_assigns_the_whole_course_in_order(school):
    teacher = school.teacher("guide")
    for number in range(1, 8):
        teacher.go(f"teach/{school.group.id}/guide/{number}")
        assert not teacher.status
        teacher.click("Assign this meeting")
        assert "The class has this meeting's tasks." in teacher.status
    planned = [task for meeting in COURSE for task in meeting.tasks]
    given = school.store.assignments.of(school.group.id)
    assert listed(given) == listed(planned)
    assert all(task.size == plan.count for task, plan in zip(given, planned, strict=True) if plan.count)
    assert "The cards" in school.pupil("Anna").text


def test_assigning_from_two_tabs_adds_nothing_twice(school):
    for teacher in [school.teacher("guide/4"), school.teacher("guide/4")]:
        teacher.click("Assign this meeting")
    assert listed(school.store.assignments.of(school.group.id)) == listed(COURSE[3].tasks)
    assert school.teacher("guide/4").buttons["Assign this meeting"]["aria-disabled"] == "true"


def test_a_full_list_of_tasks_is_explained_and_the_rest_can_follow(school, monkeypatch):
    teacher = school.teacher("guide/hour")
    with monkeypatch.context() as patch:
        patch.setattr(assignments, "MOST_TASKS", 2)
        teacher.click("Assign this meeting")
    assert "up to 2 tasks" in teacher.status
    teacher.click("Assign this meeting")
    assert listed(school.store.assignments.of(school.group.id)) == listed(HOUR.tasks)


def test_every_link_opens_its_section(school):
    teacher, links = school.teacher("guide"), set()
    for name in ("", *MEETINGS):
        teacher.go(f"teach/{school.group.id}/guide/{name}".rstrip("/"))
        links |= {link["href"] for link in teacher.page.select(".sl-guide a")}
    assert sum("/question/" in link for link in links) == len(EXAMPLES)
    for link in sorted(links):
        teacher.go(link[1:])
        assert link.startswith(teacher.page.select_one(".sl-desk-tabs [aria-current]")["href"])
        assert not teacher.page.select(".sl-status[data-tone=error]"), link
        assert "/question/" not in link or teacher.page.select(".sl-hand [data-card]")


@pytest.mark.parametrize("section", ["guide", "guide/1", "print", "print/puzzles"])
def test_a_pupil_reaches_neither_guide_nor_answer_key(school, section):
    assert "This page is for the teacher" in school.pupil("Anna", f"teach/{school.group.id}/{section}").text
