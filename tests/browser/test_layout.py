"""Steps on a phone, drawn with the app's styles and no server."""

import pytest

from scopa_learn import Rules
from scopa_learn.course import Pick, Position, Question, Show
from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.lessons.player import LessonPlayer
from scopa_learn.game import DECK
from scopa_learn.i18n import set_language
from scopa_learn.widgets.component import draw
from tests.browser.stage import Stage

# The things on a felt that lie on one another or over its rim, and a status or answers out of sight.
FAULTS = """() => {
  const box = (each) => each.getBoundingClientRect();
  const kinds = ".sl-card, .sl-choice, .sl-name, .sl-dealer, .sl-caption, .sl-stack, .sl-play";
  const things = [...document.querySelectorAll(`.sl-felt :is(${kinds})`)].filter((each) => box(each).width);
  const faults = [];
  things.forEach((thing, place) => {
    const a = box(thing), felt = box(thing.closest(".sl-felt"));
    const rim = Math.min(a.left - felt.left, felt.right - a.right, a.top - felt.top, felt.bottom - a.bottom);
    if (rim < 4) faults.push(`${thing.className} is over the rim`);
    for (const other of things.slice(place + 1)) {
      const b = box(other);
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 2 && down > 2) faults.push(`${thing.className} is on ${other.className}`);
    }
  });
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
  const status = document.querySelector(".sl-lesson .sl-status");
  if (status && box(status).bottom > innerHeight) faults.push("the status is out of sight");
  // The page may scroll its headings away, but not the step's words.
  const answers = document.querySelector(".sl-lesson .sl-step > :has(+ .sl-bar)");
  const spare = answers && box(document.querySelector(".sl-prose")).top;
  if (answers && box(answers).bottom - spare > box(status).top) faults.push("the answers are out of sight");
  return faults;
}"""


@pytest.fixture
def faults(new_page):
    stage, frame = Stage(new_page()), '<div class="sl-header"></div><main>{}</main>'
    set_language("it")  # its words are the longer
    yield lambda component: stage.show(frame.format(draw(component)[0])).evaluate(FAULTS)
    set_language("en")


def test_the_most_crowded_lessons_fit_a_phone(faults, store):
    lessons = {lesson.id: lesson for lesson in course()}
    for name in "the-deal", "the-last-hand", "doubles", "partnerships", "three-and-four":
        player = LessonPlayer(lessons[name], store, None)
        for place in range(len(player.lesson.parts)):
            player.go_to(place)
            assert faults(player) == [], (name, place)


def test_any_number_of_cards_can_be_picked_from(faults):
    for count in 1, 5, 6, 9, 12, 13, 20, 40:
        cards = DECK[:count]
        for beside in {}, {"rows": {"Table": "1b 2b"}}, {"position": Position(hand="3b", table="1b 2b")}:
            assert faults(Pick(cards=cards, answer=cards[:1], ask="Tap.", **beside)) == [], (count, beside)
        assert faults(Question(cards=cards, ask="Which?", answer=1, wrong={2: "No."})) == [], count


@pytest.mark.parametrize(("preset", "players"), [("scopa", 2), ("scopa", 3), ("scopa", 4), ("scopone", 4)])
def test_the_dealer_fits_at_every_seat(faults, preset, players):
    rules = Rules.preset(preset, players=players)
    for seat in range(players):
        assert faults(Show(position=Position(rules=rules, deal=1, seat=seat))) == [], seat
