"""The wheel, built from the sdist, away from the checkout. `scripts/check_install.py` goes further."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from scopa_learn.hosts.site.build.folder import RECORD
from scripts.check_install import ROOT, build_wheel, oldest_versions, read_only, use
from tests import sites


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return build_wheel(ROOT, tmp_path_factory.mktemp("dist"))


def files_under(folder):
    names = (path.relative_to(ROOT) for path in (ROOT / folder).rglob("*") if path.is_file())
    return {
        name.as_posix()
        for name in names
        if not any(part == "__pycache__" or part.startswith(".") for part in name.parts)
    }


def test_the_wheel_holds_every_file_of_the_package_and_every_notebook(wheel):
    with zipfile.ZipFile(wheel) as archive:
        shipped = set(archive.namelist())
    expected = files_under("scopa_learn") | {f"scopa_learn/{name}" for name in files_under("notebooks")}
    assert expected - shipped == set()
    kinds = {".css", ".gz", ".ipynb", ".j2", ".js", ".npz", ".po", ".svg", ".txt"}
    assert {Path(name).suffix for name in shipped} >= kinds
    assert any("/migrations/versions/" in name for name in shipped)


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    """The folder in which the wheel is installed, and the variables that make Python use it."""
    site = tmp_path_factory.mktemp("installed")
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-deps", "--target", site]
    subprocess.run([*install, "--compile", wheel], check=True)
    # It comes ahead of the checkout. Root could still write bytecode, where a user's Python would not try.
    return site, {"PYTHONPATH": str(site), "PYTHONDONTWRITEBYTECODE": "1"}


def test_the_installed_wheel_teaches_and_plays_without_writing_to_itself(installed, tmp_path, browser):
    site, environment = installed
    where = [sys.executable, "-c", "from scopa_learn import paths; print(paths.notebooks_dir())"]
    found = subprocess.check_output(where, env=os.environ | environment, cwd=tmp_path, text=True)
    assert Path(found.strip()) == site / "scopa_learn/notebooks"
    with read_only(site):
        use(browser, [str(next(site.glob("*/scopa-learn*")))], tmp_path, environment)


def test_the_installed_wheel_builds_the_same_site_as_the_checkout(installed, built_site, tmp_path):
    site, environment = installed
    with read_only(site):
        done = sites.build(tmp_path / "site", env=os.environ | environment, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "site" / RECORD).read_bytes() == (built_site / RECORD).read_bytes()


def test_a_change_to_a_read_only_folder_is_noticed(tmp_path):
    def leave_a_file():
        tmp_path.chmod(0o700)
        (tmp_path / "left.txt").touch()

    with pytest.raises(RuntimeError, match=r"left\.txt"), read_only(tmp_path):
        leave_a_file()


def test_every_dependency_has_a_lower_bound_to_check():
    pins = oldest_versions(ROOT / "pyproject.toml")
    assert pins
    assert [pin for pin in pins if "==" not in pin or "<" in pin] == []
