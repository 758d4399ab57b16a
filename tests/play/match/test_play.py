import re
import sqlite3
from contextlib import closing

import pytest

from scopa_learn import DECK, Match, Rules
from scopa_learn.game.decks import card_names
from scopa_learn.store import StoreError, database
from scopa_learn.store.games.saved import Games
from tests.variants import SHOWN_TABLES, position
from tests.visitor import given_away


@pytest.fixture
def games(store):
    return store.games


def start(games, match, opponent="greedy", practice=True):
    return games.start(match, opponent=opponent, practice=practice)


def play_a_card(you, games):
    you.play(games.open_game().match.round.legal_moves()[0])


def test_play_deals_scopa_for_two_with_the_learner_leading(open_app, games):
    you = open_app("play")
    match = games.open_game().match
    assert (match.rules, match.turn) == (Rules(), 0)
    assert (you.cards(".sl-hand *"), you.cards(".sl-spread *")) == (
        str(match.round.hands[0]),
        str(match.round.table),
    )


@pytest.mark.parametrize("table", SHOWN_TABLES, ids=repr)
def test_a_round_and_the_next_deal_show_no_hidden_card(open_app, games, coach, table):
    game = start(games, Match.start(Rules.preset(table.name, players=table.players, target=99), seed=4))
    you = open_app("play")
    while "Next round" not in you.buttons:
        match = games.open_game().match
        assert not given_away(match.view(0), *you.frames)
        you.frames.clear()
        you.play(match.round.legal_moves()[0])
    match = games.load(game.id).match
    assert [cell.text for cell in you.page.select("tfoot tr:last-child td")] == list(map(str, match.totals))
    assert all(view.seat == view.turn != 0 for view, _player in coach.asked)
    you.click("Show the deal")
    with card_names(table.deck):
        names = sorted(card.name for card in DECK)
    assert sorted(card["aria-label"] for card in you.page.select(".sl-deal [role=img]")) == names
    assert [link["href"] for link in you.page.select("main a")] == [f"#review/{game.id}/1", "#new"]
    you.deliver(you.click_on("Next round"), you.click_on("Next round"))
    match = games.open_game().match
    assert (len(match.rounds), match.turn, match.dealer) == (2, 0, 0)
    assert you.page.select_one(".sl-at-bottom .sl-dealer")


def test_the_partner_is_strong_whoever_the_opponents_are(open_app, games, coach):
    start(games, Match.start(Rules.preset("scopone"), seed=1), opponent="random")
    play_a_card(open_app("play"), games)
    assert [player for _view, player in coach.asked] == ["random", "partner", "random"]


def test_an_opponents_card_is_shown_before_it_captures(open_app, games):
    start(games, position(hands=["2c 1b", "6s 9c"], table="4b"))
    you = open_app("play")
    you.tap("2c 2c")
    held = [frame for frame in you.frames if re.search(r'sl-captor *" data-key="6s"', frame)]
    assert held[0].count("sl-leaving") == 2
    assert you.status.startswith(
        "Soldino took the 2 of cups and 4 of clubs with the 6 of swords. Scopa! Your turn."
    )
    assert (you.cards(".sl-spread *"), len(you.page.select(".sl-burst"))) == ("", 1)


def test_a_reload_resumes_even_on_the_computers_turn(open_app, games):
    game = start(games, Match.start(Rules(), seed=1))
    games.play(game, game.match.round.legal_moves()[0])
    first = open_app("play")
    assert len(games.open_game().match.round.history) == 2
    assert open_app("play").cards("") == first.cards("")


@pytest.mark.parametrize("practice", [True, False])
def test_only_a_practice_game_allows_take_back(open_app, games, practice):
    dealt = start(games, Match.start(Rules(), seed=1), practice=practice).match
    you = open_app("play")
    play_a_card(you, games)
    you.deliver(you.message(action="take_back"))
    assert (games.open_game().match == dealt) == ("Take back" in you.buttons) == practice


def test_a_second_tab_catches_up_and_overwrites_nothing(open_app, games):
    moves = start(games, Match.start(Rules(), seed=1)).match.round.legal_moves()
    first, second = open_app("play"), open_app("play")
    first.play(moves[0])
    played = games.open_game()
    second.play(moves[-1])
    assert (games.open_game(), second.cards("")) == (played, first.cards(""))
    assert "another tab" in second.status


def test_a_move_that_cannot_be_saved_is_not_shown(open_app, games, tmp_path, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0)
    you = open_app("play")
    before = you.cards("")
    with closing(sqlite3.connect(tmp_path / database.FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        play_a_card(you, games)
    assert (you.cards(""), you.tone, "locked" in you.status) == (before, "error", True)
    play_a_card(you, games)
    assert len(games.open_game().match.round.history) == 2


def test_a_computer_move_that_cannot_be_saved_is_tried_again(open_app, games, monkeypatch):
    def refuse(*_arguments):
        raise StoreError("The disk is full.")

    start(games, Match.start(Rules(), seed=1, first_dealer=0))
    with monkeypatch.context() as patch:
        patch.setattr(Games, "play", refuse)
        you = open_app("play")
    assert "The disk is full." in you.status
    you.click("Try again")
    assert games.open_game().match.turn == 0


@pytest.mark.parametrize(
    ("switches", "heading"),
    [({}, "You win the match!"), ({"a_perdere": True}, "Soldino wins the match")],
)
def test_the_end_of_a_match(open_app, games, switches, heading):
    rules = Rules.preset("scopa", target=2, **switches)
    start(games, position(rules, hands=["7d", "2c"], table="7c 9b"))
    you = open_app("play")
    you.tap("7d 7d")
    assert you.page.h1.text == heading
    assert "you pick up what is left: the 2 of cups and Cavallo of clubs" in you.text
    you.click("Play again")
    assert (games.open_game().match.rules, len(you.cards(".sl-hand *").split())) == (rules, 3)


def test_the_last_sheet_outlives_a_reload_and_a_visit_to_its_review(open_app, games):
    rules = Rules.preset("scopa", target=2, napola=True)
    game = start(games, position(rules, hands=["7d", "2c"], table="7c 9b"), opponent="random")
    you = open_app("play")
    you.tap("7d 7d")
    sheet, address = you.text, you.screen.frame["route"]
    assert open_app(address).text == sheet
    you.go(f"review/{game.id}/1")
    you.go(address)
    assert (you.text, games.latest().id) == (sheet, game.id)
    you.click("Play again")
    again = games.open_game()
    assert (again.match.rules, again.opponent, you.screen.frame["route"]) == (rules, "random", "play")


def test_the_address_names_the_match_before_the_computers_last_card(open_app, games):
    game = start(games, position(Rules.preset("scopa", target=2), hands=["7d", "2c"], table="7c 9b"))
    you, addresses = open_app("play"), []
    you.screen.observe(lambda change: addresses.append(change.new["route"]), "frame")
    you.tap("7d 7d")
    assert addresses[:2] == ["play", f"play/{game.id}"]


def test_play_deals_anew_after_a_match_and_new_match_still_offers_the_house_rules(open_app, games):
    open_app("new").fill("submit", napola="on", target="2")
    start(games, position(games.latest().match.rules, hands=["7d", "2c"], table="7c 9b"))
    open_app("play").tap("7d 7d")
    you = open_app("play")
    assert games.open_game().match.rules == Rules()
    you.go("new")
    assert you.page.select_one("[name=napola][checked]")


@pytest.mark.parametrize("address", ["play/99", "play/x", "play/1/2"])
def test_the_address_of_no_match_deals_nothing(open_app, games, address):
    assert (open_app(address).cards(""), games.latest()) == ("", None)


def test_a_partners_last_capture_is_the_teams(open_app, games):
    start(games, position(Rules.preset("scopa", players=4), hands=["1b", "2b", "9c", "5b"], table="9b"))
    you = open_app("play")
    you.tap("1b 1b")
    assert "Your team captured last, so it picks up what is left" in you.text
    assert not [frame for frame in you.frames if "was yours" in frame]
