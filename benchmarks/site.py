"""The static site in Chromium, beside Pyodide alone: `python -m benchmarks.site`.

docs/benchmarks.md describes each measure.
"""

import argparse
import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.machine import cpu_seconds, describe_machine, family, megabytes
from benchmarks.page import PROBES, Samples, probe
from benchmarks.site_hints import opening_hints
from benchmarks.site_limits import ShapedHost, slowed
from scopa_learn.hosts.site.build.bundles import unpacked
from scopa_learn.hosts.site.build.runtime import STANDARD_LIBRARY, pyodide_folder
from scopa_learn.hosts.site.build.steps import build_site
from scripts.harness import OFFLINE, launch_browser, wait_until

# How many times the processor is slowed, and the line's megabits a second.
CONDITIONS = {"Plain": (1, None), "Slowed 4 times": (4, None), "10 Mbit/s": (1, 10), "Both": (4, 10)}
BARE = {"bare Pyodide": "stock", "bare Pyodide with .pyc": "compiled"}  # and their folders
RETURN = "First card, return visit (s)"
TAPS = 7
_BARE_PAGE = """<!doctype html><script>
window.started = new Promise((resolve) => {
  new Worker("worker.js", { type: "module" }).onmessage = () => resolve(performance.now());
});
</script>"""
_BARE_WORKER = (
    'import { loadPyodide } from "./pyodide.mjs"; self.python = await loadPyodide(); postMessage(0);'
)
_FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
_LOOP_IN_A_WORKER = """() => new Promise((resolve) => {
  const loop = `{ const start = performance.now(); let x = 1;
    for (let i = 0; i < 2e8; i++) x = Math.imul(x, 31) ^ i;
    postMessage([performance.now() - start, x]); }`;
  new Worker(URL.createObjectURL(new Blob([loop]))).onmessage = ({ data }) => resolve(data[0]);
})"""


def add_baselines(folder: Path, version: Path) -> None:
    """Pyodide as npm has it, and the same with the site's compiled standard library."""
    for name in BARE.values():
        shutil.copytree(pyodide_folder(), folder / name)
        (folder / name / "index.html").write_text(_BARE_PAGE, encoding="utf-8")
        (folder / name / "worker.js").write_text(_BARE_WORKER, encoding="utf-8")
    with ZipFile(folder / "compiled/python_stdlib.zip", "w", ZIP_DEFLATED) as library:
        for name, data in unpacked((version / "python.bin").read_bytes()).items():
            library.writestr(name.removeprefix(f"{STANDARD_LIBRARY}/"), data)


def find_chromium(playwright: Playwright) -> str:
    with launch_browser(playwright) as browser:
        print(f"Chromium {browser.version}")
        processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        return psutil.Process(next(each["id"] for each in processes if each["type"] == "browser")).exe()


def browser_process() -> psutil.Process:
    return next(each for driver in psutil.Process().children() for each in driver.children())


@contextmanager
def new_phone(playwright: Playwright, chromium: str) -> Iterator[Page]:
    """A new profile on the disk. Playwright's usual ones are private windows, which cache less."""
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile, executable_path=chromium, args=OFFLINE, viewport={"width": 360, "height": 740}
        ) as context,
    ):
        context.add_init_script(path=PROBES)
        context.set_default_timeout(120_000)
        yield context.pages[0]


def settle() -> None:
    def is_idle() -> bool:
        before = cpu_seconds(family(browser_process()))
        time.sleep(0.4)
        return abs(cpu_seconds(family(browser_process())) - before) < 0.06

    wait_until(is_idle, "the browser to go idle", timeout=120)


def leave(page: Page) -> None:
    page.goto("about:blank")
    settle()


def measure(page: Page, host: ShapedHost, times: int, megabits: float | None, samples: Samples) -> None:
    """A first visit, a return visit and the baselines. The browser is slowed only while it is timed."""
    browser = browser_process()

    def first_card() -> float:
        with slowed(browser.pid, times):
            page.goto(f"{host.url}site/#play", wait_until="commit")
            page.wait_for_function("window.probes && location.hash")
            return float(probe(page, "firstCard")) / 1000

    def start_bare(name: str) -> float:
        page.goto(f"{host.url}{name}/")
        return float(page.evaluate("started")) / 1000

    leave(page)
    host.sent.clear()
    host.megabits = megabits
    samples["First card, first visit (s)"].append(seconds := first_card())
    samples["First paint (s)"].append(page.evaluate(_FIRST_PAINT) / 1000)
    drawn = page.evaluate("performance.timeOrigin") / 1000 + seconds
    samples["Sent before the first card (MB)"].append(host.megabytes(until=drawn))
    page.wait_for_selector("html[data-offline=ready]")
    samples["Sent in all (MB)"].append(host.megabytes())

    leave(page)
    samples[RETURN].append(first_card())
    settle()  # the coach loads
    with slowed(browser.pid, times):
        samples["Tap to redraw (ms)"] += [probe(page, "select", 100) for _ in range(TAPS)]
    probe(page, "hint")
    samples["Memory, with the coach (MB)"].append(megabytes(family(browser)))

    if not megabits:  # with a warm cache the line is not used
        for title, name in BARE.items():
            leave(page)
            start_bare(name)
            leave(page)
            with slowed(browser.pid, times):
                samples[f"Start of {title} (s)"].append(seconds := start_bare(name))
            samples[f"Return visit's ratio to {title}"].append(samples[RETURN][-1] / seconds)
        leave(page)
        plain = page.evaluate(_LOOP_IN_A_WORKER)
        with slowed(browser.pid, times):
            samples["A worker's loop, times slower"].append(page.evaluate(_LOOP_IN_A_WORKER) / plain)
        samples["Memory, with an empty tab (MB)"].append(megabytes(family(browser)))


def print_table(results: dict[str, Samples]) -> None:
    print(f"\n| Median | {' | '.join(results)} |\n|---|{'--:|' * len(results)}")
    for title in dict.fromkeys(title for samples in results.values() for title in samples):
        cells = (
            f"{statistics.median(each[title]):.3g}" if title in each else "" for each in results.values()
        )
        print(f"| {title} | {' | '.join(cells)} |", flush=True)


def print_hints(seconds: dict[str, tuple[float, float]]) -> None:
    print("\n| Opening hint | On the site | Natively | Ratio |\n|---|--:|--:|--:|")
    for game, (site, native) in seconds.items():
        print(f"| {game} | {1000 * site:.0f} ms | {1000 * native:.0f} ms | {site / native:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="new profiles with no limit; the others get one")
    parser.add_argument("--only", nargs="+", choices=[*CONDITIONS, "Hints"], default=[*CONDITIONS, "Hints"])
    options = parser.parse_args()
    describe_machine()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder, chromium = Path(scratch), find_chromium(playwright)
        version = build_site(folder / "site")
        add_baselines(folder, folder / "site" / version)
        results: dict[str, Samples] = {name: defaultdict(list) for name in CONDITIONS if name in options.only}
        with ShapedHost(folder) as host:
            for name, samples in results.items():
                for _run in range(options.runs if name == "Plain" else 1):
                    with new_phone(playwright, chromium) as page:
                        measure(page, host, *CONDITIONS[name], samples)
            print_table(results)
            if "Hints" in options.only:
                host.megabits = None
                with new_phone(playwright, chromium) as page:
                    print_hints(opening_hints(page, f"{host.url}site/{version}/"))
            host.shutdown()
    print(f"Processors {psutil.cpu_percent(2):.0f}% busy after the run")


if __name__ == "__main__":
    main()
