"""A browser without the browser: it keeps cookies, loads the page, and speaks to the kernel as pages do."""

import json
import re
import socket
import struct
import threading
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate, count, pairwise
from typing import Any, TypeVar

import requests
import websocket

T = TypeVar("T")

PATIENCE = 60
_PROTOCOL = "v1.kernel.websocket.jupyter.org"
_CONFIG = re.compile(r'id="jupyter-config-data".*?>(.*?)</script>', re.S)


class Device:
    """One browser's cookies for the server at `url`."""

    def __init__(self, url: str) -> None:
        self.url, self.http = url, requests.Session()
        self.http.trust_env = False  # no proxy
        self.http.headers["Connection"] = "close"

    def get(self, path: str, **headers: str) -> requests.Response:
        return self.http.get(self.url + path, headers=headers, allow_redirects=False, timeout=PATIENCE)

    def post(self, path: str, **fields: object) -> requests.Response:
        return self.http.post(self.url + path, data=fields, allow_redirects=False, timeout=PATIENCE)

    def connect(self, kernel_id: str) -> websocket.WebSocket:
        return websocket.create_connection(
            f"ws{self.url.removeprefix('http')}/api/kernels/{kernel_id}/channels?session_id={uuid.uuid4()}",
            cookie="; ".join(f"{cookie.name}={cookie.value}" for cookie in self.http.cookies),
            subprotocols=[_PROTOCOL],
            http_no_proxy=["*"],
            timeout=PATIENCE,
        )


class Tab:
    """The app, open at `route`. With `scripts`, they are fetched too, as by a browser with an empty cache."""

    def __init__(self, device: Device, route: str = "", *, scripts: bool = False) -> None:
        self.device = device
        page = device.get("/")
        if not (config := _CONFIG.search(page.text)):
            raise RuntimeError(f"The page was answered with {page.status_code}, and no kernel")
        self.kernel_id: str = json.loads(config[1])["kernelId"]
        for path in re.findall(r'as="script" href="(.*?)"', page.text) if scripts else ():
            with device.http.get(device.url + path, stream=True, timeout=PATIENCE) as script:
                script.raise_for_status()
                script.raw.read()  # left compressed: unpacking is work for the pupil's own device
        self.frame: dict[str, Any] = {}
        self.is_open = True
        self.listeners: list[Callable[[str, float], object]] = []  # told each frame's HTML and its time
        self.heard: list[bytes] | None = None  # set it to a list to keep all that the kernel sends
        self._id, self._counts, self._widget = str(uuid.uuid4()), count(1), ""
        self._news = threading.Condition()
        self._socket = device.connect(self.kernel_id)
        self._socket.settimeout(None)
        threading.Thread(target=self._listen, daemon=True).start()
        self.request("kernel_info_request", {})
        self.request("comm_open", {"comm_id": self._id, "target_name": "jupyter.widget.control", "data": {}})
        self.ask_for_states()
        self.wait_for(lambda: self.frame, "the app")
        self.go(route)

    @property
    def html(self) -> str:
        return str(self.frame["html"])

    def go(self, route: str) -> None:
        visits = self.frame["visits"]
        self.send(route=route, languages="en")
        self.wait_for(lambda: self.frame["visits"] > visits, f"#{route}")

    def send(self, **content: object) -> None:
        """A message such as screen.js sends."""
        with self._news:  # or two threads could send their numbers out of order
            stamp = {"sender": self._id, "count": next(self._counts), "moment": self.frame["moment"]}
            self.tell_widget({"method": "custom", "content": stamp | content})

    def ask_for_states(self) -> None:
        self.request("comm_msg", {"comm_id": self._id, "data": {"method": "request_states"}})

    def tell_widget(self, data: dict[str, Any]) -> None:
        self.request("comm_msg", {"comm_id": self._widget, "data": data})

    def request(self, kind: str, content: dict[str, Any]) -> None:
        header = {"msg_id": str(uuid.uuid4()), "msg_type": kind, "session": self._id, "version": "5.3"}
        metadata = {"version": "1.0.0"}  # of the protocol by which widgets' states are asked for
        parts = [b"shell", *(json.dumps(part).encode() for part in (header, {}, metadata, content))]
        offsets = list(accumulate(map(len, parts), initial=8 * (len(parts) + 2)))
        self._socket.send_binary(
            struct.pack(f"<{len(offsets) + 1}Q", len(offsets), *offsets) + b"".join(parts)
        )

    def wait_for(self, condition: Callable[[], T], what: str, timeout: float = PATIENCE) -> T:
        """Test `condition` at each frame until it returns something true, and return that."""
        with self._news:
            self._news.wait_for(lambda: condition() or not self.is_open, timeout)
            if not (result := condition()):
                raise TimeoutError(f"Waited in vain for {what}")
            return result

    def drop(self) -> None:
        """Lose the connection without a word, as a phone does."""
        if connection := self._socket.sock:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
            connection.close()

    def close(self) -> None:
        self.drop()
        self.device.post(f"/voila/api/shutdown/{self.kernel_id}")

    def _listen(self) -> None:
        with suppress(websocket.WebSocketException, OSError):
            while isinstance(message := self._socket.recv(), bytes):
                with self._news:
                    self._read(message)
                    self._news.notify_all()
        with self._news:
            self.is_open = False
            self._news.notify_all()

    def _read(self, message: bytes) -> None:
        if self.heard is not None:
            self.heard.append(message)
        start, end = list(pairwise(struct.unpack_from("<6Q", message, 8)))[4]
        content = json.loads(message[start:end])
        data = content.get("data", {})
        states = {name: model["state"] for name, model in data.get("states", {}).items()}
        for name, state in (states or {content.get("comm_id"): data.get("state", {})}).items():
            if "frame" in state:
                self._widget, self.frame = name, state["frame"]
                for listener in self.listeners:
                    listener(self.html, time.perf_counter())
