"""`gate`: the real routes of a class's server on loopback, around pretend kernels."""

import asyncio
import re
import threading
from types import SimpleNamespace

import pytest
from bs4 import BeautifulSoup
from tornado.httpserver import HTTPServer

from scopa_learn.hosts.teach.joining import joining_routes
from scopa_learn.hosts.teach.sign_in import CodeSignIn
from scopa_learn.hosts.voila import address, run, throttle
from scopa_learn.hosts.voila.admission import Admission, Limits
from scopa_learn.hosts.voila.kernels.pool import KernelPool
from scripts.tabs import Device


class PretendKernels:
    async def start_kernel(self, kernel_id):
        pass

    async def run_notebook(self, kernel_id):
        return []

    async def is_alive(self, kernel_id):
        return True


class Browser(Device):
    def read(self, path, **headers):
        return BeautifulSoup(self.get(path, **headers).text, "html.parser")

    def kernel(self):
        """Load the app, and return the id of the kernel that is lent, if one is."""
        found = re.search(r'"kernelId": "(.*?)"', self.get("/").text)
        return found and found[1]


class Gate:
    def __init__(self, store, url):
        self.store, self.url = store, url
        self.group = store.classes.create("3B")
        self.link = f"/join/{self.group.code}"
        self.sign_in = CodeSignIn(store, "127.0.0.1")
        self.pool = KernelPool(PretendKernels())
        self.told = {}  # the token that each kernel was given
        limits = Limits(expected=0, pupils=5)
        self.admission = Admission(self.sign_in, self.pool, limits, self.told.__setitem__)

    def browser(self):
        return Browser(self.url)

    def pupil(self, name):
        browser = self.browser()
        assert browser.post(self.link, name=name).status_code == 303
        return browser

    def teacher(self):
        browser = self.browser()
        assert browser.get(self.sign_in.teacher_key.new_path()).status_code == 303
        return browser

    def who(self, browser):
        """What a kernel makes of this browser: a pupil's name, "teacher", or None."""
        identity = self.store.sessions.find(self.told.get(kernel_id := browser.kernel(), ""))
        browser.post(f"/voila/api/shutdown/{kernel_id}")
        if identity and identity.group:
            return self.store.pupils.find(identity.group.id, identity.learner_id).label
        return identity and identity.is_teacher and "teacher"


@pytest.fixture
def clock(monkeypatch):
    """Rate limits count time only when a test moves it on."""
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(throttle, "time", clock)
    return clock


@pytest.fixture
def gate(store, clock):
    listener, done = address.listen(0), threading.Event()
    gate = Gate(store, address.url_of(listener).rstrip("/"))

    async def serve():
        server = HTTPServer(
            run.application(SimpleNamespace(settings={}), gate.admission, joining_routes(gate.sign_in))
        )
        server.add_socket(listener)
        await asyncio.to_thread(done.wait)
        server.stop()
        await server.close_all_connections()

    thread = threading.Thread(target=asyncio.run, args=[serve()])
    thread.start()
    yield gate
    done.set()
    thread.join()
