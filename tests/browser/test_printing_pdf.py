"""What comes out of the browser's print dialog, read back from PDFs."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from scripts.harness import ClassServer

WORDS = {
    "en-GB": ("Print now", "Why?", "Answer key", "How to play Scopa", "Running total", "Cut from", "Say:"),
    "it-IT": ("Stampa ora", "Perché?", "Soluzioni", "Come si gioca", "Tot. partita", "Taglia da", "Da dire:"),
}
PIXELS_A_MM = 96 / 25.4


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ClassServer(tmp_path_factory.mktemp("class")) as server:
        server.group = server.add_class("Classe terza")
        yield server


# Letter is the shorter paper and Italian the longer language; A4 is the narrower.
@pytest.mark.parametrize(("locale", "paper"), [("it-IT", "Letter"), ("en-GB", "A4")])
def test_each_sheet_fills_its_pages_and_nothing_else_is_printed(server, new_page, locale, paper):
    button, why, key, rules, total, cut, say = WORDS[locale]
    page = new_page(locale=locale)
    server.sign_in_teacher(page.context)

    def visit(section):
        page.goto(f"{server.url}/#teach/{server.group.id}/{section}")
        expect(page.locator(f".sl-side-tabs [aria-current][href$='{section}']")).to_be_visible()

    def pages():
        return PdfReader(BytesIO(page.pdf(format=paper, display_header_footer=True))).pages

    def printed():
        texts = [" ".join(each.extract_text().split()) for each in pages()]
        for stray in ("Classe terza", button, "127.0.0.1"):
            assert stray not in " ".join(texts)
        return texts

    visit("print/puzzles")
    page.evaluate("() => { window.print = () => { window.dialogs = (window.dialogs ?? 0) + 1; }; }")
    page.get_by_role("button", name=button).click()
    assert page.evaluate("window.dialogs") == 1
    assert [(text.count(why), key in text) for text in printed()] == [(3, False), (3, False), (0, True)]

    visit("print/sums")
    assert [key in text for text in printed()] == [False, True]

    visit("print/rules")
    (text,) = printed()
    assert rules in text
    assert "21 18 16 15 14 13 12 10 10 10" in text

    visit("print/scores")
    assert [text.count(total) for text in printed()] == [2]

    visit("print/deck")
    page.locator("[name=backs]").check()
    expect(page.locator(".sl-cutout")).to_have_count(10)
    assert len(pages()) == 10
    page.emulate_media(media="print")
    expect(page.get_by_text(cut)).to_have_count(5)
    front, back = (page.locator(".sl-cutout").nth(n).locator(".sl-face").first.bounding_box() for n in (8, 9))
    assert [round(front[side] / PIXELS_A_MM) for side in ("width", "height")] == [51, 82]
    width = page.evaluate("document.documentElement.clientWidth")
    assert front["x"] == pytest.approx(width - back["x"] - back["width"], abs=1)
    page.emulate_media(media="null")

    visit("guide/hour")
    (text,) = printed()
    assert text.count(say) == 6
