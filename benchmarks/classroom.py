"""A class on one server, with real page and websocket clients: `python -m benchmarks.classroom`.

docs/benchmarks.md describes each measure. The clients share the processors with the server.
"""

import argparse
import math
import statistics
import tempfile
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from benchmarks.classroom_pupil import Pupil
from benchmarks.machine import cpu_seconds, describe_machine, family, megabytes
from scopa_learn import Rules
from scopa_learn.coach.service.pool import CoachPool
from scopa_learn.store import Store
from scopa_learn.store.classes import SchoolClass
from scripts.harness import ClassServer, wait_until
from scripts.tabs import Device, Tab

PULSE_SECONDS = 3  # as in pulse.js
TARGETS = {"Move": 0.2, "Hint": 1.5, "Move seen by the other seat": 0.5}


def wait_until_warm(server: ClassServer) -> None:
    wait_until(lambda: "Ready for the whole class" in server.output, "the kernels", timeout=600)


def rush(server: ClassServer, group: SchoolClass, count: int) -> tuple[list[Tab], float]:
    """Everyone joins, and opens the app with an empty cache. Gives the time until the last has their page."""

    def arrive(number: int) -> Tab:
        device = Device(server.url)
        device.get(f"/join/{group.code}").raise_for_status()
        device.post(f"/join/{group.code}", name=f"Pupil {number}").raise_for_status()
        device.get("/welcome").raise_for_status()
        return Tab(device, scripts=True)

    start = time.perf_counter()
    with ThreadPoolExecutor(count) as together:
        tabs = list(together.map(arrive, range(count)))
    return tabs, time.perf_counter() - start


def seat(store: Store, group: SchoolClass, tabs: Sequence[Tab], tables: int) -> list[Pupil]:
    """Two at each table, and the rest against the computer."""
    ids = [tab.frame["profile"] for tab in tabs]
    pupils = []
    for number in range(0, 2 * tables, 2):
        table_id = store.tables.open(group.id, Rules(), ids[number : number + 2], hints=True, rounds=99)
        pair = [Pupil(tabs[number + side], store, table_id, side, number + side) for side in (0, 1)]
        pair[0].neighbour, pair[1].neighbour = pair[1], pair[0]
        pupils += pair
    return pupils + [Pupil(tabs[n], store.of(ids[n]), None, 0, n) for n in range(2 * tables, len(tabs))]


def keep_pulse(pupils: Sequence[Pupil], stop: threading.Event) -> None:
    while True:
        for pupil in pupils:
            if stop.wait(PULSE_SECONDS / len(pupils)):
                return
            pupil.pulse()


def play(server: ClassServer, pupils: Sequence[Pupil], seconds: int) -> dict[str, list[float]]:
    """The times of each kind. Prints the memory at each minute."""
    stop, sizes = threading.Event(), [megabytes(family(server.process))]
    work, start = cpu_seconds(family(server.process)), time.monotonic()
    with ThreadPoolExecutor(len(pupils)) as together:
        playing = [together.submit(pupil.play, stop) for pupil in pupils]
        try:
            while (left := start + seconds - time.monotonic()) > 1:
                time.sleep(min(left, 60))
                sizes.append(megabytes(family(server.process)))
        finally:
            stop.set()
    for each in playing:
        each.result()
    cores = (cpu_seconds(family(server.process)) - work) / (time.monotonic() - start)
    print(f"{len(pupils)} playing for {seconds} s: {cores:.2f} cores; MB at each minute: {sizes}")
    time.sleep(2)  # for the last moves to be seen
    return {name: [each for pupil in pupils for each in pupil.times.pop(name, ())] for name in TARGETS}


def p95(times: Sequence[float]) -> float:
    return sorted(times)[math.ceil(0.95 * len(times)) - 1]


def measure_play(server: ClassServer, pupils: Sequence[Pupil], seconds: int) -> None:
    work = cpu_seconds(family(server.process))
    time.sleep(5)
    print(f"Everyone seated and idle: {(cpu_seconds(family(server.process)) - work) / 5:.2f} cores")
    alone = play(server, pupils[:2], max(10, seconds // 10))
    for name, times in play(server, pupils, seconds).items():
        print(
            f"{name}: median {statistics.median(times):.3f} s, p95 {p95(times):.3f} s of {len(times)} "
            f"(target {TARGETS[name]}), {p95(times) / p95(alone[name]):.1f} times that of one table alone"
        )
    print(f"Hints from rules of thumb, not the search: {sum(pupil.quick_hints for pupil in pupils)}")
    print(f"Moves that the other seat never saw: {sum(len(pupil.awaited) for pupil in pupils)}")
    print(f"Pupils whose saved moves are not those played: {sum(p.saved() != p.played for p in pupils)}")


def measure_class(folder: Path, count: int, tables: int, seconds: int) -> float:
    start = time.perf_counter()
    with ClassServer(folder, pupils=count) as server, closing(Store.open(folder)) as store:
        wait_until_warm(server)
        took, everything = time.perf_counter() - start, family(server.process)
        work, size = cpu_seconds(everything), megabytes(everything)
        print(f"Ready for {count} after {took:.1f} s ({work:.1f} s of processor), in {size} MB")
        group, teacher = server.add_class("3B"), Device(server.url)
        teacher.get(server.teacher_link.removeprefix(server.url))
        desk = Tab(teacher, f"teach/{group.id}/projector")
        work = cpu_seconds(family(server.process))
        tabs, took = rush(server, group, count)
        work, size = cpu_seconds(family(server.process)) - work, megabytes(family(server.process))
        print(f"All served in {took:.2f} s (target 5; {work:.1f} s of processor), in {size} MB (target 2500)")
        desk.go(f"teach/{group.id}/tables")
        pupils, stop = seat(store, group, tabs, tables), threading.Event()
        threading.Thread(target=keep_pulse, args=[pupils, stop], daemon=True).start()
        try:
            measure_play(server, pupils, seconds)
        finally:
            stop.set()
            print(f"The server's log: {server.log or 'empty'}")
    return took


def measure_without_preheating(folder: Path, count: int) -> float:
    with ClassServer(folder, "--most-pages", str(count)) as server:
        wait_until_warm(server)
        return rush(server, server.add_class("3B"), count)[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=30, choices=range(2, 61), metavar="2..60")
    parser.add_argument("--seconds", type=int, default=600, choices=range(10, 1801), metavar="10..1800")
    parser.add_argument("--no-baseline", action="store_true", help="skip the server that preheats nothing")
    options = parser.parse_args()
    describe_machine()
    with CoachPool(1) as coach:  # so that the server finds the search compiled
        coach.wait_until_ready(900)
    with tempfile.TemporaryDirectory() as scratch:
        tables = math.ceil(options.pupils / 3)
        took = measure_class(Path(scratch, "warm"), options.pupils, tables, options.seconds)
        if not options.no_baseline:
            cold = measure_without_preheating(Path(scratch, "cold"), options.pupils)
            print(f"With only two kernels preheated, all served in {cold:.1f} s: ratio {took / cold:.2f}")


if __name__ == "__main__":
    main()
