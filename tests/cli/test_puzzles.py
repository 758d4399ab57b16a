from dataclasses import replace

import pytest
from typer.testing import CliRunner

from scopa_learn.cli.main import app
from scopa_learn.puzzles import library, mining
from scopa_learn.puzzles.library import read_library, write_library

PACK = """format = 1
[[puzzle]]
title = "Add it up"
hand = "7s 2c 9b"
table = "{table}"
goal = "sweep in 1"
"""


def puzzles(*words):
    return CliRunner().invoke(app, ["puzzles", *map(str, words), "--cores", "1"])


def test_what_is_mined_passes_the_check(tmp_path):
    path = tmp_path / "my puzzles.tsv.gz"
    mined = puzzles("mine", "--out", path, "--count", 1)
    assert (mined.exit_code, len(read_library(path))) == (0, 1)
    checked = puzzles("check", path)
    assert checked.exit_code == 0
    assert checked.output.startswith("1 puzzle (")


def test_each_faulty_puzzle_of_a_library_is_named(tmp_path):
    answer, themes, name, twice, sound = library()[:5]
    wrong = tuple(move for move in answer.round.legal_moves() if move not in answer.answers)[:1]
    spoilt = [
        replace(answer, solution=wrong, answers=wrong),
        replace(themes, themes=("judgement",)),
        replace(name, id="renamed"),
    ]
    write_library([*spoilt, twice, twice, sound], tmp_path / "spoilt.gz")
    result = puzzles("check", tmp_path / "spoilt.gz")
    assert result.exit_code == 1
    assert f"Puzzle {answer.id}: The stated answer is not the proved one" in result.output
    assert f"Puzzle {themes.id}: The themes" in result.output
    assert "Puzzle renamed: The id" in result.output
    assert f"Puzzle {twice.id}: It is in the library more than once" in result.output
    assert sound.id not in result.output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_pack_is_proved(tmp_path, encoding):
    path = tmp_path / "pack.toml"
    path.write_text(PACK.format(table="3c 4b"), encoding, newline="\r\n")
    assert puzzles("check", path).output == "1 puzzle (Proved for every layout: 1).\nEvery answer holds.\n"
    path.write_text(PACK.format(table="3c 5b"), encoding)
    result = puzzles("check", path)
    assert result.exit_code == 1
    assert "Add it up" in result.output


def test_a_mistake_is_a_plain_error_before_any_work(tmp_path):
    for words, cause in [
        (["check", tmp_path / "missing.toml"], "Cannot read"),
        (["check", tmp_path], "Cannot read"),
        (["mine", "--out", tmp_path / "missing" / "library.gz"], "Cannot write"),
        (["mine", "--out", tmp_path], "is a folder"),
        (["mine", "--count", 1], "Name a file with --out"),
    ]:
        result = puzzles(*words)
        assert (result.exit_code, cause in result.output) == (1, True), words


def test_stopping_leaves_the_old_file(tmp_path, monkeypatch):
    def interrupt(*_arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(mining, "find_in_deal", interrupt)
    path = tmp_path / "library.gz"
    path.write_text("old")
    assert puzzles("mine", "--out", path).exit_code == 130
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
