"""`scopa-learn lab`: a working copy of the notebooks, and JupyterLab on it."""

import json
import os
import sysconfig
import warnings
from collections.abc import Callable, Iterator
from contextlib import chdir
from hashlib import sha256
from pathlib import Path
from typing import Any

from scopa_learn import paths
from scopa_learn.i18n import LANGUAGES, catalog_of, language

TEMPLATE = "lesson-template.ipynb"
# What was written where, as digests. Only a file that still has its digest is known to be unedited.
MANIFEST = ".shipped.json"
LOG_NAME = "lab.log"
_ANNOUNCEMENTS = "@jupyterlab/apputils-extension:announcements"


def update_working_copy(data: Path) -> None:
    """Bring the copies up to date, except any that has been edited. A deleted one comes back fresh."""
    folder = paths.working_copy_dir(data)
    paths.lessons_dir(data).mkdir(parents=True, exist_ok=True)
    written, shipped = _read_manifest(folder), dict(_shipped())
    present = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    unedited = {
        name
        for name in present.keys() & written.keys()
        if _digest(present[name].read_bytes()) == written[name]
    }
    for name in unedited - shipped.keys():  # renamed or dropped by an upgrade
        present[name].unlink()
        del written[name]
    for name, content in shipped.items():
        if name not in present or (name in unedited and written[name] != _digest(content)):
            _write(folder / name, content)
            written[name] = _digest(content)
    _write(folder / MANIFEST, json.dumps(written, indent=1).encode())


def run_lab(data: Path, port: int | None, *, open_browser: bool, should_stop: Callable[[], bool]) -> None:
    """Serve until Ctrl-C. JupyterLab runs in this process, and stops its kernels as it ends."""
    from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
    from jupyterlab.labapp import LabApp
    from tornado.ioloop import PeriodicCallback

    from scopa_learn.hosts.kernel_manager import KERNEL_MANAGER

    class LoggingKernels(AsyncMappingKernelManager):
        async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
            """Send its warnings, and its traceback if it is stopped while starting, to the log."""
            return await super().start_kernel(**options, stderr=log)

    options = [
        f"--ServerApp.root_dir={paths.working_copy_dir(data)}",
        f"--LabApp.default_url=/lab/tree/{first_notebook(data)}",
        f"--MultiKernelManager.kernel_manager_class={KERNEL_MANAGER}",
        "--ServerApp.ip=127.0.0.1",
        "--ServerApp.answer_yes=True",  # one Ctrl-C is enough
        "--ServerApp.allow_root=True",  # as the app does
        "--ServerApp.log_level=ERROR",
        "--LabApp.log_level=ERROR",
        # It has no need of the internet.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    if port is not None:
        options += [f"--ServerApp.port={port}", "--ServerApp.port_retries=0"]
    if not open_browser:
        options.append("--no-browser")
    # So that `voila` and `scopa-learn` work in its terminals. A login shell would reset the PATH.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    terminals = {} if os.name == "nt" else {"shell_command": [os.environ.get("SHELL") or "sh"]}
    # Jupyter's notes to its own developers. They are recorded, since Voilà undoes a filter as it loads.
    with warnings.catch_warnings(record=True):
        server = LabApp.initialize_server(  # type: ignore[no-untyped-call]
            options, kernel_manager_class=LoggingKernels, terminado_settings=terminals
        )
    server.web_app.settings["page_config_hook"] = _without_announcements

    # Jupyter stops its kernels on Ctrl-C only if its input is a terminal, and never when the window closes.
    def stop_if_asked() -> None:
        if should_stop():
            watch.stop()
            server.stop()

    watch = PeriodicCallback(stop_if_asked, callback_time=100)
    server.io_loop.add_callback(watch.start)
    # A terminal opens in the current folder.
    with (data / LOG_NAME).open("wb") as log, chdir(paths.working_copy_dir(data)):
        if not should_stop():
            server.start()


def first_notebook(data: Path) -> str:
    """The template, in the terminal's language if the working copy has it."""
    translated = f"{LANGUAGES[language()].lower()}/{TEMPLATE}"
    return translated if (paths.working_copy_dir(data) / translated).exists() else TEMPLATE


def _without_announcements(_handler: object, page: dict[str, Any]) -> dict[str, Any]:
    """The page's settings, less JupyterLab's opening question of whether to fetch news."""
    return {**page, "disabledExtensions": [*page.get("disabledExtensions", []), _ANNOUNCEMENTS]}


def _shipped() -> Iterator[tuple[str, bytes]]:
    """Each notebook and catalog, and each translated notebook in a folder named for its language."""
    from scopa_learn.course.lessons.translation import translated_notebook

    source = paths.notebooks_dir()
    for path in sorted([*source.rglob("*.ipynb"), *source.rglob("*.po")]):
        name = path.relative_to(source).as_posix()
        if ".ipynb_checkpoints" in name:
            continue
        yield name, path.read_bytes()
        for code, own_name in LANGUAGES.items():
            if path.suffix == ".ipynb" and catalog_of(path, code).exists():
                yield f"{own_name.lower()}/{name}", translated_notebook(path, code).encode()


def _read_manifest(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / MANIFEST).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}  # then every file counts as edited


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def _write(path: Path, content: bytes) -> None:
    """Write it whole or not at all: half a file would pass for an edit, and be kept."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.new")
    draft.write_bytes(content)
    draft.replace(path)
