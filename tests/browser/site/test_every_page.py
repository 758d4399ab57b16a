"""The site leaves out what it seems not to need. No page, step or drill may need it after all."""

import re

from playwright.sync_api import expect

from scopa_learn.course.drills.catalogue import DRILLS
from scopa_learn.course.drills.drill import LEVELS
from scopa_learn.course.lessons.lesson import course, introduction
from scopa_learn.game.records import Record, write_record
from scopa_learn.puzzles import library
from tests.browser.learner import button
from tests.browser.pages import ROUTES
from tests.browser.site.visiting import COMPLAINTS, arrive_by_link, go
from tests.classroom.questions.test_questions import code
from tests.matches import played

# No page links to these until the learner has done more.
UNLINKED = ["play/1", "games/2", "drills/review", "puzzles/missed", f"make/{code()}"]
# In the page, since a round trip for each of the course's steps would take many times as long.
PRESS_EACH = """async ([buttons, mark, complaints]) => {
  const all = () => document.querySelectorAll(buttons), found = () => document.querySelector(complaints);
  const pause = () => new Promise((done) => setTimeout(done, 2));
  for (let place = 0; place < all().length && !found(); place++) {
    if (!all()[place].matches(mark)) all()[place].click();
    for (const since = Date.now(); !all()[place].matches(mark) && !found(); await pause()) {
      if (Date.now() - since > 60000) return `no answer to button ${place + 1}`;
    }
  }
  return found()?.textContent ?? all().length;
}"""


def shape_of(route):
    """What routes that open the same kind of page have in common."""
    return re.sub(r"^(learn|puzzle|puzzles/theme|analysis|reference)/.*|\d+", r"\1*", route)


def test_every_link_that_the_site_shows_opens_a_page(site, faultless_visit):
    page = arrive_by_link(site, faultless_visit, f"puzzle/{library()[-1].id}", "Puzzle")
    go(page, "games")
    button(page, "Import a match").click()
    page.locator("form textarea").fill(write_record(Record(played(), "greedy")))
    button(page, "Import").click()
    expect(page.get_by_text("1 match was imported.")).to_be_visible()
    waiting = [*UNLINKED, *sorted(set(ROUTES.split()) - {"nowhere", "packs/1"})]
    opened = set()
    while waiting:
        if shape_of(route := waiting.pop()) not in opened:
            opened.add(shape_of(route))
            page.evaluate("history.replaceState(null, '', '#left')")  # a page may have led to this address
            go(page, route)
            assert page.locator(COMPLAINTS).all_inner_texts() == [], route
            assert page.locator("main h1").count() == 1, route
            waiting += page.locator("a[href^='#']").evaluate_all("all => all.map(a => a.hash.slice(1))")
    assert {"puzzles/daily", "puzzles/rated", "puzzles/theme*", "learn*", "packs/site/sweeps/*"} <= opened


def test_every_step_of_every_lesson_and_every_level_of_every_drill_opens(site, faultless_visit):
    page = arrive_by_link(site, faultless_visit, f"learn/{course()[20].id}", course()[20].title)
    # Laying out and painting the cards would take longer than all that Python does.
    page.evaluate("document.getElementById('sl-sprite').remove(); document.body.style.display = 'none'")
    for lesson in *course(), *introduction():
        go(page, f"learn/{lesson.id}")
        opened = page.evaluate(PRESS_EACH, [".sl-dots button", "[aria-current]", COMPLAINTS])
        assert opened == len(lesson.parts), lesson.id
    for drill in DRILLS:
        go(page, f"drills/{drill}")
        opened = page.evaluate(PRESS_EACH, [".sl-drill-levels button", "[aria-pressed=true]", COMPLAINTS])
        assert opened == len(LEVELS), drill
