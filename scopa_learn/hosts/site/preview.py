"""Shows a site on this computer alone, before it is published."""

import asyncio
import socket
from collections.abc import Callable
from mimetypes import MimeTypes
from pathlib import Path

from tornado.httpserver import HTTPServer
from tornado.web import Application, RedirectHandler, StaticFileHandler

_OWN_NAMES = r"127\.0\.0\.1|localhost"
_TYPES = MimeTypes()  # Python's own table: on Windows the registry may call a script plain text


class PreviewFiles(StaticFileHandler):
    def get_content_type(self) -> str:
        return _TYPES.guess_type(self.absolute_path or "")[0] or "application/octet-stream"


def preview_path(version: str) -> str:
    """Where a preview is. At the root, its service worker would answer for whatever has this port next.

    Each version has a path of its own, or the browser would first show the one that it has kept.
    """
    return f"preview-{version}/"


async def preview(
    folder: Path, version: str, listener: socket.socket, should_stop: Callable[[], bool]
) -> None:
    """Serve the folder, but for its hidden files, until told to stop."""
    path, files = preview_path(version), {"path": str(folder), "default_filename": "index.html"}
    app = Application(log_function=lambda _handler: None)
    app.add_handlers(
        _OWN_NAMES,
        [
            (rf"/{path}((?:\w[\w.-]*/?)*+)", PreviewFiles, files),
            (r"/(?:preview-\w+/?)?", RedirectHandler, {"url": f"/{path}", "permanent": False}),
        ],
    )
    server = HTTPServer(app)
    server.add_socket(listener)
    while not should_stop():
        await asyncio.sleep(0.1)
    server.stop()
    await server.close_all_connections()
