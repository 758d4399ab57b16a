"""IndexedDB itself. tests/hosts/site/test_storage.py has what the app does about each fault."""

import shutil
from contextlib import closing, suppress

import psutil
from playwright.sync_api import expect

from scopa_learn.store import Store
from scopa_learn.store.backup.folder import back_up, restore
from tests.browser.learner import button, hand, names
from tests.sites import StaticHost
from tests.store.test_backup import fill

# Two shelves on one database stand for two tabs. They need nothing of Pyodide but its conversions.
SHELVES = """async (scripts) => {
    const python = { toPy: ([stamp, blocks]) => [stamp, [...blocks.keys()]] };
    const open = async (script) => (await import(script)).openShelf(python);
    window.shelves = await Promise.all(scripts.map(open));
    const bytes = (size) => new Uint8Array(size).map(() => Math.random() * 256);
    window.blocks = (sizes) => ({ toJs: () => Object.entries(sizes).map(([key, n]) => [key, bytes(n)]) });
}"""


def ids_of_the_browser(profile):
    ours = psutil.Process().children(recursive=True)
    roots = [each for each in ours if each.is_running() and f"--user-data-dir={profile}" in each.cmdline()]
    return {process for root in roots for process in [root, *root.children(recursive=True)]}


def test_a_move_that_was_shown_survives_a_killed_browser(browser, site, tmp_path):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    program = psutil.Process(next(each["id"] for each in processes if each["type"] == "browser")).exe()

    def open_table():
        context = browser.browser_type.launch_persistent_context(
            tmp_path, executable_path=program, service_workers="block"
        )
        context.pages[0].goto(f"{site.url}#play")
        hand(context.pages[0]).first.wait_for(timeout=120_000)
        return context.pages[0]

    page = open_table()
    with closing(page.context):
        dealt, doomed = names(hand(page)), ids_of_the_browser(tmp_path)
        button(page, dealt[0]).click()
        expect(button(page, dealt[0])).to_have_attribute("aria-pressed", "true")
        button(page, dealt[0]).click()
        while hand(page).count() == len(dealt):
            # There may be a choice of captures.
            page.evaluate("document.querySelector('.sl-spread .sl-lit[aria-pressed=false]')?.click()")
        for process in doomed:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        assert doomed
    page = open_table()
    with closing(page.context):
        assert names(hand(page)) == dealt[1:]


def test_a_write_is_whole_or_nothing_and_each_path_has_its_own_data(built_site, new_page, tmp_path):
    [script] = built_site.glob("*/storage.js")
    scripts = ["./one/old/storage.js", "./one/new/storage.js", "./two/new/storage.js"]
    for name in scripts:
        (tmp_path / name).parent.mkdir(parents=True)
        shutil.copy(script, tmp_path / name)
    (tmp_path / "index.html").touch()
    with StaticHost(tmp_path) as host:
        page = new_page()
        page.goto(host.url)
        quota = {"origin": page.evaluate("origin"), "quotaSize": 500_000}
        page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
        page.evaluate(SHELVES, [host.url + name for name in scripts])
        race = "Promise.all([0, 1].map((n) => shelves[n].write('', `s${n}`, blocks({[`b${n}`]: 9}))))"
        outcomes = page.evaluate(race)
        assert sorted(outcomes) == ["outdated", "stored"]
        won = outcomes.index("stored")
        too_much = f"shelves[0].write('s{won}', 'later', blocks({{b{won}: 0, small: 9, large: 2e6}}))"
        assert page.evaluate(too_much) == "full"
        held = page.evaluate("Promise.all(shelves.map((shelf) => shelf.read()))")
        assert held == [[f"s{won}", [f"b{won}"]]] * 2 + [["", []]]


def test_a_backup_of_the_first_format_goes_through_the_site_and_back(visit, tmp_path):
    back_up(old := fill(tmp_path / "old", "0010"), tmp_path / "old.zip")
    page = visit("settings", service_workers="block")
    page.get_by_label("Restore a backup").set_input_files(tmp_path / "old.zip")
    button(page, "Replace").click()
    expect(page.get_by_role("status")).to_have_text("The backup has been restored.")
    page.reload()
    button(page, "Make a backup").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    restore(download.value.path(), tmp_path / "new")
    with closing(Store.open(old)) as before, closing(Store.open(tmp_path / "new")) as after:
        assert after.profiles.all() == before.profiles.all()
        assert after.games.latest() == before.games.latest() is not None
        assert after.course_progress() == before.course_progress()
    assert not (tmp_path / "new/notebooks").exists()
