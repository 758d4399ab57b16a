"""What a run of rounds is enough to say. A learner looks after every round, so the tests are strict."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple, TypeVar

T = TypeVar("T")

FEWEST_FOR_TREND, TREND_ERRORS = 12, 2.6  # rounds, and standard errors
FEWEST_FOR_IDEA, IDEA_ERRORS = 8, 2.0


class Trend(NamedTuple):
    """The mean loss in the earlier half of the rounds, and in the later."""

    earlier: float
    later: float


def trend_in(losses: Sequence[float], opponents: Sequence[str]) -> Trend | None:
    """The change in `losses` over time, if it is more than chance.

    A round is compared only with those against the same opponent, who decides how hard the choices are.
    The score is that of a permutation test, on square roots so that one dreadful round cannot make a trend.
    """
    if len(losses) < FEWEST_FOR_TREND:
        return None
    groups = defaultdict[str, list[tuple[int, float]]](list)
    for time, (loss, opponent) in enumerate(zip(losses, opponents, strict=True)):
        groups[opponent].append((time, sqrt(loss)))
    score = variance = 0.0
    for group in groups.values():
        times, sizes = map(_centred, zip(*group, strict=True))
        score += sum(time * size for time, size in zip(times, sizes, strict=True))
        variance += _squares(times) * _squares(sizes) / max(len(group) - 1, 1)
    half = len(losses) // 2
    trend = Trend(round(fmean(losses[:half]), 1), round(fmean(losses[half:]), 1))
    is_clear = abs(score) > TREND_ERRORS * sqrt(variance)
    return trend if is_clear and score * (trend.later - trend.earlier) > 0 else None


def costliest(losses: Mapping[T, Sequence[float]]) -> T | None:
    """The key whose losses, round by round, exceed those of every other by more than chance."""
    first, *others = sorted(losses, key=lambda key: -sum(losses[key]))
    if len(losses[first]) < FEWEST_FOR_IDEA:
        return None
    for other in others:
        gaps = [one - two for one, two in zip(losses[first], losses[other], strict=True)]
        if fmean(gaps) <= IDEA_ERRORS * stdev(gaps) / sqrt(len(gaps)):
            return None
    return first


def _centred(values: Sequence[float]) -> list[float]:
    mean = fmean(values)
    return [value - mean for value in values]


def _squares(values: Sequence[float]) -> float:
    return sum(value * value for value in values)
