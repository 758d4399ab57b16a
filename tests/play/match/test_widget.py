import asyncio
import re
import subprocess
import sys
import threading

import ipywidgets
import pytest
from traitlets import TraitError

from scopa_learn import Match, Rules, ScopaError, View
from scopa_learn.paths import DATA_DIR_VARIABLE
from scopa_learn.play.match import guest_page, widget
from scopa_learn.widgets import Play
from tests.matches import played
from tests.play.hints.test_hints import BLUNDER, MATCH, advice_on
from tests.variants import SHOWN_TABLES, position
from tests.visitor import Visitor, given_away

pytestmark = pytest.mark.usefixtures("no_pauses")


@pytest.fixture(autouse=True)
def _quick_coach(monkeypatch, coach):
    coach.warm_up = lambda: None
    monkeypatch.setattr(widget, "Coach", lambda: coach)


def first_move(view):
    return str(view.legal_moves()[0])


def sit_at(play):
    return Visitor(play.widget)


def play_a_card(you):
    you.play(you.screen.match.round.legal_moves()[0])


def play_the_round(you):
    while not you.screen.match.round.is_over:
        play_a_card(you)


def in_a_cell(you, code):
    """Run `code` as a kernel would, and wait for what it sets going."""
    you._settle(code)


def trouble_after(you, *clicks):
    async def run():
        for name in clicks:
            you.screen.receive(you.click_on(name))
        await you.screen.page.job.wait()

    asyncio.run(run())
    return you.screen.frame["trouble"]


def test_one_line_deals_a_match_that_fits_in_a_box():
    play = Play(Rules(), seed=3)
    assert ipywidgets.VBox([play]).children == (play,)
    assert play.match == Match.start(Rules(), seed=3)
    hand, table = play.match.round.hands[0], play.match.round.table
    assert sit_at(play).cards(".sl-hand *") == str(hand)
    shown, _metadata = play._repr_mimebundle_()
    assert shown["text/plain"] == f'<Play of scopa: round 1, totals (0, 0), hand "{hand}", table "{table}">'
    assert hand[0].name in shown["image/svg+xml"]
    assert not [card for card in play.match.view(0).unseen if card.name in shown["image/svg+xml"]]


@pytest.mark.parametrize("rules", SHOWN_TABLES, ids=repr)
def test_every_game_is_played_with_no_hidden_card_shown_to_anyone(rules, coach):
    seen = []
    play = Play(rules, lambda view: seen.append(view) or first_move(view), seed=4)
    you = sit_at(play)
    for _turn in range(2):
        play_a_card(you)
    assert not given_away(play.match.view(0), *you.frames)
    assert len(play.match.round.history) == 2 * rules.players
    assert all(type(view) is View and view.seat == view.turn and view.side != 0 for view in seen)
    assert len(seen) == 2 * (rules.players - 1) - len(coach.asked) > 0


def test_a_whole_match_repeats_with_its_seed_and_saves_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv(DATA_DIR_VARIABLE, str(tmp_path))

    def whole_match():
        you = sit_at(Play(Rules(target=5), "random", seed=2))
        you.click("Counting")
        play_the_round(you)
        while "Next round" in you.buttons:
            you.click("Next round")
            play_the_round(you)
        assert not you.page.select("a")
        return you

    you, match = whole_match(), whole_match().screen.match
    assert you.screen.match == match
    assert match.is_over
    assert len({round_.opening for round_ in match.rounds}) == len(match.rounds) > 1
    you.click("Play again")
    assert you.screen.match.rounds[0].opening not in [round_.opening for round_ in match.rounds]
    assert list(tmp_path.iterdir()) == []


def test_observers_hear_of_every_move_and_of_taking_one_back():
    play, heard = Play(seed=1), []
    play.observe(lambda change: heard.append(len(change.new.round.history)), "match")
    you = sit_at(play)
    play_a_card(you)
    you.click("Take back")
    assert heard == [1, 2, 0]


def test_setting_the_match_redraws_and_the_computer_plays_on():
    play = Play(opponent=first_move)
    you = sit_at(play)
    match = position(hands=["2c 1b", "6s 9c"], table="4b").play("2c")
    in_a_cell(you, lambda: setattr(play, "match", match))
    assert play.match == match.play("6s:2c+4b")
    assert you.cards(".sl-hand *") == "1b"
    play.match = played()
    assert "End of round 1" in you.text
    assert "This round" in play.still()


def test_outside_a_kernel_the_computer_waits():
    match = Match.start(Rules(), seed=1, first_dealer=0)
    you = sit_at(Play(match=match))
    assert you.screen.match is match
    you.click("Try again")
    assert len(you.screen.match.round.history) == 1


def test_the_look_can_be_changed_in_play():
    you = sit_at(Play(match=position(hands=["7d 1b", "6s 9c"])))
    you.click("Counting")
    in_a_cell(you, lambda: setattr(you.screen, "look", "french"))
    assert "7 of diamonds" in you.buttons
    assert you.buttons["Counting"]["aria-checked"] == "true"


@pytest.mark.parametrize(
    ("opponent", "title"),
    [
        ("greedy", "Casual"),
        ("Club player", "Club player"),
        ("classic", "classic"),
        (first_move, "first_move"),
    ],
)
def test_the_opponent_is_a_player_a_level_or_a_function(opponent, title):
    assert f"Opponent: {title}" in sit_at(Play(Rules(), opponent)).text


def test_hints_and_the_tutor_work_as_in_the_app(coach):
    coach.advice = advice_on
    you = sit_at(Play(match=MATCH))
    you.click("Hint", "Hint", "Hint")
    assert you.page.select(".sl-every-move .sl-move")
    you.click("Tutor")
    you.play(BLUNDER)
    assert (you.screen.match, you.tone, you.page.select("a")) == (MATCH, "warning", [])


def test_a_bot_that_raises_shows_its_traceback_and_can_be_replaced():
    def divides(view):
        return view.legal_moves()[1 // 0]

    play = Play(match=position(hands=["2c 1b", "6s 9c"]), opponent=divides)
    you = sit_at(play)
    trouble = trouble_after(you, "2 of cups", "2 of cups")
    assert re.search(r"(?s)Traceback.*in divides\n.*1 // 0.*ZeroDivisionError", trouble)
    assert (trouble.count("File "), trouble.endswith("The legal moves were: 6s 9c")) == (1, True)
    assert you.status.startswith("divides could not move.")
    assert "ZeroDivisionError" in trouble_after(you, "Try again")
    in_a_cell(you, lambda: setattr(play, "opponent", first_move))
    assert len(play.match.round.history) == 2


def test_a_bots_illegal_move_is_explained_and_your_own_can_be_taken_back():
    match = position(hands=["2c 1b", "6s 9c"])
    you = sit_at(Play(match=match, opponent=lambda _view: "7d"))
    trouble = trouble_after(you, "2 of cups", "2 of cups")
    assert "It returned '7d'." in trouble
    assert "The legal moves were: 6s 9c" in trouble
    you.click("Take back")
    assert you.screen.match == match


def test_an_observer_that_raises_does_not_stop_the_computer():
    play = Play(match=position(hands=["2c 1b", "6s 9c"]))
    play.observe(lambda _change: {}["nothing"], "match")
    assert "KeyError" in trouble_after(sit_at(play), "2 of cups", "2 of cups")
    assert len(play.match.round.history) == 2


def test_clicks_are_answered_while_a_bot_thinks(monkeypatch):
    monkeypatch.setattr(guest_page, "LONG_THOUGHT", 0)
    may_answer, match = threading.Event(), position(hands=["2c 1b", "6s 9c"])

    def slow(view):
        may_answer.wait(30)
        return first_move(view)

    you = sit_at(Play(match=match, opponent=slow))

    async def change_your_mind():
        for name in "2 of cups", "2 of cups":
            you.screen.receive(you.click_on(name))
        async with asyncio.timeout(30):
            while "Waiting for slow." not in you.status:
                await asyncio.sleep(0)
        you.screen.receive(you.click_on("Take back"))
        may_answer.set()

    asyncio.run(change_your_mind())
    assert (you.screen.match, you.cards(".sl-hand *")) == (match, "1b 2c")


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"rules": "scopa"}, TypeError, "Rules.preset"),
        ({"opponent": "gredy"}, ScopaError, "no player called 'gredy'"),
        ({"opponent": 3}, TraitError, "a name or a function"),
        ({"seed": "one"}, ScopaError, "seed must be a whole number"),
        ({"look": "german"}, TraitError, "not a look"),
        ({"match": played().round}, TraitError, "Expected a Match, not Round"),
        ({"rules": Rules(), "match": played()}, TypeError, "not both"),
    ],
)
def test_a_bad_argument_names_its_cause(arguments, error, cause):
    with pytest.raises(error, match=cause):
        Play(**arguments)


def test_the_plain_widgets_load_neither_the_search_nor_the_store():
    code = "import sys; from scopa_learn.widgets import Table; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "scopa_learn.widgets.table" in loaded.split()
    assert not {"numba", "sqlalchemy", "scopa_learn.store", "scopa_learn.play"} & set(loaded.split())
