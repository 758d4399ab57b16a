"""The same lesson notebooks in the app, under plain Voilà and in JupyterLab."""

import os
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta

import nbformat
from playwright.sync_api import expect

from scopa_learn import Move
from scopa_learn.course import Number, Pick, Question, Scenario
from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.lessons.runner import run_to
from scopa_learn.course.spaced_repetition import LESSON_STEP, ReviewSchedule
from scopa_learn.paths import notebooks_dir
from scopa_learn.store import Store
from scopa_learn.store.memory import Item
from scripts.harness import wait_until
from tests.browser.learner import button, hand, play

# Stock Jupyter gives a widget two seconds to load and its kernel four to answer. A busy machine needs more.
BE_PATIENT = """const later = setTimeout, timeout = AbortSignal.timeout.bind(AbortSignal);
window.setTimeout = (work, ms, ...rest) => later(work, ms === 4000 ? 60000 : ms, ...rest);
AbortSignal.timeout = (ms) => timeout(Math.max(ms, 60000));"""


def solve(page, step):
    if isinstance(step, Scenario):
        play(page, step.solutions[0])
    elif isinstance(step, Pick):
        for card in step.answer:
            button(page, card.name).click()
    elif isinstance(step, Question):
        button(page, step.answer).click()
    elif isinstance(step, Number):
        for key in ["9", "Delete a digit", *str(round(step.answer))]:
            button(page, key).click()
        page.get_by_role("textbox").press("Enter")


def test_a_newcomer_goes_from_home_through_the_first_lessons(server, new_page):
    """tests/course solves the rest of the course, with no browser."""
    page = new_page(reduced_motion="reduce")
    page.goto(server.url)
    page.get_by_role("link", name="Start the first lesson").click()
    for lesson in course()[:2]:
        expect(page).to_have_title(f"{lesson.title} · Scopa Learn")
        for place in range(len(lesson.parts)):
            expect(button(page, f"Step {place + 1}")).to_have_attribute("aria-current", "step")
            solve(page, run_to(lesson, place))
            button(page, "Continue").click()
        expect(page.get_by_role("img", name="3 stars of 3")).to_be_visible()
        page.locator(".sl-recap .sl-primary").click()
    expect(hand(page)).to_have_count(3)
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text(course()[1].title)
    page.get_by_role("link", name="Scopa Learn, home").click()
    page.reload()
    expect(page.get_by_role("img", name="3 stars of 3")).to_have_count(2)


def test_a_step_that_comes_back_shows_its_words_and_its_hand_on_a_phone(server, new_page):
    with closing(Store.open(server.data_dir)) as store:
        yesterday = ReviewSchedule(store, lambda: datetime.now(UTC) - timedelta(days=1))
        yesterday.note(Item(LESSON_STEP, "reading-hands", "use-it"), slipped=True)
    page = new_page(viewport={"width": 360, "height": 740}, has_touch=True)
    page.goto(f"{server.url}/#drills/review")
    expect(page.locator(".sl-prose")).to_be_in_viewport(ratio=1)
    expect(hand(page).first).to_be_in_viewport(ratio=1)


def test_a_double_click_on_continue_neither_skips_a_step_nor_takes_a_hint(server, page):
    page.goto(f"{server.url}/#learn/the-cards")
    button(page, "Step 5").click()
    solve(page, run_to(course()[0], 4))
    for step, status in [("Step 6", "A cap, a horse"), ("Step 7", "Tap a card.")]:
        button(page, "Continue").hover()
        expect(button(page, "Continue")).to_be_enabled()
        for click_count in (1, 2):
            page.mouse.down(click_count=click_count)
            page.mouse.up(click_count=click_count)
            page.wait_for_timeout(300)
            expect(button(page, step)).to_have_attribute("aria-current", "step")
        expect(page.get_by_role("status")).to_contain_text(status)


@contextmanager
def serve(folder, module, *options):
    """A stock Jupyter server on a copy of one lesson, away from the user's own settings."""
    lesson = nbformat.read(notebooks_dir() / "1-first-steps/03-capturing.ipynb", as_version=4)
    number = "from scopa_learn.course import Number\nNumber(ask='What do 3 and 4 make?', answer=7)"
    lesson.cells.append(nbformat.v4.new_code_cell(number))
    nbformat.write(lesson, folder / "lesson.ipynb")
    with closing(socket.create_server(("127.0.0.1", 0))) as free:
        port = free.getsockname()[1]
    settings = {f"JUPYTER_{name}_DIR": str(folder / name) for name in ("CONFIG", "DATA", "RUNTIME")}
    command = [sys.executable, "-m", module, "--no-browser", f"--port={port}", *options]

    def answers():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, cwd=folder, env=os.environ | settings) as process:
        try:
            wait_until(answers, module)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


def check_two_steps(page):
    first, second = page.locator(".sl-step").nth(0), page.locator(".sl-step").nth(1)
    play(first, Move.of("4d:4s"))
    expect(first.get_by_role("status")).to_contain_text("Your 4 took the 4")
    expect(first.locator(".sl-pile-own b")).to_have_text("2")
    button(second, "6 of coins").click()
    page.keyboard.press("Enter")
    expect(second.get_by_role("status")).to_contain_text("2 + 4 = 6")
    assert button(second, "Re of swords").locator("use").first.bounding_box()["height"] > 50


def test_a_lesson_under_plain_voila(tmp_path, browser):
    # Not `page`: stock Voilà asks for fonts from elsewhere, which this browser cannot reach.
    with serve(tmp_path, "voila", "--Voila.ip=127.0.0.1", "lesson.ipynb") as url, browser.new_page() as page:
        page.add_init_script(BE_PATIENT)
        page.goto(url, timeout=90_000)
        check_two_steps(page)
        last = page.locator(".sl-step").last
        last.get_by_role("textbox").press_sequentially("7\n")
        expect(last.get_by_role("status")).to_have_attribute("data-tone", "success")


def test_a_lesson_in_jupyterlab_light_and_dark(tmp_path, page):
    options = ["--ip=127.0.0.1", "--allow-root", "--IdentityProvider.token=test", "--expose-app-in-browser"]
    options += ["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"]
    options += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    with serve(tmp_path, "jupyterlab", *options) as url:
        page.add_init_script(BE_PATIENT)
        page.goto(f"{url}/lab/tree/lesson.ipynb?token=test")
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'"
        )
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        page.evaluate("jupyterapp.shell.currentWidget.content.scrollToItem(3)")
        check_two_steps(page)
        for theme in "JupyterLab Light", "JupyterLab Dark":
            page.evaluate("theme => jupyterapp.commands.execute('apputils:change-theme', {theme})", theme)
            expect(page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
            expect(page.locator(".sl-ask").first).to_have_css("color", "rgb(255, 230, 166)")
        page.close()
