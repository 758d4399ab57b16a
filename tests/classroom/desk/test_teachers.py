"""Which classes a teacher can open."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from scopa_learn.store import Store
from scopa_learn.store.database import FILE_NAME


@pytest.fixture
def visit(school):
    """Opens a route as a teacher on a hub."""
    store = school.store
    return lambda login, route: school.open(
        store.sessions.start(store.logins.teacher(login), teacher=True), route
    )


@pytest.mark.both_databases
def test_a_class_is_its_creators_until_they_add_a_colleague(school, visit):
    rossi, verdi = visit("rossi", "teach"), visit("verdi", "teach")
    verdi.fill("submit", **{"long-name": "5C"})
    class_id = school.store.classes.by_name("5C").id
    school.store.pupils.add_list(class_id, ["Anna"])
    for route in (
        "teach",
        "analysis",
        *(f"teach/{class_id}/{tab}" for tab in ("pupils", "grid/results", "teachers")),
    ):
        rossi.go(route)
        assert not {"5C", "Anna"} & set(rossi.text.split())
    assert rossi.screen.shell.page.title == "There is no such class"
    rossi.go("analysis")
    assert rossi.screen.shell.page.classes == []

    verdi.go(f"teach/{class_id}/teachers")
    verdi.click("Remove verdi", "Remove")
    assert verdi.status == "A class needs a teacher. Add another one first."
    verdi.click("Add rossi")
    rossi.go(f"teach/{class_id}/pupils")
    assert "Anna" in rossi.text
    verdi.click("Remove rossi", "Remove")
    rossi.tick()
    assert "Anna" not in rossi.text


def test_the_teacher_at_the_laptop_has_every_class_and_sees_which_are_paused(school):
    school.store.classes.set_paused(school.store.classes.create("4A").id, True)
    rows = [row.get_text(" ", strip=True) for row in school.teacher().page.select(".sl-classes li")]
    assert [(row[:2], "Paused" in row) for row in rows] == [("3B", False), ("4A", True)]
    assert "Teachers" not in school.teacher("pupils").text


def test_a_class_of_format_0010_goes_to_those_who_were_teachers_then(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript((Path(__file__).parents[2] / "store/samples/0010.sql").read_text("utf-8"))
        connection.executescript("INSERT INTO logins VALUES ('verdi', 1, 2)")
    with closing(Store.open(tmp_path)) as store:
        assert store.classes.teachers(1) == ["verdi"]
        store.classes.hand_over(["verdi", "never.signed.in"])
        store.classes.hand_over(["hired.later"])
        assert store.classes.teachers(1) == ["never.signed.in", "verdi"]
        assert store.classes.taught_by(store.logins.teacher("hired.later")) == []
