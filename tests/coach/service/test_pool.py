import json
import os
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor

import psutil
import pytest

from scopa_learn import Match, Round, Rules, ScopaError
from scopa_learn.coach.service import client, jobs, wire
from scopa_learn.coach.service.client import Coach
from scopa_learn.coach.service.pool import CoachPool
from tests.coach.positions import odd_round, played_out
from tests.variants import VARIANTS

PATIENCE = 120  # only ever used up by a failure
VIEWS = [Round.deal(Rules.preset("scopone"), seed).view(0) for seed in range(12)]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses XDG_CACHE_HOME or POSIX signals")


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def workers_of(pool):
    with pool._workers._changed:
        return [psutil.Process(worker._process.pid) for worker in pool._workers._workers]


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def send(pool, request):
    with socket.create_connection((wire.HOST, int(pool.environment[wire.PORT_VARIABLE]))) as connection:
        connection.sendall(request)
        with connection.makefile("rb") as replies:
            return replies.readline()


@pytest.fixture(scope="module")
def pool():
    jobs.prepare()
    with CoachPool(workers=2) as pool:
        assert pool.wait_until_ready(PATIENCE)
        yield pool


@pytest.fixture
def alone(monkeypatch):
    """A coach with no pool, in a process that has not warmed up."""
    monkeypatch.setattr(client, "_IN_PROCESS", client._InProcess())
    return Coach({})


def test_work_that_can_wait_begins_only_in_an_idle_pool_and_gets_the_hints_answer(pool):
    coach, hinted, other = Coach(pool.environment), *(Round.deal(Rules(), n).view(0) for n in (901, 902))
    hint = coach.advice(hinted)
    under_way = pool._searches["advice", "another pupil's view"] = Future()
    assert (coach.spare_advice(other), coach.spare_advice(hinted)) == (None, hint)
    under_way.set_result(None)
    assert coach.spare_advice(other) == coach.advice(other)


def test_views_cross_the_wire_unchanged():
    for seed, rules in enumerate(VARIANTS):
        *_, last = played_out(Round.deal(rules, seed), seed)
        for view in (last.view(last.turn, range(rules.sides)), odd_round(rules, seed).view(0)):
            assert wire.read_view(wire.write_view(view)) == view
            assert len(wire.line(wire.write_view(view))) < wire.LONGEST_REQUEST / 2


def test_the_pool_and_a_lone_process_agree(pool, alone):
    coach = Coach(pool.environment)
    eventually(lambda: alone.advice(VIEWS[0]).searched)
    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(coach.advice, VIEWS[:3] * 2)) == list(map(alone.advice, VIEWS[:3] * 2))
    for player in ("random", "greedy", "master"):
        assert [coach.move(v, player) for v in VIEWS[:4]] == [alone.move(v, player) for v in VIEWS[:4]]


def test_a_kernel_finds_the_pool_and_loads_no_compiler(pool):
    code = """
import sys
from scopa_learn import Round, Rules
from scopa_learn.coach.service.client import Coach
import scopa_learn.coach.service.pool
coach, view = Coach(), Round.deal(Rules.preset("scopone"), 0).view(0)
coach.warm_up()
print(coach.advice(view), coach.move(view, "master"), coach.move(view, "random"))
sys.exit("numba" in sys.modules or "numpy" in sys.modules)
"""
    environment = os.environ | pool.environment | {"PYTHONUTF8": "1"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, encoding="utf-8")
    coach, view = Coach(pool.environment), VIEWS[0]
    assert coach.advice(view).searched
    assert printed == f"{coach.advice(view)} {coach.move(view, 'master')} {coach.move(view, 'random')}\n"


def test_only_a_sound_request_with_the_token_is_answered(pool):
    good = {
        "token": pool.environment[wire.TOKEN_VARIABLE],
        "job": "master",
        "view": wire.write_view(VIEWS[0]),
    }
    too_many = json.dumps(json.loads(good["view"]) | {"hand_sizes": [9, 90, 9, 9]})
    changes = [{"token": token} for token in ("", "é", None, 7)] + [{"job": "dance"}, {"job": []}]
    changes += [{"view": view} for view in ("", "{}", 7, too_many)] + [{"job": "advice", "view": too_many}]
    eventually(lambda: len(workers_of(pool)) == 2)
    before = set(workers_of(pool))
    for request in [b"\n", b"\xff\n", b"[]\n", b"[" * 9000 + b"\n", *(wire.line(good | c) for c in changes)]:
        assert send(pool, request) == wire.line(None)
    assert json.loads(send(pool, wire.line(good))) in map(str, VIEWS[0].legal_moves())
    assert set(workers_of(pool)) == before
    assert pool._listener.getsockname()[0] == "127.0.0.1"


def test_dead_workers_are_replaced_and_the_request_is_answered(pool):
    eventually(lambda: len(workers_of(pool)) == 2)
    for worker in workers_of(pool):
        worker.kill()
        eventually(lambda worker=worker: is_gone(worker))
    assert Coach(pool.environment).advice(VIEWS[5]).searched


def test_a_worker_that_never_gets_ready_is_given_up(monkeypatch, caplog):
    monkeypatch.setattr("scopa_learn.coach.service.pool.LONGEST_START", 0)
    with CoachPool(workers=1) as pool:
        eventually(lambda: "could not start" in caplog.text)
        assert workers_of(pool) == []


@linux_only
def test_one_worker_compiles_at_low_priority_and_nobody_waits_for_it(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with CoachPool(workers=3) as pool:
        coach = Coach(pool.environment)
        [worker] = eventually(lambda: workers_of(pool))
        lowered = min(19, os.nice(0) + 10)
        eventually(lambda: any(os.getpriority(os.PRIO_PROCESS, t.id) == lowered for t in worker.threads()))
        assert worker.nice() == os.nice(0)
        assert not coach.advice(VIEWS[0]).searched
        assert coach.move(VIEWS[0], "master") == coach.move(VIEWS[0], "classic")
        assert workers_of(pool) == [worker]
    assert is_gone(worker)
    assert not list(tmp_path.rglob("*.bin"))  # it was ended in mid-compile
    assert not coach.advice(VIEWS[0]).searched


@linux_only
def test_workers_die_with_a_server_that_is_killed(tmp_path):
    code = "from scopa_learn.coach.service.pool import CoachPool\nwith CoachPool(): input()"
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", code], stdin=subprocess.PIPE, env=environment) as server:
        [worker] = eventually(psutil.Process(server.pid).children)
        eventually(lambda: worker.num_threads() > 2)
        server.kill()
    eventually(lambda: is_gone(worker))
    assert not list(tmp_path.rglob("*.bin"))


def test_a_pool_that_cannot_start_says_so_and_gives_up(monkeypatch, tmp_path, caplog):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    with CoachPool() as pool:
        eventually(lambda: "could not start" in caplog.text)
        assert not Coach(pool.environment).advice(VIEWS[0]).searched


@pytest.mark.parametrize("reply", [b"", b"hello\n", b"7\n", b'"1d"\n', b'[["1d",0,0,0]]\n', b"[[]]\n"])
def test_a_senseless_reply_falls_back_to_rules_of_thumb(reply):
    def answer_twice():
        for _ in range(2):
            with listener.accept()[0] as connection:
                connection.recv(wire.LONGEST_REQUEST)
                connection.sendall(reply)

    with socket.create_server((wire.HOST, 0)) as listener, ThreadPoolExecutor(1) as thread:
        thread.submit(answer_twice)
        coach = Coach({wire.PORT_VARIABLE: str(listener.getsockname()[1])})
        advice, move = coach.advice(VIEWS[0]), coach.move(VIEWS[0], "master")
    assert not advice.searched
    assert move in VIEWS[0].legal_moves()


def test_a_lone_coach_answers_while_it_compiles(alone, monkeypatch):
    compiled = threading.Event()
    monkeypatch.setattr(jobs, "prepare", compiled.wait)
    alone.warm_up()
    advice = alone.advice(VIEWS[0])
    assert not advice.searched
    assert sorted(option.move for option in advice.options) == sorted(VIEWS[0].legal_moves())
    assert all(option.reasons for option in advice.options)
    compiled.set()
    eventually(lambda: alone.advice(VIEWS[0]).searched)


def test_mistakes_are_raised_and_not_papered_over(alone):
    with pytest.raises(ScopaError, match="no player"):
        alone.move(VIEWS[0], "wizard")
    with pytest.raises(ScopaError, match="turn"):
        alone.advice(Match.start(Rules()).view(1))


def test_a_request_is_searched_once_until_it_is_forgotten(monkeypatch):
    monkeypatch.setattr("scopa_learn.coach.service.pool.REMEMBERED", 2)
    pool = CoachPool()
    first = pool.search(("master", "a"))
    assert pool.search(("master", "a")) is first
    first.set_result("7d")
    assert pool.search(("master", "a")) is first
    pool.search(("advice", "a"))
    pool.search(("master", "b"))
    assert pool.search(("master", "a")) is not first


def test_a_search_that_failed_is_not_remembered():
    pool = CoachPool()
    pool.search(("master", "a")).set_exception(ValueError())
    assert not pool.search(("master", "a")).done()


def test_moves_go_ahead_of_hints():
    pool = CoachPool()
    hint, move = pool.search(("advice", "a")), pool.search(("master", "b"))
    assert [pool._workers._take().future for _ in range(2)] == [move, hint]


def test_a_delay_for_compiling_does_not_hold_back_a_cached_search():
    jobs.prepare()
    with CoachPool(workers=1, compile_delay=10 * PATIENCE) as pool:
        assert pool.wait_until_ready(PATIENCE)
