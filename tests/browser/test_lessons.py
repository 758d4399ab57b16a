"""The lessons in the app."""

from contextlib import closing
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from scopa_learn.course import Number, Pick, Question, Scenario
from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.lessons.runner import run_to
from scopa_learn.course.spaced_repetition import LESSON_STEP, ReviewSchedule
from scopa_learn.store import Store
from scopa_learn.store.memory import Item
from tests.browser.learner import button, hand, play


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
    page.get_by_role("link", name="I'm new to it").click()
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
    solve(page, run_to(course()[1], 4))
    for step, status in [("Step 6", "A cap, a horse"), ("Step 7", "Tap a card.")]:
        button(page, "Continue").hover()
        expect(button(page, "Continue")).to_be_enabled()
        for click_count in (1, 2):
            page.mouse.down(click_count=click_count)
            page.mouse.up(click_count=click_count)
            page.wait_for_timeout(300)
            expect(button(page, step)).to_have_attribute("aria-current", "step")
        expect(page.get_by_role("status")).to_contain_text(status)
