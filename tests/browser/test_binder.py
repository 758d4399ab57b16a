"""binder/ on a local Jupyter server. `scripts/check_install.py binder` also installs and compiles afresh."""

import sys
from pathlib import Path

import charset_normalizer
from llvmlite.binding import get_host_cpu_name

from scripts.binder import Binder

ROOT = Path(__file__).parents[2]


def test_the_app_runs_under_a_prefix_with_the_coach_in_its_kernel(tmp_path, page):
    environment = {"NUMBA_CPU_NAME": get_host_cpu_name()}  # to share the other tests' compiled coach
    with Binder(ROOT, Path(sys.executable).parent, tmp_path, environment) as binder:
        binder.visit(page)


def test_repo2docker_can_tell_that_the_requirement_is_the_repository():
    """It guesses the encoding in this way, and looks for a line that starts with a dot."""
    assert "." in str(charset_normalizer.from_path(ROOT / "binder/requirements.txt").best()).splitlines()
