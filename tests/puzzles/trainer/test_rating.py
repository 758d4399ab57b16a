from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from scopa_learn.puzzles.trainer.rating import after_puzzle, is_provisional, rested, updated
from scopa_learn.store.attempts import Rated, Rating

NOW = datetime(2026, 3, 14, tzinfo=UTC)


def test_glickmans_worked_example():
    games = [(Rating(1400, 30), True), (Rating(1550, 100), False), (Rating(1700, 300), False)]
    value, deviation, volatility = updated(Rating(1500, 200, 0.06), games)
    assert (value, deviation) == pytest.approx((1464.06, 151.52), abs=0.01)
    assert 0.05999 < volatility < 0.06


def test_a_great_surprise_raises_the_volatility():
    assert updated(Rating(800, 50), [(Rating(2200, 50), True)] * 5).volatility > 0.06


def test_time_away_loosens_a_rating_but_never_past_a_newcomers():
    settled = Rated(NOW, Rating(1200, 60))
    gains = [after_puzzle(settled, 1200, True, NOW + timedelta(days)).value for days in (-9, 0, 400)]
    assert 1200 < gains[0] == gains[1] < gains[2]
    assert rested(settled.rating, 10**6) == Rating(1200, Rating().deviation)


@pytest.mark.parametrize("strength", [600, 1800])
def test_a_rating_settles_near_the_solvers_strength(strength):
    random, last = Random(1), Rated(NOW, Rating())
    for _puzzle in range(200):
        level = round(last.rating.value + random.uniform(-100, 100))
        solved = random.random() < 1 / (1 + 10 ** ((level - strength) / 400))
        last = Rated(NOW, after_puzzle(last, level, solved, NOW))
    assert last.rating.value == pytest.approx(strength, abs=2 * last.rating.deviation)
    assert (is_provisional(Rating()), is_provisional(last.rating)) == (True, False)
