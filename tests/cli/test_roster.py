import pytest
from typer.testing import CliRunner

from scopa_learn.cli.main import app
from tests.classroom.roster.rosters import AMBIGUOUS, SHAPES, THREE, workbook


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
    assert "Left out (titles, totals and notes): Alunni; Classe: 3B; Totale alunni: 3" in output
    assert "Already in the class: 3." in run(SHAPES["course"], name="4a").output
    assert pupils(school) == THREE


def test_a_namesake_is_added_but_not_a_name_written_the_other_way_round(run, school):
    run("Ugo Bo\nAndrea Simone")
    run("Bo Ugo\nUgo Bo\nUgo Bo\nSimone Andrea\nAndrea Simone")
    assert pupils(school) == ["Ugo Bo", "Andrea Simone", "Bo Ugo", "Ugo Bo", "Simone Andrea"]
    assert "Added 0 pupils" in run("Bo Ugo\nBo Ugo\nBo Ugo").output


def test_the_sheet_and_the_order_can_be_chosen(run, school):
    book = workbook({"One": [["Name"], ["Eva"]], "Two": [["Okafor", "Chidi"]]})
    run(book, "--sheet", "Two", "--surname-first")
    assert pupils(school) == ["Chidi Okafor"]
    assert "no sheet called Three" in run(book, "--sheet", "Three").stderr


@pytest.mark.parametrize("case", AMBIGUOUS)
def test_a_list_in_doubt_is_refused_with_the_option_that_settles_it(run, school, case):
    content, choice, answers = AMBIGUOUS[case]
    option, (answer, names) = "--" + choice.replace("_", "-"), next(iter(answers.items()))
    refusal = run(content)
    assert refusal.exit_code == 1
    assert f"{option} {answer}" in refusal.stderr.replace('"', "")
    assert school.store.classes.by_name("4A") is None
    assert run(content, option, answer).exit_code == 0
    assert pupils(school) == names


def test_a_class_is_given_to_its_teachers(run, school):
    run("Ugo", "--teacher", "rita", "--teacher", "gino")
    assert sorted(school.store.classes.teachers(school.store.classes.by_name("4A").id)) == ["gino", "rita"]


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [(None, "4A", "Cannot read"), ("Ugo\n" + "a" * 81, "4A", "Row 2"), ("Ugo", " ", "Type a name")],
)
def test_a_refusal_saves_nothing(run, school, content, name, cause):
    result = run(content, name=name)
    assert result.exit_code == 1
    assert cause in result.stderr
    assert [group.name for group in school.store.classes.all()] == ["3B"]
