"""Opening lesson after lesson, in the app and under stock Voilà: `python -m benchmarks.lessons`.

docs/benchmarks.md describes the measure. The two servers take turns, so a busy spell hurts both.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.machine import describe_machine
from benchmarks.page import new_profile, probe, settle, stock_voila
from scopa_learn.course.lessons.lesson import Lesson, course
from scopa_learn.paths import notebooks_dir
from scripts.harness import Server, launch_browser

TARGET_MS = 300


def follow_link(page: Page, lesson: Lesson) -> float:
    page.locator('nav a[href="#learn"]').click()
    return float(probe(page, "openLesson", lesson.id))


def load_notebook(page: Page, url: str, lesson: Lesson) -> float:
    page.goto(
        f"{url}/voila/render/{lesson.path.relative_to(notebooks_dir()).as_posix()}", wait_until="commit"
    )
    page.wait_for_function("window.probes")
    time = float(probe(page, "firstStep"))
    page.goto("about:blank")  # so that its kernel ends
    return time


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lessons", type=int, help="only so many, from the first")
    parser.add_argument("--busy", action="store_true", help="do not wait for the servers to go idle")
    options = parser.parse_args()
    lessons = course()[: options.lessons]
    ours: dict[str, float] = {}
    stock: dict[str, float] = {}
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder, browser = Path(scratch), launch_browser(playwright)
        describe_machine()
        print(f"Chromium {browser.version}")
        with (
            stock_voila(folder / "stock", notebook="") as stock_url,
            Server(folder / "ours") as server,
            new_profile(browser) as app,
            new_profile(browser) as plain,
        ):
            app.goto(server.url)
            load_notebook(plain, stock_url, lessons[0])  # now both have their scripts in the cache
            for lesson in lessons:
                if not options.busy:
                    settle()
                ours[lesson.id] = follow_link(app, lesson)
                stock[lesson.id] = load_notebook(plain, stock_url, lesson)
    medians = statistics.median(ours.values()), statistics.median(stock.values())
    worst = max(ours.values()), max(stock.values())
    for name, (time, baseline) in [("Median", medians), ("Worst", worst)]:
        print(f"{name} (ms): ours {time:.0f}, stock {baseline:.0f}, ratio {time / baseline:.3f}")
    slow = [f"{name} ({time:.0f} ms)" for name, time in ours.items() if time >= TARGET_MS]
    print(f"Of {len(lessons)} lessons, {len(slow)} took {TARGET_MS} ms or more.", *slow)


if __name__ == "__main__":
    main()
