"""What must be in sight on a phone. That no page scrolls sideways is checked in test_access.py."""

import re
from base64 import b64encode
from itertools import pairwise, product

import pytest
from playwright.sync_api import expect

from scopa_learn import Rules
from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.lessons.player import LessonPlayer
from scopa_learn.widgets.component import draw
from tests.browser.pages import THREE_OPEN_HANDS, open_counting_aid, shown
from tests.browser.stage import BOXES, PHONE, Stage, gathered, overlap
from tests.classroom.tables.test_tables import change_options
from tests.classroom.tasks.homework import PACK
from tests.matches import played, save
from tests.variants import position

ON_ITS_SIDE, TABLET = (640, 360), (768, 1024)
# Those of the elements that are off the screen, or have something else over any corner.
OUT_OF_SIGHT = """elements => elements.filter((element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const corners = [left + 8, right - 8].flatMap((x) => [[x, top + 8], [x, bottom - 8]]); // they are rounded
  return !corners.every((corner) => element.contains(document.elementFromPoint(...corner)));
}).map((element) => element.ariaLabel ?? element.textContent)"""


@pytest.fixture
def stage(new_page):
    return Stage(new_page(reduced_motion="reduce"))


def assert_in_sight(page, *selectors):
    for selector in selectors:
        assert page.locator(selector).count(), selector
        assert page.locator(selector).evaluate_all(OUT_OF_SIGHT) == [], (selector, page.viewport_size)


def boxes(page, selector):
    return page.locator(selector).evaluate_all(BOXES)


@pytest.mark.parametrize("preset", ["scopa", "scopone"])
def test_an_open_panel_leaves_the_table_and_the_hand_in_sight(stage, open_app, store, preset):
    def panels():
        save(store, played(Rules.preset(preset), rounds=0, extra_moves=0))
        you = open_app("play")
        you.click("Hint", "Hint", "Hint")
        yield from shown(you).values()
        you.click("Close")
        open_counting_aid(you)
        yield from shown(you).values()

    for html in gathered(panels()):
        for size in PHONE, ON_ITS_SIDE, TABLET:
            page = stage.show(html, size)
            assert_in_sight(
                page, ".sl-felt .sl-card", ".sl-panel.sl-open h2", ".sl-panel.sl-open header button"
            )
            assert boxes(page, ".sl-panel.sl-open")[0]["height"] > size[1] / 3


def test_declared_hands_are_in_sight_and_cover_nothing(stage, open_app, store):
    def tables():
        for players in (2, 3, 4):
            hands = ["1b 2b 3b", "2s 3s 7c", "9c 9d 9s", "5b 5c 5s"][:players]
            cards = {"hands": hands, "table": "10c 8d 6s 4d", "face_up": hands}
            match = position(Rules.preset("cirulla", players=players), matta_value=1, **cards)
            store.games.start(match, opponent="greedy", practice=True)
            yield from shown(open_app("play")).values()

    for html in gathered(tables()):
        for size in PHONE, ON_ITS_SIDE, TABLET:
            page = stage.show(html, size)
            assert_in_sight(page, ".sl-declared .sl-picture:last-child", ".sl-felt .sl-card")
            others = boxes(page, ".sl-felt :is(.sl-card, .sl-stack, .sl-name)")
            assert not any(
                overlap(*pair) for pair in product(boxes(page, ".sl-declared .sl-picture"), others)
            )


def test_the_question_on_leaving_a_table_covers_no_card(stage, school):
    def questions():
        anna = school.join("Anna")
        change_options(school.teacher("tables"), pupils_open="on")
        you = school.pupil(anna, "class/table")
        you.click("Deal", "Leave")
        yield from shown(you).values()

    for html in gathered(questions()):
        for size in PHONE, ON_ITS_SIDE:
            assert_in_sight(stage.show(html, size), ".sl-felt .sl-card", ".sl-table-question .sl-button")


def test_the_dealers_badge_covers_nothing(stage, open_app, store):
    def games():
        for rules in Rules(), Rules(players=3), Rules(players=4), Rules.preset("scopone"):
            for dealer in range(rules.players):
                save(store, played(rules, rounds=0, extra_moves=0, first_dealer=dealer))
                yield from shown(open_app("play")).values()

    for html in gathered(games()):
        for size in PHONE, ON_ITS_SIDE:
            page = stage.show(html, size)
            (badge,) = boxes(page, ".sl-dealer")
            others = boxes(page, ".sl-felt :is(.sl-face, .sl-name, .sl-caption, .sl-play)")
            assert not any(overlap(badge, other) for other in others), size


@pytest.mark.parametrize(("preset", "players"), [("scopa", 2), ("scopa", 3), ("scopone", 4)])
def test_a_reviews_summary_is_on_the_screen(stage, open_app, store, preset, players):
    def reviews():
        save(store, played(Rules.preset(preset, players=players)))
        yield from shown(open_app("review/1/1")).values()

    for html in gathered(reviews()):
        page = stage.show(html)
        assert_in_sight(
            page, ".sl-verdict > h2", ".sl-verdict > h2 + p", ".sl-felt .sl-card", ".sl-stepping svg"
        )


def test_a_puzzles_explanation_is_on_the_screen_with_its_table(stage, open_app):
    def solutions():
        you = open_app("packs")
        text = PACK + f'explanation = "{"Two and five make seven, and nothing is left. " * 3}"\n'
        action = you.page.select_one("[data-file]")["data-file"]
        you.deliver(you.message(action=action, fields={"long-file": b64encode(text.encode()).decode()}))
        you.go("packs/1/1")
        you.click("Solution")
        yield from shown(you).values()

    for html in gathered(solutions()):
        assert_in_sight(
            stage.show(html), ".sl-explanation p", ".sl-felt .sl-card", ".sl-bar .sl-status > span"
        )


def test_three_open_hands_stand_apart(stage, open_app):
    def puzzles():
        yield from shown(open_app(f"puzzle/{THREE_OPEN_HANDS}")).values()

    for html in gathered(puzzles()):
        page = stage.show(html)
        hands = [boxes(page, f".sl-at-{place} .sl-picture") for place in ("left", "top", "right")]
        assert [len(hand) for hand in hands] == [4, 4, 4]
        for one, other in pairwise(hands):
            assert min(card["left"] for card in other) - max(card["right"] for card in one) >= 20


def test_the_steps_of_the_longest_lesson_share_one_row(stage, store):
    lesson = max(course(), key=lambda lesson: len(lesson.parts))
    page = stage.show(draw(LessonPlayer(lesson, store, None))[0])
    dots = boxes(page, ".sl-dots button")
    assert [dot["width"] >= 24 and dot["height"] >= 44 for dot in dots] == [True] * len(lesson.parts)
    assert len({dot["top"] for dot in dots}) == 1


def test_a_narrow_pane_of_a_wide_window_is_laid_out_as_a_phone(stage, store):
    html = draw(LessonPlayer(course()[1], store, None))[0]
    on_a_phone = boxes(stage.show(html), ".sl-felt, .sl-card, .sl-status")
    page = stage.show(html, (1280, PHONE[1]))
    assert boxes(page, ".sl-felt, .sl-card, .sl-status") != on_a_phone
    page.evaluate("document.body.style.width = '360px'")  # with no redraw
    expect(page.locator(".sl-screen")).to_have_class(re.compile("sl-upto-420"))
    assert boxes(page, ".sl-felt, .sl-card, .sl-status") == on_a_phone


def test_the_desks_tabs_take_two_rows(stage, school):
    def desks():
        yield from shown(school.teacher("tasks")).values()

    for html in gathered(desks()):
        page = stage.show(html)
        assert_in_sight(page, ".sl-desk-tabs a")
        assert len({box["top"] for box in boxes(page, ".sl-desk-tabs a")}) == 2


def test_the_longest_score_sheet_clears_its_buttons_on_a_laptop(stage, open_app, store):
    def sheets():
        ending = {"hands": ["10d", ""], "table": "10c", "piles": ["8d 9d 2c 6s 7b", "7d 7c 7s 6b"]}
        store.games.start(position(Rules.preset("cirulla"), **ending), opponent="greedy", practice=True)
        you = open_app("play")
        you.tap("10d 10c")
        yield from shown(you).values()

    for html in gathered(sheets()):
        page = stage.show(html, (1280, 800))
        assert boxes(page, ".sl-sheet")[0]["bottom"] <= boxes(page, ".sl-form-end")[0]["top"]
