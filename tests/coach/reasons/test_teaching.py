"""Positions in which a teacher would say one thing, and the hint has to say it too."""

import re

import pytest

from scopa_learn import Cards, Rules, View, advise
from scopa_learn.coach.reasons.explanation import explanation
from scopa_learn.coach.reasons.ideas import Idea
from scopa_learn.coach.reasons.topics import Topic
from scopa_learn.coach.service import jobs
from scopa_learn.course.lessons.for_mistakes import lesson_for
from tests.coach.reasons.claims import Checked
from tests.coach.reasons.examples import position


def hint(view, move=None):
    advice = advise(view, iterations=4000, seed=1)
    found = explanation(view, advice, move)
    return found, " ".join(map(str, found.reasons)), advice


def dealt(seed):
    round_ = position(seed)
    return round_.view(round_.turn)


def test_a_capture_that_loses_says_which_point_and_how():
    piles = ["1d 1b 2s 4d 4b 6b 7c 8d 8s 8b 9d 10d 10c", "1c 1s 2c 3d 3c 3s 3b 4c 5s 6d 8c 9s 9b"]
    view = View.from_cards(Rules(), hand="5c 6s 9c", table="2d 6c 10b", piles=piles, seat=1)
    found, words, _advice = hint(view, "6s:6c")
    assert str(found.best) == "5c"
    assert words.startswith("Your 6 of swords can wait: no card still out can take the 6 of cups now")
    assert (found.idea, found.figures[0].label) == (Idea.RACES, "Your chance of the primiera")


def test_a_capture_that_wins_names_its_point_with_both_chances():
    found, words, _advice = hint(View.from_cards(Rules(), hand="5c 6s 9c", table="2d 6c 10b"), "5c")
    assert re.match("Laying down the 5 of cups would let any .* take the (6 of cups|2 of coins)", words)
    assert found.figures[0].label.startswith("Your chance of the")


@pytest.mark.parametrize("piles", [["", ""], ["4d 4s", "2c 2b 9s 9b"]])
def test_a_lead_onto_an_empty_table_sets_the_two_risks_side_by_side(piles):
    found, _words, _advice = hint(View.from_cards(Rules(), hand="1s 4c", piles=piles))
    (risk,) = [figure for figure in found.figures if figure.label == "Risk of a scopa in reply"]
    assert (risk.best == risk.rival) == (not piles[0])


def test_what_eight_moves_share_is_said_once_and_the_spariglio_is_named():
    view = View.from_cards(Rules.preset("scopone"), hand="8d 2c 3c 4c 5c 6c 9c 10c 10b", table="1s 7s 9b 10s")
    found, words, advice = hint(view)
    assert words.startswith("Any other move would leave the 7 of swords for the next player to take.")
    assert "Taking 1 + 7 is a spariglio" in words
    assert found.marked == Cards.of("1s 7s 8d")
    assert lesson_for(view, advice, advice.best).id == "spariglio"


def test_the_settebello_is_taken_now_where_waiting_is_no_better():
    found, words, _advice = hint(dealt(30))
    assert str(found.best) == "7d:7c"
    assert words == "Take the settebello now: it is a sure point, and waiting gains nothing."


def test_the_one_thing_that_decides_comes_first_and_its_price_last():
    found, words, _advice = hint(dealt(43))
    assert [reason.topic for reason in found.reasons] == [Topic.SWEEP, Topic.HIGH_TOTAL, Topic.PASSED_CAPTURE]
    assert words.endswith("You pass up the 7 of clubs for now, but that is the smaller loss.")
    assert [figure.label for figure in found.figures] == [
        "Risk of a scopa in reply",
        "Your chance of the primiera",
    ]


def test_an_inference_says_who_passed_up_what_and_when_and_what_that_makes_safe():
    assert (
        "The danger this way is any 3, but the next player probably has none: "
        "last turn they laid down the 6 of cups rather than take 1 + 2."
    ) in hint(dealt(55))[1]


def test_a_choice_that_does_not_matter_gives_the_habit_behind_it():
    found, words, _advice = hint(dealt(2))
    assert (found.matters, found.idea) == (False, None)
    assert (
        words
        == "It is a close call. Keep the Cavallo of clubs: the higher card has more sums to capture later."
    )


@pytest.mark.parametrize(
    ("seed", "answer"),
    [
        (9003, "Your Fante of coins can wait: no card still out can take the Fante of swords"),
        (9045, "You can spare the 7 of .*: the primiera is as good as decided"),
        (9056, r"It does leave a scopa for the last Fante, but that risk \(\d+%\) is worth taking"),
        (20000, "The danger this way is any 5, but the next player probably has none"),
        (20007, "Every move here risks a scopa"),
        (20034, "Use the 3 of coins first"),
        (20049, r"Keep the Fante of clubs for a later capture, such as 2 \+ 6"),
        (6, "Capturing with the Cavallo of swords would leave just the 6 of cups"),
    ],
)
def test_what_looks_wrong_with_the_best_move_is_answered(seed, answer):
    assert re.search(answer, hint(dealt(seed))[1])


def test_a_settebello_that_is_passed_up_is_not_given_up():
    round_, view = position(20535), dealt(20535)
    checked = Checked(round_, view, jobs.advice(view))
    said = [str(reason) for reason in checked.reasons(checked.best)]
    assert said[1].startswith("You pass up the 7 of coins for now, but your chance of winning it later")


def test_a_plain_capture_is_weighed_and_the_table_that_it_leaves_is_read():
    words = hint(dealt(9018))[1]
    assert re.match(r"Capturing now lifts your chance of the primiera from \d+% to \d+%", words)
    assert "no sum of 7 for the settebello" in words


@pytest.mark.parametrize(
    ("switches", "hand", "table", "idea"),
    [
        ({}, "2c 1d 7d", "5s 8b 9c 10s", r"your 7 of coins can take 2 \+ 5"),
        ({}, "2c 5c 7s", "1d 1s 7d 7b", "The 7 of coins can wait"),
        ({"a_perdere": True}, "2b 4c 7d", "5s 8c 9b 10s", "Get rid of the 7 of coins"),
        ({"ace_takes_all": True}, "1c 4s 6b", "1s 7d 8d 10s", "let any Ace take the 7 of coins"),
    ],
)
def test_the_idea_of_a_classic_position_is_named(switches, hand, table, idea):
    assert re.search(idea, hint(View.from_cards(Rules.preset(**switches), hand=hand, table=table))[1])
