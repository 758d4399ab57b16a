"""How soon the next puzzle appears: `python -m benchmarks.puzzles`. docs/benchmarks.md has the method."""

import argparse
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.machine import describe_machine
from benchmarks.page import new_profile, probe, settle
from scopa_learn.puzzles import library
from scripts.harness import Server, launch_browser

TARGET_MS = 200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=40)
    parser.add_argument("--busy", action="store_true", help="do not wait for the server to go idle")
    options = parser.parse_args()
    nexts, selections = [], []
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = launch_browser(playwright)
        describe_machine()
        print(f"Chromium {browser.version}")
        with Server(Path(scratch)) as server, new_profile(browser) as page:
            page.goto(f"{server.url}/#puzzles/rated")
            page.wait_for_selector(".sl-puzzle")
            if not options.busy:
                settle()
            for _puzzle in range(options.puzzles):
                selections.append(float(probe(page, "select", 300)))
                page.get_by_role("button", name="Solution").click()
                nexts.append(float(probe(page, "nextPuzzle")))
    medians, worst = (statistics.median(nexts), statistics.median(selections)), (max(nexts), max(selections))
    for name, (time, baseline) in [("Median", medians), ("Worst", worst)]:
        print(f"{name} (ms): next {time:.0f}, choosing a card {baseline:.0f}, ratio {time / baseline:.1f}")
    slow = sum(time >= TARGET_MS for time in nexts)
    print(f"Of {len(nexts)} puzzles from a library of {len(library())}, {slow} took {TARGET_MS} ms or more.")


if __name__ == "__main__":
    main()
