"""A short tour of the site in Firefox and in WebKit, which ends with the host stopped."""

import json

import pytest

from scopa_learn import Move, Rules
from scripts.harness import wait_until
from tests.browser import drivers
from tests.browser.learner import as_text, near_the_end
from tests.browser.test_other_browsers import FIREFOX, NOTE_ERRORS, WEBKIT, YOUR_TURN, Tour


class SiteTour(Tour):
    """Its `server` is the site's host."""

    def take(self):
        self.server.forget_newer_types()
        try:
            self.browser.open(self.server.url)
            self.see("html[data-state=running] h1", "home")
            self.browser.evaluate(NOTE_ERRORS)
            self.solve_a_lesson_step()
            self.sit_down_with_the_master()
            self.follow_a_hint()
            self.see(YOUR_TURN)
            held = self.cards(".sl-hand [data-card]")
            self.see("html[data-offline=ready]")
            assert self.browser.evaluate("errors") == []

            self.server.stop()
            self.reload()
            self.see(YOUR_TURN, "offline")
            assert self.cards(".sl-hand [data-card]") == held
            self.follow_a_hint()
        finally:
            self.browser.screenshot(self.pictures / "last.png")

    def sit_down_with_the_master(self):
        file = self.pictures / "match.txt"
        file.write_text(as_text(near_the_end(Rules(), turns=6), "master"), "utf-8")
        self.go("games")
        self.browser.click("[data-click=toggle_import]")
        self.see("form:not([hidden]) input[type=file]")
        self.browser.upload("input[type=file]", file)
        self.browser.click(".sl-match button.sl-primary")

    def follow_a_hint(self):
        self.browser.click(YOUR_TURN)
        self.see(".sl-status[data-tone=hint]")  # from the search: a rule of thumb has another tone
        self.browser.click(YOUR_TURN)
        self.see(".sl-hand .sl-hinted", "hint")
        [card] = self.cards(".sl-hand .sl-hinted")
        taken = self.cards(".sl-spread .sl-hinted")
        self.play(Move.of(f"{card}:{'+'.join(taken)}" if taken else card))
        wait_until(lambda: card not in self.cards(".sl-hand [data-card]"), "the move")

    def reload(self):
        self.browser.evaluate("(document.body.id = 'before', location.reload())")
        wait_until(lambda: not self.has("#before"), "the reload")

    def cards(self, selector):
        return self.browser.evaluate(
            f"[...document.querySelectorAll({json.dumps(selector)})].map((card) => card.dataset.card)"
        )


@pytest.mark.skipif(not FIREFOX, reason="needs firefox-esr")
def test_the_tour_in_firefox(site, tmp_path):
    with drivers.firefox(FIREFOX, tmp_path) as browser:
        SiteTour(site, browser, tmp_path).take()


@pytest.mark.skipif(not WEBKIT, reason="needs webkit2gtk-driver and xvfb")
def test_the_tour_in_webkit(site, tmp_path):
    with drivers.webkit(WEBKIT, tmp_path) as browser:
        SiteTour(site, browser, tmp_path).take()
