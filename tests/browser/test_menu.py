from playwright.sync_api import expect

from tests.browser.learner import button, hand


def test_a_phones_menu_outlives_a_redraw_and_closes_when_it_is_left(server, new_page):
    page = new_page(viewport={"width": 360, "height": 740}, has_touch=True, reduced_motion="reduce")
    page.goto(f"{server.url}/#play")
    menu, settings = button(page, "Menu"), page.get_by_role("link", name="Settings")
    menu.tap()
    hand(page).first.dispatch_event("click")  # with no touch, which would close it
    expect(hand(page).first).to_have_attribute("aria-pressed", "true")
    ways_out = [
        menu.tap,
        lambda: page.keyboard.press("Escape"),
        lambda: page.touchscreen.tap(30, 400),
        hand(page).last.focus,
        settings.tap,
    ]
    for leave in ways_out:
        expect(settings).to_be_visible()
        leave()
        expect(settings).to_be_hidden()
        menu.tap()
