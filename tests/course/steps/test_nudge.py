"""A step whose author wrote no hint gives a nudge before its answer."""

import pytest

from scopa_learn.course import Number, Pick, Question, Scenario, plays

STEPS = [
    (lambda: Scenario(hand="7d 2b", table="3s 4b", goal=plays("7d:3s+4b"), ask="?"), "7 of coins"),
    (lambda: Pick(cards="7d 2b", answer="7d", ask="?"), "7 of coins"),
    (lambda: Question(ask="?", answer="Four", wrong={"Two": ""}), "Four"),
    (lambda: Number(ask="?", answer=40), "40"),
]


@pytest.mark.parametrize(("make", "answer"), STEPS)
def test_the_first_hint_is_free_and_the_second_answers_after_a_reload_too(make, answer):
    step, again = make(), make()
    step.hint()
    assert (step.slips, answer in str(step.message.text)) == (0, False)
    again.restore(step.saved())
    assert str(again.message.text) == str(step.message.text)
    again.hint()
    assert (again.slips, answer in str(again.message.text)) == (1, True)


@pytest.mark.parametrize(("make", "answer"), STEPS)
def test_a_hint_that_was_saved_with_no_nudge_before_it_is_still_the_answer(make, answer):
    step = make()
    step.restore(["hint"])
    step.hint()
    assert (step.slips, answer in str(step.message.text)) == (1, True)
