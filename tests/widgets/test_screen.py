import pytest

from scopa_learn import Rules, View
from scopa_learn.widgets import Table
from scopa_learn.widgets.screen import Screen
from tests.visitor import Visitor


def view(table):
    return View.from_cards(Rules(), hand="7d 2c", table=table)


@pytest.fixture
def moves():
    return []


@pytest.fixture
def table(moves):
    return Table(view("9b"), moves.append)


@pytest.fixture
def you(table):
    return Visitor(table.widget)


def test_a_doubled_tap_does_not_play_the_card(you, moves):
    tap = you.click_on("7 of coins")
    you.deliver(tap, tap)
    assert (you.cards("[aria-pressed=true]"), moves) == ("7d", [])


def test_taps_on_an_earlier_position_are_dropped(you, table, moves):
    taps = [you.click_on("7 of coins"), you.click_on("7 of coins")]
    table.show(view("7c"))
    you.deliver(*taps)
    assert (you.cards("[aria-pressed=true]"), moves) == ("", [])


@pytest.mark.parametrize(
    "fault",
    [
        {"action": "tap_hand:1b"},
        {"action": "show"},
        {"action": ["tap_hand:7d"]},
        {"action": None},
        {"moment": "1"},
        {"moment": None},
        {"count": "9"},
        {"count": -1},
        {"sender": {}},
        {"sender": "x" * 10_000},
        {"fields": []},
        {"fields": {"a": 1}},
    ],
    ids=lambda fault: str(fault)[:30],
)
def test_a_malformed_message_changes_nothing(you, fault):
    you.deliver(you.click_on("7 of coins") | fault, None, "tap", [], {})
    assert len(you.frames) == 1
    you.tap("7d")
    assert len(you.frames) == 2


def test_the_page_cannot_write_state(you):
    you.screen._handle_msg({"content": {"data": {"method": "update", "state": {"frame": {"html": "x"}}}}})
    assert len(you.frames) == 1


def test_a_fault_within_a_page_shows_plain_words(caplog):
    you = Visitor(Screen(Table(view(""), lambda move: 1 / 0)))
    you.tap("7d")
    you.screen.receive(you.click_on("7 of coins"))
    assert you.screen.frame["trouble"].startswith("Sorry")
    assert "ZeroDivisionError" in caplog.text
    assert "ZeroDivisionError" not in str(you.screen.frame)
