"""Firefox and WebKit, which Playwright cannot drive as Debian has them, and Chromium by the same methods.

Firefox's own protocol and WebKit's driver both take WebDriver's commands, so neither needs a library.
"""

import json
import os
import signal
import socket
import subprocess
from base64 import b64decode
from contextlib import contextmanager, suppress

import requests
from PIL import ImageGrab

from scopa_learn.hosts.voila import address
from scripts.harness import wait_until

PATIENCE = 120
WIDTH, HEIGHT = 1280, 900


class DriverError(Exception):
    pass


class WebDriver:
    """`downloads` is where the browser saves files. Elements are named by CSS selectors."""

    def __init__(self, downloads):
        self.downloads = downloads

    def open(self, url):
        self._command("Navigate", "url", url=url)

    def evaluate(self, expression):
        return self._command("ExecuteScript", "execute/sync", script=f"return {expression}", args=[])

    def click(self, selector):
        self._on(selector, "ElementClick", "click")

    def type(self, selector, text):
        self._on(selector, "ElementSendKeys", "value", text=text)

    def upload(self, selector, path):
        self.type(selector, str(path))

    def download(self, selector):
        self.click(selector)

    def _on(self, selector, name, path, **arguments):
        def attempt():
            try:
                (element,) = self._command(
                    "FindElement", "element", using="css selector", value=selector
                ).values()
                self._command(name, f"element/{element}/{path}", id=element, **arguments)
            except DriverError as error:
                if error.args[0] not in {
                    "no such element",
                    "stale element reference",
                    "element click intercepted",
                }:
                    raise
                return False
            return True

        wait_until(attempt, selector, PATIENCE)

    def _command(self, name, path, /, **arguments):
        """Firefox knows a command by its `name`, and WebKit by its `path`."""
        raise NotImplementedError


class Firefox(WebDriver):
    def __init__(self, downloads, stream):
        super().__init__(downloads)
        self._stream = stream
        self._read()  # its greeting
        self._command("NewSession", "")

    def screenshot(self, path):
        path.write_bytes(b64decode(self._command("TakeScreenshot", "", full=False)))

    def _command(self, name, path, /, **arguments):
        message = json.dumps([0, 1, f"WebDriver:{name}", arguments]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _kind, _number, error, result = self._read()
        if error:
            raise DriverError(error["error"], error["message"])
        return (result or {}).get("value")

    def _read(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))


class WebKit(WebDriver):
    def __init__(self, downloads, url, display):
        super().__init__(downloads)
        self._url, self._display, self._http = url, display, requests.Session()
        self._http.trust_env = False  # no proxy
        wait_until(self._is_ready, "WebKit's driver")
        wishes = {"pageLoadStrategy": "none"}  # or it waits for ever for the page that a download would be
        self._url += (
            "/session/" + self._command("", "session", capabilities={"alwaysMatch": wishes})["sessionId"]
        )
        self._command("", "window/rect", width=WIDTH, height=HEIGHT)

    def screenshot(self, path):
        """Of the whole screen, since the driver's own command sometimes never answers."""
        ImageGrab.grab(xdisplay=self._display).save(path, compress_level=1)

    def _is_ready(self):
        with suppress(requests.ConnectionError):
            return self._http.get(f"{self._url}/status").ok

    def _command(self, name, path, /, **arguments):
        reply = self._http.post(f"{self._url}/{path}", json=arguments, timeout=PATIENCE)
        value = reply.json()["value"]
        if not reply.ok:
            raise DriverError(value["error"], value["message"])
        return value


class Chromium:
    def __init__(self, downloads, page):
        self.downloads, self._page = downloads, page
        self.evaluate, self.upload = page.evaluate, page.set_input_files
        self.click, self.type = page.click, page.type

    def open(self, url):
        self._page.goto(url)
        self._page.wait_for_selector(".sl-app")  # on a busy machine, the page may reload itself first

    def download(self, selector):
        with self._page.expect_download() as started:
            self.click(selector)
        started.value.save_as(self.downloads / started.value.suggested_filename)

    def screenshot(self, path):
        self._page.screenshot(path=path)


@contextmanager
def _running(command, **options):
    """A program, which ends with all that it has started."""
    with subprocess.Popen(command, start_new_session=True, stdin=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _at_home(home):
    (home / "Downloads").mkdir()
    (home / ".config").mkdir()
    (home / ".config/user-dirs.dirs").write_text('XDG_DOWNLOAD_DIR="$HOME/Downloads"\n')
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", "LANGUAGE": "en"}


@contextmanager
def firefox(program, home):
    environment, profile = _at_home(home), home / "profile"
    preferences = {"marionette.port": 0, "network.dns.disabled": True, "network.proxy.type": 0}
    preferences["javascript.options.wasm_optimizingjit"] = False  # a tour is too short to repay it
    profile.mkdir()
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items())
    (profile / "user.js").write_text("\n".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    environment |= {"MOZ_HEADLESS_WIDTH": str(WIDTH), "MOZ_HEADLESS_HEIGHT": str(HEIGHT)}
    with _running(command, env=environment):
        chosen = profile / "MarionetteActivePort"
        port = int(wait_until(lambda: chosen.exists() and chosen.read_text(), "Firefox", PATIENCE))
        with (
            socket.create_connection((address.LOOPBACK, port), PATIENCE) as link,
            link.makefile("rwb") as stream,
        ):
            yield Firefox(home / "Downloads", stream)


@contextmanager
def webkit(program, home):
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with _running(screen, stdout=subprocess.PIPE, text=True) as display:
        environment = _at_home(home) | {"DISPLAY": f":{display.stdout.readline().strip()}"}
        # With no graphics card, both compositing and moving cards are slow.
        environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
        environment["JSC_useOMGJIT"] = "0"  # a tour is too short to repay optimising WebAssembly
        (home / ".config/gtk-3.0").mkdir()
        (home / ".config/gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
        with address.listen(0) as free:
            url, port = address.url_of(free), free.getsockname()[1]
        with _running([program, f"--port={port}"], env=environment, cwd=home / "Downloads"):
            yield WebKit(home / "Downloads", url.rstrip("/"), environment["DISPLAY"])
