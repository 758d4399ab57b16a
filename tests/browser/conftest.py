"""Fixtures that drive the real app: `browser`, `server`, `page`, and `new_page` for more tabs."""

from contextlib import closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from scopa_learn.store import Store
from scripts.harness import Server, launch_browser

# Generous, because nothing here is timed and the machine may be busy.
TIMEOUT_MS = 60_000
expect.set_options(timeout=TIMEOUT_MS / 2)


# Not for the session: Playwright holds the thread's event loop, which other tests need.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = launch_browser(playwright)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server
        assert "Traceback" not in server.log


@pytest.fixture
def server(shared_server):
    """The app with a new learner. Starting a server and its coach would take longer than most tests."""
    with closing(Store.open(shared_server.data_dir)) as store:
        store.profiles.use(store.profiles.add(f"Learner {len(store.profiles.all())}").id)
    yield shared_server
    print(shared_server.output, shared_server.log)  # pytest shows it if the test failed


@pytest.fixture
def new_page(browser):
    """Opens a page in a profile of its own, with any options of `Browser.new_context`.

    The test fails if a script on the page throws, or if the page asks for anything off this machine.
    """
    contexts, faults = [], []

    def check_address(url):
        address = urlsplit(url)
        if address.scheme not in {"blob", "data"} and address.hostname not in {"127.0.0.1", "localhost"}:
            faults.append(f"Request off the machine: {url}")

    def check_console(message):
        # A request that the server's policy blocks is never sent, but it was still meant.
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def new_page(**options):
        usual = {"viewport": {"width": 1280, "height": 800}, "locale": "en-GB"}
        context = browser.new_context(**usual | options)
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        context.on("request", lambda request: check_address(request.url))
        context.on("console", check_console)
        context.on(
            "weberror", lambda event: faults.append(f"Script error: {event.error.stack or event.error}")
        )
        page = context.new_page()
        page.on("websocket", lambda socket: check_address(socket.url))
        return page

    yield new_page
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)


@pytest.fixture
def page(new_page):
    return new_page()
