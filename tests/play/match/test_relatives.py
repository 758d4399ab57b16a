"""Escoba, Chkobba and Cirulla as a learner meets them: the chooser, the table and the score sheet."""

import pytest

from scopa_learn import Match, Round, Rules
from scopa_learn.widgets.faces import CHOICES
from scopa_learn.widgets.table import Table
from tests.variants import position
from tests.visitor import Visitor

ESCOBA, CHKOBBA, CIRULLA = map(Rules.preset, ("escoba", "chkobba", "cirulla"))


def table_of(rules, hands, table="", **options):
    return Visitor(Table(Round.from_cards(rules, hands, table).view(0), **options).widget)


def names(you, selector):
    return [card["aria-label"] for card in you.page.select(selector)]


def switches(you):
    return {box["name"] for box in you.page.select("details input")}


@pytest.fixture
def play(open_app, store, coach):
    coach.move = lambda view, _player: view.legal_moves()[0]

    def play(match):
        store.games.start(match, opponent="greedy", practice=True)
        return open_app("play")

    return play


def test_the_target_and_the_switches_follow_the_game(open_app, store):
    you = open_app("new")
    assert not {"matta", "ace_sweep_scores"} & switches(you)
    you.fill("change", ace_takes_all="on", players="3", target="16")
    assert "ace_sweep_scores" in switches(you)
    you.fill("change", preset="escoba")
    assert not {"fifteen", "ace_takes_all"} & switches(you)
    assert you.screen.shell.page.choice.rules() == Rules.preset("escoba", players=3)
    you.fill("change", preset="cirulla")
    assert "napola" not in switches(you)  # the piccola scores those cards
    you.fill("change", cappotto=None)
    assert you.status == "Cirulla · 3 players, to 51 · Cappotto: off."
    you.fill("change", preset="chkobba")
    you.fill("submit")
    assert store.games.open_game().match.rules == CHKOBBA


def test_deal_pressed_before_the_new_games_fields_arrive_deals_that_game(open_app, store):
    you = open_app("new")
    you.fill("change", preset="cirulla")
    stale = {"drawn-for": "scopa", "preset": "cirulla", "players": "2", "target": "11", "opponent": "greedy"}
    you.deliver(you.message(action="start", fields=stale))
    assert store.games.open_game().match.rules == CIRULLA


@pytest.mark.parametrize("look", CHOICES)
def test_no_choice_of_deck_shows_a_wrong_value(look):
    you = table_of(CHKOBBA, ["8c 9s", "2b 3b"], look=look)
    assert names(you, ".sl-hand button") == ["Queen of hearts", "Jack of spades"]
    assert [use["href"] for use in you.page.select(".sl-hand use")] == ["#sl-9c-french", "#sl-8s-french"]
    assert "Q = 8, J = 9" in you.text
    assert names(table_of(CIRULLA, ["8c", "2b"], look=look), ".sl-hand button") == ["Jack of hearts"]
    spanish = names(table_of(ESCOBA, ["8c", "2b"], look=look), ".sl-hand button")
    assert spanish == ["Jack of hearts" if look == "french" else "Sota de copas"]


def test_a_table_goes_back_to_the_chosen_deck_with_the_game():
    table = Table(Round.deal(Rules(), 1).view(0), look="plain")
    table.view = Round.deal(CHKOBBA, 1).view(0)
    assert table.look == "tunisian"
    table.view = Round.deal(Rules(), 1).view(0)
    assert table.look == "plain"


def test_a_sweep_in_escoba_is_worded_as_its_players_would(play):
    you = play(position(ESCOBA, hands=["7d 1c", "9b 2s"], table="3s 5c"))
    you.tap("7d")
    assert "3 de espadas and 5 de copas: 7 + 3 + 5 = 15." in you.status
    you.tap("7d")
    assert any("with the 7 de oros: 7 + 3 + 5 = 15. Escoba!" in frame for frame in you.frames)
    assert "1 \N{MULTIPLICATION SIGN} escoba" in you.text


@pytest.mark.parametrize(
    ("taps", "move"),
    [
        ("5d 5s 5d", "5d:5s"),
        ("5d 5s 2c 3b", "5d:2c+3b+5s"),
        ("5d 10b", "5d:10b"),
        ("5d 2c 3b 5d", "5d:2c+3b"),
    ],
)
def test_each_of_cirullas_captures_can_be_picked(taps, move):
    you = table_of(CIRULLA, ["5d 9c", "2b 3c"], "2c 3b 5s 10b")
    you.tap(taps[:2])
    assert you.status == "Your 5 can capture in 4 ways. Tap cards that total 5, or 10 to make 15."
    you.tap(taps[3:])
    assert str(you.screen.move) == move


def test_a_capture_that_cannot_go_on_to_fifteen_is_made_at_once():
    you = table_of(CIRULLA, ["5d 9c", "2b 3c"], "5s 10b")
    you.tap("5d 5s")
    assert str(you.screen.move) == "5d:5s"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_declared_hand_lies_face_up_and_is_announced(play, players):
    hands = ["8b 9b 10b", "2s 3s 7c", "8c 9c 5c", "8s 9s 5s"][:players]
    you = play(position(Rules.preset("cirulla", players=players), hands=hands))
    assert not you.page.select(".sl-declared")
    you.tap("10b 10b")
    assert "declared 2 + 3 + 1 = 6 for 3 points. The 7 of hearts is the matta, and counts as 1." in you.status
    held = you.screen.shell.page.match.round.hands[1]
    assert len(names(you, ".sl-declared [role=img]")) == len(held) == 2
    assert names(you, ".sl-bonus") == ["3 points declared"]


def test_the_matta_shows_its_value_in_the_hand_and_on_the_table():
    start = Round.from_cards(CIRULLA, ["4s 4b 7c", "8c 9c 10c"])
    table = Table(start.view(0))
    you = Visitor(table.widget)
    assert you.status.startswith("You declared three of a rank for 10 points")
    assert "7 of hearts (counts as 4)" in names(you, ".sl-hand button")
    table.view = start.play("7c").view(0)
    assert names(you, ".sl-spread button") == ["7 of hearts (counts as 4)"]
    assert you.page.select(".sl-spread use[href='#sl-index-4']")
    assert "Table: 7 of hearts (counts as 4)." in you.page.select_one("[data-reading]")["data-reading"]
    assert "counts as 4" in table.still()


def test_the_dealers_fifteen_is_shown_until_the_first_move(play):
    deals = (Match.start(ESCOBA, seed) for seed in range(200))
    match = next(match for match in deals if match.round.opening_take.total == 15)
    you = play(match)
    assert (
        f"Soldino dealt {match.round.opening_take.addition} = 15, and so took the table. Escoba!"
        in you.status
    )
    assert len(you.page.select(".sl-opening [role=img]")) == 4
    you.play(match.round.legal_moves()[0])
    assert not you.page.select(".sl-opening")


def test_a_cappotto_wins_from_behind_on_the_sheet_and_in_games(play, store):
    coins = " ".join(f"{value}d" for value in range(1, 10))
    ending = {"hands": ["10d", "4s"], "table": "10c 2b", "piles": [coins, "5c 5s"], "declared": [0, 40]}
    you = play(position(CIRULLA, **ending))
    you.play(store.games.open_game().match.round.legal_moves()[0])
    assert (you.page.h1.text, you.status[:9]) == ("You win the match!", "Cappotto!")
    assert all(line in you.text for line in ("Piccola", "Grande", "Declared hands"))
    you.go("games")
    assert "Won" in you.text
    assert "Ended by cappotto" in you.text
    own, theirs = store.games.latest().match.totals
    assert own < theirs


@pytest.mark.parametrize(("rules", "own"), [(ESCOBA, "Make 15."), (CHKOBBA, "wins the bermila")])
def test_the_rules_are_told_in_the_games_own_words(play, rules, own):
    you = play(Match.start(rules, 1))
    assert own in you.text
    assert not any(word in you.text for word in ("Scopa a 15", "a scopa", "rimiera", "Last card"))
    you.go("new")
    you.fill("change", preset=rules.name)
    assert "rimiera" not in you.page.select_one("details").text
