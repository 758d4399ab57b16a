import random

import pytest

from scopa_learn import Cards, Round, Rules
from scopa_learn.game.analysis import Analysis
from scopa_learn.pages.board_link import read_board, read_dealt, write_board, write_dealt
from tests.play.real_table import fill, placed, read_out, type_cards, type_only


@pytest.fixture
def cirulla(open_app):
    you = open_app("analysis")
    fill(you, "set_rules", preset="cirulla")
    type_cards(you, "D♥ 5♠ re bello")
    type_cards(you, "4♣ 6♦")
    you.click("Hands and piles", "Their hand")
    type_cards(you, "matta, 2 di picche")
    fill(you, "set_details", face_up_1="on", matta="1", declared_1="3")
    return you


def test_a_declared_hand_reaches_the_board_and_outlives_a_reload(cirulla, open_app):
    you = open_app(cirulla.screen.shell.route)
    you.click("Best move")
    you = open_app(you.screen.shell.route)
    view = you.screen.shell.page.board.analysis.view()
    assert (view.seat, str(view.face_up[0]), view.declared, view.matta_value) == (1, "2s 7c", (3, 0), 1)
    assert "7 of hearts (counts as 1)" in str(you.page)


def test_another_game_forgets_what_was_declared(cirulla):
    fill(cirulla, "set_rules", preset="escoba")
    cirulla.click("Best move")
    view = cirulla.screen.shell.page.board.analysis.view()
    assert (view.rules.name, any(view.face_up), view.matta_value) == ("escoba", False, 7)


def test_cards_not_yet_added_are_read_in_the_game_just_chosen(open_app):
    you = open_app("analysis")
    type_only(you, "Q♥ J♠")
    fill(you, "set_rules", preset="chkobba")
    assert placed(you, 0) == "8c 9s"
    assert "Remove the Queen of hearts" in you.buttons


def test_a_queen_that_was_dealt_stays_a_queen_in_every_game(open_app):
    you = open_app("analysis")
    type_cards(you, "D♥ V♠ 7♦")
    type_cards(you, "Q♣ 2♠")
    seen = []
    for game in ("chkobba", "cirulla"):
        fill(you, "set_rules", preset=game)
        seen.append({*placed(you, 0).split(), *placed(you, 1).split()} - {"7d", "2s"})
        assert {"Remove the Queen of hearts", "Remove the Jack of spades"} <= set(you.buttons)
    assert seen == [{"8c", "9s", "8b"}, {"9c", "8s", "9b"}]


def test_a_hand_without_suits_is_answered_and_then_given_them(open_app):
    you = open_app("analysis")
    type_cards(you, "7, 10b")
    type_cards(you, "3d 4d")
    you = open_app(you.screen.shell.route)
    assert placed(you, 0) == "10b"
    assert "with no suit: 7" in str(read_out(you))
    assert "Save as a puzzle" not in you.text
    you.click("Best move")
    assert you.status.startswith("Whatever the suits, play the 7 and take the 3 of coins and 4 of coins.")
    you.click("7: choose its suit", "7 of cups", "Best move")
    assert you.status.startswith("Play the 7 of cups")


@pytest.mark.parametrize(("game", "players"), [("escoba", 3), ("cirulla", 2), ("cirulla", 4)])
def test_any_moment_of_a_round_can_be_linked_and_dealt_again(game, players):
    rules, chooser = Rules.preset(game, players=players), random.Random(1)
    deals = (Round.deal(rules, seed) for seed in range(999))
    round_ = next(deal for deal in deals if deal.opening_take and any(deal.declared) == rules.declarations)
    while not round_.is_over:
        analysis = read_board(write_board(Analysis.of_round(round_, seat=0)))[0]
        assert analysis.round == round_
        again = Analysis.of_setup(read_dealt(write_dealt(analysis.known))).view()
        for part in "hand", "table", "face_up", "declared", "matta_value", "scope":
            assert getattr(again, part) == getattr(analysis.view(), part)
        round_ = round_.play(chooser.choice(round_.legal_moves()))


def test_a_hand_typed_after_the_table_keeps_the_box_until_it_is_full(open_app):
    you = open_app("analysis")
    you.click("Table")
    type_cards(you, "4d 5s")
    you.click("Your hand")
    type_cards(you, "3h Kd")
    type_cards(you, "6s")
    assert (placed(you, 0), placed(you, 1)) == (str(Cards.of("3c 10d 6s")), "4d 5s")
