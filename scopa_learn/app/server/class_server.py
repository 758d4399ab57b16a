"""`scopa-learn teach`: the server with a door, limits, and an address on the local network."""

import socket
from collections.abc import Callable, Mapping
from pathlib import Path

from scopa_learn.app.class_variables import ADDRESS_VARIABLE
from scopa_learn.app.server import network, run
from scopa_learn.app.server.address import LOOPBACK
from scopa_learn.app.server.admission import Limits
from scopa_learn.app.server.class_door import ClassDoor
from scopa_learn.i18n import _
from scopa_learn.store import Store

NOTEBOOK = Path(__file__).with_name("class.ipynb")
_TEACHERS_PAGES = 2  # the laptop's and the projector's
_FEWEST_PAGES = 12


class ClassServer:
    """`host` is what `listener` was bound to, as it was typed."""

    def __init__(
        self, store: Store, listener: socket.socket, host: str, pupils: int, most_pages: int | None
    ) -> None:
        bound, port = listener.getsockname()
        is_everywhere = bound == network.EVERY_INTERFACE
        hosts = network.local_addresses() if is_everywhere else [host]
        self._is_offline = not hosts
        first, *self._other_hosts = hosts or [LOOPBACK]
        self._listener, self._door = listener, ClassDoor(store, first)
        most_pages = most_pages or max(2 * pupils, _FEWEST_PAGES)
        self._limits = Limits(expected=min(pupils, most_pages) + _TEACHERS_PAGES, pupils=most_pages)
        self.address = f"http://{first}:{port}"
        # By loopback, the teacher's key and cookie never cross the network.
        self.teacher_link = f"http://{LOOPBACK if is_everywhere else host}:{port}{self._door.teacher_path}"

    def directions(self) -> str:
        lines = [
            _("Teacher: sign in with this link, and do not let the class see it."),
            f"    {self.teacher_link}",
            _("Pupils: open this address on the same network."),
            f"    {self.address}/",
        ]
        if self._is_offline:
            lines += [
                _("This computer is on no network, so nobody else can join. Connect it and start again.")
            ]
        if self._other_hosts:
            text = _("If they cannot reach it, start again with --host and one of these: {addresses}")
            lines += [text.format(addresses=", ".join(self._other_hosts))]
        return "\n".join([*lines, _("Leave this window open while you teach. Press Ctrl-C to stop.")])

    def serve(
        self,
        *,
        environment: Mapping[str, str],
        log_file: Path,
        on_ready: Callable[[], object],
        on_warm: Callable[[], object],
        should_stop: Callable[[], bool],
    ) -> None:
        run.serve(
            NOTEBOOK,
            self._listener,
            environment={**environment, ADDRESS_VARIABLE: self.address},
            log_file=log_file,
            on_ready=on_ready,
            on_warm=on_warm,
            should_stop=should_stop,
            door=self._door,
            limits=self._limits,
        )
