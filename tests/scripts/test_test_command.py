import os
import subprocess
import sys

import pytest

from scopa_learn import paths
from scripts import environment
from scripts import test as command


@pytest.mark.parametrize(
    ("browser", "ci", "pytest_status", "status"),
    [
        ("present", "true", 0, 0),
        ("present", "", 1, 1),
        ("installable", "true", 0, 0),
        ("unavailable", "", 0, 0),
        ("unavailable", "", 2, 2),
        ("unavailable", "true", 0, 1),
    ],
)
def test_browser_tests_are_left_out_only_aloud_and_never_in_ci(
    monkeypatch, capsys, browser, ci, pytest_status, status
):
    calls = {}

    def python(flag, module, *arguments, quiet=False):
        calls[module] = arguments
        found = browser == "present" or (browser == "installable" and "playwright" in calls)
        return pytest_status if module == "pytest" else int(not found)

    monkeypatch.setattr(environment, "ensure", lambda dev: None)
    monkeypatch.setattr(command, "_python", python)
    monkeypatch.setenv("CI", ci)
    assert command.main("tests/game") == status
    left_out = browser == "unavailable"
    assert calls["pytest"] == ("--ignore=tests/browser",) * left_out + ("tests/game",)
    assert ("NOT RUN" in capsys.readouterr().out) == left_out
    assert ("playwright" in calls) == (browser != "present")


@pytest.mark.parametrize(
    ("arguments", "passed"),
    [
        ([], ["--numprocesses=3"]),
        (["-k", "docs"], ["--numprocesses=3", "-k", "docs"]),
        (["tests/test_docs.py::test_it", "-x"], ["tests/test_docs.py::test_it", "-x"]),
        (["-x", "--quick"], ["--numprocesses=2", *command.QUICK, "-x"]),
    ],
)
def test_every_core_is_used_unless_tests_are_named(monkeypatch, arguments, passed):
    calls = []
    monkeypatch.setattr(environment, "ensure", lambda dev: None)
    monkeypatch.setattr(command, "_CORES", 2)
    monkeypatch.setattr(command, "_python", lambda *words, quiet=False: calls.append(list(words)) or 0)
    assert command.main(*arguments) == 0
    assert calls[-1] == ["-m", "pytest", *passed]


def test_the_quick_tests_exist():
    assert [path for path in command.QUICK if not (environment.ROOT / path).exists()] == []


@pytest.mark.parametrize(("ci", "status"), [("", 0), ("true", 1)])
def test_a_skipped_test_fails_the_run_in_ci(tmp_path, ci, status):
    (tmp_path / "test_it.py").write_text("import pytest\ndef test_it(): pytest.skip()")
    variables = os.environ | {
        "CI": ci,
        "PYTHONPATH": str(environment.ROOT),
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    }
    pytest_command = [sys.executable, "-m", "pytest", "-p", "scripts.pytest_guards"]
    assert subprocess.call(pytest_command, cwd=tmp_path, env=variables) == status


def test_tests_do_not_see_the_users_data():
    assert paths.data_dir().name.startswith("scopa-tests-")
