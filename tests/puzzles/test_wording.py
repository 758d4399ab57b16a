"""What is said of a puzzle holds with partners, with unnamed cards and on French faces."""

import pytest

from scopa_learn.classroom.printing.problems import Problem
from scopa_learn.classroom.printing.sheets import Worksheet
from scopa_learn.course import Solve
from scopa_learn.puzzles import Attempt, library
from scopa_learn.puzzles.board.board import PuzzleBoard
from scopa_learn.puzzles.packs import PackEntry
from scopa_learn.widgets.component import draw
from scopa_learn.widgets.faces import Look
from tests.visitor import Visitor

EARLY = {"hand": "2s 8b 3c", "table": "4d", "goal": "no sweep"}


def test_what_a_partner_may_have_done_is_said_of_the_team():
    puzzles = [each for each in library() if each.round.rules.players == 4 and each.depth < 3][::6]
    text = " ".join(
        " ".join([*each.notes, *(step.text for step in Attempt(each).solution())]) for each in puzzles
    )
    assert "Your team captured last" in text
    assert "The latest capture was your team's." in text
    assert not any(words in text for words in ("capture was yours", "capture is yours", "your scopa"))


@pytest.mark.parametrize(
    ("position", "label", "note"),
    [
        ({"their_pile": "1c 1s 1b 5c 5s 5b 6d 6c 6s"}, "Not seen yet", ""),
        ({}, "Hidden or captured", "9 captured cards are in no pile, and count for nobody."),
        ({"stock": 0, "others": "4c 6c 7c"}, "Captured earlier", "33 captured cards are in no pile"),
    ],
)
def test_captured_cards_that_were_not_named_are_not_called_unseen(position, label, note):
    puzzle = PackEntry.read(EARLY | position).prove()
    on_paper = Worksheet("", [Problem(1, puzzle)], with_puzzles=True, with_key=False)
    for text in (Visitor(PuzzleBoard(puzzle).widget).text, draw(on_paper)[0]):
        assert (label in text, note in text, "Not seen yet" in text) == (True, True, not note)


def test_a_lessons_puzzle_and_a_worksheet_can_have_french_faces():
    step = Solve(**EARLY)
    step.restyle(Look.FRENCH)
    visitor = Visitor(step.widget)
    visitor.click("Solution")
    on_paper = Worksheet("", [Problem(1, step.puzzle)], with_puzzles=True, with_key=True, look=Look.FRENCH)
    for html in (visitor.frames[-1], draw(on_paper)[0]):
        assert ("#sl-8b-french" in html, "Jack of clubs" in html, "Fante" in html) == (True, True, False)
