"""What the Print tab puts on its pages. tests/browser/test_printing_pdf.py checks the paper itself."""

from itertools import pairwise

import pytest

from scopa_learn import Cards
from scopa_learn.classroom.printing.problems import Problem, puzzles_for
from scopa_learn.game import DECK
from scopa_learn.puzzles import THEMES, Attempt, Verdict, library
from scopa_learn.puzzles.feedback import instruction

PACK = """format = 1
title = "<b>Ours</b>"
[[puzzle]]
title = "<i>Seven</i>"
hand = "7d 9c"
table = "3s 4b"
goal = "sweep in 1"
explanation = "<img src=x> adds up"
"""


def choose(teacher, **fields):
    teacher.fill("change", **fields)


def texts(teacher, selector):
    return [" ".join(each.get_text(" ").split()) for each in teacher.page.select(selector)]


def pictured(element):
    return [card["aria-label"] for card in element.select("[role=img]")]


def test_levels_rise_and_every_theme_can_be_printed():
    ratings = [[puzzle.rating for puzzle in puzzles_for("", level)] for level in (1, 2, 3, 4)]
    assert all(max(easier) < min(harder) for easier, harder in pairwise(ratings))
    for theme in THEMES:
        found = [puzzle for level in (1, 2, 3, 4) for puzzle in puzzles_for(theme, level)]
        assert found
        assert all(theme in puzzle.themes for puzzle in found)


def test_paper_accounts_for_every_card_and_shows_none_that_is_hidden():
    for puzzle in library():
        problem, view = Problem(1, puzzle), puzzle.view
        shown = [card for hand in problem.others for card in hand.shown]
        piled = [card for pile in problem.piles for card in pile.cards]
        assert sorted(shown) == sorted(puzzle.shown)
        assert sorted([*view.hand, *view.table, *shown, *piled, *problem.unseen]) == sorted(DECK)
        assert sum(hand.hidden for hand in problem.others) + view.stock_size == len(problem.unseen)
        assert problem.piles[0].cards == view.piles[view.side]


def test_the_key_gives_exactly_the_moves_that_the_app_accepts():
    for puzzle in library()[:: len(library()) // 12]:
        moves = puzzle.round.legal_moves()
        right = [move for move in moves if Attempt(puzzle).play(move).verdict is not Verdict.WRONG]
        assert sorted(Problem(1, puzzle).answers) == sorted(map(instruction, right))


def test_a_key_printed_later_fits_the_worksheet(school):
    first, later = school.teacher("print"), school.teacher("print")
    for teacher, part in [(first, "puzzles"), (later, "key")]:
        choose(teacher, source="deny-sweep", level="2", count="3", part=part)
        teacher.click("Further puzzles")
    puzzles = puzzles_for("deny-sweep", 2)[3:6]
    assert texts(first, "h3 i") == texts(later, "h3 i") == ["4", "5", "6"]
    assert not first.page.select(".sl-answer-key")
    assert not later.page.select(".sl-worksheet")
    articles = zip(puzzles, first.page.select("article"), texts(later, "h3"), strict=True)
    for puzzle, article, answer in articles:
        assert instruction(puzzle.solution[0]) in answer
        assert any(name.startswith(puzzle.solution[0].card.name) for name in pictured(article))


def test_a_pack_is_proved_and_its_words_stay_text(school):
    pack_id = school.store.packs.add("<b>Ours</b>", PACK)
    teacher = school.teacher("print")
    choose(teacher, source=f"pack-{pack_id}")
    assert texts(teacher, ".sl-folio h2") == ["<b>Ours</b>", "Answer key: <b>Ours</b>"]
    assert "<i>Seven</i>" in texts(teacher, ".sl-worksheet h3")[0]
    (key,) = texts(teacher, ".sl-answer-key article")
    assert "Play the 7 of coins and take the 3 of swords and 4 of clubs." in key
    assert "<img src=x> adds up" in key


@pytest.mark.parametrize(
    ("text", "cause"),
    [("format = 1", "no puzzles yet"), (PACK.replace("7d 9c", "2d 9c"), "Puzzle 1"), (None, "pack")],
    ids=["empty", "unsolvable", "deleted"],
)
def test_a_pack_that_cannot_be_printed_says_why(school, text, cause):
    pack_id = school.store.packs.add("Ours", text or PACK)
    teacher = school.teacher("print")
    if text is None:
        school.store.packs.delete(pack_id)
    choose(teacher, source=f"pack-{pack_id}")
    assert teacher.tone == "error"
    assert cause in teacher.status
    assert "Print now" not in teacher.buttons


def test_choices_that_are_not_on_offer_change_nothing(school):
    teacher = school.teacher("print")
    before = teacher.text
    choose(teacher, source="pack-1", level="9", count="0", part="x", sides="99", look="?")
    teacher.click("Earlier puzzles")
    assert teacher.text == before


def test_the_rules_sheet_shows_the_right_captures_and_values(school):
    teacher = school.teacher("print/rules")
    taken = [card["aria-label"] for card in teacher.page.select(".sl-ink-taken")]
    assert taken == [f"{card.name} taken" for move in ("6s", "3s 4b", "5s") for card in Cards.of(move)]
    assert texts(teacher, ".sl-ink-values") == ["21 18 16 15 14 13 12 10 10 10", "16 + 18 + 21 + 10 = 65"]


def test_the_deck_has_each_card_once_and_a_back_for_each(school):
    teacher = school.teacher("print/deck")
    choose(teacher, backs="on")
    pages = teacher.page.select(".sl-cutout")
    assert sorted(name for page in pages for name in pictured(page)) == sorted(card.name for card in DECK)
    assert [len(page.select(".sl-face")) for page in pages] == [9] * 8 + [4, 4]
