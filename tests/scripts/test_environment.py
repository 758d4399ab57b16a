import os
import subprocess
import sys

import pytest

from scripts import environment


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """An empty checkout, where environments are real and installing is only recorded."""
    (tmp_path / "pyproject.toml").write_text("one")
    python = tmp_path / os.path.relpath(environment.PYTHON, environment.ROOT)
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(environment, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(environment, "PYTHON", str(python))
    return tmp_path


@pytest.fixture
def installs(checkout, monkeypatch):
    targets = []
    monkeypatch.setattr(environment, "_install", targets.append)
    return targets


def test_it_installs_only_what_is_missing_or_out_of_date(checkout, installs):
    for dev in (False, False, True, True, False):
        environment.ensure(dev)
    assert installs == [".", ".[dev]"]
    assert subprocess.call([environment.PYTHON, "-c", ""]) == 0
    (checkout / "pyproject.toml").write_text("two")
    for dev in (True, False):
        environment.ensure(dev)
    assert installs == [".", ".[dev]", ".[dev]"]


def test_the_tools_for_a_site_are_installed_when_one_is_first_built(installs):
    for site in (False, True, True, False):
        environment.ensure(dev=False, site=site)
    assert installs == [".", ".[site]"]


def test_an_environment_whose_python_has_gone_is_rebuilt(installs):
    environment.ensure(dev=False)
    os.remove(environment.PYTHON)
    environment.ensure(dev=False)
    assert installs == [".", "."]


def test_a_failed_installation_leaves_no_environment(checkout, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    with pytest.raises(SystemExit, match="installation failed"):
        environment.ensure(dev=False)
    assert not (checkout / ".venv").exists()


def test_a_failed_upgrade_keeps_the_environment_and_an_interrupted_first_install_leaves_none(
    checkout, installs, monkeypatch
):
    def interrupt(target):
        raise KeyboardInterrupt

    environment.ensure(dev=False)
    monkeypatch.setattr(environment, "_install", interrupt)
    with pytest.raises(SystemExit, match="Stopped"):
        environment.ensure(dev=True)
    os.remove(environment.PYTHON)
    with pytest.raises(SystemExit, match="Stopped"):
        environment.ensure(dev=False)
    assert not (checkout / ".venv").exists()


NO_NUMBA = "ERROR: No matching distribution found for numba>=0.61"
RETRY = "WARNING: Retrying (Retry(total=4)) after connection broken by 'NewConnectionError(...)'\n"


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        (NO_NUMBA, "No ready-made numba was found for Python 3."),
        (f"{RETRY}ERROR: Could not find a version (from versions: none)\n{NO_NUMBA}", "internet connection"),
        (
            f"{RETRY}ERROR: Could not find a version (from versions: 0.60.0)\n{NO_NUMBA}",
            "No ready-made numba",
        ),
        (f"{RETRY}OSError: [Errno 28] No space left on device", "disk is full"),
        (f"SSLError: [SSL: CERTIFICATE_VERIFY_FAILED]\n{NO_NUMBA}", "certificate"),
        ("OSError: [WinError 5] Access is denied", "could not be written"),
        ("HINT: this system does not have Windows Long Path support enabled", r"C:\scopa"),
        ("ERROR: ResolutionImpossible", "No set of ready-made packages"),
        ("ERROR: something new", "The lines above"),
    ],
)
def test_a_failure_is_put_down_to_its_cause(said, cause):
    assert cause in environment._cause(said)


def test_an_intel_mac_with_too_new_a_python_is_told_so_before_anything_is_made(checkout, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(environment.platform, "machine", lambda: "x86_64")
    monkeypatch.setattr(sys, "version_info", (3, 14, 0))
    with pytest.raises(SystemExit, match=r"Intel Mac, Scopa Learn needs Python 3\.11 to 3\.13"):
        environment.ensure(dev=False)
    assert not (checkout / ".venv").exists()


def test_a_folder_that_is_no_environment_is_left_alone(checkout, installs):
    (checkout / ".venv").mkdir()
    (checkout / ".venv/notes").touch()
    with pytest.raises(SystemExit, match="Move it away"):
        environment.ensure(dev=False)
    assert (checkout / ".venv/notes").exists()


def test_an_old_python_is_told_so(installs, monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 10, 0))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        environment.ensure(dev=False)


def test_a_python_without_venv_is_told_what_to_install(installs, monkeypatch):
    monkeypatch.setattr(environment, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match="python3-venv"):
        environment.ensure(dev=False)
