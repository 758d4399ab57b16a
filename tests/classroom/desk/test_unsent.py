"""What a teacher has typed and not sent outlives a reload."""

import pytest

from scopa_learn.classroom.roster.form import TYPED_LIST
from scopa_learn.classroom.tasks.task import Task
from tests.classroom.editor.test_editor import send
from tests.classroom.tasks.homework import give, own_lesson

NAMES = "Anna Rossi\nBruno Neri"


def box(tab, name):
    return tab.page.select_one(f"[name={name}]")


def test_a_class_list_stays_until_it_is_added(school):
    send(tab := school.teacher("pupils"), "input", box(tab, "huge-text"), NAMES)
    tab = school.teacher("pupils")
    assert box(tab, "huge-text").text.strip() == NAMES
    send(tab, "submit", box(tab, "huge-text"), NAMES)
    tab.deliver(tab.message(action="save", fields={"keep-0": "on"}))
    assert not any(box(each, "huge-text").text.strip() for each in (tab, school.teacher("pupils")))


def test_a_class_list_goes_with_its_class(school):
    send(tab := school.teacher("pupils"), "input", box(tab, "huge-text"), NAMES)
    drafts = tab.screen.shell.page.room.store.drafts
    assert drafts.all(TYPED_LIST, str) == [NAMES]
    tab.deliver(tab.message(action="ask:delete-class"))
    tab.deliver(tab.message(action="delete_class"))
    assert not drafts.all(TYPED_LIST, str)


@pytest.mark.parametrize("name", ["long-address", "long-hand"])
def test_the_sites_address_and_a_questions_cards_stay(school, name):
    give(school, Task.lesson(own_lesson(school, "Show(cards='7d')")))
    [task] = school.store.assignments.of(school.group.id)

    def opened():
        if name == "long-address":
            return school.teacher(f"tasks/{task.id}")
        tab = school.teacher("question")
        tab.deliver(tab.message(action="open_shelf:cards"))
        return tab

    send(tab := opened(), "input", box(tab, name), "half")
    assert box(opened(), name)["value"] == "half"
