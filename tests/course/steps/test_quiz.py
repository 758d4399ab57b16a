"""The steps that need no move, apart from any lesson."""

import pytest

from scopa_learn import Rules
from scopa_learn.course import Number, Pick, Position, Question, ScorePile, Show, Why
from scopa_learn.course.steps.step import LessonError
from tests.course.solver import Solver


def chance():
    return Number(ask="?", answer=33.3, tolerance=2, unit="%", wrong={50: "Not one in two."})


@pytest.mark.parametrize(
    "typed", ["33", " 33 % ", "33,3", "35.3", "+32", "\u00a033\u00a0", "\uff13\uff13", "33."]
)
def test_a_number_is_read_however_it_is_typed(typed):
    you = Solver(chance())
    you.press("check", number=typed)
    assert (you.tone, you.step.slips) == ("success", 0)


@pytest.mark.parametrize("typed", ["", "a third", "1/3", "nan", "1e3", "<b>", "9" * 200])
def test_what_is_not_a_number_is_no_slip(typed):
    you = Solver(chance())
    you.press("check", number=typed)
    assert (you.tone, you.step.slips) == ("warning", 0)


def test_a_wrong_number_is_explained_and_counts_once():
    you = Solver(chance())
    for number, told in [
        (49, "49 is too high. Not one in two."),
        (31, "31 is too low."),
        (31, "31 is too low."),
    ]:
        you.type(number)
        assert you.status == told
    assert you.step.slips == 2


def test_choices_are_in_reading_order_whichever_is_right():
    choices = ["a tie", "9 cards", "10 cards", "Both"]
    for right in choices:
        question = Question(
            ask="?", answer=right, wrong={other: "No." for other in choices if other != right}
        )
        assert question.choices == ["9 cards", "10 cards", "a tie", "Both"]


def test_rows_have_labels_looks_and_marks():
    rows = {"Italian": "7d", "French": "7d 8c"}
    page = Solver(Show(rows=rows, look=["plain", "french"], note=Why("See.", mark="8c"))).page
    drawn = {row["aria-label"]: [use["href"] for use in row("use")] for row in page.select(".sl-card-row")}
    assert drawn == {"Italian": ["#sl-7d"], "French": ["#sl-7d-french", "#sl-8c-french"]}
    assert page.select_one(".sl-hinted")["aria-label"] == "Fante of cups"


def test_cards_are_picked_on_a_position():
    you = Solver(Pick(position=Position(hand="7d 2c", table="3s 4b"), answer="7d 4b", ask="?"))
    you.tap("3s 7d 4b")
    assert (you.cards(".sl-wrong"), you.cards(".sl-right"), you.tone) == ("3s", "4b 7d", "success")


def test_a_misspelt_argument_is_named():
    with pytest.raises(LessonError, match="no argument called row"):
        Show(row={"Pile": "7d"})


def test_one_pile_is_counted():
    you = Solver(ScorePile(pile="7d 7s 6c 1b 2d", scope=(2, 0)))
    you.type(5)
    you.type(3)
    assert [card["aria-label"] for card in you.page.select(".sl-hinted")] == ["2 of coins", "7 of coins"]
    you.type(2)
    you.click("You")
    you.type(70)
    assert "21 + 18 + 21 + 16" in you.status
    you.type(76)
    you.type(1)
    assert you.status == "1 is too low. Each scopa is a point too."
    you.type(3)
    assert (you.step.done, you.step.slips, you.page.select_one("tfoot td").text) == (True, 3, "3")


def test_two_piles_are_compared_on_the_points_asked_for():
    rules = Rules(napola=True)
    you = Solver(ScorePile(pile="7d 7s 6c", other="1d 2d 3d", rules=rules, points=["cards", "napola"]))
    you.click("You")
    assert (you.tone, you.status) == ("error", "Level at 3, so nobody scores.")
    you.click("Nobody", "Your opponent")
    assert (you.step.done, len(you.page.select(".sl-sheet tbody tr"))) == (True, 2)
