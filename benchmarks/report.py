"""The grid and the report after a term: `python -m benchmarks.report`. See docs/benchmarks.md."""

import argparse
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random

from playwright.sync_api import Page, sync_playwright

from benchmarks.machine import describe_machine
from benchmarks.page import settle
from scopa_learn.classroom.tasks.items import class_items
from scopa_learn.classroom.tasks.task import Task, assign, assigned
from scopa_learn.course.drills.catalogue import DRILLS
from scopa_learn.course.lessons.lesson import course
from scopa_learn.game import DECK, Move
from scopa_learn.store import Store
from scopa_learn.store.attempts import AttemptRecord
from scopa_learn.store.classes import SchoolClass
from scopa_learn.tries import Answer, TryOutcome
from scripts.harness import SCOPA_LEARN, ClassServer, launch_browser

TARGET_SECONDS = 1
SLIP = 0.35  # the chance of each further wrong answer
WRONG = [str(Answer.of_moves([Move(card)])) for card in DECK[:4]]


def fill_term(store: Store, pupils: int, weeks: int) -> tuple[SchoolClass, int]:
    """A class that has done two lessons, a drill and ten puzzles a week, and how many tries that took."""
    group, chance, count = store.classes.create("3B"), Random(1), 0
    store.pupils.add_list(group.id, [f"Pupil {number}" for number in range(pupils)])
    for week in range(weeks):
        lessons = (Task.lesson(lesson.id) for lesson in course()[2 * week : 2 * week + 2])
        for task in (*lessons, Task.drill(list(DRILLS)[week % len(DRILLS)]), Task.puzzles(count=10)):
            assign(store, group.id, task)
    items_of_tasks = [class_items(store, group.id, task, None) for task in assigned(store, group.id)]
    for pupil in store.pupils.of(group.id):
        for items in items_of_tasks:
            tries = []
            for item in items.ids:
                while chance.random() < SLIP:
                    tries.append(AttemptRecord(item, TryOutcome.WRONG, chance.choice(WRONG)))
                tries.append(AttemptRecord(item, TryOutcome.RIGHT))
            store.of(pupil.id).attempts.add(items.task.topic, *tries)
            count += len(tries)
    return group, count


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def open_page(page: Page, route: str, selector: str) -> None:
    """Returns once the page has been painted."""
    page.evaluate(
        """async ([route, selector]) => {
            location.hash = route;
            const began = performance.now(), frame = () => new Promise(requestAnimationFrame);
            while (!document.querySelector(selector)) {
                if (performance.now() - began > 60000) throw new Error(`${route} did not open`);
                await frame();
            }
            await frame();
        }""",
        [route, selector],
    )


def run_command(*arguments: str) -> None:
    subprocess.run([*SCOPA_LEARN, *arguments], check=True, capture_output=True, timeout=60)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=300)
    parser.add_argument("--weeks", type=int, default=12)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--busy", action="store_true", help="do not wait for the server to go idle")
    options = parser.parse_args()
    describe_machine()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        with closing(Store.open(scratch)) as store:
            group, count = fill_term(store, options.pupils, options.weeks)
            print(f"{options.pupils} pupils, {len(assigned(store, group.id))} tasks, {count} tries")
        pages = {
            "tasks page": (f"teach/{group.id}/tasks", ".sl-assigning"),
            "grid": (f"teach/{group.id}/grid", ".sl-class-grid"),
            "download": (f"teach/{group.id}/grid/results", "a[download]"),
        }
        times: dict[str, list[float]] = {name: [] for name in (*pages, "--help", "report command")}
        with ClassServer(Path(scratch)) as server, closing(launch_browser(playwright)) as browser:
            page = browser.new_page()
            page.set_default_timeout(120_000)
            server.sign_in_teacher(page.context)
            page.goto(f"{server.url}/#teach/{group.id}/projector")
            page.wait_for_selector(".sl-desk")
            if not options.busy:
                settle()
            for _run in range(options.runs):
                for name, (route, selector) in pages.items():
                    times[name].append(seconds(open_page, page, route, selector))
        report = ("report", "--class", group.name, "--data-dir", scratch)
        for _run in range(options.runs):
            times["--help"].append(seconds(run_command, "--help"))
            times["report command"].append(seconds(run_command, *report))
    for name, baseline in {
        "grid": "tasks page",
        "download": "tasks page",
        "report command": "--help",
    }.items():
        median, worst = statistics.median(times[name]), max(times[name])
        ratio = median / statistics.median(times[baseline])
        verdict = "met" if worst < TARGET_SECONDS else "missed"
        print(
            f"{name}: median {median:.2f} s, {ratio:.1f} x {baseline}; worst {worst:.2f} s, target {verdict}"
        )


if __name__ == "__main__":
    main()
