import json

import pytest

from scopa_learn import Match, Rules, choose
from scopa_learn.i18n import set_language
from scopa_learn.play.scorekeeper.page import DRAFT
from scopa_learn.store import StoreError
from scopa_learn.store.drafts import Drafts
from tests.play.real_table import alerts, fill, placed, read_out, type_cards, type_only

PILE = "1s 6b 7d 7c"  # the settebello, and 76 against 78 for the primiera


@pytest.fixture
def you(open_app):
    return open_app("score")


def totals(you):
    return tuple(int(total.get_text()) for total in you.page.select(".sl-standing b"))


def add_round(you, pile=PILE):
    type_cards(you, pile)
    you.click("Add round")


def test_one_pile_gives_the_sheet_with_the_primiera_card_by_card(you):
    you.tap(f"{PILE} 2d 2d")
    you.click("One more scopa for Us", "One fewer scopa for Them")
    assert "Most cards: 36 against 4." in you.text
    assert "21 21 16 18 76 18 18 21 21 78 +1" in you.text
    assert totals(you) == (0, 0)
    you.click("Add round")
    assert (totals(you), placed(you, 0)) == ((2, 3), "")


@pytest.mark.parametrize(
    "switches", [{"napola": True}, {"players": 3, "re_bello": True}, {"players": 4, "a_perdere": True}]
)
def test_it_scores_a_match_as_the_game_does(you, switches):
    fill(you, "set_rules", target="6", **{name: str(value) for name, value in switches.items()})
    match = Match.start(Rules.preset("scopa", target=6, **switches), seed=1)
    names = you.screen.shell.page.tally.names
    while not match.is_over:
        match = match.next_round(len(match.rounds))
        while not match.round.is_over:
            match = match.play(choose(match.view(match.turn), "random", seed=1))
        for team, name in enumerate(names):
            side = match.rules.side_of(match.seat_of(team))
            you.click(*[f"One more scopa for {name}"] * match.round.scope[side])
            if name != names[-1]:
                you.click(f"Cards won by {name}")
                type_cards(you, match.round.piles[side].names)
        you.click("Add round")
        assert totals(you) == match.totals
    assert you.status.startswith(f"The match goes to {names[match.winner]}!")
    assert not you.page.select(".sl-deck")


def test_either_pile_may_be_tapped_and_switching_moves_no_card(you):
    you.click("Cards won by Them")
    you.tap(PILE)
    you.click("Cards won by Us")
    assert len(placed(you, 0).split()) == 36
    you.click("Add round")
    assert totals(you) == (3, 1)


def test_a_double_click_adds_one_round(you):
    you.tap(PILE)
    you.deliver(you.click_on("Add round"), you.click_on("Add round"))
    assert totals(you) == (1, 3)


def test_everything_survives_a_reload_and_can_still_be_undone(you, open_app):
    fill(you, "rename", name_0="  Nonna <i>&</i> ", name_1="Zoë")
    add_round(you)
    you.tap("2c")
    again = open_app("score")
    assert (totals(again), placed(again, 0)) == ((1, 3), "2c")
    assert "Nonna <i>&</i>" in again.text
    again.click("Undo", "Undo")
    assert (totals(again), placed(again, 0)) == ((0, 0), PILE)


@pytest.mark.parametrize(
    "start", [lambda you: you.click("New match"), lambda you: fill(you, "set_rules", players="3")]
)
def test_a_score_is_wiped_only_when_agreed_and_comes_back_even_after_a_reload(you, open_app, start):
    add_round(you)
    start(you)
    assert totals(you) == totals(open_app("score")) == (1, 3)
    you.click("Cancel")
    assert (alerts(you), you.page.select_one("[name=players][checked]")["value"]) == ("", "2")
    start(you)
    you.click("Start a new match")
    you.tap("2c")
    again = open_app("score")
    assert not any(totals(again))
    again.click("Undo", "Undo")
    assert totals(again) == (1, 3)
    again.click("Undo")
    assert (totals(again), placed(again, 0)) == ((0, 0), PILE)


def test_no_question_is_asked_when_there_is_nothing_to_lose(you):
    fill(you, "set_rules", players="3")
    assert totals(you) == (0, 0, 0)
    fill(you, "set_rules", players="2", target="2")
    add_round(you)
    you.click("New match")
    assert totals(you) == (0, 0)


def test_an_old_tab_neither_wipes_nor_undoes_a_newer_score(you, open_app):
    add_round(you)
    other = open_app("score")
    you.click("New match")
    add_round(open_app("score"))
    you.click("Start a new match")
    other.click("Undo")
    assert totals(you) == totals(other) == totals(open_app("score")) == (2, 6)


@pytest.mark.parametrize(("tapped", "typed"), [("", PILE), ("1s 6b", "7d 7c")])
def test_add_round_counts_the_cards_still_in_the_field(you, tapped, typed):
    you.tap(tapped)
    type_only(you, typed)
    you.click("Add round")
    assert totals(you) == (1, 3)


def test_a_round_is_not_added_without_typed_cards_that_are_refused(you):
    you.tap("1s 6b")
    type_only(you, "7d 7 cpus")
    you.click("Add round", "Cards won by Them")
    assert (totals(you), placed(you, 0), you.tone) == ((0, 0), "1s 6b", "error")
    assert "cpus" in you.status


def test_typed_cards_go_to_the_side_that_they_were_typed_for(you):
    fill(you, "set_rules", players="3")
    type_only(you, PILE)
    you.click("Cards won by Player B")
    assert (placed(you, 0), placed(you, 1)) == (PILE, "")


def test_a_forgotten_house_rule_counts_for_earlier_rounds(you):
    add_round(you)
    fill(you, "set_rules", re_bello="on")
    assert totals(you) == (1, 4)


@pytest.mark.parametrize(
    ("pile", "scope", "words"), [("7d", 0, "a single card"), (PILE, 3, "3 scope need at least 6 cards")]
)
def test_a_round_that_cannot_be_is_refused_and_kept(you, pile, scope, words):
    you.click(*["One more scopa for Us"] * scope)
    add_round(you, pile)
    assert words in you.status
    assert (totals(you), placed(you, 0)) == ((0, 0), pile)


def test_typed_mistakes_are_named(you):
    you.tap("7d")
    type_cards(you, "3c settebello")
    assert "7 of coins is already placed" in alerts(you)
    fill(you, "rename", name_0="Them")
    assert (you.status, placed(you, 0)) == ("Each side needs a name of its own.", "7d")


def test_an_old_tab_cannot_overwrite_the_score(you, open_app):
    add_round(open_app("score"))
    you.tap("2c")
    assert "another tab" in you.status
    assert (totals(you), placed(you, 0)) == ((1, 3), "")


def test_what_cannot_be_saved_does_not_count(you, monkeypatch):
    def refuse(*_arguments):
        raise StoreError("The disk is full.")

    you.tap(PILE)
    monkeypatch.setattr(Drafts, "keep", refuse)
    you.click("Add round")
    assert "The disk is full." in you.status
    assert (totals(you), placed(you, 0)) == ((0, 0), PILE)


SAVED = {
    "rules": "scopa re_bello=true",
    "names": ["A", "B"],
    "rounds": [{"piles": ["7d 10d", "1c 2c 3c"], "scope": [1, 0]}],
    "counting": {"piles": ["", "5s"], "scope": [0, 0], "rest": 0},
}


def test_the_saved_format_keeps_its_meaning(store, open_app):
    store.drafts.keep(DRAFT, json.dumps(SAVED))
    you = open_app("score")
    assert (totals(you), placed(you, 1)) == ((4, 1), "5s")
    you.click("Undo", "Undo")
    assert (totals(you), placed(you, 0)) == ((0, 0), "7d 10d")


@pytest.mark.parametrize("saved", ["{", "[]", json.dumps(SAVED | {"rules": "scopa players=3"})])
def test_a_damaged_score_is_reported_and_left_alone(store, open_app, saved):
    store.drafts.keep(DRAFT, saved)
    assert "could not be read" in open_app("score").status
    assert store.drafts.load(DRAFT, str) == saved


def names_on(you):
    return [field["value"] for field in you.page.select(".sl-standing input")]


def test_names_that_nobody_chose_follow_the_language(you, open_app):
    add_round(you)
    set_language("it")
    you.screen.redraw()
    assert names_on(you) == ["Noi", "Loro"]
    assert "Noi 1, Loro 3" in you.status.replace("\xa0", " ")
    fill(you, "rename", name_0="Nonna")
    set_language("en")
    assert names_on(open_app("score")) == ["Nonna", "Them"]


def test_the_status_follows_the_language_when_only_one_side_was_named(you):
    fill(you, "rename", name_0="Nonna")
    you.tap(PILE)
    set_language("it")
    you.screen.redraw()
    assert "Nonna 1, Loro 3" in you.status.replace("\xa0", " ")


def test_a_change_of_language_never_gives_two_sides_one_name(you):
    fill(you, "rename", name_0="Loro")
    set_language("it")
    you.screen.redraw()
    assert names_on(you) == ["Loro", "Them"]


def test_the_pile_and_the_score_are_read_out(you):
    add_round(you)
    you.tap("4b 2d")
    you.click("One more scopa for Them")
    pile, score = "Us: 2 of coins, 4 of clubs.", "Them: 1 scopa. Match score: Us\xa01, Them\xa03."
    assert read_out(you) == {"r": f"{pile} {score}", "t": pile, "h": pile, "s": score}


def test_cirulla_counts_declared_hands_and_a_cappotto_ends_the_match(you, open_app):
    fill(you, "set_rules", preset="cirulla")
    you.click("+3 declared by Us", "Clear the points declared by Us", *["+10 declared by Them"] * 2)
    you = open_app("score")
    type_cards(you, " ".join(f"{value}d" for value in range(1, 11)))
    you.click("Add round")
    assert totals(you) == (1 + 1 + 6 + 5, 1 + 20)  # coins, settebello, piccola and grande; cards
    assert you.status.startswith("Cappotto! The match goes to Us")
    fill(you, "set_rules", preset="scopa")
    assert totals(you) == (2, 1)


@pytest.mark.parametrize(("game", "words"), [("escoba", "Setenta Escobas"), ("chkobba", "Bermila Chkobbas")])
def test_the_sheet_has_the_games_own_words(you, game, words):
    fill(you, "set_rules", preset=game)
    you.tap(PILE)
    you.click(f"One more {game} for Us")
    assert set(words.split()) <= set(you.page.select_one(".sl-sheet").get_text(" ").split())
    assert "of 21" in you.text


def test_another_game_says_that_it_recounts_and_keeps_the_queens(you):
    add_round(you, "7d 7c 7s 10b")
    type_cards(you, "Q♥ 2♠")
    fill(you, "set_rules", preset="chkobba")
    assert you.status.startswith("The earlier rounds are counted again by these rules: Us\xa02, Them\xa02.")
    assert "Queen of hearts" in read_out(you)["h"]
    you.click("Undo")
    assert totals(you) == (1, 3)
