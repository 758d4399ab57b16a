import pytest
from typer.testing import CliRunner

from scopa_learn.cli import app
from tests.classroom.rosters import SHAPES, THREE, workbook


@pytest.fixture
def run(school, tmp_path):
    def run(content, *options, name="4A"):
        file = tmp_path / "list"
        if content is not None:
            file.write_bytes(content.encode() if isinstance(content, str) else content)
        arguments = ["roster", "import", str(file), "--class", name, "--data-dir", str(school.folder)]
        return CliRunner().invoke(app, [*arguments, *options])

    return run


def pupils(school):
    return [pupil.name for pupil in school.store.pupils.of(school.store.classes.by_name("4A").id)]


def test_importing_creates_the_class_and_again_adds_nobody(run, school):
    output = run(SHAPES["register"]).output
    assert "Added 3 pupils to 4A." in output
    assert "Left out: Totale alunni: 3" in output
    assert "Already in the class: 3." in run(SHAPES["course"], name="4a").output
    assert pupils(school) == THREE


def test_a_namesake_is_added_but_not_a_name_written_the_other_way_round(run, school):
    run("Ugo Bo\nAndrea Simone")
    run("Bo Ugo\nUgo Bo\nUgo Bo\nSimone Andrea\nAndrea Simone")
    assert pupils(school) == ["Ugo Bo", "Andrea Simone", "Bo Ugo", "Ugo Bo", "Simone Andrea"]
    assert "Added 0 pupils" in run("Bo Ugo\nBo Ugo\nBo Ugo").output


def test_the_sheet_and_the_order_can_be_chosen(run, school):
    book = workbook({"One": [["Name"], ["Eva"]], "Two": [["Okafor", "Chidi"]]})
    assert "The sheet Two was read" in run(book, "--sheet", "Two", "--surname-first").output
    assert pupils(school) == ["Chidi Okafor"]
    assert "no sheet called Three" in run(book, "--sheet", "Three").stderr


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [(None, "4A", "Cannot read"), ("Ugo\n" + "a" * 81, "4A", "Row 2"), ("Ugo", " ", "Type a name")],
)
def test_a_refusal_saves_nothing(run, school, content, name, cause):
    result = run(content, name=name)
    assert result.exit_code == 1
    assert cause in result.stderr
    assert [group.name for group in school.store.classes.all()] == ["3B"]
