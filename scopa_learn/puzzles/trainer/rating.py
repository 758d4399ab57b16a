"""Glicko-2, in the steps and letters of Mark Glickman's "Example of the Glicko-2 system"."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from math import exp, hypot, log, pi, sqrt

from scopa_learn.store.attempts import Rated, Rating

SCALE = 400 / log(10)
TAU = 0.5  # how fast the volatility may change
PUZZLE_DEVIATION = 150  # a puzzle's rating is an estimate from computer players
PROVISIONAL_DEVIATION = 110
IDLE_PERIOD = timedelta(days=5)


def after_puzzle(last: Rated | None, puzzle_rating: int, solved: bool, now: datetime) -> Rating:
    """Each attempt is a rating period of its own, and time away makes a rating less certain."""
    rating = rested(last.rating, max((now - last.at) / IDLE_PERIOD, 0)) if last else Rating()
    return updated(rating, [(Rating(puzzle_rating, PUZZLE_DEVIATION), solved)])


def is_provisional(rating: Rating) -> bool:
    return rating.deviation > PROVISIONAL_DEVIATION


def rested(rating: Rating, periods: float) -> Rating:
    deviation = hypot(rating.deviation, SCALE * rating.volatility * sqrt(periods))
    return rating._replace(deviation=min(deviation, Rating().deviation))


def updated(rating: Rating, games: Sequence[tuple[Rating, bool]]) -> Rating:
    """The rating after a period of at least one game: each an opponent, and whether it was won."""
    phi = rating.deviation / SCALE
    information = surprise = 0.0
    for opponent, won in games:
        g = 1 / sqrt(1 + 3 * (opponent.deviation / SCALE / pi) ** 2)
        expected = 1 / (1 + exp(-g * (rating.value - opponent.value) / SCALE))
        information += g**2 * expected * (1 - expected)
        surprise += g * (won - expected)
    sigma = _volatility(phi, rating.volatility, v=1 / information, delta=surprise / information)
    phi = 1 / sqrt(1 / (phi**2 + sigma**2) + information)
    return Rating(rating.value + SCALE * phi**2 * surprise, SCALE * phi, sigma)


def _volatility(phi: float, sigma: float, v: float, delta: float) -> float:
    a = log(sigma**2)

    def f(x: float) -> float:
        spread = phi**2 + v + exp(x)
        return exp(x) * (delta**2 - spread) / (2 * spread**2) - (x - a) / TAU**2

    if delta**2 > phi**2 + v:
        b = log(delta**2 - phi**2 - v)
    else:
        b = a - TAU
        while f(b) < 0:
            b -= TAU
    return exp(_root(f, a, b) / 2)


def _root(f: Callable[[float], float], a: float, b: float) -> float:
    """The Illinois method."""
    f_a, f_b = f(a), f(b)
    while abs(b - a) > 1e-6:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return a
