import json

from playwright.sync_api import expect

from tests.browser.learner import hand


def test_an_italian_phone_gets_italian_until_the_learner_switches(server, new_page):
    page = new_page(locale="it-IT", viewport={"width": 360, "height": 740})
    page.add_init_script(
        "addEventListener('DOMContentLoaded', () => (window.splash = document.body.innerText))"
    )
    page.goto(f"{server.url}/#new")
    assert "Mescolo le carte…" in page.evaluate("splash")
    expect(page.get_by_role("heading", name="Nuova partita")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "it")
    assert json.loads(page.locator("#sl-banner").get_attribute("data-lost"))["it"].startswith("Connessione")
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.get_by_text("Quattro, a coppie").click()
    expect(page.get_by_role("radio", name="Quattro, a coppie")).to_be_checked()
    page.get_by_role("button", name="English").click()
    expect(page.get_by_role("radio", name="Four, in pairs")).to_be_checked()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page).to_have_title("New match · Scopa Learn")


def test_a_redraw_leaves_the_language_alone(server, page):
    """Writing `lang` makes the browser restyle the whole page, which triples the time of a click."""
    page.goto(f"{server.url}/#play")
    card = hand(page).first
    expect(card).to_be_visible()
    page.evaluate(
        """() => {
            window.writes = 0;
            new MutationObserver((changes) => (writes += changes.length))
                .observe(document, { subtree: true, attributeFilter: ["lang"] });
        }"""
    )
    card.click()
    expect(card).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("writes") == 0
    page.get_by_role("button", name="Italiano").click()
    expect(page.locator("html")).to_have_attribute("lang", "it")
    assert page.evaluate("writes") > 0
