import doctest
import json
import re
from pathlib import Path

import pytest
from IPython.core.formatters import DisplayFormatter

from scopa_learn.hosts.site.build.own_lessons import lesson_files
from scopa_learn.puzzles.packs import read_pack
from tests.visitor import Visitor

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(name, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / name).read_text("utf-8"), re.DOTALL)


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("name", ["README.md", "docs/python.md", "docs/bots.md", "docs/lessons.md"])
def test_the_examples_print_what_they_say(name):
    session = doctest.DocTestParser().get_doctest("\n".join(examples(name, "pycon")), {}, name, name, 0)
    failed, attempted = doctest.DocTestRunner().run(session)
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("name", ["README.md", "docs/python.md"])
def test_each_example_of_the_widgets_ends_in_one(name):
    for example in examples(name, "python"):
        code, _newline, last = example.rstrip().rpartition("\n")
        exec(code, names := {})
        assert "application/vnd.jupyter.widget-view+json" in DisplayFormatter().format(eval(last, names))[0]


def test_the_notebook_table_example_plays_a_move():
    [example] = [each for each in examples("docs/python.md", "python") if "def on_move" in each]
    exec(example, names := {})
    you = Visitor(names["table"].widget)
    you.play(names["game"].legal_moves()[0])
    assert you.cards(".sl-hand *") == str(names["game"].hands[0])
    assert you.status.startswith("Computer")


def test_the_example_bot_plays_a_duel(capsys):
    exec(examples("docs/bots.md", "python")[0], {"__name__": "example"})
    assert "play against greedy at Scopa" in capsys.readouterr().out


def test_the_example_round_robin_ranks_a_folder(tmp_path, monkeypatch):
    (tmp_path / "bots").mkdir()
    (tmp_path / "bots/anna.py").write_text("def play(view):\n    return view.legal_moves()[0]\n")
    monkeypatch.chdir(tmp_path)
    exec(examples("docs/bots.md", "python")[1], names := {})
    assert {row["bot"] for row in names["standings"].rows} == {"anna", "greedy"}


def test_the_example_pack_is_proved():
    pack = read_pack(examples("docs/lessons.md", "toml")[0])
    assert [str(puzzle.solution[0]) for puzzle in pack.puzzles] == ["8b", "7d"]


def test_the_smallest_lesson_and_pack_for_a_site_work(tmp_path):
    [code], [pack] = (examples("docs/site.md", language) for language in ("python", "toml"))
    cells = [{"cell_type": "markdown", "source": "# Sevens"}, {"cell_type": "code", "source": code}]
    (tmp_path / "sevens.ipynb").write_text(json.dumps({"cells": cells}), "utf-8")
    lesson_files([tmp_path], (said := []).append)
    assert said == ["Lesson “Sevens”: #learn/own-sevens"]
    assert str(read_pack(pack).puzzles[0].solution[0]) == "7d:2s+5b"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    def leads_somewhere(link):
        name, _mark, anchor = link.partition("#")
        target = page.parent / name if name else page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', page.read_text("utf-8"))
    assert [link for link in links if not leads_somewhere(link)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_source_files_that_are_named_exist(page):
    folders = ("scopa_learn", "tests", "scripts", "benchmarks", "hub")
    files = [file for folder in folders for file in (ROOT / folder).rglob("*.py")]
    named = re.findall(r"`(\w+(?:/\w+)+\.py)`", page.read_text("utf-8"))
    assert [name for name in named if not any(file.match(name) for file in files)] == []
