"""A first visit in the browser, short enough to repeat wherever the app is installed or hosted."""

from playwright.sync_api import Locator, Page

from scopa_learn import Move
from scopa_learn.course import Scenario
from scopa_learn.course.lessons.lesson import Lesson, course
from scopa_learn.course.lessons.runner import run_to
from scopa_learn.puzzles import Aim, Goal
from scopa_learn.puzzles.library import offered
from scripts.harness import ClassServer, wait_until

PATIENCE = 180  # seconds: nothing here is timed


def learn_and_play(page: Page) -> None:
    """From the home page. Only the address's fragment changes, so one kernel serves it all."""
    page.set_default_timeout(PATIENCE * 1000)
    page.get_by_role("link", name="I'm new to it").wait_for()
    _solve_a_lesson_step(page)
    _solve_a_puzzle(page)
    _get_a_searched_hint(page)
    _go(page, "settings")
    page.get_by_role("radio", name="Italiano").check()
    page.get_by_role("heading", name="Impostazioni").wait_for()


def teach(server: ClassServer, teacher: Page, pupil: Page) -> None:
    """A pupil joins a new class, and the teacher sees them."""
    for page in (teacher, pupil):
        page.set_default_timeout(PATIENCE * 1000)
    group = server.add_class("3ª B")
    pupil.goto(f"{server.url}/join/{group.code}")
    pupil.get_by_role("textbox").fill("Niccolò")
    _button(pupil, "Join").click()
    pupil.get_by_role("link", name="Start").click()
    pupil.get_by_role("heading", name="Hello, Niccolò").wait_for()
    teacher.goto(server.teacher_link)
    teacher.get_by_text("3ª B").first.wait_for()
    _go(teacher, f"teach/{group.id}/pupils")
    teacher.get_by_text("Niccolò").first.wait_for()


def first_scenario() -> tuple[Lesson, int, Scenario]:
    """The course's first step that is solved by playing a card, with its lesson and its place there."""
    return next(
        (lesson, place, step)
        for lesson in course()
        for place in range(len(lesson.parts))
        if isinstance(step := run_to(lesson, place), Scenario)
    )


def _solve_a_lesson_step(page: Page) -> None:
    lesson, place, step = first_scenario()
    _go(page, f"learn/{lesson.id}")
    _button(page, f"Step {place + 1}").click()
    page.locator("[aria-current=step]").and_(_button(page, f"Step {place + 1}")).wait_for()
    _play(page, step.solutions[0])
    page.locator("[data-key=continue]:not([aria-disabled])").wait_for()


def _solve_a_puzzle(page: Page) -> None:
    puzzle = next(each for each in offered() if each.goal == Goal(Aim.SWEEP, turns=1))
    _go(page, f"puzzle/{puzzle.id}")
    page.get_by_text(puzzle.task).first.wait_for()
    _play(page, puzzle.answers[0])
    page.get_by_role("heading", name="The solution").wait_for()


def _get_a_searched_hint(page: Page) -> None:
    """Until the compiled search has loaded, a hint says that it is a rule of thumb."""
    _go(page, "play")
    hint, advised = page.locator("[data-key=hint]:not([aria-disabled])"), page.locator(".sl-hand .sl-hinted")
    hint.click()

    def is_searched() -> bool:
        hint.click()
        page.wait_for_timeout(500)
        return bool(page.locator(".sl-status[data-tone=hint]").count() and advised.count())

    wait_until(is_searched, "a hint from the search", PATIENCE)


def _go(page: Page, route: str) -> None:
    page.evaluate("route => { location.hash = route }", route)


def _button(page: Page, name: str) -> Locator:
    return page.get_by_role("button", name=name, exact=True)


def _play(page: Page, move: Move) -> None:
    for card in [move.card, *(move.taken or [move.card])]:
        _button(page, card.name).click()
