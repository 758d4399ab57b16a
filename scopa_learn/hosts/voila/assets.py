"""The front end's scripts: a fixed list, compressed once, and cached by the browser for good."""

import gzip
import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path

from tornado.web import HTTPError

from scopa_learn.hosts.voila.web import Handler


class Assets:
    def __init__(self, files: Mapping[str, Sequence[Path]]) -> None:
        self._files = files
        self._compressed: dict[str, bytes] = {}
        stamps = [(name, [path.stat().st_mtime_ns for path in files[name]]) for name in sorted(files)]
        # The address changes whenever a file does.
        self.url = f"/assets/{hashlib.sha256(repr(stamps).encode()).hexdigest()[:12]}"

    def __contains__(self, name: str) -> bool:
        return name in self._files

    def plain(self, name: str) -> bytes:
        return b"\n;".join(path.read_bytes() for path in self._files[name])

    def compressed(self, name: str) -> bytes:
        if name not in self._compressed:
            self._compressed[name] = gzip.compress(self.plain(name), compresslevel=5)
        return self._compressed[name]


class AssetHandler(Handler):
    def initialize(self, assets: Assets) -> None:
        self._assets = assets

    def get(self, name: str) -> None:
        if name not in self._assets:
            raise HTTPError(404)
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(self._assets.compressed(name))
        else:
            self.write(self._assets.plain(name))
