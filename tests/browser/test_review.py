from pathlib import Path

from playwright.sync_api import expect

from scopa_learn.game.records import MAX_CHARACTERS

SAMPLE = Path(__file__).parents[1] / "game/samples/match-1.txt"


def test_a_match_goes_in_and_out_and_is_stepped_through(server, new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    status, text = page.get_by_role("status"), SAMPLE.read_text("utf-8")
    page.goto(f"{server.url}/#games")
    page.get_by_role("button", name="Import a match").click()
    box = page.locator("form textarea")
    for pasted, complaint in [
        ("#" * 2 * MAX_CHARACTERS, "too long"),  # more than the socket would carry
        (text.replace("6b:6s", "6b"), "Line 7, at the move 6b"),
    ]:
        # Laying out the long text would take the browser seconds.
        box.evaluate("(box, text) => { box.hidden = true; box.value = text; }", pasted)
        page.get_by_role("button", name="Import", exact=True).click()
        expect(status).to_contain_text(complaint)
        assert box.evaluate("box => box.value.length") == len(pasted)
    page.get_by_label("Choose a file").set_input_files(SAMPLE)
    expect(status).to_contain_text("1 match was imported.")

    page.get_by_role("button", name="Export").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert download.value.path().read_text("utf-8") == text
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == text.splitlines()

    delete = page.get_by_role("button", name="Delete", exact=True)
    delete.press("Enter")
    page.get_by_role("button", name="Cancel").press("Escape")
    expect(delete).to_be_focused()

    page.get_by_role("link", name="Review round 2").click()
    expect(page.get_by_text("Round 2 of 2")).to_be_visible()
    for key in ("End", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.get_by_role("heading", name="Move 35 of 36")).to_be_visible()


def test_a_tap_on_the_strip_of_a_phone_brings_the_table_and_show_me_into_sight(server, new_page):
    page = new_page(viewport={"width": 360, "height": 640}, has_touch=True)
    page.goto(f"{server.url}/#games")
    page.get_by_role("button", name="Import a match").click()
    page.get_by_label("Choose a file").set_input_files(SAMPLE)
    page.get_by_role("link", name="Review round 1").click()
    learn = page.get_by_role("button", name="Learn from your mistakes")
    expect(learn).to_be_in_viewport(ratio=1, timeout=60_000)
    assert learn.bounding_box()["y"] < page.get_by_role("heading", name="Skill and luck").bounding_box()["y"]
    page.locator(".sl-reel button:has([data-grade])").last.tap()
    for part in page.locator(".sl-felt"), page.get_by_role("status"), page.get_by_text("Show me").first:
        expect(part).to_be_in_viewport(ratio=0.95)
    learn.tap()
    expect(page.get_by_role("button", name="See the answer")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("button", name="Next move")).to_be_visible()


def test_the_figures_fit_a_short_phone(server, new_page):
    page = new_page(viewport={"width": 360, "height": 640}, has_touch=True)
    page.goto(f"{server.url}/#play")
    hint = page.get_by_role("button", name="Hint")
    for used in 1, 2:
        hint.click()  # two quick taps would be a double tap, which is one press
        expect(hint.locator(".sl-on")).to_have_count(used)
    page.get_by_role("button", name="Figures").tap()
    page.wait_for_timeout(700)
    for row in page.locator(".sl-outlook thead"), page.get_by_role("row", name="Whole round"):
        expect(row).to_be_in_viewport(ratio=0.95)
    page.set_viewport_size({"width": 1280, "height": 720})
    page.get_by_role("button", name="Italiano").click()
    page.wait_for_timeout(700)
