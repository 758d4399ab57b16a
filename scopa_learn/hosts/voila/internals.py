"""Our Voilà subclass, and everything else that leans on the insides of Voilà or Jupyter Server.

pyproject.toml bounds their versions, and tests/browser/test_server.py exercises each assumption.
"""

import asyncio
import json
import logging
import os
import re
import sys
from collections.abc import Awaitable, Mapping
from importlib.metadata import distribution
from pathlib import Path
from typing import IO, Any, ClassVar

import nbformat
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.auth.identity import IdentityProvider, User
from nbclient.exceptions import DeadKernelError
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.execute import VoilaExecutor
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from scopa_learn.app.environment import VISITOR_VARIABLE
from scopa_learn.hosts.kernel_manager import OwnGroupKernelManager
from scopa_learn.hosts.voila.admission import Admission
from scopa_learn.hosts.voila.kernels.forking import KernelForker
from scopa_learn.hosts.voila.kernels.pool import Cells
from scopa_learn.hosts.voila.messages import MessageLimit, is_acceptable

# Jupyter counts its pings in milliseconds and Tornado in seconds, which draws a harmless warning.
logging.getLogger("tornado.general").addFilter(lambda record: "websocket_ping_timeout" not in str(record.msg))

_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
# macOS allows a socket's path 104 bytes, and Jupyter's file names take 50 of them.
_LONGEST_SOCKET_FOLDER = 50
_EXTENSIONS = {
    "@voila-dashboards/widgets-manager8": "voila",
    "@jupyter-widgets/jupyterlab-manager": "jupyterlab_widgets",
    "anywidget": "anywidget",
}


class ScopaVoila(Voila):  # type: ignore[misc]
    """Runs one notebook in kernels of this very interpreter, whatever Jupyter set-up the user has.

    `Voila.initialize` and `Voila.start` are never called: they read configuration files, take over
    signals and add handlers that serve files.
    """

    def __init__(
        self,
        notebook: Path,
        environment: Mapping[str, str],
        scratch: Path,
        output: IO[str],
        forker: KernelForker | None,
    ) -> None:
        config = Config()
        config.VoilaConfiguration.kernel_spec_manager_class = _OwnInterpreter
        config.MultiKernelManager.kernel_manager_class = f"{__name__}.{ForkingKernelManager.__name__}"
        config.KernelManager.autorestart = False  # a restarted kernel would have no app in it
        if sys.platform != "win32" and len(os.fsencode(scratch)) <= _LONGEST_SOCKET_FOLDER:
            config.KernelManager.transport = "ipc"  # no race for ports, and no other user can connect
        config.ZMQChannelsWebsocketConnection.limit_rate = False  # it drops widget updates
        super().__init__(
            config=config,
            log=logging.getLogger("voila"),
            notebook_path=str(notebook),
            connection_dir=str(scratch),
            identity_provider_class=_Anyone,
        )
        self.voila_configuration = VoilaConfiguration(parent=self)
        self.settings: dict[str, Any] = {**self.init_settings(), "websocket_max_message_size": 2**20}
        self._environment = {**os.environ, **environment, "IPYTHONDIR": str(scratch)}
        self._scratch, self._output, self._forker = scratch, output, forker

    async def start_kernel(self, kernel_id: str) -> None:
        environment = {**self._environment, VISITOR_VARIABLE: str(self._visitor_file(kernel_id))}
        await self.kernel_manager.start_kernel(
            kernel_id=kernel_id,
            path="",
            env=environment,
            stdout=self._output,
            stderr=self._output,
            forker=self._forker,
        )

    def introduce(self, kernel_id: str, token: str) -> None:
        """Tell a kernel its visitor's session. Voilà's own way can pass it an earlier visitor's request."""
        self._visitor_file(kernel_id).write_text(token, "ascii")

    async def run_notebook(self, kernel_id: str) -> Cells:
        notebook = nbformat.read(self.notebook_path, as_version=4)  # type: ignore[no-untyped-call]
        executor = VoilaExecutor(notebook, km=self.kernel_manager.get_kernel(kernel_id), parent=self)
        executor.store_widget_state = False
        executor.kc = client = executor.km.client()
        try:
            # No heartbeat: the manager knows if the kernel lives, and that thread crashes if stopped early.
            client.start_channels(stdin=False, hb=False)
            await client.wait_for_ready(timeout=executor.startup_timeout)
            for index, cell in enumerate(notebook.cells):
                await executor.async_execute_cell(cell, index, store_history=False)
        except DeadKernelError:
            if (task := asyncio.current_task()) and task.cancelling():
                raise asyncio.CancelledError from None  # nbclient takes being cancelled for a death
            raise
        finally:
            client.stop_channels()
        # Only Jupyter's culler needs this second reader of each message, and the pool does its job.
        self.kernel_manager.stop_watching_activity(kernel_id)
        self.kernel_manager.get_kernel(kernel_id).execution_state = "idle"
        cells: Cells = notebook.cells
        if not any(_WIDGET_VIEW in out.get("data", ()) for cell in cells for out in cell.get("outputs", ())):
            raise RuntimeError(f"{self.notebook_path} shows no widget")
        return cells

    async def is_alive(self, kernel_id: str) -> bool:
        return kernel_id in self.kernel_manager and await self.kernel_manager.get_kernel(kernel_id).is_alive()

    def is_connected(self, kernel_id: str) -> bool:
        return any(socket.kernel_id == kernel_id for socket in KernelSocket.open_sockets)

    async def kill_kernel(self, kernel_id: str) -> None:
        for socket in list(KernelSocket.open_sockets):
            if socket.kernel_id == kernel_id:
                socket.close()  # or its page would go on looking alive
        if kernel_id in self.kernel_manager:
            await self.kernel_manager.shutdown_kernel(kernel_id, now=True)
        self._visitor_file(kernel_id).unlink(missing_ok=True)

    def _visitor_file(self, kernel_id: str) -> Path:
        return self._scratch / f"visitor-{kernel_id}"


class KernelSocket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """The websocket between a page and its kernel."""

    open_sockets: ClassVar[set["KernelSocket"]] = set()
    _limit: ClassVar[MessageLimit] = MessageLimit()

    def initialize(self, admission: Admission) -> None:
        self._admission = admission

    async def get(self, kernel_id: str) -> None:
        self._admission.require_owner(self, kernel_id)
        await super().get(kernel_id)

    def select_subprotocol(self, subprotocols: list[str]) -> str | None:
        # A page that gives up while its kernel is being asked for leaves no connection.
        return super().select_subprotocol(subprotocols) if self.connection else None

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish()  # Jupyter's error pages are not set up here

    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)  # Nagle's algorithm would add 40 ms to each click
        self.open_sockets.add(self)
        await super().open(kernel_id)

    def on_message(self, frame: str | bytes) -> Awaitable[None] | None:
        if self.ws_connection is None:  # closed, with messages still on their way
            return None
        framed_as_agreed = isinstance(frame, bytes) == bool(self.selected_subprotocol)
        if framed_as_agreed and is_acceptable(frame):
            super().on_message(frame)
        # Tornado reads no more until this is done, so a flood waits at its sender and no message is dropped.
        pause = self._limit.pause_after(self.kernel_id, frame)
        return asyncio.sleep(pause) if pause else None

    def on_close(self) -> None:
        self.open_sockets.discard(self)
        super().on_close()


class ForkingKernelManager(OwnGroupKernelManager):
    """Has its kernel forked where that can be done, and else starts a new interpreter."""

    async def _async_launch_kernel(self, kernel_cmd: list[str], **options: Any) -> None:
        forker: KernelForker | None = options.pop("forker")
        request = kernel_cmd[-1], options["env"], options["cwd"], options["stderr"].name
        if forker and (kernel := await asyncio.to_thread(forker.fork, *request)):
            provisioner: Any = self.provisioner
            provisioner.process, provisioner.pid, provisioner.pgid = kernel, kernel.pid, kernel.pid
        else:
            await super()._async_launch_kernel(kernel_cmd, **options)


class _OwnInterpreter(KernelSpecManager):
    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        return KernelSpec(
            argv=[sys.executable, "-P", "-m", "scopa_learn.hosts.voila.kernels.program", "{connection_file}"],
            language="python",
            metadata={"kernel_provisioner": {"provisioner_name": "local-provisioner"}},
        )


class _Anyone(IdentityProvider):
    """Lets everyone in, since `Admission` tells visitors apart. Jupyter's default leaves cookies."""

    def get_user(self, handler: object) -> User:
        return User("learner")


class FrontEnd:
    """Voilà's JavaScript, with only the extensions that widgets need.

    Files are found through the installed distributions, because Jupyter's search path would
    prefer the user's own extensions, of any version.
    """

    def __init__(self) -> None:
        self._core = _installed("voila", "templates/base/static/voila.js").parent
        self._extensions: dict[str, tuple[Path, str]] = {}
        for name, package in _EXTENSIONS.items():
            manifest = _installed(package, f"labextensions/{name}/package.json")
            build = json.loads(manifest.read_bytes())["jupyterlab"]["_build"]
            self._extensions[name] = manifest.parent / build["load"], build["extension"]

    def files(self) -> dict[str, list[Path]]:
        """Each script's address below the assets URL, and the files that are joined to make it.

        Webpack does not fetch a chunk that is already there, so putting the chunks in front of
        each entry point turns some eighty requests into four.
        """
        files = {f"core/{path.name}": [path] for path in self._core.glob("*.js")}
        needed = sorted(set(re.findall(r"\.e\((\d+)\)", (self._core / "voila.js").read_text("utf-8"))))
        chunks = [self._core / f"{number}.voila.js" for number in needed]
        files["core/voila.js"][:0] = filter(Path.exists, chunks)  # some numbers name only shared modules
        for name, (entry, _module) in self._extensions.items():
            files[f"extensions/{name}/{entry.name}"] = [*sorted(entry.parent.glob("[0-9]*.js")), entry]
        return files

    def page_config(self, assets_url: str) -> dict[str, Any]:
        return {
            "fullStaticUrl": f"{assets_url}/core",
            "fullLabextensionsUrl": f"{assets_url}/extensions",
            "federated_extensions": [
                {"name": name, "load": entry.name, "extension": module}
                for name, (entry, module) in self._extensions.items()
            ],
        }


def _installed(package: str, ending: str) -> Path:
    for file in distribution(package).files or ():
        if file.as_posix().endswith(ending):
            return Path(str(file.locate())).resolve()
    raise FileNotFoundError(f"{package} was installed without {ending}")
