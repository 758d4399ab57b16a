"""What a learner costs on a JupyterHub: `python -m benchmarks.hub`. docs/benchmarks.md has the results."""

import argparse
import os
import statistics
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from benchmarks.classroom import keep_pulse, seat
from benchmarks.machine import cpu_seconds, family, megabytes
from scopa_learn.coach.service.pool import CoachPool
from scopa_learn.paths import DATABASE_VARIABLE
from scopa_learn.store import Store
from scripts.hub import Hub
from scripts.postgresql import Cluster
from scripts.tabs import Tab


def measure(hub: Hub, cluster: Cluster, store: Store, count: int, seconds: int) -> None:
    group, postgresql = store.classes.create("3B"), cluster.process

    def arrive(number: int) -> Tab:
        device = hub.sign_in(f"pupil{number}")
        device.post(f"/join/{group.code}", name=f"Pupil {number}").raise_for_status()
        return Tab(device)

    empty, connections = megabytes(family(postgresql)), cluster.connections("school")
    tabs = list(map(arrive, range(count)))
    servers = hub.servers().values()
    print(f"Starting a server and its kernel: {cpu_seconds(family(*servers)) / count:.1f} s of processor")
    pupils, stop = seat(store, group, tabs, count // 4), threading.Event()
    with ThreadPoolExecutor(count + 1) as together:
        work = cpu_seconds(family(hub.process, postgresql))
        playing = [together.submit(keep_pulse, pupils, stop)]
        playing += [together.submit(pupil.play, stop) for pupil in pupils]
        time.sleep(seconds)
        cores = (cpu_seconds(family(hub.process, postgresql)) - work) / seconds
        stop.set()
    for each in playing:
        each.result()
    own, kernels = megabytes(servers), megabytes(family(*servers) - set(servers))
    print(f"Each of {count}: server {own / count:.0f} MB, kernel {kernels / count:.0f} MB")
    print(f"Each in PostgreSQL: {(megabytes(family(postgresql)) - empty) / count:.1f} MB")
    print(f"Connections each: {(cluster.connections('school') - connections) / count:.1f}")
    print(f"Cores each, at play, with their share of the rest: {cores / count:.3f}")
    shared = megabytes(family(hub.process) - family(*servers))
    print(f"Hub, proxy and coach: {shared} MB. PostgreSQL at the start: {empty} MB")
    moves = [each for pupil in pupils for each in pupil.times["Move"]]
    print(f"{len(moves)} moves, median {statistics.median(moves):.2f} s")
    print(f"Hints from rules of thumb, not the search: {sum(pupil.quick_hints for pupil in pupils)}")
    print(f"Pupils whose saved moves are not those played: {sum(p.saved() != p.played for p in pupils)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=8, choices=range(2, 61), metavar="2..60")
    parser.add_argument("--seconds", type=int, default=60, choices=range(10, 601), metavar="10..600")
    options = parser.parse_args()
    with CoachPool(1) as coach:  # so that the hub finds the search compiled
        coach.wait_until_ready(900)
    with Cluster() as cluster, tempfile.TemporaryDirectory() as folder:
        os.environ[DATABASE_VARIABLE] = url = cluster.create("school")
        with Hub(Path(folder), url) as hub, closing(Store.open(folder)) as store:
            measure(hub, cluster, store, options.pupils, options.seconds)


if __name__ == "__main__":
    main()
