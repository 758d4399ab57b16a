"""`scopa-learn teach`: the server with signing in, limits, and an address on the local network."""

import socket
from collections.abc import Callable
from pathlib import Path

from scopa_learn.app.environment import ADDRESS_VARIABLE
from scopa_learn.hosts.teach import network, teacher_key
from scopa_learn.hosts.teach.joining import joining_routes
from scopa_learn.hosts.teach.sign_in import CodeSignIn
from scopa_learn.hosts.voila.address import LOOPBACK
from scopa_learn.hosts.voila.admission import Limits
from scopa_learn.i18n import _
from scopa_learn.store import Store

NOTEBOOK = Path(__file__).with_name("class.ipynb")
_TEACHERS_PAGES = 2  # the laptop's and the projector's
_FEWEST_PAGES = 12


class ClassServer:
    """A class's server. Pupils come to `listener`, under the name `host` if one is given."""

    def __init__(
        self, store: Store, listener: socket.socket, host: str, pupils: int, most_pages: int | None
    ) -> None:
        bound, port = listener.getsockname()
        if bound == network.EVERY_INTERFACE:
            host, bound = "", network.likeliest_address()
        first = host or bound
        self._is_offline = not host and bound == LOOPBACK
        self._other_hosts = [] if host else [each for each in network.local_addresses() if each != bound]
        self._sign_in = CodeSignIn(store, first)
        most_pages = most_pages or max(2 * pupils, _FEWEST_PAGES)
        self._limits = Limits(expected=min(pupils, most_pages) + _TEACHERS_PAGES, pupils=most_pages)
        self.address = f"http://{first}:{port}"
        # By loopback, the teacher's key and cookie never cross the network.
        self._teachers_address = f"http://{host or LOOPBACK}:{port}"
        self.teacher_link = ""

    def new_teacher_link(self) -> str:
        """Make a link, and return the lines that give it."""
        self.teacher_link = self._teachers_address + self._sign_in.teacher_key.new_path()
        text = _("Teacher: sign in with this link. It works once, within {minutes} minutes.")
        return f"{text.format(minutes=teacher_key.MINUTES)}\n    {self.teacher_link}"

    def directions(self) -> str:
        lines = [
            self.new_teacher_link(),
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
        lines += [_("Press Enter here whenever you need a new teacher's link.")]
        return "\n".join([*lines, _("Leave this window open while you teach. Press Ctrl-C to stop.")])

    def run(self, serve: Callable[..., None], **callbacks: Callable[[], object]) -> None:
        """Call `serve`, which takes the arguments of `run.serve`, with those that are the class's."""
        serve(
            NOTEBOOK,
            environment={ADDRESS_VARIABLE: self.address},
            sign_in=self._sign_in,
            routes=joining_routes(self._sign_in),
            limits=self._limits,
            **callbacks,
        )
