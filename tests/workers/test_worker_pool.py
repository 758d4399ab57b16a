import itertools
import os
import signal
import sys
import threading
import time
from contextlib import closing

import pytest

from scopa_learn.workers import CannotCopy, WorkerEnded, WorkerPool, parallel_map

PATIENCE = 120  # only ever used up by a failure


@pytest.fixture(scope="module")
def pool():
    """One worker that evaluates whatever it is sent."""
    with closing(WorkerPool(lambda code: eval(code, {"os": os}), 1, tries=2)) as pool:
        pool.start()
        yield pool


@pytest.mark.parametrize("cores", [1, 2])
def test_results_come_in_order_and_endless_jobs_can_be_dropped(cores):
    with parallel_map(lambda number: number * number, cores) as square_each:
        with closing(square_each(itertools.count())) as squares:
            assert list(itertools.islice(squares, 100)) == [number * number for number in range(100)]
        assert list(square_each([3, 2])) == [9, 4]


def test_urgent_jobs_go_first_and_a_cancelled_one_never_runs():
    done = []
    with closing(WorkerPool(lambda name: done.append(name) or done, 1)) as pool:
        futures = [
            pool.submit(name, priority) for name, priority in zip("abcde", (1, 0, 0, 0, 1), strict=True)
        ]
        futures[2].cancel()
        pool.start()
        assert futures[-1].result(PATIENCE) == list("bdae")


def test_an_error_or_a_print_costs_no_worker(pool):
    pid = pool.submit("print('hello') or os.getpid()").result(PATIENCE)
    with pytest.raises(ZeroDivisionError, match="In the worker process"):
        pool.submit("1 / 0").result(PATIENCE)
    with pytest.raises(RuntimeError, match="KeyError: <module 'os'"):  # a module cannot be pickled
        pool.submit("{}[os]").result(PATIENCE)
    assert pool.submit("os.getpid()").result(PATIENCE) == pid


def test_a_job_that_ends_every_worker_is_given_up_and_the_pool_carries_on(pool):
    with pytest.raises(WorkerEnded) as ended:
        pool.submit("os._exit(3)").result(PATIENCE)
    assert (ended.value.job, ended.value.exit_code) == ("os._exit(3)", 3)
    assert pool.submit("1 + 1").result(PATIENCE) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")
def test_workers_ignore_ctrl_c(pool):
    pid = pool.submit("os.getpid()").result(PATIENCE)
    assert os.getpgid(pid) != os.getpgrp()
    os.kill(pid, signal.SIGINT)
    assert pool.submit("os.getpid()").result(PATIENCE) == pid


def test_a_worker_that_hangs_is_replaced_and_its_job_is_done(tmp_path):
    def hang_once(mark):
        if not mark.exists():
            mark.touch()
            time.sleep(10 * PATIENCE)
        return "done"

    with closing(WorkerPool(hang_once, 1, tries=10, longest_job=0.5)) as pool:
        pool.start()
        assert pool.submit(tmp_path / "mark").result(PATIENCE) == "done"


def test_when_no_worker_can_start_each_job_is_told_why():
    with closing(WorkerPool(abs, 2, prepare=lambda: 1 / 0)) as pool:
        pool.start()
        for _job in range(2):
            assert isinstance(pool.submit(1).exception(PATIENCE), ZeroDivisionError)


def test_closing_releases_everyone():
    pool = WorkerPool(time.sleep, 1, tries=2)
    futures = [pool.submit(seconds) for seconds in (0, 10 * PATIENCE, 0)]
    pool.start()
    futures[0].result(PATIENCE)
    pool.close()
    assert all(future.exception(0) for future in (*futures[1:], pool.submit(0)))


def test_work_that_cannot_be_copied_is_refused():
    with pytest.raises(CannotCopy, match="lock"):
        WorkerPool(threading.Lock().acquire, 2)
