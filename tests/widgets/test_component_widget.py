"""What every public widget shares with a slider, and what it costs a page that only draws it."""

import gc
import weakref

import ipywidgets
import pytest
from traitlets import TraitError

from scopa_learn import Round, Rules, ScopaError, View, score
from scopa_learn.app.shell import App
from scopa_learn.course import Question
from scopa_learn.puzzles import library
from scopa_learn.puzzles.board import PuzzleBoard
from scopa_learn.widgets import CardView, Hand, ScoreSheet, Table
from scopa_learn.widgets.component import draw
from scopa_learn.widgets.screen import Screen
from tests.visitor import Visitor

VIEW = View.from_cards(Rules(), hand="7d 2c", table="3s 4b 9b")
MAKERS = {
    "card": lambda **traits: CardView("7d", **traits),
    "hand": lambda **traits: Hand("7d 2c", **traits),
    "table": lambda **traits: Table(VIEW, **traits),
    "sheet": lambda **traits: ScoreSheet(score(Rules(), ["7d 7c", "1s"]), **traits),
    "puzzle": lambda **traits: PuzzleBoard(library()[0], **traits),
}
CHANGES = [
    *((kind, "look", "french") for kind in MAKERS),
    ("card", "card", "1b"),
    ("card", "card", None),
    ("card", "face_up", False),
    ("hand", "cards", "2c 7d"),
    ("hand", "selected", "2c"),
    ("hand", "marked", "7d"),
    ("table", "view", View.from_cards(Rules(), hand="1c")),
    ("table", "selected", "7d"),
    ("table", "marked", ["3s", "4b"]),
    ("table", "locked", True),
    ("sheet", "score", score(Rules(players=3), ["7d", "7c", "1s"])),
    ("sheet", "names", ["Anna", "Bruno"]),
]
each_kind = pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)


@each_kind
def test_it_goes_in_a_box_with_a_layout(make):
    widget = make(layout={"width": "300px"})
    box = ipywidgets.VBox([widget])
    assert isinstance(widget, ipywidgets.DOMWidget)
    assert widget.widget is widget
    assert box.get_state()["children"] == [f"IPY_MODEL_{widget.comm.comm_id}"]
    assert widget.get_state()["layout"] == f"IPY_MODEL_{widget.layout.model_id}"
    assert widget.layout.width == "300px"
    assert "<use" in widget.frame["html"]


@pytest.mark.parametrize(("kind", "name", "value"), CHANGES)
def test_a_trait_redraws_when_set_or_held_or_linked(kind, name, value):
    plain, held, linked = (MAKERS[kind]().widget for _each in range(3))
    before = plain.frame["html"]
    ipywidgets.link((plain, name), (linked, name))
    setattr(plain, name, value)
    with held.hold_trait_notifications():
        setattr(held, name, value)
        assert held.frame["html"] == before
    assert before != plain.frame["html"] == held.frame["html"] == linked.frame["html"]


@pytest.mark.parametrize(
    ("kind", "name", "value", "cause"),
    [
        ("card", "card", "11d", "CardView.card: '11d' is not a card"),
        ("card", "face_up", "no", "Expected a bool, not str"),
        ("card", "look", "tarot", "corners, plain, french"),
        ("hand", "cards", "7d 7d", "appears twice"),
        ("hand", "cards", [7], "7 is not a card"),
        ("hand", "selected", "1b", '1b is not in the hand "7d 2c"'),
        ("table", "view", Round.deal(Rules(), 1), r"not Round.*\.view\(0\)"),
        ("table", "selected", "3s", "3s is not in the hand"),
        ("table", "marked", "3x", "'3x' is not a card"),
        ("table", "move", "7d:", "is not a move"),
        ("table", "move", "7d", "Table.move: .*must"),
        ("sheet", "score", (2, 1), "Expected a Score"),
        ("sheet", "names", "Anna", "Expected a list"),
        ("sheet", "names", ["Anna"], "2 sides"),
    ],
)
def test_a_bad_value_names_its_cause_and_changes_nothing(kind, name, value, cause):
    widget = MAKERS[kind]().widget
    before = getattr(widget, name), widget.frame
    with pytest.raises(TraitError, match=cause) as caught:
        setattr(widget, name, value)
    assert isinstance(caught.value, ScopaError)
    assert (getattr(widget, name), widget.frame) == before


@each_kind
def test_the_constructor_checks_as_much(make):
    with pytest.raises(TraitError, match="tarot"):
        make(look="tarot")
    with pytest.raises(TypeError, match="no argument called looks"):
        make(looks="french")


@each_kind
def test_the_browser_can_write_no_trait(make):
    widget = make()
    before = widget.get_state()
    state = {"look": "french", "selected": "7d", "solved": True, "frame": {}, "_dom_classes": []}
    widget._handle_msg({"content": {"data": {"method": "update", "state": state}}})
    assert (widget.get_state(), widget.look) == (before, "corners")


def test_a_card_that_lies_face_down_is_not_sent():
    card = CardView("7d", face_up=False)
    assert card.widget.frame == CardView("1b", face_up=False).widget.frame
    assert "card" not in card.get_state()
    assert repr(card) == "<CardView: face down>"


def test_a_closed_widget_stays_closed():
    hand = Hand("7d").widget
    hand.close()
    hand.cards = "1b"
    assert hand.widget.comm is None


def test_a_callbacks_traceback_shows_until_the_next_tap():
    def on_move(_move):
        raise KeyError("lost")

    you = Visitor(Table(VIEW, on_move).widget)
    you.tap("2c")
    you.screen.receive(you.click_on("2 of cups"))
    you.screen.look = "plain"
    heading, first_frame, *_rest, last = you.screen.frame["trouble"].splitlines()
    assert (heading, last) == ("Traceback (most recent call last):", "KeyError: 'lost'")
    assert first_frame.endswith("in on_move")
    you.tap("7d")
    assert "trouble" not in you.screen.frame


def test_an_observers_traceback_shows_with_the_change_that_caused_it():
    hand = Hand("7d")
    hand.observe(lambda _change: 1 / 0, "selected")
    you = Visitor(hand.widget)
    hand.receive(you.click_on("7 of coins"))
    assert "ZeroDivisionError" in hand.frame["trouble"]
    assert you.cards("[aria-pressed=true]") == "7d"


def test_one_that_is_only_drawn_is_freed_at_once():
    gc.disable()
    try:
        table = Table(VIEW)
        table.selected = "7d"
        assert "7 of coins" in draw(table)[0]
        reference = weakref.ref(table)
        del table
        assert reference() is None
    finally:
        gc.enable()


def test_the_app_stays_one_widget(tmp_path, monkeypatch):
    you, made = Visitor(App(tmp_path)), []
    monkeypatch.setattr(ipywidgets.Widget, "_widget_construction_callback", made.append)
    for route in "learn/the-scopa", "puzzles", "play":
        you.go(route)
    assert type(you.screen.shell.page.table) is Table
    assert made == []


def test_a_step_within_a_page_opens_no_comm():
    step = Question(ask="Is it?", answer="yes", wrong={"no": "It is."})
    Visitor(Screen(step)).click("yes")
    assert (step.solved, step.comm) == (True, None)
