from dataclasses import replace
from itertools import product

import pytest

from scopa_learn import Match, Rules
from scopa_learn.coach.grading import Grade
from scopa_learn.coach.review import Decision, PlayedRound
from scopa_learn.coach.service import wire
from scopa_learn.game import ScopaError
from tests.matches import played, ranked_advice
from tests.variants import TABLES, position

A_PERDERE = [Rules.preset("scopa", players=players, a_perdere=True) for players in (2, 3, 4)]


def review_of(match, number=1, player=0):
    replay = PlayedRound.of(match, number, player)
    return replay.review({view: ranked_advice(view) for view in replay.questions})


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_the_coach_is_asked_exactly_what_a_hint_asked_at_the_time(rules):
    """The search's seed and the pool's memory both go by the text of the view."""
    whole = played(replace(rules, target=50), rounds=3, first_dealer=0)
    match = Match((whole.rounds[0].opening,), whole.first_dealer)
    for number, round_ in enumerate(whole.rounds, 1):
        match, hinted = match.next_round(round_.opening), []
        for play in round_.history:
            if len(match.view(0).legal_moves()) > 1:
                hinted.append(match.view(0))
            match = match.play(play.move)
        questions = PlayedRound.of(whole, number, 0).questions
        assert questions == hinted
        assert list(map(wire.write_view, questions)) == list(map(wire.write_view, hinted))
    assert any(hinted[0].totals)


@pytest.mark.parametrize("rules", TABLES + A_PERDERE, ids=repr)
def test_the_figures_add_up_to_the_margin_that_was_scored(rules):
    match = played(rules, rounds=2)
    for player in (0, 1):
        review, points = review_of(match, 2, player), list(match.scores[1])
        lead = points.pop(player) - sum(points) / len(points)
        assert review.margin == (-lead if rules.a_perdere else lead)
        assert review.deal - review.cost + review.luck == pytest.approx(review.margin)
        assert review.deal == 0.5
        grades = [decision.grade for decision in review.decisions]
        assert review.cost == round(0.7 * grades.count(Grade.MISTAKE) + 1.5 * grades.count(Grade.BLUNDER), 1)


def test_the_margin_is_on_the_scale_of_the_coachs_own(coach):
    """On the round's last card the search is exact."""
    for rules in (Rules(), Rules.preset("scopa", players=3), *A_PERDERE):
        match = played(rules, seed=3)
        replay = PlayedRound.of(match, 1, match.dealer)
        assert coach.advice(replay.views[-2]).options[0].margin == pytest.approx(replay.margin, abs=0.01)


def test_the_worst_slips_come_first_and_sound_moves_are_not_among_them():
    review = review_of(played(Rules.preset("scopone")))
    losses = [slip.loss for slip in review.slips]
    assert losses == sorted(losses, reverse=True)
    assert set(losses) == {0.7, 1.5}
    assert all(str(each.move) in map(str, each.view.legal_moves()) for each in review.decisions)


def changed(**fields):
    """A decision for the worst move, whose figures are changed."""
    view = Match.start(Rules(), seed=1).view(0)
    advice = ranked_advice(view)
    worst = replace(advice.options[-1], **fields)
    return Decision(view, worst.move, replace(advice, options=(*advice.options[:-1], worst)))


def test_a_loss_within_the_noise_costs_nothing():
    assert (changed(loss=0.7, margin=-0.2).cost, changed(loss=0.15, loss_error=0.1).cost) == (0.7, 0)


def test_noise_alone_makes_a_move_neither_good_nor_a_mistake():
    for loss, error in product([0, 0.05, 0.1, 0.2, 0.35, 0.5, 0.8, 2], [0, 0.02, 0.1, 0.2, 0.5, 2]):
        verdict = changed(loss=loss, loss_error=error).grade
        if loss < 0.1:
            assert verdict is Grade.GOOD
        elif loss + 2 * error >= 0.5:
            assert verdict is not Grade.GOOD
        assert verdict.is_bad == (round(loss, 1) >= 0.4 and loss - 2 * error >= 0.1)


def test_a_move_that_risks_the_match_for_points_is_a_slip_that_costs_the_round_nothing():
    decision = changed(margin=2.0)
    assert (decision.is_slip, decision.cost) == (True, 0)


def test_a_round_of_forced_moves_is_all_luck():
    review = review_of(position(hands=["7d", "2c"], table="7s 9b").play("7d:7s").play("2c"))
    assert (review.decisions, review.cost, review.luck) == ((), 0, review.margin)


def test_rules_of_thumb_grade_nothing():
    replay = PlayedRound.of(played(), 1, 0)
    with pytest.raises(ValueError, match="no ground"):
        replay.review({view: ranked_advice(view, searched=False) for view in replay.questions})


@pytest.mark.parametrize(
    ("number", "complaint"), [(0, "no round 0"), (2, "still in play"), (3, "no round 3")]
)
def test_only_a_finished_round_is_replayed(number, complaint):
    with pytest.raises(ScopaError, match=complaint):
        PlayedRound.of(played(extra_moves=35), number, 0)
