"""With French faces, every word names the card that the learner sees."""

import re

import pytest

from scopa_learn import Card, Cards, Rules
from scopa_learn.coach.reasons.reason import SAYABLE, Reason
from scopa_learn.course import Scenario, sweeps
from scopa_learn.course.drills.catalogue import DRILLS
from scopa_learn.game import Point
from scopa_learn.game.decks import Deck, card_names
from scopa_learn.game.setup import Setup
from scopa_learn.i18n import set_language
from scopa_learn.pages.position_link import write_setup
from scopa_learn.widgets import Table
from tests.italian import wording
from tests.play.real_table import alerts, type_cards
from tests.variants import position
from tests.visitor import Visitor

ITALIAN = re.compile(r"Fante|Cavallo|\bRe\b(?! Bello)|(\d|Ace) of (coins|cups|swords)")
FRENCH = re.compile(r"Jack|Queen|King\b|of (diamonds|hearts|spades)")
KEY = "J is the Fante (8), Q the Cavallo (9) and K the Re (10)."


@pytest.fixture
def french(store):
    store.save_setting("look", "french")


def misnamed(you, names=ITALIAN):
    """In every frame so far, shown or spoken."""
    return [found[0] for frame in you.frames for found in names.finditer(frame.replace(KEY, ""))]


def test_a_round_with_its_hints_its_sheet_and_its_review(french, open_app, store):
    rules = Rules.preset("scopa", napola=True, re_bello=True, faces_take_sums=False)
    match = position(rules, hands=["7d 9c 10d", "1s 8c 9b"], table="3s 4b 10c 9d")
    game = store.games.start(match, opponent="greedy", practice=True)
    you = open_app("play")
    you.click("Counting")
    while "Next round" not in you.buttons:
        you.click("Hint", "Hint", "Hint")
        you.play(store.games.latest().match.round.legal_moves()[-1])
    you.click("Show the deal")
    assert "Queen of hearts" in wording(you.page)
    you.go(f"review/{game.id}/1")
    assert misnamed(you) == []


def test_the_real_table(french, open_app):
    you = open_app("analysis")
    type_cards(you, "9c 7d")
    type_cards(you, "4s 5b queen of hearts")
    assert "The Queen of hearts is already placed" in alerts(you)
    type_cards(you, "4s 5b")
    you.click("Best move")
    assert you.status.startswith("Play the Queen of hearts and take the 4 of spades and 5 of clubs.")
    you.go(you.screen.frame["route"])
    you.go("score")
    you.tap("7d 9c")
    assert misnamed(you) == []


@pytest.mark.parametrize("route", ["puzzles/rated", *(f"drills/{name}" for name in DRILLS)])
def test_puzzles_and_drills(french, open_app, route):
    you = open_app(route)
    for _press in range(3):
        you.click(*{"Hint"} & you.buttons.keys())
    is_french = "-french" in you.frames[-1]
    assert misnamed(you, ITALIAN if is_french else FRENCH) == []


def test_a_question_to_the_class(french, school, store):
    anna = school.join("Anna")
    store.of(anna.id).save_setting("look", "french")
    pupil = school.pupil(anna)
    setup = Setup.of(position(hands=["9c 1b", "2c 3c"], table="4s 5b").view(0))
    teacher = school.teacher(f"question/{write_setup(setup)}")
    teacher.click("Ask the class")
    pupil.tick()
    pupil.click("Queen of hearts", "4 of spades", "5 of clubs")
    teacher.click("Reveal the answer")
    pupil.tick()
    assert misnamed(pupil) == misnamed(teacher) == []


def test_a_lesson_keeps_its_own_deck_and_so_does_the_library(french, open_app):
    you = open_app("learn/capturing")
    assert you.page.select(".sl-card")
    assert misnamed(you, FRENCH) == []
    assert Card.of("9c").name == "Cavallo of cups"


def test_a_french_step_of_a_lesson():
    step = Scenario(hand="8s 9c", table="4d 5s", look="french", goal=sweeps(), ask="Make a scopa.")
    you = Visitor(step.widget)
    you.click("Queen of hearts")
    assert you.status.startswith("Your Queen takes the 4 of diamonds and 5 of spades.")


@pytest.mark.parametrize(
    ("language", "look", "refusal"),
    [
        ("en", "french", "A Queen is on the table, so your Queen must take it, not 4 + 5."),
        ("it", "french", "Sul tavolo c'è una donna, quindi la tua donna deve prendere quella, non 4 + 5."),
        ("it", "plain", "Sul tavolo c'è un cavallo, quindi il tuo cavallo deve prendere quello, non 4 + 5."),
    ],
)
def test_a_refusal(language, look, refusal):
    set_language(language)
    view = position(hands=["9c", "1b"], table="9b 4d 5s").view(0)
    you = Visitor(Table(view, print, look=look).widget)
    you.tap("9c 4d 5s")
    assert you.status == refusal


def test_every_reason_names_french_cards_and_agrees_with_the_queen():
    reasons = [Reason(*key, Cards.of("9c"), 1, 0.5, Cards.of("9b"), Point.COINS) for key in SAYABLE]
    with card_names(Deck.FRENCH):
        assert not ITALIAN.search(" ".join(map(str, reasons)))
        set_language("it")
        said = " ".join(map(str, reasons))
    assert "la donna di cuori" in said
    assert not re.search(r"\b(il|i|un|tuo|altro|del|dei|al|tutti( le)?) donn", said, re.IGNORECASE)
