"""A duel's figures and their confidence intervals. The deal is the unit, since its sides share their luck."""

import math
import operator
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean, variance

from scopa_learn.coach.arena.matchup import SideOutcome

_Z = 1.96
_ROUNDING = 1e-9
_STUDENTS_T = {1: 12.71, 2: 4.30, 3: 3.18, 4: 2.78, 5: 2.57}  # by degrees of freedom


@dataclass(frozen=True, slots=True)
class Interval:
    """A measured value, with its 95% confidence interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class WinCount:
    """The first player's points less the others' mean, and its shares of rounds or matches, from 0 to 1."""

    margin: Interval
    won: Interval
    tied: Interval
    lost: Interval


def count_wins(deals: Sequence[Sequence[SideOutcome]]) -> WinCount:
    """The figures for some deals, each given as its outcomes."""
    margin = _mean([fmean(outcome.margin for outcome in deal) for deal in deals])
    won, tied, lost = (
        _share([fmean(compare(outcome.lead, 0) for outcome in deal) for deal in deals])
        for compare in (operator.gt, operator.eq, operator.lt)
    )
    return WinCount(margin, won, tied, lost)


def is_surely_above(first: list[float], second: list[float], comparisons: int) -> bool:
    """Whether `first` is higher than `second` on the same ten or more deals, by more than luck explains.

    Of many comparisons one would pass by chance, so they share the 5% of doubt (Bonferroni).
    """
    gaps = list(map(operator.sub, first, second))
    if (gap := fmean(gaps)) < _ROUNDING:
        return False
    z, freedom = NormalDist().inv_cdf(1 - 0.025 / comparisons), len(gaps) - 1
    t = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)  # Student's
    return gap > t * math.sqrt(variance(gaps) / len(gaps))


def _mean(samples: list[float]) -> Interval:
    mean, freedom = fmean(samples), len(samples) - 1
    if not freedom:
        return Interval(mean, -math.inf, math.inf)
    t = _STUDENTS_T.get(freedom, _Z + 2.372 / freedom + 3.2 / freedom**2)
    reach = t * math.sqrt(variance(samples) / len(samples))
    return Interval(mean, mean - reach, mean + reach)


def _share(samples: list[float]) -> Interval:
    """Wilson's interval, for as many independent rounds as would give the spread that the deals have."""
    share, count = fmean(samples), len(samples)
    spread = variance(samples) if count > 1 else 0
    rounds = count * share * (1 - share) / spread if spread else count
    pull = _Z**2 / rounds
    middle = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return Interval(share, max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach)))
