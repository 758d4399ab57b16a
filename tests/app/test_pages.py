import sqlite3
from contextlib import closing

import pytest

from scopa_learn import DECK, Rules
from scopa_learn.game.house_rules import offered
from scopa_learn.store.database import FILE_NAME


@pytest.mark.parametrize("route", ["nowhere", "learn/nothing", "learn/../app", "<script>x</script>"])
def test_an_unknown_address_is_explained(open_app, route):
    you = open_app(route)
    assert (you.page.h1.text, you.page("script")) == ("There is no such page", [])
    assert you.page.select("[data-unknown]")


def test_setting_up_a_match(open_app, store):
    you = open_app("new")
    you.fill("change", napola="on")
    you.fill("change", preset="scopa-casual")
    assert {box["name"] for box in you.page.select("details [checked]")} >= {"napola", "clockwise"}
    you.fill("change", preset="scopone")
    you.fill("submit", target=" 21", opponent="master", practice=None)
    game = store.games.open_game()
    assert game.match.rules == Rules.preset("scopone", napola=True, target=21)
    assert (game.opponent, game.practice, you.screen.frame["route"]) == ("master", False, "play")


@pytest.mark.parametrize("rule", offered("scopa"), ids=lambda rule: rule.switch)
def test_each_house_rule_can_be_chosen(open_app, store, rule):
    chosen = {rule.switch: rule.value} | ({rule.needs: True} if rule.needs else {})
    open_app("new").fill("submit", **dict.fromkeys(chosen, "on"))
    assert store.games.open_game().match.rules.changes == chosen


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"fifteen": "on", "ace_takes_all": "on"}, "cannot be played with Asso piglia tutto"),
        ({"target": ""}, "from 1 to 1000"),
        ({"target": "11.5"}, "whole number"),
        ({"target": "9" * 100}, "from 1 to 1000"),
        ({"preset": "poker"}, ""),
        ({"opponent": "cheat"}, ""),
    ],
)
def test_a_match_that_cannot_be_played_is_not_started(open_app, store, fields, cause):
    you = open_app("new")
    you.fill("submit", **fields)
    assert cause in you.status
    assert store.games.open_game() is None


def test_the_draw_that_is_shown_is_the_one_that_seats_the_players(open_app, store):
    values = {card.name: card.value for card in DECK}
    for _ in range(12):
        you = open_app("new")
        you.fill("submit", players="4", draw="on")
        drawn = [values[card["aria-label"]] for card in you.page.select(".sl-draw [role=img]")]
        dealer = store.games.open_game().match.dealer
        assert [drawn[dealer], drawn[(dealer + 2) % 4]] == sorted(drawn, reverse=True)[:2]
        assert "Dealer" in you.page.select(".sl-draw figcaption")[dealer].text


@pytest.mark.parametrize(
    ("look", "corners", "french"), [("plain", False, False), ("french", False, True), ("tarot", True, False)]
)
def test_the_look_of_the_cards_is_kept(open_app, look, corners, french):
    open_app("settings").fill("change", look=look)
    hand = str(open_app("play").page.select_one(".sl-hand"))
    assert ("-corners" in hand, "-french" in hand) == (corners, french)


def test_a_damaged_database_is_explained(open_app, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"rubbish" * 200)
    assert "is damaged. It has been left as it is" in open_app("play").text


def test_a_damaged_game_bars_neither_the_lessons_nor_a_new_match(open_app, tmp_path):
    open_app("play")
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE game_log SET detail = 'rubbish'")
    assert "is damaged" in open_app("play").text
    assert "First steps" in open_app("").text
    you = open_app("new")
    you.fill("submit")
    assert len(you.cards(".sl-hand *").split()) == 3


def test_the_menu_leads_to_the_drills_and_the_rules(open_app):
    assert {"#drills", "#reference"} < {link["href"] for link in open_app("play").page.select(".sl-menu a")}
