import pytest

from scopa_learn import Round, Rules, View
from scopa_learn.game.house_rules import HOUSE_RULES
from scopa_learn.game.rules import SWITCHES
from scopa_learn.widgets import Table
from scopa_learn.widgets.narration import tell_others
from scopa_learn.widgets.seating import Seating
from tests.visitor import Visitor


def sit(hand, table, guided=True, **switches):
    moves = []
    view = View.from_cards(Rules.preset("scopa", **switches), hand=hand, table=table)
    return Visitor(Table(view, lambda move: moves.append(str(move)), guided=guided).widget), moves


def test_one_tap_lights_the_capture_and_a_second_plays_it():
    you, moves = sit("7d 2c", "3s 4b 9c")
    you.tap("7d")
    assert (you.cards("[aria-pressed=true]"), you.cards(".sl-lit"), moves) == ("7d", "3s 4b", [])
    assert you.status == "Your 7 takes the 3 of swords and 4 of clubs. Tap it again to play."
    you.tap("7d")
    assert moves == ["7d:3s+4b"]


def test_choosing_another_card_plays_nothing():
    you, moves = sit("7d 2c", "3s 4b")
    you.tap("7d 2c")
    assert (you.cards(".sl-lit"), moves) == ("", [])
    you.tap("2c")
    assert moves == ["2c"]


def test_an_ambiguous_capture_is_picked_on_the_table():
    you, moves = sit("6d", "1c 2c 3c 4c")
    you.tap("6d 6d 2c")
    assert (you.cards(".sl-lit"), moves) == ("1c 2c 3c 4c", [])
    you.tap("2c 1c")
    assert you.cards(".sl-lit") == "1c 2c 3c"
    you.tap("3c 2c")
    assert moves == ["6d:1c+2c+3c"]


@pytest.mark.parametrize(
    ("switches", "table", "taps", "move"),
    [
        ({"ace_takes_all": True}, "2c 9b", "1d 2c 9b", "1d:2c+9b"),
        ({"ace_takes_all": True}, "1c 1s", "1d 1s", "1d:1s"),
        ({"fifteen": True}, "5c 3s 7b 10b", "5d 3s 7b", "5d:3s+7b"),
        ({"single_first": False}, "5c 2s 3b", "5d 2s 3b", "5d:2s+3b"),
    ],
)
def test_picking_follows_the_house_rules(switches, table, taps, move):
    you, moves = sit("1d 5d", table, **switches)
    you.tap(taps)
    assert moves == [move]


def test_a_mistake_teaches_the_rule_and_marks_the_right_card():
    you, moves = sit("5d", "5s 2c 3b")
    you.tap("5d 2c 3b")
    assert you.status == "A 5 is on the table, so your 5 must take it, not 2 + 3."
    assert (you.tone, you.cards(".sl-hinted"), moves) == ("error", "5s", [])
    you.tap("5s")
    assert moves == ["5d:5s"]


def test_unguided_nothing_lights_up_and_the_learner_picks():
    you, moves = sit("7d", "3s 4b", guided=False)
    you.tap("7d 7d")
    assert (you.cards(".sl-lit"), moves) == ("", [])
    you.tap("3s 4b")
    assert moves == ["7d:3s+4b"]


def test_out_of_turn_no_card_is_played():
    moves = []
    view = Round.from_cards(Rules(), hands=["7d", "2c"], turn=1).view(0)
    you = Visitor(Table(view, moves.append).widget)
    you.tap("7d 7d 7d")
    assert (you.cards("[aria-disabled=true]"), moves) == ("7d", [])


def test_show_redraws_the_widget_with_each_scopa_face_up():
    before = Round.from_cards(Rules(), hands=["7d 1c", "2c"], table="3s 4b")
    table = Table(before.view(0), look="french")
    you = Visitor(table.widget)
    table.show(before.play("7d:3s+4b").view(0))
    assert you.page.select_one(".sl-pile-own .sl-scopa-mark use")["href"] == "#sl-7d-french"
    assert repr(table.widget) == '<Table: hand "1c", table "">'


@pytest.mark.parametrize(
    ("switches", "places"),
    [
        ({}, ["top", "bottom"]),
        ({"players": 3}, ["left", "bottom", "right"]),
        ({"players": 4}, ["left", "bottom", "right", "top"]),
        ({"players": 4, "clockwise": True}, ["right", "bottom", "left", "top"]),
    ],
)
def test_seats_are_in_their_true_order(switches, places):
    seating = Seating(Rules.preset("scopa", **switches), own_seat=1)
    assert [seating.place(seat) for seat in range(len(places))] == places


def test_the_other_seats_moves_are_summed_up():
    game = Round.from_cards(Rules.preset("scopone"), hands=["3s 1c", "4b", "7d", "9c"])
    for move in ("3s", "4b", "7d:3s+4b", "9c"):
        game = game.play(move)
    assert tell_others(game.history, Seating(game.rules, 0)) == (
        "Right opponent laid down the 4. Partner took 3 + 4 and won the settebello. Scopa! "
        "Left opponent laid down the Cavallo."
    )


def test_a_single_card_taken_is_not_told_as_a_count():
    game = Round.from_cards(Rules.preset("scopone"), hands=["2s 1c", "2b", "7d", "9c"], table="5b")
    for move in ("2s", "2b:2s", "7d"):
        game = game.play(move)
    assert tell_others(game.history, Seating(game.rules, 0)) == (
        "Right opponent took the 2. Partner laid down the settebello."
    )


def test_every_switch_is_offered_and_shown():
    assert {rule.switch for rule in HOUSE_RULES} == set(SWITCHES) - {"players", "target"}
    assert [item.text for item in sit("1d", "", napola=True)[0].page.select(".sl-rules li")] == [
        "Scopa",
        "Napola",
    ]
