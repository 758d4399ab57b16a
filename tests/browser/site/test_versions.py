"""How the page starts, fails, is kept and is replaced. A few lines stand in for Python, to be quick."""

import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from scopa_learn.hosts.site.build.contents import Contents
from scopa_learn.hosts.site.build.package import add_scripts
from scopa_learn.hosts.site.build.page import add_page, list_files, top_files
from tests.browser.learner import button
from tests.sites import StaticHost

OLD, NEW = "a" * 12, "b" * 12
WORKER = b"""
onmessage = async ({ data: { message } }) => {
  if (!message) return;
  if (message.route === "crash") return setTimeout(() => { throw new Error("on purpose"); });
  const words = await (await fetch(`${message.route || "first"}.txt`)).text();
  const html = `<h1 ${words.startsWith("new of a") ? "data-unknown" : ""}>${words}</h1>`;
  postMessage({ type: "frame", frame: { html, route: message.route, language: "en" } });
};
postMessage({ type: "ready" });
"""


@pytest.fixture(scope="module")
def contents():
    contents = Contents()
    add_scripts(contents)
    add_page(contents)
    contents.files["app_worker.js"] = WORKER
    for name in ("coach.js", "coach_worker.js", "python.js", "storage.js", "widgets/loader.js"):
        del contents.files[name]  # nothing here runs it, and every visit would take the time to keep it
    return contents


@pytest.fixture
def publish(contents, tmp_path):
    """Replaces the site in a folder of the host with a version."""

    def publish(version, within=""):
        own = {f"{name}.txt": f"{name} of {version}".encode() for name in ("first", "later", "new")}
        site = replace(contents, files=contents.files | own)
        list_files(site)
        shutil.rmtree(tmp_path / within, ignore_errors=True)
        files = {f"{version}/{name}": data for name, data in site.files.items()} | top_files(version, site)
        for name, data in files.items():
            (tmp_path / within / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / within / name).write_bytes(data)

    return publish


@pytest.fixture
def site(publish, tmp_path):
    publish(OLD)
    with StaticHost(tmp_path) as host:
        yield host


def says(page, words):
    expect(page.locator("body")).to_contain_text(words, use_inner_text=True)


def runs(page, version, part="first"):
    says(page, f"{part} of {version}")


def is_ready(page, what="offline"):
    expect(page.locator("html")).to_have_attribute(f"data-{what}", "ready")


def look_for_update(page):
    """Come back online, and wait until the page has done what that makes it do."""
    page.locator("html[data-offline]:not([data-offline=unavailable])").wait_for()  # it is listening
    page.evaluate("""() => {
      dispatchEvent(new Event("online"));
      return navigator.locks.request(`scopa-learn ${opening.site} page`, () => {});
    }""")


def versions_kept(page):
    return sorted({name.split()[-1] for name in page.evaluate("caches.keys()")} - {"page"})


def test_a_new_version_waits_for_the_next_start_and_the_old_one_for_its_last_tab(site, visit, publish):
    old = visit()
    is_ready(old)
    publish(NEW)
    site.asked.clear()
    look_for_update(old)
    is_ready(old, "update")
    runs(old, OLD)
    changed = {name for name in site.asked if name.startswith(NEW)}
    assert changed == {f"{NEW}/{name}" for name in ("files.json", "first.txt", "later.txt", "new.txt")}

    site.stop()
    new = old.context.new_page()
    new.goto(site.url)
    runs(new, NEW)
    look_for_update(new)
    old.evaluate("location.hash = 'later'")
    runs(old, OLD, "later")

    old.close()
    new.evaluate(f"navigator.locks.request(`scopa-learn ${{opening.site}} {OLD}`, () => {{}})")
    look_for_update(new)
    assert versions_kept(new) == [NEW]


@pytest.mark.parametrize("is_open", [True, False])
def test_a_link_that_only_the_new_version_knows_opens_in_it(site, visit, publish, is_open):
    page = visit()
    is_ready(page)
    publish(NEW)
    if not is_open:
        page.goto("about:blank")
    page.goto(f"{site.url}#new")
    runs(page, NEW, "new")


def test_a_half_published_version_changes_nothing_until_it_is_whole(site, visit, publish):
    page = visit()
    is_ready(page)
    for name in ("index.html", f"{NEW}/files.json", f"{NEW}/later.txt"):  # as fetched, so none is kept yet
        publish(NEW)
        file = site.folder / name
        file.write_bytes(file.read_bytes()[:-9])
        look_for_update(page)
        file.unlink()
        look_for_update(page)
        assert page.get_attribute("html", "data-update") is None, name
    page.reload()
    runs(page, OLD)

    publish(NEW)
    look_for_update(page)
    page.reload()
    runs(page, NEW)


def test_a_first_visit_that_is_cut_short_is_not_called_ready(site, visit, publish):
    (site.folder / OLD / "later.txt").unlink()
    page = visit()
    says(page, "Not yet ready to use offline")
    publish(OLD)
    look_for_update(page)
    says(page, "Ready to use offline.")


def test_a_forced_reload_starts_the_published_version_and_keeps_it(site, visit, publish):
    page = visit()
    is_ready(page)
    publish(NEW)
    page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    runs(page, NEW)
    look_for_update(page)
    site.stop()
    page.reload()
    runs(page, NEW)


def test_a_site_within_another_keeps_its_own_files(site, visit, publish):
    publish(NEW, "inner")
    page = visit()
    is_ready(page)
    page.goto(f"{site.url}inner/")
    is_ready(page)
    site.stop()
    for address, version in [(site.url, OLD), (f"{site.url}inner/", NEW)] * 2:
        page.goto(address)
        runs(page, version)
        look_for_update(page)


def test_a_stale_page_whose_files_are_gone_fetches_the_new_one(site, new_page, publish):
    stale = (site.folder / "index.html").read_bytes()
    publish(NEW)
    page = new_page()
    page.route(site.url, lambda route: route.fulfill(body=stale, content_type="text/html"), times=1)
    page.goto(f"{site.url}#later", wait_until="commit")
    runs(page, NEW, "later")


@pytest.mark.parametrize("name", ["app.css", "page.js", "app_worker.js"])
def test_a_failed_download_can_be_tried_again(site, visit, publish, name):
    (site.folder / OLD / name).unlink()
    page = visit()
    expect(page.get_by_role("alert").filter(has_text="could not be downloaded")).to_be_visible()
    publish(OLD)
    button(page, "Try again").click()
    runs(page, OLD)


def test_a_damaged_file_is_not_used_again_once_the_host_has_mended_it(site, visit, publish):
    (site.folder / OLD / "first.txt").write_bytes(b"damaged")
    page = visit()
    says(page, "Not yet ready to use offline")
    publish(OLD)
    page.reload()
    runs(page, OLD)


def test_a_crash_is_explained_and_does_not_bar_the_way_to_a_new_version(site, browser, publish):
    with browser.new_context() as context:  # `visit` would fail on the error
        page = context.new_page()
        page.goto(f"{site.url}#crash")
        says(page, "Scopa Learn has stopped")
        expect(button(page, "Try again")).to_be_focused()
        is_ready(page)
        publish(NEW)
        button(page, "Try again").click()
        is_ready(page, "update")


def test_it_runs_with_no_service_worker_as_over_plain_http(visit):
    page = visit(before="delete Navigator.prototype.serviceWorker; delete Navigator.prototype.locks")
    runs(page, OLD)
    says(page, "needs a connection to start")


def test_a_deep_link_never_shows_the_home_page(visit):
    page = visit("later", before="window.Worker = class {}")
    says(page, "Your page will open by itself.")
    expect(page.get_by_role("heading")).to_have_count(0)


@pytest.mark.parametrize(
    "before",
    ["delete window.WebAssembly", "WebAssembly.validate = () => false", "delete window.DecompressionStream"],
)
def test_an_old_browser_is_told_so_in_its_language(site, visit, before):
    page = visit(before=before, locale="it")
    expect(page.get_by_role("alert")).to_contain_text("troppo vecchio", use_inner_text=True)
    assert f"{OLD}/app_worker.js" not in site.asked


def test_a_browser_without_javascript_and_a_page_opened_as_a_file_are_told_why(site, visit, browser):
    assert "needs JavaScript" in visit(java_script_enabled=False).inner_text("body")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((site.folder / "index.html").as_uri())
        expect(page.get_by_role("alert")).to_contain_text("cannot run from a file")


def test_the_page_may_ask_nothing_of_another_address(site, browser, tmp_path):
    with StaticHost(tmp_path) as other, browser.new_context() as context:
        page = context.new_page()
        with page.expect_worker() as started:
            page.goto(site.url)
        runs(page, OLD)
        for where in (page, started.value):
            where.evaluate("(url) => fetch(url, { mode: 'no-cors' }).catch(() => {})", other.url)
        assert other.asked == []


def test_the_browser_can_install_it(visit):
    page = visit()
    is_ready(page)
    faults = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
