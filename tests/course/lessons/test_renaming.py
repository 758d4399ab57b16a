"""Work on one's own lesson follows it to a new name, and never passes to another lesson."""

import shutil
from datetime import UTC, datetime, timedelta

import pytest

from scopa_learn import paths
from scopa_learn.classroom.tasks.items import class_items
from scopa_learn.classroom.tasks.task import Task, assign, assigned
from scopa_learn.course import spaced_repetition
from scopa_learn.course.lessons.own import own_notebooks
from scopa_learn.hosts.lab import TEMPLATE
from tests.course.notebooks import pick, save_lesson
from tests.store.test_attempts import finish_step


@pytest.fixture
def folder(tmp_path):
    paths.lessons_dir(tmp_path).mkdir(parents=True)
    return paths.lessons_dir(tmp_path)


@pytest.fixture
def ids(folder, store):
    """Look at the folder as the app does, and give each file's id."""
    return lambda: {own.name.removesuffix(".ipynb"): own.id for own in own_notebooks(folder, store)}


@pytest.fixture
def save(folder):
    """A lesson with one step for each letter."""
    return lambda name, steps, text="# Mine": save_lesson(folder / f"{name}.ipynb", text, *map(pick, steps))


def test_stars_tasks_and_reviews_follow_a_renamed_lesson(open_app, school, store, folder, save, monkeypatch):
    path = save("sevens", "a")
    assign(store, school.group.id, Task.lesson("own-sevens"), folder)
    you = open_app("learn/own-sevens")
    you.tap("2c")
    (folder / "week 2").mkdir()
    path.rename(folder / "week 2" / "Sette.ipynb")
    you.tap("7d")  # in a tab that was open all along
    monkeypatch.setattr(spaced_repetition, "wall_clock", lambda: datetime.now(UTC) + timedelta(days=1))
    you.go("learn")
    [tile] = you.page.select('.sl-tile[href^="#learn/own-"]')
    assert (tile["href"], tile.select_one(".sl-stars")["aria-label"]) == ("#learn/own-sevens", "3 stars of 3")
    assert "1 exercise to review" in you.text
    [task] = assigned(store, school.group.id, folder)
    assert class_items(store, school.group.id, task, folder).step("step-1").ask == "a"


def test_progress_from_before_lessons_were_remembered_is_kept_at_both_addresses(
    open_app, store, folder, save
):
    path = save("old", "ab")
    finish_step(store, "own-old", "step-1", 0)
    open_app("learn")
    path.rename(folder / "new.ipynb")
    for address in ("learn/own-old", "learn/own-new"):
        assert "Step 1, done" in open_app(address).buttons


def test_a_lesson_that_is_renamed_and_edited_is_the_same(ids, save):
    path = save("a", "abcd")
    ids()
    path.unlink()
    save("b", "abXYZ", "# Another heading")
    assert ids() == {"b": "own-a"}


def test_a_copy_is_a_lesson_of_its_own_whichever_is_edited_or_renamed(ids, save, folder):
    save("m", "abc")
    ids()
    save("copy", "abc")
    save("m", "abX")
    assert ids() == {"m": "own-m", "copy": "own-copy"}
    (folder / "m.ipynb").rename(folder / "z.ipynb")
    save("another", "abc")
    assert ids() == {"z": "own-m", "copy": "own-copy", "another": "own-another"}


def test_lessons_can_be_renumbered(ids, save):
    save("1", "sa")
    save("2", "sb")
    ids()
    for name, steps in [("1", "new"), ("2", "sa"), ("3", "sb")]:
        save(name, steps)
    assert ids() == ids() == {"1": "own-1--2", "2": "own-1", "3": "own-2"}


def test_a_new_version_saved_over_a_lesson_carries_it_on(ids, save, folder):
    save("a", "abc")
    draft = save("draft", "abX")
    ids()
    draft.replace(folder / "a.ipynb")
    assert ids() == {"a": "own-a"}
    save("a", "XYZ")
    assert ids() == {"a": "own-a"}


def test_a_lesson_that_was_away_or_damaged_is_known_again(ids, save):
    path = save("a", "abc")
    ids()
    path.write_text("{")
    assert ids() == {"a": "own-a"}
    path.unlink()
    assert ids() == {}
    save("b", "abc")
    assert ids() == {"b": "own-a"}


def test_a_new_copy_of_the_template_does_not_inherit_from_a_deleted_one(ids, folder):
    template = paths.notebooks_dir() / TEMPLATE
    shutil.copy(template, folder / "a.ipynb")
    ids()
    (folder / "a.ipynb").rename(folder / "b.ipynb")
    assert ids() == {"b": "own-a"}
    (folder / "b.ipynb").unlink()
    ids()
    shutil.copy(template, folder / "c.ipynb")
    assert ids() == {"c": "own-c"}
