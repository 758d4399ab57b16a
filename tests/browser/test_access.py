"""Every page, drawn with the app's styles and no server: axe-core, contrast, zoom and touch targets."""

from importlib.resources import files
from pathlib import Path

import pytest

from tests.browser import pages
from tests.browser.stage import PHONE, Stage, gathered

LAPTOP, ZOOMED, NARROW = (1280, 800), (640, 400), (320, 640)  # the second is the first at 200%
CROWDED = ".sl-card, :is(.sl-deck, .sl-dots, .sl-reel, .sl-values) button"


class Auditor:
    def __init__(self, page):
        self.page, self.stage = page, Stage(page)
        page.evaluate(files("axe_playwright_python").joinpath("axe.min.js").read_text("utf-8") + ";0")
        page.evaluate(Path(__file__).with_name("audit.js").read_text("utf-8") + ";0")

    def faults(self, html):
        self._show(html["it"], PHONE)  # its words are the longer
        faults = [f"{fault} in Italian" for fault in self.page.evaluate("audit.sideways()")]
        self._show(html["en"], NARROW)
        for size in NARROW, ZOOMED, LAPTOP:
            self.stage.resize(size)
            found = self.page.evaluate(
                "c => [...audit.sideways(), ...audit.reach(), ...audit.targets(c), ...audit.contrast()]",
                CROWDED,
            )
            faults += [f"{fault} at {size[0]} px" for fault in found]
        return sorted({*faults, *self.page.evaluate("audit.seriousFindings()")})

    def _show(self, html, size):
        if "<!DOCTYPE" in html:
            self.page.set_content(html)
            self.stage.resize(size)
        else:
            self.stage.show(html, size)

    def check(self, named_pages):
        faults = [f"{name}: {fault}" for name, html in named_pages for fault in self.faults(html)]
        if faults:
            pytest.fail("\n".join(faults), pytrace=False)


@pytest.fixture
def auditor(new_page):
    return Auditor(new_page(reduced_motion="reduce"))


def test_each_check_finds_a_planted_fault(auditor):
    html = """<div class="sl-felt" style="height:99px;display:block"><p style="color:#bbb">Faint</p></div>
        <button style="width:20px;height:20px;margin-left:400px"></button>
        <button style="position:fixed;left:-99px">Lost</button>
        <nav style="overflow:auto"><p style="width:2000px">Long</p></nav>"""
    found = auditor.faults({"en": html, "it": html})
    sideways = "the page scrolls sideways", "nav. in .sl-screen scrolls sideways in Italian"
    for fault in "contrast", "target 20x20", *sideways, "out of reach", "axe button-name":
        assert any(fault in each for each in found), fault


def test_the_learners_pages(auditor, open_app, store):
    auditor.check(gathered(pages.learner_pages(open_app, store)))


def test_each_kind_of_lesson_step(auditor, open_app):
    auditor.check(gathered(pages.lesson_pages(open_app)))


def test_the_class_pages(auditor, school):
    auditor.check(gathered(pages.class_pages(school)))


def test_the_join_pages(auditor, school):
    auditor.check(pages.join_pages(school))
