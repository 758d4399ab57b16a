import base64
import csv
import io
import subprocess
import sys
from datetime import date

import pytest
from typer.testing import CliRunner

from scopa_learn.classroom.tasks.task import Task
from scopa_learn.cli.main import app
from scopa_learn.paths import DATABASE_VARIABLE
from scopa_learn.store.attempts import AttemptRecord
from scopa_learn.tries import TryOutcome
from tests.classroom.tasks.homework import PACK, give


def report(folder, *options, name="3b"):
    return CliRunner().invoke(app, ["report", "--class", name, "--data-dir", str(folder), *options])


def rows(data, separator=","):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator))


def test_every_pupil_is_listed_with_their_results(school):
    school.store.pupils.add_list(1, ["Niccolò", "Niccolò"])
    ada, task = school.join('Ada "A", B; C'), give(school, Task.puzzles(count=3))
    tries = [AttemptRecord("1", TryOutcome.WRONG), *(AttemptRecord(item, TryOutcome.RIGHT) for item in "123")]
    days = {str(date.today())}
    school.store.of(ada.id).attempts.add(task.topic, *tries)
    days.add(str(date.today()))
    data = report(school.folder).stdout_bytes
    first, second, third = rows(data)
    assert list(first.values()) == ["1", "Niccolò", "no", "0", "1", "0", "0", "", "", "0", "", "0", "0"]
    assert second["name"] == "Niccolò (2)"
    assert third.pop("last worked") in days
    assert third == {
        "number": "3",
        "name": ada.name,
        "joined": "yes",
        "tasks finished": "1",
        "tasks assigned": "1",
        "answered": "3",
        "right first time": "2",
        "accuracy %": "67",
        "1. Mixed puzzles: done out of 3": "3",
        "1. Mixed puzzles: accuracy %": "67",
        "questions answered": "0",
        "questions right": "0",
    }
    assert data.startswith(b"\xef\xbb\xbfnumber,name,")
    assert rows(report(school.folder, "--semicolons").stdout_bytes, ";") == rows(data)


def test_the_report_needs_no_widgets():
    code = "import sys, scopa_learn.classroom.progress.report; sys.exit('ipywidgets' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_no_cell_is_a_formula(school):
    formulas = ["=1+1", "+39 333", "-2+3", "@SUM(A1)", '=HYPERLINK("x","y")', "\uff1d2+2"]
    school.store.pupils.add_list(1, [*formulas, "Anna-Maria"])
    give(school, Task.pack(PACK.replace("Mine", "=A1")))
    found = rows(report(school.folder).stdout_bytes)
    assert [row["name"] for row in found] == [*(f"'{name}" for name in formulas), "Anna-Maria"]
    assert "1. =A1: accuracy %" in found[0]


@pytest.mark.parametrize("options", [(), ("--semicolons",)])
@pytest.mark.parametrize("opened_with", [",", ";", "\t", "|"])
def test_no_cell_is_a_formula_under_another_separator(school, options, opened_with):
    names = ["x;=3+3;", "x,=3+3,", 'x; "+1', 'x",@A1', "x|-1", "x;\uff1d1", "\u200b=1", ";;=1,=2"]
    school.store.pupils.add_list(1, names)
    give(school, Task.pack(PACK.replace("Mine", "a;=A1,=A2")))
    text = report(school.folder, *options).stdout_bytes.decode("utf-8-sig")
    cells = [cell for line in text.splitlines() for cell in line.split(opened_with)]
    assert not [cell for cell in cells if cell.lstrip(' "\u200b').startswith(tuple("=+-@\uff1d"))]
    assert "x;'=3+3;" in text


def test_no_line_of_a_cell_is_a_formula(school, monkeypatch):
    monkeypatch.setattr("scopa_learn.classroom.progress.report.title_of", lambda task: "a\n=1\t=2\r@3")
    give(school, Task.puzzles(count=3))
    assert b"a\n'=1\t'=2\r'@3" in report(school.folder).stdout_bytes


def test_the_report_is_written_to_a_file(school, tmp_path):
    school.join("Niccolò")
    assert report(school.folder, "--output", str(tmp_path / "3B.csv")).exit_code == 0
    assert (tmp_path / "3B.csv").read_bytes() == report(school.folder).stdout_bytes
    result = report(school.folder, "--output", str(tmp_path / "nowhere" / "3B.csv"))
    assert result.exit_code == 1
    assert "Cannot write to" in result.stderr


def test_the_report_replaces_no_file_of_another_kind(school, tmp_path):
    (workbook := tmp_path / "3B.xlsx").write_bytes(b"the class list")
    result = report(school.folder, "--output", str(workbook))
    assert (result.exit_code, workbook.read_bytes()) == (1, b"the class list")
    assert "ends in .csv" in result.stderr


def test_a_missing_class_or_folder_is_named(monkeypatch, school, tmp_path):
    result = report(school.folder, name="4A")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "no class called 4A" in result.stderr
    assert "The classes are: 3B." in result.stderr
    monkeypatch.delenv(DATABASE_VARIABLE, raising=False)  # only SQLite is kept in the folder
    assert report(tmp_path / "typo").exit_code == 1
    assert not (tmp_path / "typo").exists()


@pytest.mark.parametrize(("language", "separators"), [("en", ",;"), ("it", ";,")])
def test_the_download_has_the_separator_of_the_language_first(school, language, separators):
    school.join("Niccolò")
    school.store.save_setting("language", language)
    links = school.teacher("grid/results").page.select("a[download]")
    for link, separator in zip(links, separators, strict=True):
        [row] = rows(base64.b64decode(link["href"].split(",")[1]), separator)
        assert list(row.values())[:2] == ["1", "Niccolò"]
