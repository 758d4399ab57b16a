"""Puzzles and the header on a phone, drawn with the app's styles and no server."""

import pytest

from scopa_learn.app.sections import SECTIONS, Section
from scopa_learn.app.shell import Shell
from scopa_learn.i18n import set_language
from scopa_learn.puzzles import library
from scopa_learn.puzzles.board.board import PuzzleBoard
from scopa_learn.widgets.component import draw
from tests.browser.stage import Stage
from tests.browser.test_layout import FAULTS


@pytest.mark.parametrize("width", [360, 1280])
def test_the_most_crowded_puzzle_of_each_kind_fits(new_page, width):
    stage = Stage(new_page())
    set_language("it")
    crowded = {}
    for puzzle in sorted(library(), key=lambda puzzle: len(puzzle.round.table)):
        view = puzzle.view
        crowded[view.rules.players, view.rules.has_stock, len(view.hand), bool(puzzle.shown)] = puzzle
    check = FAULTS.replace(".sl-card,", ".sl-card, .sl-picture,")
    for kind, puzzle in crowded.items():
        page = stage.show(f'<main class="sl-solving">{draw(PuzzleBoard(puzzle))[0]}</main>', (width, 740))
        assert page.evaluate(check) == [], kind
        widths = page.locator(".sl-card").evaluate_all("cards => cards.map(card => card.offsetWidth)")
        assert min(widths) >= 32, kind


@pytest.mark.parametrize("width", [360, 430, 905, 1125])
def test_the_header_has_room_for_one_more_section(new_page, tmp_path, monkeypatch, width):
    monkeypatch.setattr(Shell, "sections", [*SECTIONS, Section("more", "Classe")])
    set_language("it")
    page = Stage(new_page()).show(draw(Shell(tmp_path, None))[0], (width, 740))
    assert page.evaluate("document.documentElement.scrollWidth") == width
    if width < 900:
        assert not page.get_by_role("link", name="Impostazioni").is_visible()
        page.get_by_role("button", name="Menu").evaluate("button => { button.ariaExpanded = true }")
    for link in page.locator("nav a" if width < 900 else "nav a:not(.sl-shortcut)").all():
        box = link.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert link.evaluate("link => link.scrollWidth <= link.clientWidth")
