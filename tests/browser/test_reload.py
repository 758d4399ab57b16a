"""A learner's place within a step outlives a reload, Back and a second tab."""

from contextlib import closing

from playwright.sync_api import expect

from scopa_learn.store import Store
from tests.browser.learner import button


def test_a_pile_that_is_half_scored_stays_so(server, page):
    def is_as_it_was_left(tab):
        expect(button(tab, "Step 6")).to_have_attribute("aria-current", "step")
        expect(tab.locator(".sl-ask")).to_have_text("Who scores the settebello?")
        expect(tab.locator(".sl-choice.sl-wrong")).to_have_text("Nobody")

    page.goto(f"{server.url}/#learn/cards-and-coins")
    button(page, "Step 6").click()
    for counted, count in [("cards", "20"), ("coins", "6")]:
        field = page.get_by_role("textbox", name=f"How many {counted} are in your pile?")
        field.fill(count)
        field.press("Enter")
    button(page, "Nobody").click()
    is_as_it_was_left(page)
    page.reload()
    is_as_it_was_left(page)
    page.get_by_role("link", name="Scopa Learn, home").click()
    expect(page.locator(".sl-ask")).to_have_count(0)
    page.go_back()
    is_as_it_was_left(page)
    other = page.context.new_page()
    other.goto(page.url)
    is_as_it_was_left(other)
    with closing(Store.open(server.data_dir)) as store:
        assert [item.detail for _due, item in store.memory.timetable()] == ["three-points"]


def test_a_round_that_is_half_watched_stays_so(server, page):
    page.goto(f"{server.url}/#drills/memory")
    button(page, "Next move").click()
    expect(page.locator(".sl-watched")).to_have_text("Move 1 of 4")
    page.reload()
    button(page, "Next move").click()
    expect(page.locator(".sl-watched")).to_have_text("Move 2 of 4")
