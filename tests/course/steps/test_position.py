"""Positions of the related games: from a view, by hand, and through the editor's steps."""

from dataclasses import replace

import pytest

from scopa_learn import Round, Rules
from scopa_learn.course import Position, Question, ScorePile
from scopa_learn.course.steps.step import LessonError
from scopa_learn.course.written.calls import call_of
from scopa_learn.course.written.checks import checked_step
from scopa_learn.course.written.model import MoveStep, PickStep, WrittenTurn
from scopa_learn.game import DECK, Cards, Move
from scopa_learn.game.setup import Setup

CIRULLA = Rules.preset("cirulla")


def views(rules, seed):
    now = Round.deal(rules, seed)
    while not now.is_over:
        yield now.view(now.turn, range(rules.sides))
        now = now.play(now.legal_moves()[-1])


def with_the_matta(rules):
    """A view in which another seat's declared hand holds the matta."""
    hands, table = ["2s 4b 7c", "3c 8c 9c", "5s 8s 9s", "6b 8b 9b"][: rules.players], "5d 6d 10c 10s"
    stock = DECK.without(Cards.of(" ".join([*hands, table])))
    return Round.from_cards(rules, hands, table, stock).play("2s").view(1)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_position_holds_all_of_a_view_and_makes_up_no_declaration(players):
    rules = replace(CIRULLA, players=players, ace_takes_itself=True)
    for view in [with_the_matta(rules), *views(rules, 1)]:
        position = Position.of(view)
        assert position.view == view
        if view.stock_size > 6 * players:  # there are cards enough to choose from
            assert position.round.play(view.legal_moves()[0]).declared == view.declared


@pytest.mark.parametrize("players", [2, 4])
def test_the_editors_steps_keep_a_declared_hand(players):
    view = with_the_matta(replace(CIRULLA, players=players))
    setup, turn = Setup.of(view), WrittenTurn(right=(view.legal_moves()[0],))
    move = MoveStep(setup=setup, turns=(turn,), ask="Play.", show_hands=True)
    for written in move, PickStep(setup=setup, answer=Cards(view.hand[:1]), ask="Tap."):
        assert call_of(checked_step(written)).make().position.view == replace(view, history=())


def test_a_face_up_hand_must_be_the_seats_own():
    with pytest.raises(LessonError, match="must be its hand"):
        Position(rules=CIRULLA, hand="1c 2c", table="9s", face_up=["1c 3c", ""])


def test_an_ace_that_took_itself_is_among_the_moves_before():
    rules = Rules.preset("scopa", ace_takes_all=True, ace_takes_itself=True)
    view = Position(rules=rules, hand="2c 5s 9b", seat=1, before=[Move.of("1d")]).view
    assert (str(view.piles[0]), view.last_capture) == ("1d", 0)


def test_steps_take_the_faces_and_the_words_of_their_game():
    chkobba = Rules.preset("chkobba")
    position = Position(rules=chkobba, hand="8c", table="2s")
    question = Question(position=position, rows={"Gone": "9s"}, ask="?", answer=1, wrong={2: "No."})
    assert (question.look, question.looks) == ("tunisian", ["tunisian"])
    scoring = ScorePile(rules=chkobba, pile="7d 7c 7s 8c", scope=(1, 0))
    assert "Who scores the bermila?" in [entry.task for entry in scoring.entries]
    assert "1 \u00d7 chkobba" in scoring.widget.frame["html"]
    assert ScorePile(rules=CIRULLA, pile="2c 2s", declared=(13, 0)).entries[-1].answer == 13
