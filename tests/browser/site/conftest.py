"""Fixtures that drive the static site: `site` serves it, and `visit` opens it on a new phone."""

from functools import partial

import pytest

from tests.sites import StaticHost

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}


@pytest.fixture
def site(built_site):
    """Each test has a port of its own, so its storage and its service worker are its own too."""
    with StaticHost(built_site) as host:
        yield host


@pytest.fixture
def visit(site, new_page):
    """Opens a route in a new profile, with any options of `Browser.new_context`. Python starts later.

    `before` is a script that runs first in each page. `page.context.new_page()` is a second tab.
    """

    def visit(route="", before="", listeners=(), **options):
        page = new_page(**PHONE | {"reduced_motion": "reduce"} | options)
        page.context.add_init_script(before)
        for event, listener in listeners:
            page.context.on(event, listener)
        page.goto(f"{site.url}#{route}" if route else site.url)
        return page

    return visit


@pytest.fixture
def faultless_visit(site, visit):
    """`visit` on a host that knows few types of file. The console must stay quiet, and no file be missing."""
    site.forget_newer_types()
    complaints = []

    def note(message):
        if "ERR_CONNECTION_REFUSED" in message.text and message.location["url"] == site.url:
            return  # it looked for a new version while the host was stopped
        if message.type in {"error", "warning"}:  # Python's standard error comes as warnings
            complaints.append(f"{message.text} {message.location['url']}")

    def note_request(request):
        if not request.url.startswith((site.url, "blob:", "data:")):
            complaints.append(f"Asked for {request.url}")

    yield partial(visit, listeners=[("console", note), ("request", note_request)])
    assert (complaints, site.missing) == ([], [])
