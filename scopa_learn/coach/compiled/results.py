"""Adding up playouts: the mean of each figure, and how far it can be trusted."""

import math

import numpy as np

from scopa_learn.coach.compiled.layout import MARGIN, MATCH_WORTH, PAYOFF, Array

RUNS = 48  # successive guesses are alike, so errors are measured between whole runs of them
_ALL = slice(None)


class Results:
    """The playouts so far, as totals by run of guesses, move and figure. A move may sit out a stage."""

    def __init__(self, moves: int, figures: int = 2, runs: int = RUNS) -> None:
        self.deals, self._runs = 0, runs  # for each stage
        self._totals, self._counts = np.empty((0, moves, figures)), np.empty((0, moves, 1))
        self._first_run, self._starts = 0, np.empty(0, np.int64)  # the stage's runs begin at these guesses
        self._earlier = 0  # guesses in the stages before

    def add(self, results: Array, moves: Array | slice = _ALL) -> None:
        """Add the figures of `moves`, by guess."""
        guesses = np.arange(self.deals, self.deals + len(results), dtype=np.int64) - self._earlier
        self.deals += len(results)
        cuts = self._cuts(guesses)
        totals, counts = (np.zeros((len(cuts), *each.shape[1:])) for each in (self._totals, self._counts))
        totals[:, moves] = np.add.reduceat(results, cuts, dtype=np.float64)
        counts[:, moves] = np.add.reduceat(np.ones(len(results)), cuts)[:, None, None]
        starts = np.concatenate([self._starts, guesses[cuts]])
        cuts = self._cuts(starts)
        self._starts, cuts = (
            starts[cuts],
            np.concatenate([np.arange(self._first_run), self._first_run + cuts]),
        )
        self._totals = np.add.reduceat(np.concatenate([self._totals, totals]), cuts)
        self._counts = np.add.reduceat(np.concatenate([self._counts, counts]), cuts)

    def next_stage(self) -> None:
        """Leave the runs so far as they are, so that a move which stops here still has enough of them."""
        self._first_run, self._starts, self._earlier = len(self._totals), self._starts[:0], self.deals

    def keep(self, moves: Array) -> None:
        self._totals, self._counts = self._totals[:, moves], self._counts[:, moves]

    def means(self) -> Array:
        return np.asarray(self._totals.sum(axis=0) / self._counts.sum(axis=0))

    def errors(self, figure: int | None = None, beside: int | None = None) -> Array:
        """Standard errors of the means, or of their gaps to one move's, where shared luck cancels."""
        totals = self._totals if figure is None else self._totals[:, :, [figure]]
        counts, runs = self._counts.sum(axis=0), (self._counts > 0).sum(axis=0)
        pulls = (totals - self._counts * (totals.sum(axis=0) / counts)) / counts  # of each run, on the mean
        pulls = pulls if beside is None else pulls - pulls[:, [beside]]
        errors: Array = np.sqrt((pulls * pulls).sum(axis=0) * runs / (runs - 1))
        return errors if figure is None else errors[:, 0]

    def exchange_rate(self) -> float:
        """The payoff that a point of margin tends to bring, so that a loss can be told in points."""
        tried = self._counts[:, :, 0] > 0
        runs = self._totals[:, :, [MARGIN, PAYOFF]][tried] / self._counts[tried]
        margins, payoffs = (runs - runs.mean(axis=0)).T
        variance = float((margins * margins).sum())
        if variance < 1e-9:
            return math.sqrt(MATCH_WORTH)
        return max(1.0, float((margins * payoffs).sum()) / variance)

    def _cuts(self, guesses: Array) -> Array:
        """The places in `guesses` where a new run begins."""
        runs = guesses * self._runs // (self.deals - self._earlier)
        return np.concatenate([[0], np.flatnonzero(runs[1:] != runs[:-1]) + 1])
