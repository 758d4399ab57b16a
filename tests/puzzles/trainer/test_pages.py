import pytest

from scopa_learn.course.lessons.lesson import introduction
from scopa_learn.puzzles import THEMES
from scopa_learn.puzzles.library import offered
from scopa_learn.puzzles.trainer.page import INTRODUCTION
from scopa_learn.store import StoreError
from scopa_learn.store.attempts import LIBRARY, AttemptRecord, Attempts
from scopa_learn.tries import TryOutcome
from tests.puzzles.solving import on_show, solve, wrong_move
from tests.store.test_attempts import finish_step


def figures(visitor):
    return " ".join(visitor.page.select_one(".sl-solving-head p").get_text(" ").split())


def test_every_link_on_the_front_page_opens(open_app):
    visitor = open_app("puzzles")
    routes = [link["href"][1:] for link in visitor.page.select("main a[href^='#puzzles']")]
    assert len(routes) >= 5 + 12
    for route in routes:
        visitor.go(route)
        assert "The link may be mistyped" not in visitor.text, route
        assert visitor.page.select_one("nav [aria-current]").text == "Puzzles"


@pytest.mark.parametrize("route", ["puzzle/nonesuch", "puzzle", "puzzles/theme/nonesuch", "puzzles/rated/1"])
def test_a_mistyped_link_says_so(open_app, route):
    assert "The link may be mistyped" in open_app(route).text


def test_the_rating_rises_with_a_solve_and_falls_with_a_miss(open_app, store):
    visitor = open_app("puzzles/rated")
    assert figures(visitor) == "Rating 1000?"
    solve(visitor, on_show(visitor))
    risen = round(store.attempts.rating().value)
    assert figures(visitor) == f"Rating {risen}? +{risen - 1000}"
    visitor.click("Next puzzle")
    puzzle = on_show(visitor)
    visitor.play(wrong_move(puzzle))
    fallen = store.attempts.rating()
    visitor.click("Try again")
    solve(visitor, puzzle)
    assert store.attempts.rating() == fallen
    assert fallen.value < risen > 1000
    assert [first.answer for first in store.attempts.firsts(LIBRARY)] == ["", f"0 moves {wrong_move(puzzle)}"]


def test_a_reload_neither_skips_a_puzzle_nor_rates_it_twice(open_app, store):
    first, second = open_app("puzzles/rated"), open_app("puzzles/rated")
    assert on_show(first) is on_show(second)
    first.click("Hint")
    solve(second, on_show(second))
    [rated] = store.attempts.ratings()
    assert rated.rating.value < 1000
    assert figures(second) == f"Rating {rated.rating.value:.0f}?"


def test_a_miss_waits_until_it_is_solved(open_app, store):
    visitor = open_app("puzzles/daily")
    puzzle = on_show(visitor)
    visitor.click("Solution")
    visitor.go("puzzles")
    assert "Tried, but not solved yet" in visitor.text
    assert "1 is waiting" in visitor.text
    visitor.go("puzzles/missed")
    solve(visitor, puzzle)
    visitor.go("puzzles/missed")
    assert "Nothing to put right" in visitor.text
    assert store.attempts.ratings() == []


def test_a_streak_ends_at_the_first_miss_and_keeps_its_record(open_app):
    visitor = open_app("puzzles/streak")
    for _puzzle in range(2):
        assert not {"Hint", "Solution"} & visitor.buttons.keys()
        solve(visitor, on_show(visitor))
        visitor.click("Next puzzle")
    visitor.play(wrong_move(on_show(visitor)))
    assert "Try again" not in visitor.buttons
    visitor.click("Finish")
    assert "A new record: 2 in a row!" in visitor.text
    visitor.go("puzzles/streak")
    visitor.play(wrong_move(on_show(visitor)))
    visitor.click("Finish")
    assert (figures(visitor), "ended after 0 puzzles" in visitor.text) == ("In a row 0 Record 2", True)


def test_a_streak_outlives_a_reload_and_a_miss_does_not(open_app):
    visitor = open_app("puzzles/streak")
    solve(visitor, on_show(visitor))
    visitor.go("puzzles")  # before Next puzzle
    assert "Under way: 1 in a row" in visitor.text
    visitor.go("puzzles/streak")
    second, reloaded = on_show(visitor), open_app("puzzles/streak")
    assert (on_show(reloaded), figures(reloaded)) == (second, "In a row 1 Record 1")
    reloaded.play(wrong_move(second))
    reloaded.click("Finish")
    assert "A new record: 1 puzzle!" in reloaded.text
    solve(visitor, second)  # having seen the answer in the other tab
    visitor.click("Finish")
    assert "ended, in another tab" in visitor.text
    visitor.go("puzzles/streak")
    assert figures(visitor) == "In a row 0 Record 1"


def test_a_streak_that_runs_out_of_harder_puzzles_says_so(open_app, store):
    hardest = max(offered(), key=lambda puzzle: puzzle.rating or 0)
    store.drafts.keep("open_streak", f"0 {offered()[0].id} {hardest.id}")
    visitor = open_app("puzzles/streak")
    solve(visitor, hardest)
    visitor.click("Finish")
    assert "2 in a row, and there is no harder puzzle!" in visitor.text


def test_the_link_of_a_streaks_puzzle_carries_the_streak_on_with_no_help(open_app):
    visitor = open_app("puzzles/streak")
    puzzle = on_show(visitor)
    visitor.go(f"puzzle/{puzzle.id}")
    assert "Hint" not in visitor.buttons
    solve(visitor, puzzle)
    visitor.click("Next puzzle")
    assert (visitor.screen.frame["route"], figures(visitor)) == ("puzzles/streak", "In a row 1 Record 1")


def test_the_link_of_a_rated_puzzle_leaves_it_rated(open_app, store):
    visitor = open_app("puzzles/rated")
    puzzle = on_show(visitor)
    visitor.go(f"puzzle/{puzzle.id}")
    solve(visitor, puzzle)
    assert store.attempts.rating().value > 1000


@pytest.mark.parametrize("slip", ["hint", "wrong move"])
def test_the_board_and_the_list_say_the_same_of_the_daily_puzzle(open_app, slip):
    visitor = open_app("puzzles/daily")
    puzzle = on_show(visitor)
    if slip == "hint":
        visitor.click("Hint")
    else:
        visitor.play(wrong_move(puzzle))
        visitor.click("Try again")
    for words, is_missed in [("Solved in the end!", True), ("Solved!", False)]:
        solve(visitor, puzzle)
        assert visitor.status.startswith(words)
        visitor.go("puzzles")
        assert visitor.page.select_one("a[href='#puzzles/daily'] small").text == words
        assert ("1 is waiting" in visitor.text) == is_missed
        visitor.go("puzzles/daily")


def test_a_link_opens_its_puzzle_and_leads_on_to_rated_ones(open_app):
    puzzle = offered()[-1]
    visitor = open_app(f"puzzle/{puzzle.id}")
    assert on_show(visitor) is puzzle
    visitor.click("Solution", "Next puzzle")
    assert visitor.screen.frame["route"] == "puzzles/rated"


def test_a_result_that_cannot_be_saved_is_owned_up_to(open_app, monkeypatch):
    def refuse(*_arguments, **_options):
        raise StoreError("The disk is full.")

    monkeypatch.setattr(Attempts, "add", refuse)
    visitor = open_app("puzzles/rated")
    solve(visitor, on_show(visitor))
    assert visitor.page.select_one("[role=alert]").text == "This result was not saved. The disk is full."
    assert (visitor.tone, figures(visitor)) == ("success", "Rating 1000?")


def test_progress_draws_the_rating_and_sends_a_weak_theme_to_its_lessons(open_app, store):
    for puzzle in [puzzle for puzzle in offered() if "primiera" in puzzle.themes][:4]:
        store.attempts.add(LIBRARY, AttemptRecord(puzzle.id, TryOutcome.WRONG))
    visitor = open_app("puzzles/rated")
    solve(visitor, on_show(visitor))
    visitor.go("puzzles/progress")
    (_x, before), (_x, after) = (point.split(",") for point in visitor.page.polyline["points"].split())
    assert 0 <= float(after) < float(before) <= 100
    links = {link["href"] for link in visitor.page.select("[data-kind=weak] a")}
    assert {"#puzzles/theme/primiera", *(f"#learn/{name}" for name in THEMES["primiera"].lessons)} <= links


def test_a_newcomer_is_led_to_the_introduction(open_app, store):
    def leading():
        return open_app("puzzles").page.select_one(".sl-hero .sl-primary")["href"]

    assert leading() == "#puzzles/introduction"
    lesson = introduction()[0]
    finish_step(store, lesson.id, lesson.parts[0].id, 0)
    assert leading() == "#puzzles/rated"


def test_the_front_page_knows_the_lessons_that_introduce_puzzles():
    assert tuple(lesson.id for lesson in introduction()) == INTRODUCTION
