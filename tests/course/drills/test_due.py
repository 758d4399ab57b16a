"""Every step that can come back for review, standing alone."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from markupsafe import escape

from scopa_learn import Card, Cards, paths
from scopa_learn.course import Line, Scenario
from scopa_learn.course.drills import due as revision
from scopa_learn.course.drills.catalogue import DRILLS
from scopa_learn.course.drills.sessions import DueReviewPage
from scopa_learn.course.lessons.lesson import course
from scopa_learn.course.spaced_repetition import LESSON_STEP, ReviewSchedule
from scopa_learn.course.steps.goals import Listed
from scopa_learn.game.house_rules import as_told
from scopa_learn.game.rules import PRESETS, Rules
from scopa_learn.pages.learner import Learner
from scopa_learn.store import Store
from scopa_learn.store.database import FILE_NAME
from scopa_learn.store.memory import Item
from scopa_learn.widgets.component import draw
from tests.course.notebooks import save_lesson
from tests.course.units.steps import PLACES, step
from tests.store.test_formats import SAMPLES

# Where working out the hidden cards is the exercise, from what the text says of the piles.
TOLD = {"scopone-endings/three-sevens": "Only one 7 has been captured"}


def item_of(name):
    return Item(LESSON_STEP, *name.split("/"))


@pytest.fixture
def missed(store):
    """Store a slip made yesterday."""
    yesterday = ReviewSchedule(store, lambda: datetime.now(UTC) - timedelta(days=1))
    return lambda *items: [yesterday.note(item, slipped=True) for item in items]


def needs_hidden_cards(line, seen_before):
    """Whether captured cards that the learner has not been shown may bear on the answer."""
    position, judge = line.position, line.judge
    if position.show_piles or position.show_unseen or position.show_hands:
        return False
    view = position.seen(judge.start)
    seen = seen_before.union(*({play.move.card, *play.move.taken} for play in view.history))
    known = replace(view, piles=tuple(Cards.of(seen.intersection(pile)) for pile in view.piles))
    if known == view:
        return False
    is_the_authors_verdict = judge.can_be_lost or any(isinstance(turn.goal, Listed) for turn in judge.turns)
    return is_the_authors_verdict or judge.turns[0].accepted(known) != judge.turns[0].accepted(view)


@pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.id)
def test_each_step_comes_back_with_all_that_it_needs(lesson, store, coach, monkeypatch):
    due, forgotten = [Item(LESSON_STEP, lesson.id, part.id) for part in lesson.parts], []
    monkeypatch.setattr(ReviewSchedule, "due", lambda _schedule: due)
    monkeypatch.setattr(ReviewSchedule, "forget", lambda _schedule, item: forgotten.append(item))
    review, seen_before = DueReviewPage(Learner(store, coach), [lesson]), set()
    while exercise := review.exercise:
        shown, name = exercise.step, f"{lesson.id}/{exercise.item.detail}"
        page, actions = draw(review)
        assert "skip" in actions
        assert f"Lesson: {escape(lesson.title)}</b>" in page
        if lesson.is_optional:
            assert not shown.rules or escape(PRESETS[lesson.id].blurb) in page
        else:
            assert all(escape(rule.meaning) in page for rule in as_told(shown.rules or Rules()))
        if isinstance(shown, Line):
            assert len(shown.solution) <= 3
            assert not needs_hidden_cards(shown, seen_before) or TOLD[name] in page
        seen_before = {card for row in shown.rows.values() for card in row} if shown.done else set()
        review.carry_on()
    never = {item.detail for item in forgotten if not step(f"{lesson.id}/{item.detail}").done}
    assert never == {"first-round": {"play-on"}, "meet-scopone": {"whole-round"}}.get(lesson.id, set())


def test_cards_to_remember_are_shown_first_and_then_hidden(open_app, store, missed):
    missed(item_of("counting-cards/from-memory"))
    you = open_app("drills/review")
    assert you.page.select_one('[aria-label="6 of coins"]')
    you.click("Continue")
    assert not you.page.select_one('[aria-label="6 of coins"]')
    assert ReviewSchedule(store).due()
    you.tap("4s 4s")
    you.click("Continue")
    assert ("1 of 1 right first time." in you.text, ReviewSchedule(store).due()) == (True, [])


def test_a_reload_neither_shows_those_cards_again_nor_forgives_a_slip(open_app, missed):
    missed(item_of("counting-cards/from-memory"), item_of("capturing/match"))
    you = open_app("drills/review")
    assert open_app("drills/review").text == you.text
    you.click("Continue", *["Hint"] * 4)
    again = open_app("drills/review")
    assert again.text == you.text
    again.tap("4s 4s")
    again.click("Continue")
    assert ("0 of 1 right first time." in again.text, "Lesson: Capturing" in again.text) == (True, True)


def test_only_that_step_cannot_be_put_to_a_class_without_its_piles():
    names = [name for name in PLACES if name.startswith(("counting-cards", "first-round", "safe-tables"))]
    scenarios = {name: built for name in names if isinstance(built := step(name), Scenario)}
    assert [name for name, built in scenarios.items() if built.needs_memory] == ["counting-cards/from-memory"]


def test_a_stray_tap_in_a_whole_round_brings_nothing_back(open_app, store):
    you = open_app("learn/first-round")
    you.click("Step 5")
    you.tap("8d 9b")
    assert (you.tone, store.memory.timetable()) == ("error", [])


def test_a_stored_whole_round_of_ones_own_is_dropped(open_app, store, missed, tmp_path):
    save_lesson(paths.lessons_dir(tmp_path) / "mine.ipynb", "", "Line(deal=7, goal=finishes(), ask='Play.')")
    missed(item_of("own-mine/step-1"))
    assert "Nothing to review now" in open_app("drills/review").text
    assert store.memory.timetable() == []


def test_a_skipped_exercise_counts_for_nothing_and_stays_due(open_app, store, missed):
    items = [item_of("counting-cards/from-memory"), item_of("capturing/match")]
    missed(*items)
    you = open_app("drills/review")
    you.click("Skip this one")
    assert "Lesson: Capturing" in you.text
    you.click("Skip this one")
    assert ("That is all for now" in you.text, "right first time" in you.text) == (True, False)
    assert ReviewSchedule(store).due() == items


def test_the_home_page_reads_one_position_however_many_are_due(open_app, missed, monkeypatch):
    items = {DRILLS["captures"].generate(1, seed) for seed in range(20)}
    missed(Item("name-card", "damaged", ""), *items)
    you, read = open_app("settings"), []
    read_round = revision.read_round
    monkeypatch.setattr(revision, "read_round", lambda text: read.append(text) or read_round(text))
    you.go("learn")
    assert ("5 exercises to review" in you.text, len(set(read))) == (True, 2)


def test_whole_rounds_stored_by_the_last_release_are_no_longer_due(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript(SAMPLES["0010"].read_text("utf-8"))
        connection.executescript(
            "INSERT INTO memory SELECT learner_id, kind, 'first-round', 'play-on', due, reviewed,"
            " state, step, stability, difficulty FROM memory WHERE kind = 'lesson-step'"
        )
    with closing(Store.open(tmp_path)) as store:
        assert [item.detail for item in ReviewSchedule(store).due()] == ["single-first", "8b"]
        assert store.own_lessons.last_seen() == {}


def test_replies_still_being_played_do_not_answer_the_next_exercise(open_app, store, missed):
    items = [item_of("the-last-capture/not-dealer"), item_of("capturing/match")]
    missed(*items)
    you = open_app("drills/review")
    first, last = step("the-last-capture/not-dealer").solution
    you.play(first)
    *taps, final = f"{last.card} {last.taken or last.card}".split()
    you.tap(" ".join(taps))
    you.deliver(you.click_on(Card.of(final).name), lambda: you.click_on("Skip this one"))
    assert ("Lesson: Capturing" in you.text, ReviewSchedule(store).due()) == (True, items[1:])
