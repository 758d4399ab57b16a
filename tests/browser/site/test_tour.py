"""All that a lone learner has, on a phone that has seen only the home page and has no connection."""

import re

from playwright.sync_api import expect

from scopa_learn import DECK, Match, Move, Rules
from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.lessons.runner import run_to
from scopa_learn.game.records import read_records
from scopa_learn.puzzles import Aim, Goal
from scopa_learn.puzzles.library import offered
from tests.browser.learner import as_text, button, follow_a_hint, hand, play
from tests.browser.site.visiting import go, wait_until_kept, wait_until_running
from tests.browser.test_lessons import solve
from tests.classroom.tasks.homework import PACK
from tests.sites import OWN_LESSON, OWN_PACK

MATCH = Match.start(Rules(), seed=5)
BLUNDER = Move.of("10s")  # where the 9 of swords takes the settebello
# Keeps all that the workers tell the page, drawn or not.
EAVESDROP = """window.heard = [];
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => heard.push(JSON.stringify(data)));
  }
};"""


def link(page, name):
    return page.get_by_role("link", name=name)


def take_the_first_lesson(page):
    link(page, "I'm new to it").click()  # before Python has started
    wait_until_running(page)
    lesson = course()[0]
    for place in range(len(lesson.parts)):
        expect(button(page, f"Step {place + 1}")).to_have_attribute("aria-current", "step")
        solve(page, run_to(lesson, place))
        button(page, "Continue").click()
    expect(page.get_by_role("img", name="3 stars of 3")).to_be_visible()


def take_the_teachers_lesson(page):
    link(page, "All lessons").click()
    link(page, OWN_LESSON).click()
    play(page, Move.of("7c:7d"))
    expect(button(page, "Continue")).to_be_enabled()


def answer_a_drill(page):
    go(page, "drills/cards")
    page.locator(".sl-choice").first.click()
    expect(page.locator(".sl-tally")).to_contain_text("of 1 right first time")


def solve_a_puzzle(page):
    puzzle = next(each for each in offered() if each.goal == Goal(Aim.SWEEP, turns=1))
    go(page, f"puzzle/{puzzle.id}")
    play(page, puzzle.answers[0])
    expect(page.get_by_role("heading", name="The solution")).to_be_visible()


def solve_the_open_pack(page):
    link(page, "Solve Puzzle 1").click()
    play(page, Move.of("7d:2s+5b"))
    expect(page.get_by_role("heading", name="The solution")).to_be_visible()


def solve_the_teachers_pack(page):
    go(page, "packs")
    link(page, OWN_PACK).click()
    solve_the_open_pack(page)


def import_a_pack(page):
    go(page, "packs")
    button(page, "Import a pack").click()
    page.get_by_label("Choose a file").set_input_files(
        {"name": "mine.toml", "mimeType": "text/plain", "buffer": PACK.encode()}
    )
    link(page, "Mine").click()
    solve_the_open_pack(page)


def sit_down_with_the_master(page):
    go(page, "settings")
    page.get_by_label("Fast").check()
    expect(page.get_by_text("Saved.")).to_be_visible()
    go(page, "games")
    button(page, "Import a match").click()
    page.locator("form textarea").fill(as_text(MATCH, "master"))
    button(page, "Import").click()
    expect(button(page, "Continue")).to_be_visible()
    page.evaluate("heard.length = 0")
    button(page, "Continue").click()
    expect(hand(page)).to_have_count(3)


def be_stopped_by_the_tutor(page):
    tutor = page.get_by_role("switch", name="Tutor")
    tutor.click()
    expect(tutor).to_be_checked()
    play(page, BLUNDER)
    expect(page.get_by_text(re.compile("Wait! That looks like a blunder")).first).to_be_visible()
    button(page, "Rethink").click()
    expect(hand(page)).to_have_count(3)


def play_the_round_by_hints(page):
    """No card is told to the page before the learner may see it."""
    sheet, your_turn = page.locator(".sl-sheet"), page.locator("[data-key=hint]:not([aria-disabled])")
    told = []
    for _turn in range(18):
        expect(your_turn).to_be_visible()
        heard = page.evaluate("heard.splice(0).join()")
        told.append({card for card in DECK if card.name in heard or f"#sl-{card}-" in heard})
        follow_a_hint(page)
    expect(sheet).to_be_visible()
    go(page, "games")
    button(page, "Export").click()
    [record] = read_records(page.get_by_label("The match as text").input_value())
    assert record.opponent == "master"
    position = MATCH.round
    for turn, made in enumerate(record.match.round.history):
        if turn % 2 == 0:
            view = position.view(0)
            assert set(view.hand) <= told[turn // 2]
            if view.stock_size:  # after that a hint may name their cards, which counting shows
                assert told[turn // 2].isdisjoint(view.unseen), turn
        position = position.play(made.move)


def review_the_round(page):
    link(page, "Review round 1").click()
    expect(page.get_by_role("heading", name="Skill and luck")).to_be_visible()
    expect(page.locator(".sl-grade-counts [data-grade=best]")).to_be_visible()


def ask_about_real_cards(page):
    go(page, "analysis")
    field = page.get_by_role("textbox", name="Type cards")
    for place, cards in enumerate(["7d 3c 1b", "3s 4b"]):
        page.locator(f"[data-place='{place}'] .sl-place-name").click()
        field.fill(cards)
        field.press("Enter")
        expect(field).to_have_value("")
    button(page, "Best move").click()
    best = page.locator("[data-move]").first
    expect(best).to_have_attribute("data-move", "7d:3s+4b")
    expect(best.locator(".sl-grade")).to_be_visible()  # which only the search gives


def keep_the_score(page):
    go(page, "score")
    page.get_by_role("textbox", name="Type cards").fill("settebello, sette di coppe, 1s, 6b")
    button(page, "Add round").click()
    expect(page.locator(".sl-standing b")).to_have_text(["1", "3"])


def hand_the_phone_to_an_italian(page):
    page.locator(".sl-who").click()
    page.get_by_label("Add someone").fill("Niccolò")
    button(page, "Add").click()
    link(page, "Play now").click()
    expect(hand(page)).to_have_count(3)
    dealt = page.locator(".sl-hand [data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)")
    button(page, "Italiano").click()
    expect(button(page, "Aiuto")).to_be_visible()
    page.reload()
    wait_until_running(page)
    expect(button(page, "Aiuto")).to_be_visible()
    for card in dealt:
        expect(page.locator(f".sl-hand [data-card='{card}']")).to_be_visible()
    page.go_back()
    expect(link(page, "Comincia")).to_be_visible()


def take_it_back(page):
    """The first learner's stars and score have outlived the reload."""
    page.locator(".sl-who").click()
    page.locator(".sl-person").filter(has_not_text="Niccolò").click()
    expect(page.get_by_role("img", name="3 stars of 3").first).to_be_visible()
    go(page, "score")
    expect(page.locator(".sl-standing b")).to_have_text(["1", "3"])


STOPS = [
    take_the_first_lesson,
    take_the_teachers_lesson,
    answer_a_drill,
    solve_a_puzzle,
    solve_the_teachers_pack,
    import_a_pack,
    sit_down_with_the_master,
    be_stopped_by_the_tutor,
    play_the_round_by_hints,
    review_the_round,
    ask_about_real_cards,
    keep_the_score,
    hand_the_phone_to_an_italian,
    take_it_back,
]


def test_the_tour_offline_after_one_look_at_the_home_page(site, faultless_visit, tmp_path):
    """Leaves a picture of each stop in `tmp_path`."""
    first = faultless_visit(before=EAVESDROP)
    wait_until_kept(first)
    page = first.context.new_page()
    first.close()
    site.stop()
    page.goto(site.url)
    for number, stop in enumerate(STOPS):
        try:
            stop(page)
        finally:
            page.screenshot(path=tmp_path / f"{number:02}-{stop.__name__}.png")
        assert page.evaluate("document.documentElement.scrollWidth") == 360, stop.__name__
