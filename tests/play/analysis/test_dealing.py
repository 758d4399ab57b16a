from dataclasses import replace

import pytest

from scopa_learn import Cards, Rules
from scopa_learn.game.setup import Setup
from scopa_learn.pages.position_link import write_setup
from scopa_learn.play.analysis import places
from scopa_learn.store import StoreError
from scopa_learn.store.drafts import Drafts
from tests.play.real_table import alerts, deal, fill, placed, read_out, type_cards, type_only
from tests.variants import random_play


@pytest.fixture
def you(open_app):
    you = open_app("analysis")
    deal(you, "7d 3c 1b 3s 4b")  # a full hand moves on to the table
    return you


@pytest.fixture
def asked(coach, monkeypatch):
    views, advice = [], coach.advice
    monkeypatch.setattr(coach, "advice", lambda view: views.append(view) or advice(view))
    return views


def moves(you):
    return [item["data-move"] for item in you.page.select("[data-move]")]


def test_the_best_move_is_marked_explained_and_compared(you):
    you.click("Best move")
    assert you.status.startswith("Play the 7 of coins and take the 3 of swords and 4 of clubs.")
    assert you.cards(".sl-hinted") == "3s 4b 7d"
    assert sorted(moves(you)) == ["1b", "3c:3s", "7d:3s+4b"]
    assert "The stock has 24 cards" in you.text
    you.deliver(you.message(action=you.page.select_one("[data-move='1b'] button")["data-click"]))
    assert "Your idea: Lay down the Ace of clubs." in you.text
    assert "scopa" in you.page.select_one(".sl-why-not p").get_text()


def test_it_waits_for_the_real_search(you, coach, monkeypatch):
    ready, advice = iter([False, False, True]), coach.advice
    monkeypatch.setattr("scopa_learn.play.hints.advice_request.PAUSE", 0)
    monkeypatch.setattr(coach, "advice", lambda view: replace(advice(view), searched=next(ready)))
    you.click("Best move")
    assert [frame for frame in you.frames if "warming up" in frame and "data-move" not in frame]
    assert [frame for frame in you.frames if "data-move" in frame] == you.frames[-1:]


def test_it_says_so_if_the_search_never_comes(you, coach, monkeypatch):
    thumb = replace(coach.advice(you.screen.shell.page.dealing.setup.view()), searched=False)
    monkeypatch.setattr("scopa_learn.play.hints.advice_request.PAUSE", 0)
    monkeypatch.setattr("scopa_learn.play.hints.advice_request.TRIES", 2)
    monkeypatch.setattr(coach, "advice", lambda _view: thumb)
    you.click("Best move")
    assert (you.tone, moves(you)) == ("error", [])


def test_every_detail_reaches_the_coach(you, asked):
    you.click("Hands and piles", "Their pile")
    type_cards(you, "kings of cups and swords")
    fill(you, "set_rules", players="4", re_bello="on", target="16")
    fill(you, "set_details", seat="3", stock="12", last="1", scope_1="1", total_0="9")
    you.click("Best move")
    (view,) = asked
    assert view.rules == Rules.preset("scopa", players=4, re_bello=True, target=16)
    assert (view.seat, view.stock_size, view.last_capture) == (3, 12, 0)
    assert (str(view.piles[0]), view.scope, view.totals) == ("10c 10s", (1, 0), (0, 9))


def test_a_new_game_brings_its_own_rules_and_loses_no_card(you):
    you.click("Hands and piles", "Your pile")
    deal(you, "2c 2s")
    fill(you, "set_rules", napola="on")
    fill(you, "set_rules", preset="scopa-casual")
    assert you.screen.shell.page.dealing.setup.rules == Rules.preset("scopa-casual", napola=True)
    fill(you, "set_rules", preset="scopa", players="3")
    assert you.screen.shell.page.dealing.setup.rules == Rules.preset("scopa", players=3, napola=True)
    assert placed(you, places.GONE) == "2c 2s"


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda you: type_cards(you, "9c <b>"), '"b" needs a value'),
        (lambda you: type_cards(you, "9c settebello"), "7 of coins is already placed (Your hand)"),
        (lambda you: type_cards(you, "9c " * 700), "at most 2000"),
        (lambda you: (you.click("Your hand"), type_cards(you, "9c")), "3 cards at most"),
        (lambda you: fill(you, "set_rules", fifteen="on", ace_takes_all="on"), "cannot be played with"),
        (lambda you: fill(you, "set_rules", target="1e3"), "whole number"),
        (lambda you: fill(you, "set_details", scope_0="-1"), "from 0 to 20"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(you, mistake, words):
    before = you.screen.shell.page.dealing.setup
    mistake(you)
    assert words in alerts(you)
    assert you.screen.shell.page.dealing.setup == before


def test_an_impossible_position_is_not_put_to_the_coach(you, asked):
    fill(you, "set_details", seat="0", stock="30")
    you.click("Best move")
    assert (you.status, asked) == ("Before the first move the table has 4 cards, not 2.", [])


def test_the_position_and_undo_survive_a_reload(you, open_app):
    you.click("Clear")
    again = open_app("analysis")
    assert placed(again, places.HAND) == ""
    again.click("Undo")
    assert (placed(again, places.HAND), placed(again, places.TABLE)) == ("1b 3c 7d", "3s 4b")


def test_a_link_asks_at_once_and_keeps_the_earlier_position(you, asked):
    round_ = list(random_play(Rules.preset("scopone", napola=True), 1))[21]
    view = round_.view(round_.turn, totals=[3, 8])
    you.go(route := f"analysis/{write_setup(Setup.of(view))}")
    assert (asked, you.screen.frame["route"]) == ([replace(view, history=())], route)
    you.go("analysis")
    you.click("Undo")
    assert placed(you, places.HAND) == "1b 3c 7d"
    assert you.page.select_one(".sl-share")["href"] == f"#{you.screen.frame['route']}"


def test_a_known_hand_is_kept_and_is_no_guess_but_the_coach_does_not_see_it(you, open_app, asked):
    you.click("Hands and piles", "Their hand")
    deal(you, "9c 2s")
    again = open_app(you.screen.frame["route"])
    again.click("Best move", "All hands")
    hand = again.page.select(".sl-open-hands .sl-picture")
    known = [card["aria-label"] for card in hand if not card.get("aria-description")]
    assert (len(hand), known) == (3, ["2 of swords", "Cavallo of cups"])
    assert {*Cards.of("9c 2s")} <= {*asked[0].unseen}
    again.go(again.page.find("a", string="Change the cards")["href"][1:])
    assert placed(again, 5) == "2s 9c"


def test_the_prompt_is_about_the_chosen_place(you):
    you.click("Clear", "Table", "Clear")
    assert "in your hand" in you.status
    empty = you.page.select_one(".sl-share")["href"][1:]
    you.click("Undo")
    you.go(empty)
    assert "in your hand" in you.status


def test_a_damaged_link_says_so(you):
    you.go("analysis/scopa.2.11.0/---h")
    assert "does not hold a position" in you.status


def test_the_coach_answers_even_if_nothing_can_be_saved(you, monkeypatch):
    def refuse(*_arguments):
        raise StoreError("The disk is full.")

    monkeypatch.setattr(Drafts, "keep", refuse)
    deal(you, "9c")
    assert "The disk is full." in you.status
    you.click("Best move")
    assert moves(you)


def test_the_position_is_read_out_and_each_change_is_told(you):
    table, hand = "Table: 3 of swords, 4 of clubs.", "Your hand: Ace of clubs, 3 of cups, 7 of coins."
    assert you.status.startswith(f"{table} Deal the cards")
    you.click("Hands and piles", "Gone")
    assert you.status.startswith("Deal any cards")
    type_cards(you, "2s")
    assert read_out(you) == {"r": f"{table} {hand} Gone: 2 of swords.", "t": table, "h": hand}
    you.click("Undo")
    assert you.status.startswith("Gone: no cards.")


def test_best_move_counts_the_cards_still_in_the_field(you, asked):
    type_only(you, "9c 2s")
    you.click("Best move")
    assert [str(view.table) for view in asked] == ["2s 3s 4b 9c"]


@pytest.mark.parametrize(("text", "cause"), [("9 cpus", "cpus"), ("7d", "already placed")])
@pytest.mark.parametrize("button", ["Best move", "Save as a puzzle", "Link to this position", "4 of cups"])
def test_nothing_goes_ahead_without_typed_cards_that_are_refused(you, text, cause, button):
    type_only(you, text)
    you.click(button)
    assert (moves(you), you.tone, placed(you, places.TABLE)) == ([], "error", "3s 4b")
    assert cause in you.status


def test_the_links_carry_the_cards_still_in_the_field(you):
    type_only(you, "9c")
    links = [link["href"] for link in you.page.select(".sl-real-side a")]
    you.go("score")
    you.go("analysis")
    assert placed(you, places.TABLE) == "3s 4b 9c"
    assert links == [link["href"] for link in you.page.select(".sl-real-side a")]


@pytest.mark.parametrize(
    ("entries", "hand", "table"),
    [
        ("7d | 3s 4b", "7d", "3s 4b"),
        ("3c 7d | 4b", "3c 7d", "4b"),
        ("3c 7d | 3s 4b", "3c 7d", "3s 4b"),
        ("1b 3c 7d | 4b", "1b 3c 7d", "4b"),
        ("3c | 7d | 3s 4b | 9c", "3c 7d", "3s 4b 9c"),
        ("1b | 3c | 7d | 3s | 4b", "1b 3c 7d", "3s 4b"),
    ],
)
def test_the_table_follows_a_hand_typed_whole_or_card_by_card(open_app, entries, hand, table):
    you = open_app("analysis")
    for entry in entries.split("|"):
        type_cards(you, entry)
        assert "on the table" in you.status
    assert (placed(you, places.HAND), placed(you, places.TABLE)) == (hand, table)


def test_a_place_that_is_chosen_takes_whatever_is_typed(open_app):
    you = open_app("analysis")
    type_cards(you, "7d")
    you.click("Your hand")
    type_cards(you, "1b 3c")
    assert placed(you, places.HAND) == "1b 3c 7d"


def test_typed_cards_stay_in_their_place_when_another_is_chosen_unless_they_do_not_fit(open_app):
    you = open_app("analysis")
    type_only(you, "7d 3c")
    you.click("Hands and piles", "Gone", "Your hand")
    type_only(you, "3s 4b")
    you.click("Table", "Best move")
    you.go("analysis")
    assert (placed(you, places.HAND), placed(you, places.TABLE)) == ("3c 7d", "3s 4b")


@pytest.mark.parametrize(("button", "table"), [("Undo", "3s 4b"), ("Clear", "")])
def test_undo_and_clear_empty_the_field_for_good(you, button, table):
    type_only(you, "9c")
    you.click(button)
    you.deliver(you.message(action="note_typing", fields={"long-cards": "9c 2s", "emptied": "0"}))
    you.go("analysis")
    assert placed(you, places.TABLE) == table


def test_clear_keeps_the_seat_and_the_match_score(you):
    fill(you, "set_details", seat="1", stock="12", scope_0="1", total_0="9", total_1="4")
    you.click("Clear")
    assert you.screen.shell.page.dealing.setup == replace(Setup.empty(Rules()), seat=1, totals=(9, 4))


@pytest.mark.parametrize("act", [lambda tab: deal(tab, "2c"), lambda tab: tab.click("Undo")])
def test_two_tabs_keep_their_own_positions_and_neither_is_lost(you, open_app, act):
    other = open_app("analysis")
    deal(you, "9c")
    act(other)
    later = open_app("analysis")
    tables = [placed(later, places.TABLE)]
    for _step in range(2):
        later.click("Undo")
        tables.append(placed(later, places.TABLE))
    assert tables[0] == placed(other, places.TABLE)
    assert "3s 4b 9c" in tables
    assert placed(open_app(you.screen.frame["route"]), places.TABLE) == "3s 4b 9c"
