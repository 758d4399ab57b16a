import ipywidgets
import pytest
from traitlets import TraitError

from scopa_learn import Card, Cards, Move, Round, Rules
from scopa_learn.widgets import Hand, Table
from tests.visitor import Visitor

START = Round.from_cards(Rules(), hands=["7d 2c", "1b 1c"], table="3s 4b 9b")
CAPTURE = Move.of("7d:3s+4b")


@pytest.fixture
def table():
    return Table(START.view(0))


@pytest.fixture
def you(table):
    return Visitor(table.widget)


def test_observers_hear_each_selection_and_each_move_even_a_repeated_one(table, you):
    heard = []
    table.observe(lambda change: heard.append(f"{change.name} {change.new}"), ["selected", "move"])
    you.tap("7d 7d 7d 7d")
    assert heard == ["selected 7d", "selected None", "move 7d:3s+4b"] * 2
    assert table.move == CAPTURE
    assert "Tap it again" not in you.status


def test_setting_the_move_makes_it():
    table = Table(START.view(0), lambda move: table.show(START.play(move).view(0)))
    table.move = "7d:3s+4b"
    assert (table.move, str(table.view.table)) == (CAPTURE, "9b")
    with pytest.raises(TraitError, match="not the turn of seat 0"):
        table.move = "2c"


def test_interact_is_given_the_move(table, you):
    box = ipywidgets.interactive(lambda move: move, move=table)
    you.play(CAPTURE)
    assert box.result == CAPTURE


def test_a_card_selected_through_a_link_is_played_by_one_tap(table, you):
    hand = Hand(table.view.hand)
    ipywidgets.link((hand, "selected"), (table, "selected"))
    Visitor(hand.widget).tap("7d")
    assert you.cards(".sl-lit") == "3s 4b"
    you.tap("7d")
    assert (table.move, hand.selected) == (CAPTURE, None)


def test_the_prompt_follows_the_look_and_the_guidance(table, you):
    table.selected = "7d"
    table.look = "french"
    assert "3 of spades" in you.status
    table.guided = False
    assert ("spades" in you.status, you.cards(".sl-lit")) == (False, "")


def test_a_new_view_tells_its_last_move_and_keeps_what_still_applies(table, you):
    table.selected, table.marked = "2c", "9b"
    table.view = START.play(CAPTURE).view(0)
    assert "7 of coins" in you.status
    assert (table.selected, table.marked) == (Card.of("2c"), Cards.of("9b"))
    table.view = START.play("2c").view(0)
    assert table.selected is None


def test_the_marks_that_explain_a_mistake_go_with_the_position(table, you):
    table.play("7d")
    assert you.cards(".sl-hinted") == "3s 4b"
    table.view = START.play("2c").view(0)
    assert you.cards(".sl-hinted") == ""


def test_held_changes_make_one_frame(table, you):
    with table.hold_trait_notifications():
        table.marked, table.selected, table.view = "9b", "1b", START.play("2c").view(1)
    assert (len(you.frames), you.cards(".sl-hinted"), you.cards("[aria-pressed=true]")) == (2, "9b", "1b")


def test_show_refuses_a_round_and_stays_as_it_was(table, you):
    with pytest.raises(TraitError, match="Expected a View"):
        table.show(START)
    you.play(CAPTURE)
    assert table.move == CAPTURE


def test_a_locked_table_takes_no_taps(table, you):
    table.locked = True
    you.tap("7d 7d")
    assert (table.selected, table.move) == (None, None)
