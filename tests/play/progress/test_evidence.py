"""Simulated learners, who look at their progress after every few rounds."""

from random import Random

from scopa_learn.play.progress.evidence import costliest, trend_in

LEARNERS = 150


def loss(chance, slip_rate):
    """A round of 12 choices, where a slip costs 0.6 points on average and now and then far more."""
    return sum(0.15 + chance.expovariate(1 / 0.45) for _choice in range(12) if chance.random() < slip_rate)


def share_told(slip_rates, opponents=None, looks=None):
    """The shares of learners who are ever told that they improve, and that they get worse."""
    chance, better, worse = Random(1), 0, 0
    opponents = opponents or ["greedy"] * len(slip_rates)
    for _learner in range(LEARNERS):
        losses = [loss(chance, rate) for rate in slip_rates]
        trends = [trend_in(losses[:count], opponents[:count]) for count in looks or [len(losses)]]
        better += any(trend and trend.later < trend.earlier for trend in trends)
        worse += any(trend and trend.later > trend.earlier for trend in trends)
    return better / LEARNERS, worse / LEARNERS


def test_a_steady_player_is_seldom_told_of_a_trend():
    assert sum(share_told([0.3] * 60)) <= 0.03
    assert sum(share_told([0.3] * 60, looks=range(4, 61, 4))) <= 0.1


def test_an_improving_player_is_told_so():
    better, worse = share_told([0.45 - 0.3 * number / 59 for number in range(60)], looks=range(4, 61, 4))
    assert better >= 0.75
    assert worse <= 0.03


def test_a_harder_opponent_is_not_taken_for_a_decline():
    rates = [0.2] * 30 + [0.45] * 30
    assert share_told(rates)[1] > 0.7
    assert sum(share_told(rates, ["greedy"] * 30 + ["master"] * 30)) <= 0.03


def test_a_few_rounds_and_faultless_ones_show_nothing():
    assert trend_in(range(11, 0, -1), ["greedy"] * 11) is None
    assert trend_in([0] * 30, ["greedy"] * 30) is None
    assert costliest({"sevens": [3] * 7, "races": [0] * 7}) is None
    assert costliest({"sevens": [0] * 30, "races": [0] * 30}) is None


def ideas_named(slip_rates):
    """What each learner is ever told is their weakest idea, in 40 rounds."""
    chance = Random(2)
    for _learner in range(LEARNERS):
        losses = [[loss(chance, rate) for _round in range(40)] for rate in slip_rates]
        looks = ({idea: each[:count] for idea, each in enumerate(losses)} for count in range(8, 41, 4))
        yield set(map(costliest, looks)) - {None}


def test_a_weak_spot_is_named_only_if_there_is_one():
    assert sum(map(bool, ideas_named([0.07] * 5))) <= 0.05 * LEARNERS
    assert sum(named == {0} for named in ideas_named([0.18, 0.05, 0.05, 0.05, 0.05])) >= 0.85 * LEARNERS
