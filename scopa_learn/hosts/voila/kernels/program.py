"""The program that each learner's kernel runs: ipykernel, lighter and deaf to the user's IPython set-up."""

import gc
import os
import sys
import traceback
from collections.abc import Iterator
from typing import Any

# ruff: noqa: E402
# ipykernel loads its debugger whenever it can, and nobody can reach it from the app.
sys.modules["debugpy"] = None  # type: ignore[assignment]

import ipywidgets
from ipykernel.ipkernel import IPythonKernel
from ipykernel.kernelapp import IPKernelApp
from ipykernel.zmqshell import ZMQInteractiveShell
from tornado.ioloop import IOLoop
from traitlets.config import Config

from scopa_learn.widgets.templates import load_templates

_FIRST_PAGE_SECONDS = 5  # for so long a new kernel leaves the processor to the page that is loading
_PAUSE_SECONDS = 0.01  # between two steps of loading, for a click to get through


class QuietShell(ZMQInteractiveShell):
    def showtraceback(self, *args: Any, **kwargs: Any) -> None:
        traceback.print_exc()  # to the server's log, never to the page


class QuietKernel(IPythonKernel):
    shell_class = QuietShell

    def _publish_status(self, status: str, channel: str, parent: Any = None) -> None:
        # "Busy" would travel ahead of the answer to each click, and the page has no use for it.
        if status != "busy":
            super()._publish_status(status, channel, parent)  # type: ignore[no-untyped-call]


class BareKernelApp(IPKernelApp):
    def load_config_file(self, *args: Any, **kwargs: Any) -> None:
        pass

    def init_control(self, context: Any) -> None:
        super().init_control(context)  # type: ignore[no-untyped-call]
        self.shell_channel_thread = None  # only subshells need this extra hop for each message


def run_kernel(connection_file: str, parent: int, to_load: Iterator[object]) -> None:
    """Run until the process `parent` ends, and go through `to_load` once the first page has had its time."""
    config = Config()
    config.HistoryManager.enabled = False
    config.IPKernelApp.kernel_class = QuietKernel
    config.IPKernelApp.parent_handle = parent
    config.IPKernelApp.exec_PYTHONSTARTUP = False
    config.IPKernelApp.ignore_cwd = True
    config.IPKernelApp.outstream_class = None  # print() goes to the log too
    app: Any = BareKernelApp.instance(config=config)
    app.initialize(["-f", connection_file])
    ipywidgets.register_comm_target()  # it was imported before there was a kernel
    # ipykernel exits with its parent, but may miss one that died while it was starting.
    if sys.platform != "win32" and os.getppid() != parent:
        os._exit(1)

    def load_more() -> None:
        if next(to_load, None):
            IOLoop.current().call_later(_PAUSE_SECONDS, load_more)

    IOLoop.current().call_later(_FIRST_PAGE_SECONDS, load_more)
    gc.freeze()  # later collections skip IPython's objects, so none stalls a click
    app.start()


if __name__ == "__main__":
    run_kernel(sys.argv[1], int(os.environ["JPY_PARENT_PID"]), load_templates())
