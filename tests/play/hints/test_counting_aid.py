import pytest

from scopa_learn import Match, Rules
from scopa_learn.game.scoring import sheet_of
from scopa_learn.play.hints.counting_aid import CountingAid
from tests.variants import SHOWN_TABLES, SINGLE_SWITCHES, position


def cells(you, selector):
    return [" ".join(cell.text.split()) for cell in you.page.select(f"{selector} td")]


def test_the_aid_is_off_until_asked_for_and_is_then_remembered(open_app):
    you = open_app("play")
    assert not you.page.select(".sl-counts")
    you.click("Counting")
    assert "33 cards not seen yet" in open_app("play").text
    you.click("Counting")
    assert not open_app("play").page.select(".sl-counts")


@pytest.mark.parametrize("table", SHOWN_TABLES, ids=repr)
def test_the_aid_follows_the_game_from_the_learners_seat(open_app, store, coach, table):
    rules = Rules.preset(table.name, players=table.players, napola=True, re_bello=True)
    store.games.start(Match.start(rules, seed=2, first_dealer=0), opponent="greedy", practice=True)
    store.save_setting("counting", "on")
    you = open_app("play")
    you.play(store.games.latest().match.round.legal_moves()[-1])
    view = store.games.latest().match.view(0)
    assert {card["data-unseen"] for card in you.page.select("[data-unseen]")} == set(map(str, view.unseen))
    sides = [(view.side + step) % rules.sides for step in range(rules.sides)]
    assert cells(you, "[data-point=cards]") == [str(len(view.piles[side])) for side in sides]
    chance = coach.beliefs(view).holds_any((view.seat + 1) % rules.players, view.unseen[0].value)
    assert cells(you, ".sl-chances tbody")[view.unseen[0].value - 1] == f"{chance:.0%}"


def test_estimates_for_an_earlier_position_are_not_shown_with_the_next(open_app, store):
    store.games.start(position(hands=["2c 1b", "6s 9c"], table="4b"), opponent="greedy", practice=True)
    you = open_app("play")
    you.click("Counting", "2 of cups")
    you.frames.clear()
    you.tap("2c")
    assert ['aria-busy="true"' in frame for frame in (you.frames[0], you.frames[-1])] == [True, False]


@pytest.mark.parametrize(
    ("method", "standing"), [("points", ["70", "2 of 4 suits"]), ("sevens", ["1and 1 six", "2and 0 sixes"])]
)
def test_the_primiera_is_counted_by_the_rules_in_force(open_app, store, method, standing):
    match = position(Rules(primiera=method), hands=["2c", "9c"], table="4b", piles=["7d 6c 1s 5b", "7c 7s"])
    store.games.start(match, opponent="greedy", practice=True)
    you = open_app("play")
    you.click("Counting")
    assert cells(you, "[data-point=primiera]") == standing


def test_the_aid_has_every_line_that_the_piles_decide_and_finds_the_sevens(open_app, store):
    store.save_setting("counting", "on")
    for rules in (Rules(**one) for one in SINGLE_SWITCHES):
        match = position(rules, hands=["7b", "9c"], table="2c", piles=["", "7c 7s"])
        store.games.start(match, opponent="greedy", practice=True)
        you = open_app("play")
        lines = [point for point in sheet_of(rules) if point not in ("scope", "settebello", "declarations")]
        assert [row["data-point"] for row in you.page.select(".sl-races [data-point]")] == lines
    sevens = [card["aria-label"] for card in you.page.select("[data-key^=sevens] [role=img]")]
    assert sevens == ["7 of cups", "7 of swords", "7 of clubs", "7 of coins"]
    assert [place.text for place in you.page.select(".sl-sevens small")] == ["Your hand", "Not seen"]


def test_a_guess_is_never_rounded_to_a_certainty():
    assert list(map(CountingAid.percent, [0, 0.001, 0.404, 0.999, 1])) == [0, 1, 40, 99, 100]
