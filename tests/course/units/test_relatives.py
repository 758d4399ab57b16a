"""What the lessons on Escoba, Chkobba and Cirulla claim, and their place beside the course."""

from dataclasses import replace

import pytest

from scopa_learn import Round, Rules, score
from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.lessons.map import LAST_LESSON, CourseMap
from scopa_learn.game import DECK, Cards, Move
from scopa_learn.game.declarations import declare
from scopa_learn.game.opening import dealer_scope
from scopa_learn.widgets.faces import face
from tests.course.units.steps import step

GAMES = "escoba", "chkobba", "cirulla"
ESCOBA, CHKOBBA, CIRULLA = map(Rules.preset, GAMES)


def sheet(rules, pile):
    return score(rules, piles=[pile, DECK.without(pile)])


def ending(name, move, rules=None):
    """The score after the learner's last card and the only reply."""
    start = step(name).judge.start
    after = replace(start, rules=rules or start.rules).play(move)
    [reply] = after.legal_moves()
    return after.play(reply).score()


@pytest.mark.parametrize(
    ("name", "right"),
    [
        ("escoba/fifteen", "9s:6d"),
        ("escoba/sweep", "4s:1s+2d+3b+5c"),
        ("escoba/go-low", "4b"),
        ("escoba/go-high", "10c"),
        ("chkobba/queen", "8s:3c+5d"),
        ("chkobba/haya", "9s:2c+7d"),
        ("chkobba/sweep", "9b:1s+8d"),
        ("cirulla/fifteen", "8s:7d"),
        ("cirulla/choice", "5s:2d+3d+5c"),
        ("cirulla/ace", "1s:4d+6b+9d+9s"),
        ("cirulla/guard", "1c:4d+10d"),
        ("cirulla/matta", "7c:5d+8s+9c+10d"),
        ("cirulla/face-up", "5b"),
    ],
)
def test_the_move_that_is_praised_is_the_only_right_one(name, right):
    scenario = step(name)
    assert scenario.solutions == [Move.of(right)]
    assert scenario.view.is_scopa(Move.of(right)) == name.endswith(("/sweep", "/ace", "/matta"))


def test_the_dealers_take_in_escoba():
    asked, view = step("escoba/dealer"), step("escoba/go-low").view
    assert dealer_scope(ESCOBA, asked.cards) == asked.answer
    assert (view.table, view.opening_take.total, view.scope) == (Cards(), 15, (0, 1))


def test_the_totals_that_can_be_swept_in_escoba():
    view = step("escoba/go-high").view
    tables = [Cards.of([f"{n}d"] if n <= 10 else ["10d", f"{n - 10}c"]) for n in range(1, 21)]
    swept = [table.total for table in tables if view.sweepers(DECK.without(table), table)]
    assert swept == list(range(5, 15))


def test_the_cards_not_yet_captured_in_escoba_give_away_the_last():
    now = Round.deal(ESCOBA, 1)
    while now.view(0).cards_left > 1:
        now = now.play(now.legal_moves()[0])
        assert (DECK.total, (DECK.total - sum(pile.total for pile in now.piles)) % 15) == (220, 10)
    asked = step("escoba/last-card")
    seen = sum(row.total for row in asked.rows.values())
    assert [value for value in range(1, 11) if (seen + value) % 15 == 10] == [asked.answer]


def test_the_sixes_decide_the_bermila():
    piles = list(step("chkobba/bermila").rows.values())
    assert score(CHKOBBA, piles=piles)["primiera"].points == (1, 0)
    held = step("chkobba/sixes").view.piles
    assert [len(pile.of_value(value)) for value in (7, 6) for pile in held] == [2, 2, 2, 1]
    six, ace = "9s:3s+6c", "9s:1d+8b"
    assert [ending("chkobba/sixes", move)["primiera"].points for move in (six, ace)] == [(1, 0), (0, 0)]
    in_scopa = [ending("chkobba/sixes", move, Rules())["primiera"].points for move in (six, ace)]
    assert in_scopa == [(0, 1), (1, 0)]


def test_a_five_has_four_captures_in_cirulla():
    assert len(step("cirulla/choice").view.captures("5s")) == 4


def test_what_the_hands_declare():
    assert [declare(CIRULLA, hand)[0] for hand in step("cirulla/declare").rows.values()] == [0, 3, 10]
    matta, face_up = step("cirulla/matta"), step("cirulla/face-up").view
    assert (matta.view.declared, matta.view.matta_value) == ((3, 0), 1)
    assert matta.judge.start.play(matta.solutions[0]).matta_value == 7
    assert [(str(each.cards), each.points) for each in face_up.declarations] == [("2s 3c 4b", 3)]
    assert {card.value for card in face_up.sweepers(DECK, face_up.table_after(Move.of("5b")))} == {1}


def test_the_piccola_and_the_grande():
    asked = step("cirulla/piccola")
    assert sheet(CIRULLA, asked.cards)["piccola"].points[0] == asked.answer
    ends = [ending("cirulla/grande", move) for move in ("6s:9d", "6s:2c+7d")]
    assert [(end["grande"].points, end["settebello"].points) for end in ends] == [
        ((0, 0), (0, 1)),
        ((0, 5), (1, 0)),
    ]


def test_the_course_is_finished_without_them(open_app, store):
    assert [lesson.id for lesson in course() if lesson.is_optional] == list(GAMES)
    *_earlier, last = required = [lesson for lesson in course() if not lesson.is_optional]
    for lesson in required:
        store.finish_lesson(lesson.id, 3)
    assert CourseMap(store, []).next is None
    assert "108 of 108 stars" in open_app("learn").text
    store.finish_lesson("escoba", 2)
    you = open_app("learn")
    assert "110 of 111 stars" in you.text
    assert str(face("6c", "tunisian")) in you.frames[-1]
    assert open_app(f"learn/{last.id}").screen.shell.page.following is None


@pytest.mark.parametrize("place", [None, "safe-tables"])
def test_a_look_at_one_leaves_the_learners_place_in_the_course(open_app, store, no_pauses, place):
    if place:
        store.save_setting(LAST_LESSON, place)
    open_app("learn/escoba").play(Move.of("9s:6d"))
    assert store.progress("escoba") == {"fifteen": 0}
    assert CourseMap(store, []).next.lesson.id == (place or "first-capture")


@pytest.mark.parametrize("game", GAMES)
def test_each_ends_with_a_way_into_its_game(open_app, game):
    you = open_app(f"learn/{game}")
    page = you.screen.shell.page
    page.go_to(len(page.lesson.parts))
    you.screen.redraw()
    links = {link["href"] for link in you.page.select(".sl-recap a")}
    assert {f"#new/{game}", f"#puzzles/theme/{game}", f"#reference/{game}"} <= links
    you.go(f"new/{game}")
    assert you.screen.shell.page.choice.rules() == Rules.preset(game)
