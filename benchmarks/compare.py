"""This checkout beside another, in one run: `python -m benchmarks.compare OTHER_CHECKOUT`.

Both run with this interpreter, and take turns. docs/benchmarks.md describes each measure.
"""

import argparse
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks import page
from benchmarks.machine import describe_machine
from benchmarks.page import Samples
from scripts.harness import Server, launch_browser

Checkouts = dict[str, Path]
Results = dict[str, Samples]  # by checkout

PARTS = "search", "start", "page", "class"
_CLASS_FIGURES = {
    "Ready for the class (s)": r"Ready for \d+ after ([\d.]+)",
    "Ready for the class, processor (s)": r"Ready for .*\(([\d.]+) s of processor",
    "All served (s)": r"All served in ([\d.]+)",
    "Memory when served (MB)": r"All served .* in (\d+) MB",
    "Memory at the end (MB)": r"(?s).*MB at each minute: .*?(\d+)\]",
    "Cores at play": r"(?s).*playing for \d+ s: ([\d.]+) cores",
    **{
        f"{name}, {figure} (s)": rf"(?m)^{name}: .*?{figure} ([\d.]+) s"
        for name in ("Move", "Hint", "Move seen by the other seat")
        for figure in ("median", "p95")
    },
    "Hints without the search": r"not the search: (\d+)",
    "Moves never seen": r"never saw: (\d+)",
    "Pupils with lost moves": r"not those played: (\d+)",
}


def environment_of(checkout: Path) -> dict[str, str]:
    """The variables under which Python runs that checkout's package, and keeps its bytecode."""
    return {"PYTHONPATH": str(checkout), "PYTHONDONTWRITEBYTECODE": ""}


def run_benchmark(checkout: Path, name: str, *options: object) -> str:
    """What a checkout's own benchmark prints. This one's could not call the other's code or read its data."""
    command = [sys.executable, "-m", f"benchmarks.{name}", *map(str, options)]
    return subprocess.check_output(
        command, cwd=checkout, env=os.environ | environment_of(checkout), text=True
    )


def server_of(checkout: Path, data: Path) -> Server:
    return Server(data, environment=environment_of(checkout), cwd=checkout)


def measure_search(checkout: Path) -> Samples:
    samples: Samples = {}
    for line in run_benchmark(checkout, "search").splitlines():
        if row := re.match(r"\| (.+?) \| ([\d,]+) \| ([\d,]+) \| [\d,]+ \| (\d+) ms", line):
            rounds, iterations, hint = (float(cell.replace(",", "")) for cell in row.groups()[1:])
            samples[f"{row[1]}: readable round (µs)"] = [1e6 / rounds]
            samples[f"{row[1]}: search iteration (µs)"] = [1e6 / iterations]
            samples[f"{row[1]}: opening hint (ms)"] = [hint]
    return samples


def measure_class(checkout: Path, pupils: int, seconds: int) -> Samples:
    output = run_benchmark(checkout, "classroom", "--pupils", pupils, "--seconds", seconds, "--no-baseline")
    if "log: empty" not in output:
        print(output)
    return {name: [float(re.findall(pattern, output)[0])] for name, pattern in _CLASS_FIGURES.items()}


def measure_start(checkouts: Checkouts, runs: int) -> Results:
    """Open the page, with an empty browser cache, as soon as the address is printed."""
    results: Results = {name: defaultdict(list) for name in checkouts}
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = launch_browser(playwright)
        for run in range(runs + 1):
            for name, checkout in checkouts.items():
                samples = results[name] if run else defaultdict(list)  # the first turn warms the caches
                with page.new_profile(browser) as tab:
                    began = time.perf_counter()
                    with server_of(checkout, Path(scratch, name)) as server:
                        samples["Command to address (ms)"].append(1000 * (time.perf_counter() - began))
                        samples["Address to first card (ms)"].append(page.first_card(tab, server.url))
                        samples["Command to first card (ms)"].append(1000 * (time.perf_counter() - began))
    return results


def measure_page(checkouts: Checkouts, runs: int, moves: int) -> Results:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright, ExitStack() as stack:
        browser = launch_browser(playwright)
        servers = {
            name: stack.enter_context(server_of(checkout, Path(scratch, name)))
            for name, checkout in checkouts.items()
        }
        results = page.compare(browser, {name: server.url for name, server in servers.items()}, runs)
        return {name: results[name] | page.play(browser, server, moves) for name, server in servers.items()}


def show(results: Results) -> None:
    print("\n| Measure | This | Other | Ratio |\n|---|--:|--:|--:|")
    for measure in results["this"]:
        this, other = (statistics.median(results[name][measure]) for name in ("this", "other"))
        ratio = f"{this / other:.2f}" if other else ""
        print(f"| {measure} | {round(this, 3):g} | {round(other, 3):g} | {ratio} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the folder of the other checkout")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--runs", type=int, default=3, help="page loads for each measure")
    parser.add_argument("--moves", type=int, default=9, help="hints asked for in the page")
    parser.add_argument("--pupils", type=int, default=30)
    parser.add_argument("--seconds", type=int, default=40, help="for which the class plays")
    options = parser.parse_args()
    if not (options.other / "scopa_learn").is_dir():  # or the installed package would stand in for it
        parser.error(f"{options.other} is not a checkout of Scopa Learn")
    checkouts = {"this": Path(__file__).resolve().parents[1], "other": options.other.resolve()}
    describe_machine()
    print("Each figure is a median. Less is better, so a ratio under 1 favours this checkout.")
    if "search" in options.only:  # first, since it compiles the search that the others need
        show({name: measure_search(checkout) for name, checkout in checkouts.items()})
    if "start" in options.only:
        show(measure_start(checkouts, options.runs))
    if "page" in options.only:
        show(measure_page(checkouts, options.runs, options.moves))
    if "class" in options.only:
        show({name: measure_class(path, options.pupils, options.seconds) for name, path in checkouts.items()})


if __name__ == "__main__":
    main()
