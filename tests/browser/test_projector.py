"""Slides at the sizes of projectors, and the keys and full screen that go with them."""

from dataclasses import replace

from scopa_learn import Cards, Move, Rules
from scopa_learn.widgets.assets import PACKAGE, script
from tests.browser.pages import shown
from tests.browser.stage import Stage, gathered
from tests.classroom.projector.test_slides import press_until, project, projected_mistake, reveal
from tests.classroom.questions.test_questions import BLUNDER, code

HAND, TABLE = "1d 2d 4d 5d 7d 9d 10d", "1c 2c 3c 4c 5c 6c 7c 8c 9c 10c 1s 2s 3s"
MEASURE = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)], page = document.documentElement;
  const box = (element) => element.getBoundingClientRect();
  const leaves = (inner, outer) => ["left", "top"].some((side) => inner[side] < outer[side] - 1)
    || ["right", "bottom"].some((side) => inner[side] > outer[side] + 1);
  const parts = all(".sl-slide > *, .sl-slide .sl-face, .sl-slide li");
  const holder = (part) => part.parentElement.closest("[data-move], .sl-felt, .sl-slide");
  const fontSize = (element) => parseFloat(getComputedStyle(element).fontSize);
  return {
    scrolls: page.scrollHeight > innerHeight || page.scrollWidth > innerWidth,
    outside: parts.filter((part) => leaves(box(part), box(holder(part)))).length,
    card: Math.min(...all(".sl-slide .sl-card").map((card) => card.offsetWidth)),
    text: Math.min(...all(".sl-slide :is(h1, .sl-status)").map(fontSize)),
  };
}"""
FOLLOW_SLIDES = """async source => {
  const { followSlides } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const root = document.querySelector(".sl-screen");
  window.fitScreen = followSlides(root, new AbortController().signal);
  window.pressed = [];
  root.addEventListener("click", (event) => {
    event.preventDefault();
    pressed.push(event.target.dataset.clicker);
  });
}"""


def crowded_slides(school):
    crowded = code(HAND, TABLE, rules=Rules.preset("scopone-ten"))
    answers = [f"10d:{TABLE.replace(' ', '+')}", "10d:10c", "7d:7c", "7d:1c+2c+4c", "1d", "2d:2c"]
    teacher = project(school, crowded, map(Move.of, answers))
    # Fuller than any game can be: with 13 cards down, nobody still holds ten.
    table = teacher.screen.shell.page.page.asked.board.table
    table.show(replace(table.view, hand=Cards.of(f"{HAND} 3d 6d 8d")))
    yield shown(teacher)["it"]
    press_until(teacher, "Reveal the answer")
    yield shown(teacher)["it"]


def test_the_fullest_table_is_large_and_never_scrolls(new_page, school):
    slides, stage = gathered(crowded_slides(school)), Stage(new_page())
    for size, card, text in ((1024, 768), 80, 32), ((1280, 720), 80, 30), ((1920, 1080), 125, 45):
        for html in slides:
            found = stage.show(html, size).evaluate(MEASURE)
            assert (found["scrolls"], found["outside"]) == (False, 0), size
            assert found["card"] >= card, size
            assert found["text"] >= text, size


def test_choices_alone_are_large_and_an_arrow_keeps_off_the_label(new_page, school):
    def slides():
        step = 'Question(ask="?", answer=10, wrong=dict.fromkeys(range(5, 10), "No."))'
        yield shown(projected_mistake(school, step, lambda pupil: pupil.click("9")))["it"]
        teacher = project(school, code(), [])
        reveal(teacher)
        yield shown(teacher)["it"]

    (choices, answer), stage = gathered(slides()), Stage(new_page())
    page = stage.show(choices, (1024, 768))
    assert page.evaluate(MEASURE)["outside"] == 0
    assert page.locator(".sl-slide li").first.bounding_box()["height"] > 120
    arrow = (
        "card => [getComputedStyle(card, '::before').top, getComputedStyle(card, '::before').animationName]"
    )
    assert stage.show(answer, (1024, 768)).locator(".sl-hinted").first.evaluate(arrow) == ["0px", "none"]


def test_the_tally_shows_a_wrong_answer_in_red_and_fits_a_phone(new_page, school):
    def slides():
        teacher = project(school, code(), [BLUNDER])
        reveal(teacher)
        press_until(teacher, "Play an answer out")
        yield shown(teacher)["it"]

    page = Stage(new_page()).show(*gathered(slides()))
    bar = page.locator("[data-sign=wrong]").evaluate("row => getComputedStyle(row).getPropertyValue('--bar')")
    red, green, blue = bytes.fromhex(bar.strip(" #"))
    assert red - green > 2 * abs(green - blue)  # which gold is not
    assert not page.evaluate(MEASURE)["scrolls"]


def test_a_clickers_keys_and_the_way_out_of_full_screen(new_page):
    buttons = "".join(f'<button data-clicker="{name}"></button>' for name in ("back", "forward", "leave"))
    page = Stage(new_page()).show(f"{buttons}<button data-clicker='fill' data-fullscreen>fill</button>")
    page.evaluate(FOLLOW_SLIDES, script(PACKAGE / "widgets/static/projector.js"))
    for key in "PageDown", "ArrowRight", "Space", "PageUp", "ArrowLeft", "Escape":
        page.keyboard.press(key)
    page.keyboard.down("PageDown")
    page.keyboard.down("PageDown")  # held
    assert page.evaluate("pressed.splice(0)") == ["forward"] * 3 + ["back"] * 2 + ["leave", "forward"]
    page.get_by_text("fill").click()
    page.wait_for_function("document.fullscreenElement")
    page.get_by_text("fill").wait_for(state="hidden")
    page.evaluate("document.exitFullscreen()")  # as the browser does on Escape
    page.wait_for_function("pressed.includes('leave')")
    page.get_by_text("fill").click()
    page.wait_for_function("document.fullscreenElement")
    page.evaluate("fitScreen(); document.querySelector('.sl-screen').innerHTML = ''; fitScreen()")
    page.wait_for_function("!document.fullscreenElement")
