import inspect
import random
import signal
import subprocess
import sys
import textwrap
from dataclasses import replace

import pandas
import psutil
import pytest
from typer.testing import CliRunner

from scopa_learn import Rules, ScopaError
from scopa_learn.cli.main import app
from scopa_learn.coach.arena import duel, round_robin
from scopa_learn.coach.arena.folder import find_submissions
from scopa_learn.coach.arena.intervals import is_surely_above
from scripts.harness import SCOPA_LEARN, is_running, wait_until

PATIENCE = 60  # seconds, for a bot that is not meant to run out of them
IN_C = "import re; re.match('(a*)*b', 'a' * 99)"  # never lets another thread run
PICKY = "# più città\ndef play(view):\n    import taste\n    return view.legal_moves()[taste.PLACE]\n"
# The body of `play`, and what its forfeit says.
FAILING = {
    "raises": ("view.hand[99]", "IndexError"),
    "exits": ("raise SystemExit", "SystemExit"),
    "interrupts": ("raise KeyboardInterrupt", "KeyboardInterrupt"),
    "ends": ("import os; os._exit(3)", "exit code 3"),
    "crashes è": ("import ctypes; ctypes.memmove(0, 1, 1)", "ended its process"),
    "asks": ("input()", "EOFError"),
    "syntax": ("return return", "SyntaxError"),
}
HANGING = {
    "in C": f"def play(view): {IN_C}",
    "prints": "def play(view): [print('x' * 999) for _ in iter(int, 1)]",
    "swallows": "def play(view):\n while True:\n  try: sum(range(99))\n  except BaseException: pass",
}


def first_move(view):
    return view.legal_moves()[0]


def last_move(view):
    return view.legal_moves()[-1]


def write(folder, files, encoding="utf-8"):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding, newline="\r\n")
    return folder


def without_names(rows):
    return [row | {"player": None, "opponent": None} for row in rows]


@pytest.fixture(scope="module")
def standings(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bots")
    write(folder, {"Niccolò B/bot.py": PICKY, "Niccolò B/taste.py": "PLACE = 0  # già"}, "cp1252")
    write(folder, {"a&b/mine.py": PICKY, "a&b/taste.py": "PLACE = -1"}, "utf-16")
    write(folder, {f"{name}.py": f"def play(view):\n    {body}\n" for name, (body, _) in FAILING.items()})
    late = "import itertools\nn = itertools.count()\nplay = lambda v: v.legal_moves()[next(n) // 100 * 99]"
    write(folder, {"late.py": late, "illegal.py": "def play(view): pass", "empty.py": "", "notes.txt": ""})
    children = psutil.Process().children()
    standings = round_robin(folder, deals=10, seconds=PATIENCE, yardsticks="classic", cores=2)
    assert set(psutil.Process().children()) <= set(children)
    return standings


def test_each_failing_bot_forfeits_with_its_cause_and_line(standings):
    causes = standings.forfeits
    assert set(causes) == {*FAILING, "late", "illegal", "empty"}
    for name, (body, words) in FAILING.items():
        assert words in causes[name]
        assert f"In {name}.py, line 2: {body}" in causes[name]
    assert "did not make a legal move" in causes["illegal"]
    assert "no function called 'play'" in causes["empty"]
    assert "Its opponent was a&b" in causes["late"]


def test_the_rest_play_the_duels_that_they_would_have_played_alone(standings):
    assert len(standings.duels) == 6
    for names, players in {
        ("Niccolò B", "classic"): (first_move, "classic"),
        ("a&b", "Niccolò B"): (last_move, first_move),
        ("Niccolò B", "a&b"): (first_move, last_move),
    }.items():
        played, alone = standings.duel(*names), duel(*players, deals=10, cores=1)
        assert (played.overall, played.sides) == (alone.overall, alone.sides)
        assert without_names(played.rows) == without_names(alone.rows)
    with pytest.raises(ScopaError, match="IndexError"):
        standings.duel("raises", "classic")
    with pytest.raises(ScopaError, match="no player called 'anna'"):
        standings.duel("anna", "classic")


def test_the_standings_are_rows_and_a_table(standings):
    table = pandas.DataFrame(standings.rows).set_index("bot")
    assert (table.index[0], list(table.place[:3]), table.place.count()) == ("classic", [1, 2, 3], 3)
    against = [standings.duel("classic", name).overall.margin.value for name in ("a&b", "Niccolò B")]
    assert table.margin["classic"] == pytest.approx(sum(against) / 2)
    assert table.margin.sum() == pytest.approx(0)
    assert (table.worst_place["classic"], table.best_place["a&b"], table.worst_place["a&b"]) == (1, 2, 3)
    for words in ("Could be", "2-3", "raises forfeits", "Not taken for bots: notes.txt"):
        assert words in str(standings)
        assert words in standings._repr_html_()
    assert "a&b" not in standings._repr_html_()
    assert {row["worst_place"] for row in replace(standings, deals=9).rows[:3]} == {3}


def test_equal_players_are_seldom_told_apart():
    luck = random.Random(1)
    classes = [[[luck.gauss(0, 1) for _ in range(10)] for _ in range(11)] for _ in range(200)]
    assert sum(any(is_surely_above(rival, me, 10) for rival in rivals) for me, *rivals in classes) <= 10


def test_a_bot_that_hangs_runs_out_of_time(tmp_path):
    write(tmp_path, {f"{name}.py": text for name, text in HANGING.items()})
    standings = round_robin(tmp_path, deals=1, seconds=0.2, yardsticks=["greedy", "random"])
    assert len(standings.forfeits) == 3
    for name, cause in standings.forfeits.items():
        assert f"{name} took more than 0.2 s over a move.\nIn {name}.py, line" in cause
    assert set(standings.duels) == {("greedy", "random"), ("random", "greedy")}


def test_a_bot_that_hangs_as_it_loads_runs_out_of_time(tmp_path):
    standings = round_robin(
        write(tmp_path, {"a.py": IN_C}), loading_seconds=0.2, yardsticks="random", cores=1
    )
    assert "a took more than 0.2 s to load." in standings.forfeits["a"]
    assert "no games" in str(standings)


def test_compiling_is_not_on_the_clock(tmp_path):
    bot = (
        "def play(view):\n"
        "    from numba.core.compiler_lock import global_compiler_lock\n"
        "    with global_compiler_lock:\n"
        "        __import__('time').sleep(0.6)\n"
        "    raise ValueError('in time')\n"
    )
    standings = round_robin(write(tmp_path, {"a.py": bot}), seconds=0.5, yardsticks="random", cores=1)
    assert "ValueError: in time" in standings.forfeits["a"]


def test_with_three_players_each_has_a_turn_alone_and_the_command_writes_the_standings(tmp_path):
    def by_history(view):
        return view.legal_moves()[-(sum(played.move.card.index for played in view.history) % 2)]

    write(tmp_path, {"a.py": textwrap.dedent(inspect.getsource(by_history)) + "play = by_history"})
    options = f"--yardstick greedy --players 3 --matches --target 3 --deals 2 --seconds {PATIENCE} --csv"
    result = CliRunner().invoke(
        app, ["round-robin", str(tmp_path), *options.split(), str(tmp_path / "a.csv")]
    )
    assert (result.exit_code, "Places go by matches won" in result.stdout) == (0, True)
    table, rules = pandas.read_csv(tmp_path / "a.csv", index_col="bot"), Rules(players=3, target=3)
    for name, players in {"a": (by_history, "greedy"), "greedy": ("greedy", by_history)}.items():
        alone = duel(*players, rules, deals=2, matches=True, cores=1).overall
        assert (table.margin[name], table.won[name]) == pytest.approx((alone.margin.value, alone.won.value))


@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")
def test_ctrl_c_leaves_no_process_behind(tmp_path):
    helper = "import subprocess, sys; subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)'])"
    write(tmp_path, {"a.py": "", "b.py": f"{helper}\ndef play(view):\n open('stuck', 'w').close(); {IN_C}"})
    command = [*SCOPA_LEARN, "round-robin", str(tmp_path), "--seconds", "600", "--cores", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        wait_until((tmp_path / "stuck").exists, "the bot to hang")
        started = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(signal.SIGINT)
        assert "Stopped early" in process.stdout.read()
    assert (process.returncode, len(started)) == (130, 3)
    wait_until(lambda: not any(map(is_running, started)), "every process to end")


def test_bots_are_told_from_helpers_and_clutter(tmp_path):
    bot = "import shared\ndef play(view): pass"
    names = [
        "greedy.py",
        "anna.PY",
        "anna/bot.py",
        "anna/old.py",
        "two/a.py",
        "two/b.py",
        "._anna.py",
        "x.py.txt",
    ]
    write(tmp_path, dict.fromkeys(names, bot) | {"shared.py": "", "Rene\u0301.py": "", "_off.py": bot})
    found, others = find_submissions(tmp_path, taken=["greedy"])
    assert [each.name for each in found] == ["anna", "anna.PY", "greedy.py", "René", "two"]
    assert others == ["shared.py", "x.py.txt"]
    assert found[0].file() == tmp_path / "anna/bot.py"
    with pytest.raises(ScopaError, match=r"a\.py, b\.py\. Call it bot\.py"):
        found[-1].file()


@pytest.mark.parametrize(
    ("folder", "options", "words"),
    [
        ("missing", {}, "Cannot read"),
        ("one/a.py", {}, "Cannot read"),
        ("none", {}, "There is no bot in"),
        ("one", {}, "needs two players"),
        ("one", {"yardsticks": ["gredy"]}, "no player called 'gredy'"),
        ("one", {"seconds": 0}, "seconds must be"),
        ("one", {"loading_seconds": None}, "loading_seconds must be"),
        ("one", {"deals": 0}, "deals must be"),
    ],
)
def test_bad_input_is_named(tmp_path, folder, options, words):
    write(tmp_path, {"one/a.py": "", "none/a.txt": ""})
    with pytest.raises(ScopaError, match=words):
        round_robin(tmp_path / folder, **options)
