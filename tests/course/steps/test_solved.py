"""Steps and the puzzle board say when they are solved."""

import ipywidgets
import pytest
from traitlets import TraitError

from scopa_learn import Round, Rules
from scopa_learn.course import Pick, Scenario, ScorePile, Show, takes
from scopa_learn.puzzles import prove
from scopa_learn.puzzles.board import PuzzleBoard
from tests.visitor import Visitor

pytestmark = pytest.mark.usefixtures("no_pauses")


def in_a_box(widget):
    heard = []
    widget.observe(lambda change: heard.append(change.new), "solved")
    return Visitor(ipywidgets.VBox([widget]).children[0]), heard


def puzzle_board():
    position = Round.from_cards(Rules(), hands=["2d 3d", "1c 4c"], table="2c 9s")
    return PuzzleBoard(prove(position, goal="no sweep"))


@pytest.mark.parametrize(
    ("make", "wrong", "right"),
    [
        (lambda: Pick(cards="7d 1b", answer="7d", ask="Which?"), "1b", "7d"),
        (lambda: Scenario(hand="5d 9c", table="5s 2c", goal=takes("5s"), ask="Take."), "9c", "5d 5d"),
        (puzzle_board, "2d", "3d 3d"),
    ],
)
def test_solved_is_heard_once_and_cannot_be_set(make, wrong, right):
    you, heard = in_a_box(make())
    you.tap(wrong)
    assert heard == []
    you.tap(right)
    assert heard == [True]
    with pytest.raises(TraitError, match="read-only"):
        you.screen.solved = False


def test_a_step_of_several_questions_waits_for_the_last():
    step = ScorePile(pile="7d", other="1c 2c", points=["cards", "settebello"])
    you, heard = in_a_box(step)
    you.click("Your opponent")
    assert heard == []
    you.click("You")
    assert heard == [True]


def test_giving_up_is_not_solving():
    you, heard = in_a_box(puzzle_board())
    you.click("Solution")
    assert (you.screen.done, heard) == (True, [])


def test_a_step_with_nothing_to_answer_holds_nobody_up():
    assert Show(cards="7d").solved


def test_a_board_needs_a_puzzle():
    with pytest.raises(TypeError, match="Expected a Puzzle"):
        PuzzleBoard("7d")
