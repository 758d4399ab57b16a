import os
import shlex
import subprocess

import pytest
from typer.testing import CliRunner

from scopa_learn import Rules, View
from scopa_learn.cli.main import app
from scopa_learn.coach.service import jobs
from scopa_learn.coach.service.client import Coach
from scopa_learn.coach.service.pool import CoachPool
from scopa_learn.play.hints.move_rows import MoveRows
from scripts.harness import SCOPA_LEARN

POSITION = '--hand "settebello, 3 of cups, 1B" --table "tre di spade e 4b"'


def hint(options):
    return CliRunner().invoke(app, ["hint", *shlex.split(options)])


def test_it_prints_the_apps_own_answer_on_any_console():
    view = View.from_cards(Rules(), hand="7d 3c 1b", table="3s 4b", stock_size=24)
    with CoachPool(workers=1) as pool:
        assert pool.wait_until_ready(120)
        answer = Coach(pool.environment).advice(view)
    command = [*SCOPA_LEARN, "hint", *shlex.split(POSITION), "--why-not", "3 coppe"]
    run = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    printed = run.stdout.decode("ascii")
    assert (run.returncode, "?" in printed.replace("3c:3s?", ""), "\x1b" in printed) == (0, False, False)
    assert "Your hand: 1b 3c 7d (Ace of clubs, 3 of cups and 7 of coins)" in printed
    assert "Best move: 7d:3s+4b\n  Play the 7 of coins" in printed.replace("\r", "")
    assert "Why not 3c:3s?" in printed
    assert [line.split()[:2] for line in printed.splitlines() if "+/-" in line] == [
        [str(row.option.move), row.points.replace("\N{MINUS SIGN}", "-")] for row in MoveRows(answer).listed
    ]


def test_every_option_reaches_the_coach(coach, monkeypatch):
    asked = []
    monkeypatch.setattr(jobs, "advice", lambda view: asked.append(view) or coach.advice(view))
    result = hint(
        "--hand 7d --hand 3c --table 3s --game Scopa --players 3 --rule 'napola, re bello' --target 21 "
        "--rule single-first=no --my-pile '1d 1c' --their-pile '2d 2c' --third-pile '4d 4c' --scope 1-0-0 "
        "--seat dealer --stock 9 --last-capture them --score '9, 7, 5'"
    )
    rules = Rules.preset("scopa", players=3, napola=True, re_bello=True, single_first=False, target=21)
    by_seat = {"piles": ["2d 2c", "4d 4c", "1d 1c"], "scope": [0, 0, 1], "totals": [7, 5, 9]}
    view = View.from_cards(rules, hand="7d 3c", table="3s", seat=2, stock_size=9, last_capture=0, **by_seat)
    assert (result.exit_code, asked) == (0, [view])


def test_a_declared_hand_and_the_matta_reach_the_coach(coach, monkeypatch):
    asked = []
    monkeypatch.setattr(jobs, "advice", lambda view: asked.append(view) or coach.advice(view))
    printed = hint(
        "--game cirulla --hand 'D♥ 5s re bello' --table '4b 6d' "
        "--their-hand 'matta 2s' --matta 1 --declared 0-3"
    ).stdout
    (view,) = asked
    assert (view.seat, str(view.face_up[0]), view.declared, view.matta_value) == (1, "2s 7c", (3, 0), 1)
    assert "Queen of hearts" in printed
    assert "is the matta, and counts as 1" in printed
    assert "House rules" not in printed


def test_a_hand_without_suits_is_answered_by_value_alone(coach, monkeypatch):
    asked = []
    monkeypatch.setattr(jobs, "advice", lambda view: asked.append(view.hand) or coach.advice(view))
    printed = hint("--hand '7 10b' --table '3d 4d'").stdout
    assert sorted(map(str, asked)) == ["7b 10b", "7c 10b", "7d 10b", "7s 10b"]
    assert "Your hand: 7, 10b (Re of clubs)" in printed
    assert "Whatever the suits, play the 7 and take the 3 of coins and 4 of coins." in printed
    assert "7 of" not in printed


def test_only_a_compile_is_announced(monkeypatch):
    jobs.prepare()
    assert not hint(POSITION).stderr
    monkeypatch.setattr(jobs, "prepare", lambda before_compiling: before_compiling())
    assert "first run compiles" in hint(POSITION).stderr


@pytest.mark.parametrize(
    ("cards", "claims"),
    [
        ("--my-pile '1d 2d 3d 4d' --their-pile '8d 9d 10d 1c 1s 3b 2c 2s' --stock 18", True),
        ("--gone '1d 2d 3d 4d 8d 9d 10d 1c 1s 3b 2c 2s' --stock 18", False),
        ("--my-pile '1d 2d 3d 4d' --stock 18", False),
    ],
)
def test_nothing_is_claimed_about_piles_that_were_not_given(cards, claims):
    printed = hint(f"--hand '6d 9c 10b' --table '5d 1b 8s 7s' {cards}").stdout
    assert "Best move" in printed
    assert any(words in printed for words in ("make sure", "to their", "your best card")) == claims


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("", "Say which cards you hold"),
        ("--hand ''", "hand is empty"),
        ("--hand 7d 3c", '"3c" belongs to no option'),
        ("--hand '7 dnari'", '--hand: "dnari" is not a value or a suit. Did you mean "denari"?'),
        (f"{POSITION} --gone 7D", "7 of coins (7d) cannot be both in your hand and among the cards gone"),
        (f"{POSITION} --hand 2c", "deals only 3"),
        (f"{POSITION} --game poker", "no game called 'poker'"),
        (f"{POSITION} --rule napoli", "no switch called 'napoli'"),
        (f"{POSITION} --players 5", "2 or 3 or 4"),
        (f"{POSITION} --their-hand 2c", "--their-hand: No hands are declared"),
        (f"{POSITION} --game cirulla --third-hand 2h", "needs more players"),
        (f"{POSITION} --game cirulla --matta 11", "--matta: The matta stands for a value from 1 to 10"),
        ("--hand 7d --table '3 4b'", '--table: "3" needs a suit'),
        ("--hand '7 3c' --table 3s --why-not 3", "Your 7 needs a suit"),
        (f"{POSITION} --third-pile 2c", "needs --players 3"),
        (f"{POSITION} --seat third", '--seat: "third" is not a choice'),
        (f"{POSITION} --stock many", '--stock: "many" is not a whole number'),
        (f"{POSITION} --scope 1", "--scope: Give one number a side"),
        (f"{POSITION} --score 11-3", "match is over"),
        (f"{POSITION} --why-not 3c:4b", "--why-not: Your 3 of cups cannot take"),
    ],
)
def test_a_mistake_gets_one_clear_line(options, words):
    result = hint(options)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert words in result.stderr
