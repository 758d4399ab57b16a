"""The editor's lessons in the folder: progress through edits, two tabs, two teachers and changes by hand."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import nbformat
import pytest

from scopa_learn import paths
from scopa_learn.course.lessons.player import LessonPlayer
from scopa_learn.course.steps.step import LessonError
from scopa_learn.course.written.cells import playable, step_id
from scopa_learn.course.written.model import Paragraph, StepConflict, WrittenLesson
from scopa_learn.course.written.notebook_file import written_in
from scopa_learn.course.written.shelf import LessonShelf
from scopa_learn.game import Cards
from scopa_learn.store.schema.learning import work
from tests.course.notebooks import save_lesson
from tests.course.written.samples import CHOICE, INTRO, PICK, SEVENS


@pytest.fixture
def folder(tmp_path):
    return paths.lessons_dir(tmp_path)


@pytest.fixture
def shelf(folder, store):
    return LessonShelf(folder, store)


def retitled(lesson):
    return replace(lesson, title="Another title")


def solve(saved, store, place, *actions):
    player = LessonPlayer(playable(saved.lesson, saved.id), store, None)
    player.go_to(place)
    player.step.restore(list(actions))


def test_a_saved_lesson_is_on_the_map_and_plays(open_app, shelf):
    saved = shelf.create(WrittenLesson("Però *sevens*", (INTRO, PICK)))
    you = open_app("learn")
    assert "Però *sevens*" in you.page.select_one(f'[href="#learn/{saved.id}"]').text
    you.go(f"learn/{saved.id}")
    assert "They win the primiera." in you.text
    you.tap("7c 7d")
    assert you.tone == "success"


@pytest.mark.both_databases
def test_progress_outlives_edits_but_not_a_new_answer(shelf, store):
    def done():
        [row] = store._database.rows(work.select())
        assert row.done == len(store.progress(saved.id))  # what the teacher's grid shows
        return set(store.progress(saved.id))

    saved = shelf.create(WrittenLesson("Sevens", (CHOICE, PICK)))
    solve(saved, store, 0, "answer 2")
    solve(saved, store, 1, "answer 7c", "answer 7d")
    both = {step_id(CHOICE), step_id(PICK)}
    for edit, left in [
        (retitled, both),
        (lambda lesson: lesson.moved(PICK.key, -1).with_step(INTRO), both),
        (lambda lesson: lesson.with_step(replace(PICK, ask="A")).with_step(replace(CHOICE, ask="B")), both),
        (lambda lesson: lesson.with_step(replace(PICK, answer=Cards.of("6d"))), {step_id(CHOICE)}),
        (lambda lesson: lesson.without(CHOICE.key), set()),
        (lambda lesson: lesson.with_step(CHOICE).with_step(PICK), both),  # an undo
    ]:
        shelf.change(saved.id, edit)
        assert [(each.id, each.name) for each in shelf.all()] == [(saved.id, saved.name)]
        assert done() == left


def test_a_new_lesson_never_takes_over_a_deleted_one_like_it(shelf):
    old = shelf.create(SEVENS)
    shelf.delete(old.id)
    new = shelf.create(WrittenLesson(SEVENS.title))
    shelf.change(new.id, lambda _lesson: SEVENS)
    assert [each.id for each in shelf.all()] == [new.id]
    assert shelf.restore(old.id) == old
    assert {each.id for each in shelf.all()} == {old.id, new.id}


@pytest.mark.both_databases
def test_two_tabs_edits_add_up(shelf):
    saved = shelf.create(WrittenLesson("Sevens"))

    def add(number):
        shelf.change(saved.id, lambda lesson: lesson.with_step(Paragraph(text=str(number))))

    with ThreadPoolExecutor(4) as tabs:
        list(tabs.map(add, range(8)))
    assert sorted(step.text for step in shelf.get(saved.id).lesson.steps) == list("01234567")


def test_a_step_that_another_tab_changed_is_not_replaced_unawares(shelf):
    saved = shelf.create(WrittenLesson("Sevens", (PICK,)))
    shelf.change(saved.id, lambda lesson: lesson.with_step(replace(PICK, ask="First"), was=PICK))
    with pytest.raises(StepConflict):
        shelf.change(saved.id, lambda lesson: lesson.with_step(replace(PICK, ask="Second"), was=PICK))
    assert shelf.get(saved.id).lesson.steps[0].ask == "First"


def test_a_failed_save_leaves_the_file_and_the_results(shelf, store, folder, monkeypatch):
    saved = shelf.create(WrittenLesson("Sevens", (CHOICE,)))
    solve(saved, store, 0, "answer 2")

    def full(_descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(LessonError, match="cannot be written to: No space left"):
        shelf.change(saved.id, lambda lesson: lesson.without(CHOICE.key))
    assert (list(folder.iterdir()), shelf.get(saved.id)) == ([saved.path], saved)
    assert store.progress(saved.id) == {step_id(CHOICE): 0}


def test_running_and_saving_in_jupyter_is_no_change(shelf):
    saved = shelf.create(SEVENS)
    notebook = nbformat.read(saved.path, 4)
    notebook.metadata.language_info.version = "3.99"
    notebook.metadata.widgets = {"state": {}}
    notebook.cells[1].update(execution_count=1, outputs=[nbformat.v4.new_output("stream", text="x")])
    notebook.cells[1].metadata.update(trusted=True, tags=[], scrolled=True)
    notebook.cells.append(nbformat.v4.new_code_cell())
    saved.path.write_bytes(nbformat.writes(notebook).replace("\n", "\r\n").encode())
    assert shelf.change(saved.id, retitled).lesson == retitled(SEVENS) == written_in(saved.path)


@pytest.mark.parametrize(
    "by_hand",
    [
        lambda notebook: notebook["cells"][3]["source"].insert(0, "# a note\n"),
        lambda notebook: notebook["cells"].pop(),
        lambda notebook: notebook["cells"].insert(3, notebook["cells"].pop(4)),
        lambda notebook: notebook["cells"].append({"cell_type": "raw", "source": "With no id"}),
        lambda notebook: notebook["cells"][0]["metadata"].update(tags=["mine"]),
        lambda notebook: notebook["metadata"]["scopa_learn"].update(minutes=5),
    ],
)
def test_a_change_by_hand_is_never_overwritten(shelf, by_hand):
    saved = shelf.create(SEVENS)
    by_hand(notebook := json.loads(saved.path.read_bytes()))
    text = json.dumps(notebook)

    def edit_meanwhile(lesson):
        saved.path.write_text(text, "utf-8")
        return retitled(lesson)

    with pytest.raises(LessonError, match=r"changed by hand.*make a copy"):
        shelf.change(saved.id, edit_meanwhile)
    copy = shelf.copy(saved.id)
    assert (copy.lesson, shelf.refusal(copy)) == (replace(SEVENS, title="Sevens first (copy)"), "")
    assert (saved.path.read_text("utf-8"), written_in(saved.path)) == (text, None)


def test_other_notebooks_are_not_the_editors(shelf, folder):
    save_lesson(folder / "mine.ipynb", "# Mine")
    (folder / "broken.ipynb").write_text("[", "utf-8")
    assert shelf.all() == []
    for lesson_id in ("own-mine", "own-broken", "../mine"):
        with pytest.raises(LessonError, match="not in the lessons folder"):
            shelf.delete(lesson_id)


def test_on_a_hub_only_its_author_changes_a_lesson(folder, store, shelf):
    rossi, verdi = LessonShelf(folder, store, "rossi"), LessonShelf(folder, store, "verdi")
    saved, brought = rossi.create(SEVENS), shelf.create(WrittenLesson("From a laptop"))
    for lesson_id in (saved.id, brought.id):
        for attempt in (verdi.delete, lambda name: verdi.change(name, retitled)):
            with pytest.raises(LessonError, match="another teacher's"):
                attempt(lesson_id)
    copy = verdi.change(verdi.copy(saved.id).id, retitled)
    assert (copy.author, rossi.get(saved.id)) == ("verdi", saved)
    rossi.delete(saved.id)
    assert (verdi.deleted(), [each.id for each in rossi.deleted()]) == ([], [saved.id])
    with pytest.raises(LessonError):
        verdi.restore(saved.id)


def test_a_deleted_lesson_comes_back_with_its_results_even_if_it_was_renamed(shelf, store, folder):
    saved = shelf.create(WrittenLesson("Sevens", (CHOICE,)))
    solve(saved, store, 0, "answer 2")
    (folder / "term 1").mkdir()
    saved.path.rename(folder / "term 1" / "sevens.ipynb")
    shelf.delete(saved.id)
    assert shelf.all() == []
    restored = shelf.restore(saved.id)
    assert (restored.id, restored.name, shelf.deleted()) == (saved.id, "term 1/sevens.ipynb", [])
    assert store.progress(restored.id) == {step_id(CHOICE): 0}


def test_no_title_leads_out_of_the_folder(shelf, folder):
    titles = [
        "../../up",
        "/etc/x",
        "..\\x",
        "C:x",
        ".hidden",
        "CON",
        "课",
        "\uff0e\uff0e\uff0fx",
        "ﷺ" * 80,
        "CON",
    ]
    made = [shelf.create(WrittenLesson(title)) for title in titles]
    assert sorted(folder.iterdir()) == sorted(saved.path for saved in made)
    assert {saved.id: saved.lesson.title for saved in shelf.all()} == {s.id: s.lesson.title for s in made}
