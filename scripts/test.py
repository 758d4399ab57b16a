"""Run the tests on every core, installing what they need into `.venv` first.

    python3 scripts/test.py               every test
    python3 scripts/test.py --quick       the rules, the lessons, the learner's pages and the docs
    python3 scripts/test.py tests/game    some tests, in one process

Any other argument goes to pytest.
"""

import os
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts import environment

QUICK = [
    "tests/course/lessons/test_lessons.py",
    "tests/app",
    "tests/game",
    "tests/i18n",
    "tests/pages",
    "tests/widgets",
    "tests/test_docs.py",
    "tests/test_house_rules.py",
    "tests/test_structure.py",
]
_CORES = min(os.cpu_count() or 1, 8)
_LEFT_OUT = """
NOT RUN: the browser tests in tests/browser.
No Chromium, Chrome or Edge would start, and Playwright could not install one.
Install one of them, or set SCOPA_LEARN_TEST_BROWSER to its path."""


def _python(*arguments: str, quiet: bool = False) -> int:
    output = subprocess.DEVNULL if quiet else None
    command = [environment.PYTHON, *arguments]
    return subprocess.call(command, cwd=str(environment.ROOT), stdout=output, stderr=output)


def _has_browser() -> bool:
    return _python("-m", "scripts.harness", quiet=True) == 0


def _installs_browser() -> bool:
    print("No browser was found for the tests. Installing Playwright's Chromium.", flush=True)
    return _python("-m", "playwright", "install", "--only-shell", "chromium") == 0 and _has_browser()


def _names_tests(argument: str) -> bool:
    """Whether it is a path among the tests or the notebooks."""
    path = (environment.ROOT / argument.partition("::")[0]).resolve()
    return path.exists() and any(
        path.is_relative_to(environment.ROOT / top) for top in ("tests", "notebooks")
    )


def main(*arguments: str) -> int:
    # The tests start hundreds of processes, and each would compile the package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    environment.ensure(dev=True)
    if "--quick" in arguments:
        others = [argument for argument in arguments if argument != "--quick"]
        return _python("-m", "pytest", f"--numprocesses={_CORES}", *QUICK, *others)
    if not any(map(_names_tests, arguments)):
        # Compile the coach once, or each process would.
        _python("-m", "scopa_learn", "hint", "--hand", "7d 3c 1b", "--table", "3s 4b", quiet=True)
        # One more than there are cores, since tests of servers spend much of their time waiting.
        arguments = (f"--numprocesses={_CORES + 1}", *arguments)
    if _has_browser() or _installs_browser():
        return _python("-m", "pytest", *arguments)
    status = _python("-m", "pytest", "--ignore=tests/browser", *arguments)
    print(_LEFT_OUT)
    return status or int(bool(os.environ.get("CI")))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
