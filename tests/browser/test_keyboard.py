"""A match, a lesson and a puzzle with no mouse, listening as a screen reader would."""

import pytest
from playwright.sync_api import expect

from scopa_learn import Match, Rules
from scopa_learn.course import Number, Pick, Question, Scenario
from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.lessons.runner import run_to
from scopa_learn.pages.opponents import DEFAULT_OPPONENT, OPPONENTS
from scopa_learn.puzzles.library import offered
from scopa_learn.widgets.narration import tell_play
from scopa_learn.widgets.seating import Seating
from tests.browser.learner import button, hand, near_the_end, save_game, saved_match

# Only a change within a live region that was there already is spoken.
LISTEN = """window.heard = [];
new MutationObserver((changes) => {
  const spoken = new Set();
  for (const { target, addedNodes, type } of changes) {
    const region = (target.closest ? target : target.parentElement)?.closest("[role=status], [aria-live]");
    if (region?.matches(".sl-voice")) addedNodes.forEach((line) => spoken.add(line));
    else if (region && (type === "characterData" || addedNodes.length)) spoken.add(region);
  }
  for (const each of spoken) heard.push(each.textContent.replace(/\\s+/g, " ").trim());
}).observe(document, { subtree: true, childList: true, characterData: true });"""

KEY_TOWARDS = """target => {
  const place = target.compareDocumentPosition(document.activeElement);
  if (target === document.activeElement) return "";
  return place & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab";
}"""


@pytest.fixture
def page(new_page):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(LISTEN)
    return page


def tab_to(page, control):
    target = control.element_handle()
    for _press in range(40):
        if not (key := target.evaluate(KEY_TOWARDS)):
            return
        page.keyboard.press(key)
    pytest.fail(f"Tab never reaches {control}")


def press(page, name):
    tab_to(page, button(page, name))
    page.keyboard.press("Enter")


def play(page, move):
    press(page, move.card.name)
    expect(button(page, move.card.name)).to_have_attribute("aria-pressed", "true")
    for card in move.taken or [move.card]:
        press(page, card.name)


def hear(page, words, times=1):
    page.wait_for_function(
        "([words, times]) => heard.filter((line) => line.includes(words)).length >= times", arg=[words, times]
    )


def test_the_last_two_hands_of_a_match_with_every_move_announced(server, page):
    start = near_the_end(Rules(target=1), turns=6)
    save_game(server, start)
    page.goto(f"{server.url}/#play")
    seating = Seating(start.rules, 0, OPPONENTS[DEFAULT_OPPONENT].names(start.rules, 0))
    unheard = len(start.round.history)
    for turn in range(6):
        expect(page.get_by_role("status")).to_contain_text("Your turn")
        if turn:  # not on a heading, even after the hand has run out
            expect(hand(page).and_(page.locator(":focus"))).to_have_count(1)
        round_ = saved_match(server).round
        move = max(round_.legal_moves(), key=lambda move: len(move.taken))
        play(page, move)
        hear(page, tell_play(round_.play(move).history[-1], seating))
        expect(hand(page).and_(button(page, move.card.name))).to_have_count(0)
    expect(page.locator(".sl-sheet")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    hear(page, page.get_by_role("status").inner_text())
    match = saved_match(server)
    assert match.is_over
    for each in match.round.history[unheard:]:
        hear(page, tell_play(each, seating))


def test_the_keys_read_out_and_the_same_words_are_said_again(server, page):
    match = Match.start(Rules(), seed=5)
    save_game(server, match)
    page.goto(f"{server.url}/#play")
    lying, held = match.round.table[0].name, match.round.hands[0][0].name
    for times in 1, 2:
        press(page, lying)
        hear(page, f"That is the {lying}", times)
    press(page, held)
    expect(button(page, held)).to_have_attribute("aria-pressed", "true")
    for key, words in ("t", "Table:"), ("h", "Your hand:"), ("Alt+s", "Match score:"), ("l", "No card has"):
        page.keyboard.press(key)
        hear(page, words)
    page.keyboard.press("Alt+r")
    press(page, "Read out the cards")
    hear(page, "Stock: 30. Your turn.", 2)
    expect(button(page, held)).to_have_attribute("aria-pressed", "true")
    tab_to(page, page.get_by_role("link", name="Settings"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Settings")).to_be_focused()


def test_a_lesson(server, page):
    lesson = next(lesson for lesson in course() if lesson.id == "capturing")
    page.goto(f"{server.url}/#learn/{lesson.id}")
    for place in range(len(lesson.parts)):
        expect(button(page, f"Step {place + 1}")).to_have_attribute("aria-current", "step")
        step = run_to(lesson, place)
        if place:
            expect(page.locator(".sl-prose")).to_be_focused()
            if step.task:
                hear(page, step.task)
        if isinstance(step, Scenario):
            play(page, step.solutions[0])
        elif isinstance(step, Pick):
            for card in step.answer:
                press(page, card.name)
        elif isinstance(step, Question):
            press(page, step.answer)
        elif isinstance(step, Number):
            tab_to(page, page.get_by_role("textbox"))
            page.keyboard.type(f"{step.answer:g}\n")
        expect(button(page, "Continue")).to_be_enabled()
        press(page, "Continue")
    expect(page.get_by_role("img", name="3 stars of 3")).to_be_visible()
    hear(page, "3 stars of 3. Well done!")


def test_a_puzzle(server, page):
    page.set_viewport_size({"width": 640, "height": 400})  # 200% zoom
    puzzle = next(puzzle for puzzle in offered() if len(puzzle.solution) == 1)
    page.goto(f"{server.url}/#puzzle/{puzzle.id}")
    hear(page, puzzle.task)
    page.keyboard.press("Alt+t")
    hear(page, puzzle.view.table[0].name)
    play(page, puzzle.solution[0])
    expect(page.get_by_role("status")).to_have_attribute("data-tone", "success")
    hear(page, page.get_by_role("status").inner_text())
    expect(page.locator(".sl-bar .sl-primary")).to_be_focused()
    for part in ".sl-goal", ".sl-felt", ".sl-bar":
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
