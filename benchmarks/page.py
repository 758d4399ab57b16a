"""The app in a browser, under our server and under stock Voilà: `python -m benchmarks.page`.

docs/benchmarks.md describes each measure. The two servers take turns, so a busy spell hurts both.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.machine import cpu_seconds, describe_machine, megabytes
from scopa_learn import paths
from scopa_learn.cli.serve import COMPILE_DELAY
from scopa_learn.coach.service.pool import CoachPool
from scopa_learn.hosts.voila import address
from scopa_learn.store import Store
from scripts.harness import Server, launch_browser, wait_until

Samples = dict[str, list[float]]
PROBES = Path(__file__).with_name("probes.js")
CLICKS = 12


@contextmanager
def stock_voila(folder: Path, notebook: str = "app.ipynb") -> Iterator[str]:
    """Plain Voilà on a notebook, or with "" on all. Its coach pool is warm, so only the server differs."""
    Store.open(folder).close()
    with address.listen(0) as free:
        url, port = address.url_of(free).rstrip("/"), free.getsockname()[1]
    command = [
        sys.executable,
        "-m",
        "voila",
        str(paths.notebooks_dir() / notebook),
        "--no-browser",
        f"--port={port}",
        "--Voila.ip=127.0.0.1",
    ]
    with CoachPool() as coach:
        coach.wait_until_ready()
        environment = {**os.environ, **coach.environment, paths.DATA_DIR_VARIABLE: str(folder)}
        process = psutil.Popen(command, env=environment, stderr=subprocess.DEVNULL)
        try:
            wait_until(lambda: any(each.laddr.port == port for each in process.net_connections()), "Voilà")
            yield url
        finally:
            process.terminate()
            process.wait(60)


def settle() -> None:
    """Wait until the servers, their kernels and the browser have been idle for two seconds."""

    def is_idle() -> bool:
        before = cpu_seconds(psutil.Process().children(recursive=True))
        time.sleep(2)
        return abs(cpu_seconds(psutil.Process().children(recursive=True)) - before) < 0.15

    wait_until(is_idle, "the servers to go idle", timeout=600)


@contextmanager
def new_profile(browser: Browser) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        context.add_init_script(path=PROBES)
        yield context.new_page()
        context.pages[0].goto("about:blank")  # leave as a user does, so that the server is told


def probe(page: Page, name: str, *arguments: object) -> Any:
    return page.evaluate(f"values => probes.{name}(...values)", list(arguments))


def first_card(page: Page, url: str) -> float:
    page.goto("about:blank")
    page.goto(f"{url}/#play", wait_until="commit")
    page.wait_for_function("window.probes && location.hash")
    return float(probe(page, "firstCard"))


def compare(browser: Browser, urls: dict[str, str], runs: int) -> dict[str, Samples]:
    results: dict[str, Samples] = {name: defaultdict(list) for name in urls}
    for run in range(runs + 1):
        for name, url in urls.items():
            samples = results[name] if run else defaultdict(list)  # the first turn warms the disk cache
            settle()
            with new_profile(browser) as page:
                samples["First card, empty cache (ms)"].append(first_card(page, url))
                samples["Transferred, empty cache (kB)"].append(probe(page, "transferred") / 1000)
                samples["First card, reloaded at once (ms)"].append(first_card(page, url))
                settle()
                for pace, wait in [("half a second apart", 500), ("back to back", 0)]:
                    times = [probe(page, "select", wait) for _ in range(CLICKS)]
                    samples[f"Click to redraw, {pace} (ms)"] += times
    return results


def play(browser: Browser, server: Server, moves: int) -> Samples:
    """Ask for a hint and follow it, move after move. Then weigh the kernel."""
    settle()
    with new_profile(browser) as page:
        first_card(page, server.url)
        settle()
        hints = []
        for _ in range(moves):
            hint = probe(page, "hint")
            if hint["tone"] != "hint":
                raise RuntimeError("The coach was not warm")
            hints.append(hint["time"])
            probe(page, "followHint")
        kernel = server.kernel(probe(page, "kernelId"))
        if sys.platform == "linux" and any("llvmlite" in mapping.path for mapping in kernel.memory_maps()):
            raise RuntimeError("The kernel has loaded numba")
        return {"Hint (ms)": hints, "Kernel after those hints (MB)": [megabytes([kernel])]}


def first_start(browser: Browser, folder: Path, runs: int, wait: int) -> None:
    """Open the page `wait` seconds after the address is printed, with the cache empty and filled."""
    samples: Samples = defaultdict(list)
    for run in range(runs):
        for name, cache in [("compiling", {"XDG_CACHE_HOME": str(folder / f"cache{run}")}), ("compiled", {})]:
            server = Server(folder / f"{name}{run}", environment=cache)
            with server, new_profile(browser) as page:
                page.wait_for_timeout(1000 * wait)
                samples[name].append(first_card(page, server.url))
                if cache and probe(page, "hint")["tone"] != "quick-hint":
                    raise RuntimeError("The coach was not compiling")
    for name, times in samples.items():
        print(f"First card {wait} s after start-up, coach {name} (ms): {summary(times)}")


def summary(values: list[float]) -> str:
    return f"{statistics.median(values):.0f} ({min(values):.0f} to {max(values):.0f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7, help="page loads for each measure")
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder, browser = Path(scratch), launch_browser(playwright)
        describe_machine()
        print(f"Chromium {browser.version}")
        print("Each figure is the median (least to most).")
        with stock_voila(folder / "stock") as stock_url, Server(folder / "ours") as server:
            results = compare(browser, {"ours": server.url, "stock": stock_url}, runs)
        for measure, ours in results["ours"].items():
            stock = results["stock"][measure]
            ratio = statistics.median(ours) / statistics.median(stock)
            print(f"{measure}: ours {summary(ours)}, stock {summary(stock)}, ratio {ratio:.2f}")
        with Server(folder / "play") as server:
            for measure, values in play(browser, server, moves=15).items():
                print(f"{measure}: {summary(values)}")
        if sys.platform == "linux":  # where a variable can move the cache
            for wait in (0, COMPILE_DELAY + 2):  # before the compile begins, and in the middle of it
                first_start(browser, folder / str(wait), runs, wait)
        print(f"Processors {psutil.cpu_percent(3):.0f}% busy after the run")


if __name__ == "__main__":
    main()
