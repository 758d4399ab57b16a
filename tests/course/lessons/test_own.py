"""The course map, and the user's own lessons on it."""

import json
import shutil

import pytest

from scopa_learn import paths
from scopa_learn.course.lessons import notebook
from scopa_learn.course.lessons.lesson import course
from scopa_learn.hosts.lab import TEMPLATE

IMPORTS = "from scopa_learn.course import *"
PICK = "Pick(cards='7d 2c', answer='7d', ask='Find it.')"
SHOW = "Show({'7d': 'Look'})"


@pytest.fixture
def folder(tmp_path):
    paths.lessons_dir(tmp_path).mkdir(parents=True)
    return paths.lessons_dir(tmp_path)


def save(path, *code, heading="# Però *mine* &lt;b>", encoding="utf-8"):
    """With no metadata and no cell ids."""
    cells = [
        {"cell_type": "code", "source": source, "outputs": [{"text": "x"}]} for source in (IMPORTS, *code)
    ]
    content = {"cells": [{"cell_type": "markdown", "source": [heading]}, *cells]}
    path.write_text(json.dumps(content, ensure_ascii=False), encoding)


def own_tiles(you):
    you.go("learn")
    return you.page.select('.sl-tile[href^="#learn/own-"]')


def continues_at(you):
    you.go("learn")
    return you.page.select_one(".sl-tile.sl-next")["href"]


def test_the_map_has_every_lesson_and_unfolds_only_the_first_unit(open_app):
    page = open_app("learn").page
    assert [tile["href"] for tile in page.select(".sl-tile")] == [f"#learn/{one.id}" for one in course()]
    assert [unit.h2.text for unit in page.select(".sl-unit[open]")] == ["First steps"]


def test_continue_follows_a_learner_who_skips_ahead(open_app, folder):
    save(folder / "2.ipynb", PICK)
    save(folder / "10.ipynb", PICK)
    you = open_app("start/new")
    you.go("learn/own-2")
    assert continues_at(you) == "#learn/first-capture"  # a look is not a start
    for name, after in [("own-2", "own-10"), ("own-10", "first-capture")]:
        you.go(f"learn/{name}")
        you.tap("7d")
        assert continues_at(you) == f"#learn/{after}"


def test_a_new_step_takes_no_stars_away(open_app, folder):
    save(folder / "mine.ipynb", PICK)
    you = open_app("learn/own-mine")
    you.tap("7d")
    save(folder / "mine.ipynb", SHOW, PICK, SHOW)
    [tile] = own_tiles(you)
    assert (tile.select_one(".sl-stars")["aria-label"], "2 new steps" in tile.text) == ("3 stars of 3", True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_notebooks_appear_at_once_whatever_their_names(open_app, folder, encoding):
    you = open_app("learn")
    (folder / ".ipynb_checkpoints").mkdir()
    names = ["a b.ipynb", "a-b.ipynb", "课 #1?%.IPYNB", "x" * 200 + ".ipynb"]
    for name in [*names, ".ipynb_checkpoints/a.ipynb"]:
        save(folder / name, PICK, encoding=encoding)
    tiles = own_tiles(you)
    assert len({tile["href"] for tile in tiles}) == len(names)
    for tile in tiles:
        you.go(tile["href"][1:101])
        assert (you.page.h1.text, "Find it." in you.text) == ("Però mine <b>", True)


def test_copies_run_and_share_nothing_with_their_originals(open_app, folder, store):
    first = course()[1]
    (folder / "the-cards.ipynb").write_text(first.path.read_text("utf-8").replace('"# ', '"# My '), "utf-8")
    for name in ("a", "b"):
        shutil.copy(paths.notebooks_dir() / TEMPLATE, folder / f"{name}.ipynb")
    store.finish_lesson(first.id, 3)
    you = open_app("learn/own-a")
    you.click("Continue")
    tiles = own_tiles(you)
    assert [tile.small.text.split()[:2] for tile in tiles] == [["1", "of"], [], ["About", str(first.minutes)]]
    assert tiles[2].h3.text == f"3. My {first.title}"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("x = 1 / 0", "Cell 4 failed: division by zero"),
        ("Pick(cards='7d", "unterminated string"),
        ("raise SystemExit(2)", "SystemExit(2)"),
        ("print('<i>')", "does not end in a lesson step"),
    ],
)
def test_a_broken_lesson_shows_its_cell_and_spoils_no_other(open_app, folder, code, cause):
    save(folder / "bad.ipynb", PICK, code, SHOW)
    save(folder / "good.ipynb", PICK)
    you = open_app("learn/own-bad")
    assert (cause in you.text, "cell 4" in you.text, you.page.code.text) == (True, True, code)
    you.go("learn/own-good")
    assert "Find it." in you.text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "damaged at line 1"),
        ('{"cells": [7]}', "not a Jupyter notebook"),
        ('{"cells": [{"cell_type": "Code", "source": ""}]}', "not a Jupyter notebook"),
        ('{"cells": []}', "no steps yet"),
        ('{"cells": [], "metadata": {"scopa_learn": {"cover": "11z"}}}', "cover"),
        (json.dumps({"cells": [{"cell_type": "raw", "source": ""}] * 201}), "up to 200 cells"),
        (" " * 1_000_001, "larger than 1 MB"),
    ],
    ids=range(7),
)
def test_a_file_that_is_no_lesson_says_why(open_app, folder, monkeypatch, content, cause):
    monkeypatch.setattr(notebook, "MOST_MEGABYTES", 1)
    (folder / "bad.ipynb").write_text(content)
    you = open_app("learn")
    [tile] = own_tiles(you)
    you.go(tile["href"][1:])
    assert cause in you.text


def test_a_lesson_that_failed_is_marked_until_it_is_saved_or_runs_well(open_app, folder):
    def marked():
        return ["sl-unreadable" in tile["class"] for tile in own_tiles(open_app("learn"))]

    needed = folder / "needed.txt"
    save(folder / "a.ipynb", f"open({str(needed)!r}).close()\n{PICK}")
    save(folder / "b.ipynb", "x = 1 / 0", PICK)
    assert marked() == [False, False]
    for name in "ab":
        open_app(f"learn/own-{name}")
    assert marked() == [True, True]
    save(folder / "b.ipynb", PICK)
    assert marked() == [False, True]
    needed.touch()
    open_app("learn/own-a")
    assert marked() == [False, False]
