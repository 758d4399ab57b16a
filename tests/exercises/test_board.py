"""The board under every kind of exercise: it can be restored, and it follows a switch of language."""

from functools import partial
from random import Random

import pytest

from scopa_learn.course import Line, Scenario, Turn, finishes, leaves_no_sweep, plays, takes, wins
from scopa_learn.i18n import set_language
from scopa_learn.puzzles import Proof
from scopa_learn.puzzles.board.board import PuzzleBoard
from scopa_learn.puzzles.library import offered
from scopa_learn.tries import TryOutcome
from scopa_learn.widgets.component import draw
from tests.course.units.steps import step
from tests.visitor import Visitor

pytestmark = pytest.mark.usefixtures("no_pauses")


def puzzle(proof, players):
    kind = (each for each in offered() if (each.proof, each.round.rules.players) == (proof, players))
    return PuzzleBoard(min(kind, key=lambda each: abs(each.depth - 2)))


def scenario():
    return Scenario(hand="5d 9c 2b", table="5s 2c 3b", goal=takes("5s"), ask="", hints="?", guided=False)


def two_turns():
    turns = [Turn(plays("3c"), reply="10s"), Turn(takes("3c"))]
    return Line(hand="3c 3b 9s", table="8d", ask="", turns=turns)


def ending():
    return Line(hand="7c 2b", table="7d 5s", others=["7s 9b"], stock=0, goal=wins("settebello"), ask="")


EXERCISES = {
    "scenario": scenario,
    "swept": partial(Scenario, hand="2s 3c 8b", table="4d", goal=leaves_no_sweep(), ask="", look="french"),
    "turns": two_turns,
    "ending": ending,
    "round": partial(Line, deal=7, goal=finishes(), ask=""),
    "translated scenario": partial(step, "the-scopa/safe-discard"),
    "translated ending": partial(step, "the-last-capture/not-dealer"),
    "exact puzzle": partial(puzzle, Proof.EXACT, 2),
    "scopone puzzle": partial(puzzle, Proof.EXACT, 4),
    "hidden cards": partial(puzzle, Proof.ALL_LAYOUTS, 2),
    "simulated puzzle": partial(puzzle, Proof.SIMULATED, 2),
}


def board_of(shown):
    return getattr(shown, "board", shown)


def wander(shown, chance, actions=6):
    """Make random moves and press random buttons, pausing after each."""
    you, table = Visitor(shown.widget), shown.table
    for _action in range(actions):
        buttons = [button["data-click"] for button in you.page.select("button[data-click]:not([data-card])")]
        if table.can_play and chance.random() < 0.7:
            you.play(chance.choice(table.view.legal_moves()))
        elif buttons:
            you.deliver(you.message(action=chance.choice(buttons)))
        yield


@pytest.mark.parametrize(("first", "second"), [("en", "it"), ("it", "en")])
@pytest.mark.parametrize("kind", EXERCISES)
def test_after_a_switch_of_language_it_looks_as_if_restored_in_that_language(kind, first, second):
    set_language(first)
    shown = EXERCISES[kind]()
    board = board_of(shown)
    for _pause in wander(shown, Random(kind + first)):
        set_language(second)
        again = EXERCISES[kind]()
        board_of(again).restore(board.actions)
        assert draw(again)[0] == draw(shown)[0], board.actions
        assert board_of(again).exercise.slips == board.exercise.slips
        set_language(first)


def test_restoring_reports_nothing_again_and_forgives_nothing():
    tries, before, after = [], scenario(), scenario()
    you = Visitor(before.widget)
    you.tap("5d 2c 3b")
    you.click("Hint")
    after.on_try, after.on_change = lambda outcome, _answer: tries.append(outcome), lambda: tries.append("")
    after.restore(before.saved())
    assert (tries, after.slips, after.done, after.saved()) == ([], 1, False, ["5d:2c+3b", "hint"])
    you = Visitor(after.widget)
    you.click("Hint")
    assert you.status == "Play the 5 of coins and take the 5 of swords."
    you.tap("5d 5s")
    assert (list(filter(None, tries)), after.slips) == ([TryOutcome.HELP, TryOutcome.RIGHT], 2)


def test_a_move_counts_before_its_replies_are_shown():
    line, tries = ending(), []
    you = Visitor(line.widget)
    line.on_try = lambda outcome, answer: tries.append((outcome, answer.value, len(you.frames)))
    you.tap("2b 2b")
    you.play(line.table.view.legal_moves()[0])
    [(outcome, moves, frames)] = tries
    assert (outcome, moves) == (TryOutcome.WRONG, "2b")
    assert ["Try again" in you.frames[place] for place in (frames, -1)] == [False, True]


@pytest.mark.parametrize(
    "actions", ["retry", "solution", "explain 0", "look_back 0", "7d", "5d:5s,hint", "5d:5s,9c", "what", ""]
)
def test_actions_that_the_page_would_not_offer_are_refused(actions):
    with pytest.raises(ValueError, match=r"\w"):
        scenario().restore(actions.split(","))
