"""Every page, drawn with the app's styles and no server: axe-core, contrast, zoom and touch targets."""

from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from pathlib import Path

import pytest

from scopa_learn.app.class_shell import ClassApp
from tests.browser import pages

LAPTOP, ZOOMED, NARROW = (1280, 800), (640, 400), (320, 640)  # the second is the first at 200%
CROWDED = ".sl-card, :is(.sl-deck, .sl-reel, .sl-dots) button"
# The cards' sprite is left out: axe-core would take minutes over it, and it is hidden from screen readers.
FRAME = f"""<!doctype html><html lang="en"><title>Scopa Learn</title><style>{ClassApp._css}</style>
<body style="margin:0"><div class="sl-screen"></div>"""


class Auditor:
    def __init__(self, page):
        self.page = page
        page.set_content(FRAME)
        page.evaluate(files("axe_playwright_python").joinpath("axe.min.js").read_text("utf-8") + ";0")
        page.evaluate(Path(__file__).with_name("audit.js").read_text("utf-8") + ";0")

    def faults(self, html):
        if "<!DOCTYPE" in html:
            self.page.set_content(html)
        else:
            self.page.evaluate("html => { document.querySelector('.sl-screen').innerHTML = html }", html)
        faults = []
        for width, height in NARROW, ZOOMED, LAPTOP:
            self.page.set_viewport_size({"width": width, "height": height})
            found = self.page.evaluate(
                "c => [...audit.reach(), ...audit.targets(c), ...audit.contrast()]", CROWDED
            )
            faults += [f"{fault} at {width} px" for fault in found]
        return sorted({*faults, *self.page.evaluate("audit.seriousFindings()")})

    def check(self, named_pages):
        faults = [f"{name}: {fault}" for name, html in named_pages for fault in self.faults(html)]
        if faults:
            pytest.fail("\n".join(faults), pytrace=False)


@pytest.fixture
def auditor(new_page):
    return Auditor(new_page(reduced_motion="reduce"))


# In another thread: `Visitor` needs the thread's event loop, which Playwright holds.
def gathered(named_pages):
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(list, named_pages).result()


def test_each_check_finds_a_planted_fault(auditor):
    found = auditor.faults(
        """<div class="sl-felt" style="height:99px;display:block"><p style="color:#bbb">Faint</p></div>
        <button style="width:20px;height:20px;margin-left:400px"></button>
        <button style="position:fixed;left:-99px">Lost</button>"""
    )
    for fault in "contrast", "target 20x20", "scrolls sideways", "out of reach", "axe button-name":
        assert any(fault in each for each in found), fault


def test_the_learners_pages(auditor, open_app, store):
    auditor.check(gathered(pages.learner_pages(open_app, store)))


def test_each_kind_of_lesson_step(auditor, open_app):
    auditor.check(gathered(pages.lesson_pages(open_app)))


def test_the_class_pages(auditor, school):
    auditor.check(gathered(pages.class_pages(school)))


def test_the_join_pages(auditor, school):
    auditor.check(pages.join_pages(school))
