"""One tour in Firefox, in WebKit, and in a Chromium stripped of what the oldest supported browsers lack."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scopa_learn import Rules
from scopa_learn.hosts.voila.internals import FrontEnd
from scripts.harness import wait_until
from scripts.tour import first_scenario
from tests.browser import drivers
from tests.browser.learner import near_the_end, save_game, saved_match

FLOOR = Path(__file__).parents[2] / "scripts/floor"
FIREFOX = os.environ.get("SCOPA_LEARN_TEST_FIREFOX") or shutil.which("firefox-esr")
WEBKIT = shutil.which("Xvfb") and shutil.which("WebKitWebDriver")
needs_node = pytest.mark.skipif(not (FLOOR / "node_modules").exists(), reason="see scripts/floor in .ci/run")

TURNS = 4  # so that a new hand is dealt among them
YOUR_TURN = "[data-key=hint]:not([aria-disabled])"
NOTE_ERRORS = """(window.errors = [],
    addEventListener("error", (event) => errors.push(event.message)),
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason))), null)"""
NOTE_LENGTHS = """(window.lengths = [], ((field) => {
    const note = () => lengths.push(field.value.length);
    field.addEventListener("input", note);
    new MutationObserver(note).observe(field, { attributes: true });
})(document.querySelector("[role=search] input")), null)"""


class Tour:
    """It leaves a picture of each stop in `pictures`."""

    def __init__(self, server, browser, pictures):
        self.server, self.browser, self.pictures = server, browser, pictures

    def take(self):
        save_game(self.server, near_the_end(Rules(), TURNS))
        try:
            self.browser.open(self.server.url)
            self.see(".sl-app h1", "home")
            self.browser.evaluate(NOTE_ERRORS)
            self.solve_a_lesson_step()
            self.end_a_round_with_a_hint()
            self.download_and_upload_the_match()
            self.type_ahead_of_the_kernel()
            assert self.browser.evaluate("errors") == []
        finally:
            self.browser.screenshot(self.pictures / "last.png")

    def solve_a_lesson_step(self):
        lesson, place, step = first_scenario()
        self.go(f"learn/{lesson.id}")
        dot = f'button[aria-label="Step {place + 1}"]'
        if place:  # opening the first step again would drop a tap made before it is drawn
            self.browser.click(dot)
        self.see(f"{dot}[aria-current=step]")
        self.play(step.solutions[0])
        self.see("[data-key=continue]:not([aria-disabled])", "lesson")

    def end_a_round_with_a_hint(self):
        self.go("play")
        self.browser.click(YOUR_TURN)
        self.see(".sl-status[data-tone$=hint]")
        self.browser.click(YOUR_TURN)
        self.see(".sl-hand .sl-hinted", "hint")
        for _turn in range(TURNS):
            self.see(YOUR_TURN)
            move = saved_match(self.server).round.legal_moves()[0]
            self.play(move)
            wait_until(
                lambda move=move: not self.has(f'.sl-hand [aria-label="{move.card.name}"]'), "the move"
            )
        self.see(".sl-sheet", "score")
        assert saved_match(self.server).rounds[0].is_over

    def download_and_upload_the_match(self):
        self.go("games")
        self.browser.click("[data-key=export]")
        self.see("a[download]", "export")
        self.browser.download("a[download]")
        (file,) = wait_until(
            lambda: [file for file in self.browser.downloads.glob("*.txt") if file.stat().st_size], "the file"
        )
        assert file.read_text("utf-8").strip() == self.value_of(".sl-match textarea").strip()
        self.browser.click("[data-click=toggle_import]")
        self.see("form:not([hidden]) input[type=file]")
        self.browser.upload("input[type=file]", file)
        wait_until(
            lambda: "1 match was already here" in self.browser.evaluate("document.body.innerText"), "it"
        )

    def type_ahead_of_the_kernel(self):
        """The kernel draws each keystroke back into the field, when several more have been typed."""
        self.go("reference")
        field, words = "[role=search] input", "the settebello and the primiera"
        self.see(field)
        self.browser.evaluate(NOTE_LENGTHS)
        self.browser.type(field, words)
        self.see(f'{field}[value="{words}"]', "reference")
        lengths = self.browser.evaluate("lengths")
        assert (self.value_of(field), lengths) == (words, sorted(lengths))

    def go(self, route):
        self.browser.evaluate(f"location.hash = {json.dumps(route)}")

    def play(self, move):
        chosen = f'button[aria-label="{move.card.name}"]'
        self.browser.click(chosen)
        # Choosing a card can move the others, and WebKit's driver clicks where it last saw one.
        self.see(f"{chosen}[aria-pressed=true]")
        for card in move.taken or [move.card]:
            self.browser.click(f'button[aria-label="{card.name}"]')

    def value_of(self, selector):
        return self.browser.evaluate(f"document.querySelector({json.dumps(selector)}).value")

    def has(self, selector):
        return self.browser.evaluate(f"document.querySelector({json.dumps(selector)}) !== null")

    def see(self, selector, picture=None):
        wait_until(lambda: self.has(selector), selector, drivers.PATIENCE)
        if picture:
            wait_until(lambda: not self.has("#sl-splash"), "the splash to lift")
            assert self.browser.evaluate("document.documentElement.scrollWidth <= innerWidth")
            self.browser.screenshot(self.pictures / f"{picture}.png")


@pytest.mark.skipif(not FIREFOX, reason="needs firefox-esr")
def test_the_tour_in_firefox(server, tmp_path):
    with drivers.firefox(FIREFOX, tmp_path) as browser:
        Tour(server, browser, tmp_path).take()


@pytest.mark.skipif(not WEBKIT, reason="needs webkit2gtk-driver and xvfb")
def test_the_tour_in_webkit(server, tmp_path):
    with drivers.webkit(WEBKIT, tmp_path) as browser:
        Tour(server, browser, tmp_path).take()


@needs_node
def test_the_tour_with_nothing_newer_than_the_floor(server, new_page, tmp_path):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(subprocess.check_output(["node", FLOOR / "newer.js"], text=True))
    page.add_init_script("window.hadAny = 'any' in AbortSignal")
    Tour(server, drivers.Chromium(tmp_path, page), tmp_path).take()
    assert page.evaluate("[hadAny, 'toSorted' in [], 'inert' in document.body]") == [False] * 3


@needs_node
def test_the_oldest_browsers_can_parse_the_scripts_of_voila_and_the_widgets(tmp_path):
    """Their members cannot be told by name from a browser's, so what they call is left to the tour."""
    served = [b"\n;".join(map(Path.read_bytes, parts)) for parts in FrontEnd().files().values() if parts[1:]]
    for number, script in enumerate(served):
        (tmp_path / f"{number}.js").write_bytes(script)
    found = subprocess.run(["node", FLOOR / "check.js", *tmp_path.iterdir()], capture_output=True, text=True)
    assert ": any is not in" in found.stdout  # anywidget's call, which signals.js answers
    assert re.findall(r".*(?:in ES\d+|static \{\}|\(\?<=).*", found.stdout) == []


@pytest.mark.parametrize(
    ("locale", "ageing", "words"),
    [
        ("en-GB", "delete window.structuredClone", "This browser is too old"),
        ("it-IT", "delete window.MathMLElement", "Questo browser è troppo vecchio"),
    ],
)
def test_an_older_browser_is_told_so(server, new_page, locale, ageing, words):
    page = new_page(locale=locale)
    page.add_init_script(ageing)
    page.goto(server.url, wait_until="commit")
    expect(page.get_by_role("alert")).to_contain_text(words)
    expect(page.get_by_role("alert")).to_contain_text("Firefox 115")
    expect(page.locator("#sl-splash-loading")).to_be_hidden()
    assert page.evaluate("window.jupyterapp") is None
