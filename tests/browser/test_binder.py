"""binder/ on a local Jupyter server. `scripts/check_install.py binder` also installs and compiles afresh."""

import json
import sys
from pathlib import Path

import charset_normalizer
from llvmlite.binding import get_host_cpu_name
from traitlets.config import Application

from scripts.binder import Binder

ROOT = Path(__file__).parents[2]


def test_the_app_runs_under_a_prefix_with_the_coach_in_its_kernel(tmp_path, page):
    environment = {"NUMBA_CPU_NAME": get_host_cpu_name()}  # to share the other tests' compiled coach
    with Binder(ROOT, Path(sys.executable).parent, tmp_path, environment) as binder:
        binder.visit(page)


def test_a_connected_kernel_is_not_culled_though_the_hosts_settings_say_so(tmp_path):
    """mybinder.org has these in /etc/jupyter, which comes after the user's folder in Jupyter's search."""
    host = {"MappingKernelManager": {"cull_idle_timeout": 600, "cull_connected": True}}
    (tmp_path / "jupyter_server_config.json").write_text(json.dumps(host))
    app = Application()
    app.load_config_file("jupyter_server_config", path=[str(ROOT / "binder"), str(tmp_path)])
    assert app.config.MappingKernelManager.cull_connected is False
    assert app.config.MappingKernelManager.cull_idle_timeout == 120


def test_repo2docker_can_tell_that_the_requirement_is_the_repository():
    """It guesses the encoding in this way, and looks for a line that starts with a dot."""
    assert "." in str(charset_normalizer.from_path(ROOT / "binder/requirements.txt").best()).splitlines()
