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
