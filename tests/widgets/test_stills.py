import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from scopa_learn import Round, Rules, score
from scopa_learn.course import Number, Pick, Question, Scenario, ScorePile, Show, takes
from scopa_learn.game import Cards
from scopa_learn.puzzles.board.board import PuzzleBoard
from scopa_learn.puzzles.library import offered
from scopa_learn.widgets import CardView, Hand, Play, ScoreSheet, Table

SVG = "{http://www.w3.org/2000/svg}"
SCORE = score(Rules(), ["7d 6c 1s 5b", "2c"])
WIDGETS = {
    "7 of coins": lambda: CardView("7d"),
    "3 of cups": lambda: Hand("7d 3c", marked="3c"),
    "Your hand": lambda: Table(Round.deal(Rules(), seed=1).view(0)),
    "Settebello": lambda: ScoreSheet(SCORE),
    "Table": lambda: Play(Rules(), "greedy", seed=1),
    "Take it.": lambda: Scenario(hand="5d 9c", table="5s 2c", goal=takes("5s"), ask="Take it."),
    "Re of cups": lambda: Show(rows={"Figures": "8c 10c"}),
    "Your pile": lambda: ScorePile(pile="7d 6c 1s 5b"),
    "Computer": lambda: PuzzleBoard(next(each for each in offered() if each.round.rules.players == 2)),
}


def shown(widget):
    data, _metadata = widget._repr_mimebundle_()
    return data["image/svg+xml"], data["text/plain"]


def words(picture):
    return " ".join(ElementTree.fromstring(picture).itertext())


@pytest.mark.parametrize("said", WIDGETS)
def test_every_widget_has_a_steady_picture_and_text_that_need_nothing_else(said):
    picture, text = shown(WIDGETS[said]())
    assert (picture, text) == shown(WIDGETS[said]())
    assert said in words(picture)
    assert re.fullmatch(r"<\w+.*: \S.*>", text)
    elements = list(ElementTree.fromstring(picture).iter())
    assert not {f"{SVG}{tag}" for tag in ("script", "style", "image", "a")} & {each.tag for each in elements}
    used = {each.get("href") for each in elements} - {None}
    assert used
    assert used <= {f"#{each.get('id')}" for each in elements}


def test_hidden_cards_make_no_difference():
    assert shown(CardView("7d", face_up=False)) == shown(CardView("1c", face_up=False))
    one, other = (Round.from_cards(Rules(), ["4d", hidden], table="4s") for hidden in ("7d", "10c"))
    assert shown(Table(one.view(0))) == shown(Table(other.view(0)))


def test_the_piles_lie_face_down_as_on_the_table():
    view = Round.from_cards(Rules(), ["4d", "5c"], table="4s").view(0)
    assert shown(Table(view)) == shown(Table(replace(view, piles=(Cards.of("7d 7c"), Cards.of("")))))


@pytest.mark.parametrize(
    "step",
    [
        lambda right, _wrong: Pick(cards="2c 3c", answer=f"{right}c", ask="Which?"),
        lambda right, _wrong: Number(cards="2c 3c", answer=right, ask="How many?"),
        lambda right, wrong: Question(cards="2c 3c", answer=right, wrong={wrong: "No."}, ask="Which?"),
    ],
)
def test_the_answer_makes_no_difference(step):
    picture, text = shown(step(2, 3))
    assert (picture, text) == shown(step(3, 2))
    assert "of cups" not in words(picture)


def test_the_picture_follows_the_traits():
    hand = Hand("7d 10c")
    pictures = {shown(hand)[0]}
    for name, value in [("marked", "7d"), ("cards", "7d 10s"), ("look", "plain"), ("look", "french")]:
        setattr(hand, name, value)
        pictures.add(shown(hand)[0])
    assert len(pictures) == 5
    assert "King of spades" in words(shown(hand)[0])


def test_a_hand_of_three_keeps_its_figures():
    assert "sl-youth" in shown(Hand("8d 9c 10s"))[0]


def test_a_users_words_stay_text():
    name = "<b a='1'>\"&"
    assert name in words(shown(ScoreSheet(SCORE, names=[name, "B"]))[0])
    assert name in words(shown(Number(ask=name, answer=1))[0])
