"""The site's page, with the real app behind it."""

from collections import Counter

from playwright.sync_api import expect

from tests.browser.learner import button, hand
from tests.sites import OWN_LESSON

# Python starts only when the test calls release().
HELD = """
const Real = Worker, held = new Promise((resolve) => { window.release = resolve; });
window.Worker = function (...given) {
  const standIn = { postMessage: (message) => real.postMessage(message) };
  let real;
  held.then(() => { real = Object.assign(new Real(...given), { onmessage: standIn.onmessage }); });
  return standIn;
};
"""


def test_an_early_tap_and_choice_of_language_are_honoured_and_nothing_is_fetched_twice(site, visit):
    page = visit(before=HELD, locale="it-CH")
    expect(page.get_by_role("link", name="Parto da zero")).to_be_visible()
    expect(page.get_by_role("heading", name=OWN_LESSON)).to_be_visible()
    expect(page.get_by_role("progressbar", name="Mescol")).to_be_visible()
    page.locator(".sl-voice").wait_for(state="attached")  # page.js has come
    button(page, "English").click()
    page.get_by_role("link", name="I play well").click()
    expect(page.locator("body")).to_contain_text("Your page will open by itself.", use_inner_text=True)
    page.evaluate("release()")
    expect(hand(page)).to_have_count(3)
    expect(page.locator("main")).to_contain_text("Club player")
    expect(page.get_by_role("progressbar")).to_have_count(0)

    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    twice = {name for name, count in Counter(site.asked).items() if count > 1}
    assert twice <= {"service_worker.js"}  # a browser checks that for itself
    assert site.missing == []

    page.go_back()
    expect(page.get_by_role("link", name="Resume your match")).to_be_visible()
    expect(page.get_by_role("contentinfo")).to_contain_text("Ready to use offline.", use_inner_text=True)

    page.reload()  # a newcomer's home page would now be untrue
    expect(page.get_by_role("link", name="Puzzles")).to_be_visible()
    expect(page.get_by_role("heading")).to_have_count(0)
