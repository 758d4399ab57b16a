"""The program that each learner's kernel runs: ipykernel, lighter and deaf to the user's IPython set-up."""

import gc
import os
import sys
import traceback
from typing import Any


def main() -> None:
    # ipykernel loads its debugger whenever it can, and nobody can reach it from the app.
    sys.modules["debugpy"] = None  # type: ignore[assignment]

    from ipykernel.ipkernel import IPythonKernel
    from ipykernel.kernelapp import IPKernelApp
    from ipykernel.zmqshell import ZMQInteractiveShell
    from traitlets.config import Config

    class Shell(ZMQInteractiveShell):
        def showtraceback(self, *args: Any, **kwargs: Any) -> None:
            traceback.print_exc()  # to the server's log, never to the page

    class Kernel(IPythonKernel):
        shell_class = Shell

        def _publish_status(self, status: str, channel: str, parent: Any = None) -> None:
            # "Busy" would travel ahead of the answer to each click, and the page has no use for it.
            if status != "busy":
                super()._publish_status(status, channel, parent)  # type: ignore[no-untyped-call]

    class App(IPKernelApp):
        def load_config_file(self, *args: Any, **kwargs: Any) -> None:
            pass

        def init_control(self, context: Any) -> None:
            super().init_control(context)  # type: ignore[no-untyped-call]
            self.shell_channel_thread = None  # only subshells need this extra hop for each message

    config = Config()
    config.IPKernelApp.kernel_class = Kernel
    config.HistoryManager.enabled = False
    config.IPKernelApp.exec_PYTHONSTARTUP = False
    config.IPKernelApp.ignore_cwd = True
    config.IPKernelApp.outstream_class = None  # print() goes to the log too
    app: Any = App.instance(config=config)
    app.initialize()
    # ipykernel exits with its parent, but may miss one that died while it was starting.
    if sys.platform != "win32" and os.getppid() != app.parent_handle:
        os._exit(1)
    gc.freeze()  # later collections skip IPython's objects, so none stalls a click
    app.start()


if __name__ == "__main__":
    main()
