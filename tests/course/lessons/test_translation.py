import ast
import json

import pytest
from bs4 import BeautifulSoup

from scopa_learn.course.lessons.lesson import course, read_lesson
from scopa_learn.course.lessons.own import own_notebooks
from scopa_learn.course.lessons.runner import check, run_to
from scopa_learn.course.lessons.translation import prose_in, texts_of, translated_notebook
from scopa_learn.hosts.lab import TEMPLATE
from scopa_learn.i18n import _, set_language
from scopa_learn.paths import notebooks_dir
from scopa_learn.widgets.component import draw
from scripts import translate
from tests.italian import english_in, wording
from tests.visitor import Visitor

QUESTION = """from scopa_learn.course import Question
Question(cards="7d", ask=("Sì? Which " 'suit?'), answer="coins", wrong={"cups": "No."}, praise="Right.")"""


def write(path, *sources):
    about = {"id": "own", "title": "Own", "summary": "Mine.", "minutes": 3, "cover": "7d"}
    cells = [{"id": f"c{n}", "cell_type": "code", "source": source} for n, source in enumerate(sources)]
    path.write_text(json.dumps({"nbformat": 4, "metadata": {"scopa_learn": about}, "cells": cells}))
    return path


@pytest.fixture
def notebook(tmp_path):
    path = write(tmp_path / "own.ipynb", QUESTION, QUESTION)
    words = ["Mia", "=", 'Che "seme"?', "denari", "coppe", "=", "Giusto.", "E ora?", "ori", "tazze", "=", "="]
    translate.update(str(path), "\n".join(f"[{number}] {text}" for number, text in enumerate(words, 1)))
    return path


def test_prose_is_told_from_notation_and_keywords():
    code = """Line(hand="7d 10s", rules=Rules.preset("scopone-ten"), hints=["1 + 2 = ?", "Take the 7."],
        wrong={"7d:3s+4b": "No", "none": "sì"}, answer=takes("cards"))"""
    assert [text for _node, text in prose_in(ast.parse(code))] == ["Take the 7.", "none", "No", "sì"]


def test_each_cell_has_its_own_italian_which_shows_from_the_moment_of_the_switch(notebook):
    lesson = read_lesson(notebook)
    first, second = (Visitor(run_to(lesson, place).widget) for place in (0, 1))
    set_language("it")
    first.screen.redraw()
    first.click("denari")
    second.screen.redraw()
    assert (_(lesson.title), first.status) == ("Mia", "Giusto.")
    assert 'Che "seme"?' in first.text
    assert {"ori", "tazze"} <= second.buttons.keys()


def test_every_step_of_the_course_is_drawn_in_italian():
    set_language("it")
    for lesson in course():
        for place, part in enumerate(lesson.parts):
            page = BeautifulSoup(draw(run_to(lesson, place))[0], "html.parser")
            assert english_in(wording(page)) == [], (lesson.id, part.id)


def test_a_lesson_with_no_translation_shows_as_written(tmp_path):
    set_language("it")
    step = run_to(read_lesson(write(tmp_path / "own.ipynb", QUESTION)), 0)
    assert {"coins", "cups"} <= Visitor(step.widget).buttons.keys()


def test_a_generated_notebook_speaks_italian_by_itself(notebook, tmp_path):
    (tmp_path / "mia.ipynb").write_text(translated_notebook(notebook, "it"), "utf-8")
    lesson = read_lesson(tmp_path / "mia.ipynb")
    assert Visitor(run_to(lesson, 0).widget).status == "Choose an answer."
    exec(lesson.cells[0].source, {"__name__": "__main__"})
    you = Visitor(run_to(lesson, 0).widget)
    assert you.status == "Scegli una risposta."
    you.click("denari")
    assert you.status == "Giusto."


def test_every_generated_lesson_is_its_english_one_in_other_words(tmp_path):
    for lesson in course():
        (tmp_path / "it.ipynb").write_text(translated_notebook(lesson.path, "it"), "utf-8")
        # Two choices with the same Italian could not be told apart.
        for cell in read_lesson(tmp_path / "it.ipynb").cells:
            for node in ast.walk(ast.parse(cell.source if cell.is_code else "")):
                keys = [ast.unparse(key) for key in getattr(node, "keys", []) if key]
                assert len(keys) == len(set(keys)), (lesson.id, cell.id)
        assert texts_of(tmp_path / "it.ipynb") != texts_of(lesson.path)


def test_an_edit_leaves_the_italian_stale_until_it_is_accepted(notebook):
    name = str(notebook)
    assert translate.problems(name) == []
    write(notebook, QUESTION.replace("Right.", "Right!"), QUESTION, 'Show(note=f"All {4} suits")')
    assert "stale: 'Right!'" in translate.problems(name)
    assert any("builds a text" in problem for problem in translate.problems(name))
    write(notebook, QUESTION.replace("Right.", "Right!"), QUESTION)
    translate.update(name)
    assert translate.problems(name) == ["stale: 'Right!'"]
    assert translate.update(name, "[7] =")[6].string == "Giusto."
    assert translate.problems(name) == []


def test_the_italian_template_explains_itself_and_is_a_lesson(tmp_path):
    (tmp_path / "mia.ipynb").write_text(translated_notebook(notebooks_dir() / TEMPLATE, "it"), "utf-8")
    [own] = own_notebooks(tmp_path)
    lesson = own.read()
    check(lesson)
    imports, _show, pick, *_rest = (cell.source for cell in lesson.cells if cell.is_code)
    assert lesson.title == "La mia prima lezione"
    assert imports.startswith("# COME USARE QUESTO MODELLO\n#\n# 1. ")
    assert 'hints="Sono due.",  # un suggerimento' in pick


@pytest.mark.parametrize("path", sorted(notebooks_dir().glob("coding/*.ipynb")), ids=lambda path: path.stem)
def test_a_coding_notebook_has_italian_text_and_the_same_code(path):
    english, italian = (json.loads(text) for text in (path.read_bytes(), translated_notebook(path, "it")))
    for before, after in zip(english["cells"], italian["cells"], strict=True):
        assert "".join(after["source"]).endswith("".join(before["source"])) == (before["cell_type"] == "code")
