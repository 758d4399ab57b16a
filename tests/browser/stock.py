"""JupyterLab and Voilà as they come, with none of the app's server."""

import os
import socket
import subprocess
import sys
from contextlib import closing, contextmanager

import nbformat

from scripts.harness import is_listening, wait_until

# Stock Jupyter gives a widget two seconds to load and its kernel four to answer. A busy machine needs more.
BE_PATIENT = """const later = setTimeout, timeout = AbortSignal.timeout.bind(AbortSignal);
window.setTimeout = (work, ms, ...rest) => later(work, ms === 4000 ? 60000 : ms, ...rest);
AbortSignal.timeout = (ms) => timeout(Math.max(ms, 60000));"""
VOILA = "voila", "--Voila.ip=127.0.0.1"
JUPYTERLAB = (
    "jupyterlab",
    "--ip=127.0.0.1",
    "--allow-root",
    "--IdentityProvider.token=test",
    "--expose-app-in-browser",
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
)
_FRONT = "jupyterapp.shell.currentWidget"


def new_notebook(*sources):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    return nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})


@contextmanager
def serve(folder, module, *options):
    """The address of a server on `folder`, away from the user's own settings."""
    with closing(socket.create_server(("127.0.0.1", 0))) as free:
        port = free.getsockname()[1]
    settings = {f"JUPYTER_{name}_DIR": str(folder / name) for name in ("CONFIG", "DATA", "RUNTIME")}
    command = [sys.executable, "-m", module, "--no-browser", f"--port={port}", *options]
    with subprocess.Popen(command, cwd=folder, env=os.environ | settings) as process:
        try:
            wait_until(lambda: is_listening(port), module)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


class Lab:
    """A JupyterLab page. Its methods act on the notebook in front."""

    def __init__(self, page, url, name):
        self.page = page
        page.add_init_script(BE_PATIENT)
        page.goto(f"{url}/lab/tree/{name}?token=test")
        self._wait_for(name)

    def command(self, name, **arguments):
        script = "async ([name, given]) => { await jupyterapp.commands.execute(name, given) }"
        self.page.evaluate(script, [name, arguments])

    def open(self, name):
        self.command("docmanager:open", path=name)
        self._wait_for(name)

    def cell(self, place):
        return self.page.locator(".jp-NotebookPanel:not(.lm-mod-hidden) .jp-Cell").nth(place)

    def on_cell(self, place, command):
        self.page.evaluate(f"{_FRONT}.content.activeCellIndex = {place}")
        self.command(command)

    def run(self, *places):
        for place in places:
            self.on_cell(place, "notebook:run-cell")

    def restart_kernel(self):
        self.page.evaluate(f"{_FRONT}.sessionContext.restartKernel()")

    def reload(self):
        self.command("docmanager:save")
        self.page.reload()

    def set_theme(self, theme):
        self.command("apputils:change-theme", theme=theme)
        self.page.wait_for_function("theme => document.body.dataset.jpThemeName === theme", arg=theme)

    def _wait_for(self, name):
        self.page.wait_for_function(
            f"""name => window.jupyterapp && {_FRONT}?.context?.path === name
                && {_FRONT}.sessionContext.kernelDisplayStatus === 'idle'""",
            arg=name,
        )
