from functools import reduce

import pytest

from scopa_learn import Round, Rules
from scopa_learn.game.analysis import Analysis
from scopa_learn.pages.board_link import board_link
from scopa_learn.puzzles.library import offered
from tests.classroom.questions.test_questions import code
from tests.variants import random_play

COMPUTER = "Finish against the computer"


@pytest.fixture
def you(open_app):
    """At the board, with 7d 3c 1b in hand and 3s 4b on the table."""
    return open_app(f"analysis/{code('7d 3c 1b', '3s 4b')}")


def analysis_of(you):
    return you.screen.shell.page.board.analysis


def play_any(you):
    you.play(analysis_of(you).round.legal_moves()[0])


def test_every_seat_is_played_and_advised_from_its_own_view(you, coach, monkeypatch):
    views, advice = [], coach.advice
    monkeypatch.setattr(coach, "advice", lambda view: views.append(view) or advice(view))
    assert "guess" not in you.status
    you.tap("1b 1b")
    now = analysis_of(you).round
    assert views == [now.view(1)]
    assert you.cards(".sl-hand .sl-guessed") == str(now.hands[1])
    assert you.status.startswith("Player laid down the Ace of clubs. Now you play as Opponent.")
    assert you.status.endswith("This hand is a guess.")
    assert you.page.select_one(".sl-lines [data-grade=blunder]")


def test_another_move_loses_no_line_even_in_another_tab(you, open_app):
    you.tap("1b 1b")
    play_any(you)
    first = analysis_of(you).line
    you.click("To the start")
    you.tap("3c 3s")
    you.click("All hands", "Coach")
    again = open_app(you.screen.frame["route"])
    assert again.page.main == you.page.main
    assert not again.page.select("[data-move], .sl-hinted")
    again.click("1. Lay down the Ace of clubs", "Next move")
    assert (analysis_of(again).line, analysis_of(again).ply) == (first, 2)
    assert "1. 3 of cups takes the 3 of swords" in again.buttons


def test_advice_on_its_way_is_dropped_when_the_position_changes(you):
    you.click("Coach")
    you.tap("1b 1b")
    you.deliver(you.click_on("Coach"), you.click_on("Previous move"))
    assert {item["data-move"] for item in you.page.select("[data-move]")} == {"1b", "3c:3s", "7d:3s+4b"}


def test_show_me_plays_an_example_and_leaves_the_line_alone(you):
    you.click("Show me", "Next")
    assert you.page.select_one(".sl-example .sl-guessed")
    assert analysis_of(you).line == ()
    you.deliver(you.message(action="pick:1b"))
    you.click("Play this move")
    assert (list(map(str, analysis_of(you).line)), you.page.select(".sl-example")) == (["1b"], [])
    you.click("Show me")
    assert len(you.page.select(".sl-example .sl-hand .sl-guessed")) == 2


def test_a_guess_never_goes_into_a_puzzle_or_back_onto_the_felt(you):
    start = analysis_of(you).setup
    you.tap("1b 1b")
    assert you.screen.shell.page.setup == start


@pytest.mark.parametrize("rules", [Rules(), Rules.preset("scopa", players=3), Rules.preset("scopone")])
def test_a_round_is_finished_against_the_computer_and_nothing_is_saved(open_app, store, coach, rules):
    *_earlier, end = random_play(rules, 2)
    you = open_app(board_link(Analysis.of_round(end, seat=1, ply=28))[1:])
    you.click("All hands", COMPUTER)
    while not analysis_of(you).round.is_over:
        assert not you.page.select("[data-move], .sl-open-hands")
        assert you.cards(".sl-hand ") == str(analysis_of(you).round.hands[1])
        play_any(you)
    assert {view.seat for view, _player in coach.asked} == set(range(rules.players)) - {1}
    analysis = analysis_of(you)
    assert you.screen.shell.page.board.sheet.score == reduce(Round.play, analysis.line, end.opening).score()
    assert "guess" not in you.text
    assert tuple(play.move for play in end.history) in analysis.lines
    assert store.games.latest() is None


def test_stepping_back_to_the_computers_turn_stops_it(you):
    you.click(COMPUTER)
    you.tap("1b 1b")
    assert analysis_of(you).ply == 2
    you.click("Previous move")
    assert (analysis_of(you).ply, you.buttons[COMPUTER]["aria-checked"]) == (1, "false")


def test_a_puzzle_leads_to_the_board_only_once_it_is_finished(open_app):
    puzzle = next(each for each in offered() if each.depth > 1)
    you = open_app(f"puzzle/{puzzle.id}")
    you.play(puzzle.solution[0])
    assert not any("#analysis/" in frame for frame in you.frames)
    you.click("Solution")
    you.go(you.page.find("a", string="Open on the analysis board")["href"][1:])
    assert (analysis_of(you).view(), analysis_of(you).line) == (puzzle.view, puzzle.solution)


@pytest.mark.parametrize(("ending", "cause"), [("", "may be missing"), ("_0.1b" * 200, "too long")])
def test_a_link_that_is_cut_off_is_refused_and_loses_nothing(you, ending, cause):
    you.tap("1b 1b")
    you.go((you.screen.frame["route"][:-12] + ending)[:1000])
    assert (cause in you.status, you.tone, you.cards(".sl-dealing ")) == (True, "error", "3s 4b 1b 3c 7d")


def test_a_link_that_has_no_room_for_a_line_says_so(you, monkeypatch):
    you.click("Coach")
    you.tap("1b 1b")
    play_any(you)
    assert "The link is full" not in you.text
    monkeypatch.setattr("scopa_learn.pages.board_link.MAX_CODE", len(you.screen.shell.page.code))
    you.click("To the start")
    you.tap("3c 3s")
    assert "The link is full" in you.text
