"""A pytest plugin: nbval runs one notebook after another in the same kernel, emptied between them.

Starting a kernel and importing the package take longer than a lesson's cells do. The browser tests of
plain Voilà and JupyterLab still run a lesson in a new one.
"""

import nbval.plugin
import pytest
from nbval.kernel import RunningKernel

_START_AFRESH = """
import os, ipywidgets, scopa_learn.i18n
os.chdir({folder!r})
ipywidgets.Widget.close_all()
scopa_learn.i18n.set_language("en")
%reset -f
"""


class KeptKernel(RunningKernel):
    def start_afresh(self, folder, timeout):
        request = self.execute_cell_input(_START_AFRESH.format(folder=folder))
        while (reply := self.get_message("shell", timeout))["parent_header"].get("msg_id") != request:
            pass
        assert reply["content"]["status"] == "ok", reply["content"]
        self.await_idle(request, timeout)

    def get_message(self, stream, timeout=None):
        """nbval's own lays out every message for its log, and each widget's holds the whole deck."""
        return getattr(self.kc, f"get_{stream}_msg")(timeout=timeout)

    def stop(self):
        """nbval calls this after each notebook."""


def pytest_configure(config):
    kernel = None

    def lend(name, cwd, startup_timeout):
        nonlocal kernel
        if not (kernel and kernel.is_alive()):
            kernel = started = KeptKernel(name, startup_timeout=startup_timeout)
            config.add_cleanup(lambda: RunningKernel.stop(started))
        kernel.start_afresh(cwd, startup_timeout)
        return kernel

    patch = pytest.MonkeyPatch()
    patch.setattr(nbval.plugin, "RunningKernel", lend)
    config.add_cleanup(patch.undo)
