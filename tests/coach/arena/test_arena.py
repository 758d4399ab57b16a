import os
import random
import signal
import subprocess
import threading
from dataclasses import replace
from statistics import fmean

import psutil
import pytest
from typer.testing import CliRunner

from scopa_learn import Round, Rules, ScopaError
from scopa_learn.cli.main import app
from scopa_learn.coach.arena import BotError, duel
from scopa_learn.coach.arena.intervals import _mean, _share
from scopa_learn.coach.players import PLAYERS
from scopa_learn.game import Suit
from scopa_learn.game.notation import read_round
from scripts.harness import SCOPA_LEARN, is_running, wait_until

FIRST_MOVE = "# città\ndef play(view):\n    return view.legal_moves()[0]\n"


def first_move(view):
    return view.legal_moves()[0]


def arena(*arguments):
    return CliRunner().invoke(app, ["arena", *arguments])


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path / "restored-afterwards")
    return tmp_path


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_luck_of_the_deal_cancels_out(players):
    result = duel(first_move, first_move, Rules.preset("scopa", players=players), deals=10, cores=1)
    assert (result.overall.margin.low, result.overall.margin.high) == pytest.approx((0, 0))
    assert len(result.sides) == (3 if players == 3 else 2)
    assert "Too close to call" in str(result)


@pytest.mark.parametrize("a_perdere", [False, True])
def test_the_figures_are_those_of_the_seeded_deals(a_perdere):
    rules, margins = Rules.preset("scopone", a_perdere=a_perdere), []
    for seed in range(5, 11):
        round_ = Round.deal(rules, seed)
        while not round_.is_over:
            round_ = round_.play(first_move(round_))
        leader, dealer = round_.score().points
        margins.append(dealer - leader if a_perdere else leader - dealer)
    leading, dealing = duel(first_move, first_move, rules, deals=6, seed=5, cores=1).sides
    assert leading.margin.value == fmean(margins) == -dealing.margin.value
    assert leading.won.value == fmean(margin > 0 for margin in margins) == dealing.lost.value
    assert leading.tied.value == fmean(margin == 0 for margin in margins)


def test_random_against_random_is_not_one_round_played_twice():
    assert duel("random", "random", deals=5, cores=1).overall.margin.high > 0.5


def test_a_lambda_gives_the_same_result_on_any_number_of_cores_and_leaves_no_trace():
    children, state = psutil.Process().children(), random.getstate()
    one, three = (
        duel(lambda view: str(random.choice(view.legal_moves())), "greedy", deals=20, cores=cores)
        for cores in (1, 3)
    )
    assert replace(one, seconds=None) == replace(three, seconds=None)
    assert "greedy is stronger than <lambda>" in str(one)
    assert set(psutil.Process().children()) <= set(children)
    assert random.getstate() == state


def test_in_a_match_the_players_see_the_score_and_somebody_wins():
    totals = set()

    def watcher(view):
        totals.add(view.totals)
        return first_move(view)

    result = duel(watcher, "greedy", deals=2, matches=True, cores=1)
    assert len(totals) > 4
    assert result.overall.won.value + result.overall.lost.value == 1


def test_a_cappotto_wins_the_match_whatever_the_points():
    def coins(move):
        return len(move.won.of_suit(Suit.COINS)) if move.taken else -(move.card.suit is Suit.COINS)

    def grabber(view):
        return max(view.legal_moves(), key=lambda move: (coins(move), len(move.won)))

    def giver(view):
        return min(view.legal_moves(), key=lambda move: (coins(move), len(move.won)))

    rules = Rules(a_perdere=True, cappotto=True, target=1)
    rows = duel(grabber, giver, rules=rules, deals=1, seed=58, matches=True, cores=1).rows
    swept = [row for row in rows if read_round(row["round"]).score().cappotto == row["seat"]]
    assert {(row["outcome"], row["margin"] < 0) for row in swept} == {("won", True)}


@pytest.mark.parametrize("game", ["escoba", "chkobba", "cirulla"])
def test_the_command_plays_the_related_games_to_their_own_target(game):
    result = arena("classic", "random", "--game", game, "--deals", "1", "--matches", "--cores", "1")
    assert f"1 match to {Rules.preset(game).target}," in result.stdout


@pytest.mark.parametrize(
    ("player", "field", "value"),
    [
        ("master:4000", "iterations", 4000),
        ("Master:4,000", "iterations", 4000),
        ("master:0,1s", "seconds", 0.1),
    ],
)
def test_a_budget_reaches_its_player_after_a_warm_up(monkeypatch, player, field, value):
    budgets = []
    monkeypatch.setitem(PLAYERS, "master", lambda view, budget, _: budgets.append(budget) or first_move(view))
    duel(player, "random", deals=1, cores=1)
    assert budgets[0].iterations == 1
    assert {getattr(budget, field) for budget in budgets[1:]} == {value}


def test_the_intervals_are_students_and_wilsons():
    mean, share = _mean(list(range(10))), _share([1] * 81 + [0] * 182)
    assert (mean.low, mean.high) == pytest.approx((2.334, 6.666), abs=0.01)
    assert (share.low, share.high) == pytest.approx((0.255, 0.366), abs=0.001)
    assert _share([1] * 10).low == pytest.approx(0.722, abs=0.001)


@pytest.mark.parametrize("cores", [1, 2])
def test_ctrl_c_gives_the_result_so_far(cores):
    def interrupt(done):
        if done == 3:
            signal.raise_signal(signal.SIGINT)

    children = psutil.Process().children()
    result = duel("random", "random", deals=10_000, cores=cores, progress=interrupt)
    assert (result.deals, result.interrupted) == (3, True)
    assert "Stopped early" in str(result)
    assert set(psutil.Process().children()) <= set(children)


def test_workers_end_when_the_command_is_killed(folder):
    (folder / "bot.py").write_text("def play(view):\n    print('stuck', flush=True)\n    while True: pass\n")
    command = [*SCOPA_LEARN, "arena", "bot.py", "random", "--cores", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert "stuck" in process.stderr.readline()
        workers = psutil.Process(process.pid).children(recursive=True)
        process.kill()
    assert workers
    wait_until(lambda: not any(map(is_running, workers)), "the workers to end")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return view.hand[99]", ["stopped with an error", "IndexError", "line 2: return view.hand[99]"]),
        ("return view.table.plus([7])", ["AttributeError", "bot.py, line 2"]),
        ("raise SystemExit", ["SystemExit", "bot.py, line 2"]),
        ("pass", ["It returned None", "is not a move", "bot.py, line 1"]),
        ("return view.table[0]", ["did not make a legal move", "is not in your hand"]),
    ],
)
def test_a_failing_bot_is_told_where_and_why(folder, body, words):
    (folder / "bot.py").write_text(f"def play(view):\n    {body}\n")
    result = arena("bot.py:play", "greedy", "--seed", "7", "--cores", "1")
    assert result.exit_code == 1
    for expected in [*words, "bot.py:play", str(Round.deal(Rules(), 7).hands[0]), "seed 7"]:
        assert expected in result.stderr
    assert "scopa_learn" not in result.stderr


def test_an_error_in_a_worker_brings_its_position():
    with pytest.raises(BotError, match="ZeroDivisionError") as caught:
        duel(lambda view: 1 / 0, "random", deals=1, seed=7, cores=2)
    assert caught.value.view == Round.deal(Rules(), 7).view(0)


def test_a_bot_that_ends_its_process_is_reported():
    with pytest.raises(BotError, match="seed 7, with exit code 3"):
        duel(lambda view: os._exit(3), "random", deals=1, seed=7, cores=2)


def test_a_bot_that_cannot_be_copied_is_told_to_use_one_core():
    lock = threading.Lock()
    with pytest.raises(BotError, match="Use one core"):
        duel(lambda view: lock and first_move(view), "random", cores=2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_bot_file_is_read_however_it_was_saved(folder, encoding):
    (folder / "my bot.py").write_text(FIRST_MOVE, encoding, newline="\r\n")
    assert duel("my bot.py", first_move, deals=2, cores=1).overall.margin.high == 0


def test_two_bots_each_get_the_helper_file_beside_them(folder):
    for name, place in (("old", 0), ("new", -1)):
        (folder / name).mkdir()
        (folder / name / "taste.py").write_text(f"PLACE = {place}\n")
        (folder / name / "bot.py").write_text("import taste\nplay = lambda v: v.legal_moves()[taste.PLACE]\n")
    expected = duel(first_move, lambda view: view.legal_moves()[-1], deals=3, cores=1)
    assert duel("old/bot.py", "new/bot.py", deals=3, cores=1).sides == expected.sides


def test_the_command_plays_a_module_under_house_rules(folder):
    (folder / "pupils_bot.py").write_text(FIRST_MOVE, "utf-8")
    options = ["--game", "scopone", "--rule", "napola", "--rule", "single-first=no", "--deals", "2"]
    result = arena("pupils_bot:play", "random", *options, "--cores", "2")
    assert (result.exit_code, result.stderr) == (0, "")
    for expected in (
        "Scopone Scientifico",
        "single_first=false napola=true",
        "Dealer's side",
        "too few deals",
    ):
        assert expected in result.stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("gredy random", "no player called 'gredy'"),
        ("mastr:0.1s random", "no player called 'mastr'"),
        ("ismcts:fast random", "'fast' is not a budget"),
        ("ismcts:0 random", "iterations must be"),
        ("missing.py random", "Cannot read missing.py"),
        ("broken.py random", "broken.py, line 1"),
        ("empty.py:go random", "no function called 'go'"),
        ("random random --deals 0", "deals must be"),
        ("random random --cores 0", "cores must be"),
        ("random random --seed -1", "seed must be"),
        ("random random --rule napoli", "no switch called 'napoli'"),
        ("random random --game scopone --players 3", "players must be 4"),
    ],
)
def test_bad_input_is_named(folder, arguments, words):
    (folder / "broken.py").write_text("def play(view)\n")
    (folder / "empty.py").touch()
    result = arena(*arguments.split())
    assert result.exit_code == 1
    assert words in result.stderr


def test_a_player_must_be_a_name_or_a_function():
    with pytest.raises(ScopaError, match="not 7"):
        duel(7, "random")
