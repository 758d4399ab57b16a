from random import Random

import pytest

from scopa_learn import Match, Rules
from scopa_learn.game.notation import write_rules
from scopa_learn.play.match.next_level import convincing_run
from scopa_learn.store.games.grades import GradedRound, Grades
from tests.matches import played, save
from tests.variants import position

RULES = Rules.preset("scopa", target=2)


def seats(you):
    labels = you.page.select(".sl-seat:not(.sl-at-bottom) .sl-name")
    return {label.parent["data-key"]: (label.text.strip(), label.use["href"]) for label in labels}


@pytest.mark.parametrize(
    ("players", "names"),
    [
        (2, ["Saetta Club player"]),
        (3, ["Saetta Club player", "Bussola Club player"]),
        (4, ["Saetta Club player", "Fortuna Partner", "Bussola Club player"]),
    ],
)
def test_each_figure_keeps_its_place_whoever_deals(open_app, store, players, names):
    tables = []
    for dealer in (0, players - 1):
        match = Match.start(Rules.preset("scopa", players=players), seed=1, first_dealer=dealer)
        store.games.start(match, opponent="instinct", practice=True)
        tables.append(seats(open_app("play")))
    assert tables[0] == tables[1]
    assert [name for name, _head in tables[0].values()] == names
    store.save_setting("look", "french")
    heads = {head for table in (tables[0], seats(open_app("play"))) for _name, head in table.values()}
    assert len(heads) == 2 * len(names)


@pytest.mark.parametrize("route", ["new", "games", "review/1/1"])
def test_other_pages_name_and_show_the_opponent(open_app, store, route):
    save(store, played(rounds=1, extra_moves=2))
    you = open_app(route)
    assert "Soldino" in you.text
    assert you.page.select(".sl-portrait")


def share_told_to_move_up(chance, matches, learners=1000):
    random, told = Random(1), 0
    for _learner in range(learners):
        results = [random.random() < chance for _match in range(matches)]
        told += any(convincing_run(results[:count]) for count in range(6, matches + 1))
    return told / learners


def test_luck_seldom_earns_a_suggestion_and_skill_soon_does():
    assert share_told_to_move_up(0.5, 20) < 0.1
    assert share_told_to_move_up(0.9, 12) > 0.85


def test_a_suggestion_that_is_passed_over_must_be_earned_again():
    assert [count for count in range(20) if convincing_run([True] * count)] == [6, 12, 18]


@pytest.fixture
def win_again(open_app, store, monkeypatch):
    """Win a match, after five wins in which the coach made so many of 10 choices."""

    def win_again(helped=0, opponent="greedy"):
        rules = write_rules(RULES)
        won = [GradedRound(-n, 1, rules, 10 - helped, helped, 1, True, opponent, {}) for n in range(5)]
        monkeypatch.setattr(Grades, "rounds", lambda _grades: won)
        store.games.start(
            position(RULES, hands=["7d", "2c"], table="7c 9b"), opponent=opponent, practice=False
        )
        you = open_app("play")
        you.tap("7d 7d")
        return you

    return win_again


@pytest.mark.parametrize("at_home", [False, True])
def test_one_tap_moves_up(win_again, store, at_home):
    you = win_again()
    if at_home:
        you.go("")
    assert "Saetta (Club player)? You have won 6 of 6 matches against Soldino (Casual)." in you.text
    you.click("Move up")
    game = store.games.open_game()
    assert (game.opponent, game.match.rules, game.practice) == ("instinct", RULES, False)
    assert you.cards(".sl-hand *")


def test_not_now_is_remembered(win_again, open_app):
    you = win_again()
    you.click("Not now")
    assert not any("Move up" in tab.buttons for tab in (you, open_app(""), open_app("play/1")))


@pytest.mark.parametrize("case", [{"helped": 6}, {"opponent": "master"}])
def test_nothing_is_suggested_for_the_coachs_wins_or_above_the_master(win_again, case):
    assert "Move up" not in win_again(**case).buttons


def test_play_deals_against_the_level_last_played(win_again, store):
    win_again(opponent="instinct").go("play")
    assert store.games.open_game().opponent == "instinct"
