"""Where the server listens, and whom it answers."""

import contextlib
import socket
import sys
from collections.abc import Callable, Sequence

from tornado.httputil import HTTPServerRequest
from tornado.netutil import bind_sockets

LOOPBACK = "127.0.0.1"
# The same port from one run to the next keeps the browser's cache, and lets an open tab recover.
USUAL_PORTS = range(8740, 8750)
OWN_NAMES = {LOOPBACK, "localhost"}


def listen(port: int | None, host: str = LOOPBACK) -> socket.socket:
    """A socket on `port`, or on a free port if None. Raises OSError if `port` is taken."""
    return listen_at(port, [host])[0]


def listen_at(port: int | None, hosts: Sequence[str]) -> list[socket.socket]:
    """As `listen`, with a socket for each of `hosts`, all on one port."""
    if port is None:
        for usual in USUAL_PORTS:
            with contextlib.suppress(OSError):
                return listen_at(usual, hosts)
    if port and sys.platform != "linux":
        _require_unshared(port)
    listeners: list[socket.socket] = []
    with contextlib.ExitStack() as on_failure:
        for host in hosts:
            port = listeners[0].getsockname()[1] if listeners else port
            listeners.append(bind_sockets(port or 0, host, socket.AF_INET, backlog=512)[0])
            on_failure.callback(listeners[-1].close)
        on_failure.pop_all()
    return listeners


def _require_unshared(port: int) -> None:
    """Raise OSError if another server has the port at any address.

    Windows and macOS would let this one take it on loopback, and the teacher's link could lead to either.
    """
    for host in (LOOPBACK, ""):
        with socket.socket() as probe:  # it never listens
            if sys.platform != "win32":  # or a server that has just stopped would count
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()
    return f"http://{host}:{port}/"


def is_trusted(request: HTTPServerRequest, answers_to: Callable[[str], bool]) -> bool:
    """False for whatever another website can make the learner's browser send, a plain link apart."""
    if not answers_to(request.host_name):  # DNS rebinding
        return False
    own_origins = [f"http://{request.host}", f"https://{request.host}"]  # a hub's proxy speaks HTTPS
    if request.headers.get("Origin", own_origins[0]) not in own_origins:
        return False
    # Images and frames carry no Origin, yet each one would start a kernel.
    from_elsewhere = request.headers.get("Sec-Fetch-Site") in {"cross-site", "same-site"}
    return not from_elsewhere or request.headers.get("Sec-Fetch-Dest") == "document"
