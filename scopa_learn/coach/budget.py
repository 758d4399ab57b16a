"""How long a search may go on."""

from __future__ import annotations

import math
import time
from dataclasses import dataclass
from numbers import Real

from scopa_learn.coach.checks import read_whole
from scopa_learn.game import ScopaError
from scopa_learn.i18n import _

DEFAULT_ITERATIONS = 20_000
MOST_ITERATIONS = 100_000_000
MOST_SECONDS = 600
LONGEST_BATCH = 20_000  # compiled code cannot be interrupted, so Ctrl-C is heard between batches


@dataclass(frozen=True, slots=True)
class Budget:
    """The limits on a search, which stops at whichever it reaches first."""

    iterations: int
    seconds: float = math.inf

    @staticmethod
    def of(iterations: int | None, seconds: float | None) -> Budget:
        """The budget that a caller asked for, checked."""
        if iterations is not None:
            iterations = read_whole("iterations", iterations, 1, MOST_ITERATIONS)
        if seconds is None:
            return Budget(iterations or DEFAULT_ITERATIONS)
        return Budget(iterations or MOST_ITERATIONS, read_seconds("seconds", seconds))


def read_seconds(name: str, seconds: float) -> float:
    """The argument called `name` as a plain float. Raises unless it is a time that a move could take."""
    is_number = isinstance(seconds, Real | float) and not isinstance(seconds, bool)
    if not (is_number and 0 < seconds <= MOST_SECONDS):
        message = _("{name} must be a number above 0 and at most {most}, not {value}.")
        raise ScopaError(message.format(name=name, most=MOST_SECONDS, value=repr(seconds)[:40]))
    return float(seconds)


class Spending:
    """A budget being used up, batch by batch. The clock starts when this is made."""

    def __init__(self, budget: Budget) -> None:
        self._budget, self._start, self._done = budget, time.perf_counter(), 0

    def next_batch(self, cost: int, *, least: int, most: int = MOST_ITERATIONS, share: float = 1) -> int:
        """How many more deals, at `cost` iterations each, fit in `share` of the budget. `least` at first."""
        allowed = min(share * self._budget.iterations - self._done, max(cost, LONGEST_BATCH))
        if (seconds := share * self._budget.seconds) < math.inf:
            spent = max(time.perf_counter() - self._start, 1e-6)
            # Aim at half the time that is left, and trust a short measurement only so far.
            fitting = min(self._done * (seconds - spent) / spent / 2, 4 * self._done)
            allowed = min(allowed, max(cost, fitting)) if spent < seconds else 0
        deals = max(min(int(allowed) // cost, most), 0 if self._done else least)
        self._done += deals * cost
        return deals
