"""The master: how it spends its playouts, and what it concludes from them."""

import math

import numpy as np

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.budget import Budget, Spending
from scopa_learn.coach.compiled.guesses import Guesses, Method
from scopa_learn.coach.compiled.layout import MATCH_WORTH, Array
from scopa_learn.coach.estimate import Estimate
from scopa_learn.game import Move, View

MARGIN, PAYOFF = 0, 1
FEWEST_DEALS = 2  # an error needs two
MOST_RIVALS = 64  # only a crowded table has more moves, and then the network picks those worth trying
FIRST_CUT = 24  # guesses before any move is dropped
SURE = 2.6  # standard errors
TRIFLE = 0.012  # points; a move that can be better by no more than this is dropped
RATING_WORTH = 0.05  # points, since that is the temperature at which training ends
RUNS = 48  # successive guesses are alike, so errors are measured between whole runs of them
BELIEF_GUESSES = 1500
_FULL = Method()


def instinct(view: View) -> Move:
    """The network's favourite, with no search."""
    moves = view.legal_moves()
    return moves[Guesses(view, 0, _FULL).ratings(moves).argmax()]


def race(view: View, budget: Budget, seed: int, method: Method = _FULL) -> Move:
    """The best move. Those that are surely not are dropped on the way, so a clear choice is made early."""
    guesses, moves = Guesses(view, seed, method), view.legal_moves()
    spending = Spending(budget)
    ratings = guesses.ratings(moves) * method.network
    hunch = np.maximum(RATING_WORTH * (ratings - ratings.max()), -0.5)
    kept = np.argsort(-ratings, kind="stable")[:MOST_RIVALS]
    moves, hunch = [moves[place] for place in kept], hunch[kept]
    best, results = moves[0], _Results(len(moves))
    while len(moves) > 1:
        wanted = 1 if guesses.is_certain else max(FIRST_CUT - results.deals, results.deals // 2)
        if not (deals := spending.next_batch(len(moves), least=int(guesses.is_certain), most=wanted)):
            break
        results.add(guesses.play(moves, deals))
        scale = results.exchange_rate() if guesses.for_match else 1
        # The network's opinion counts for a few dozen guesses, and breaks ties.
        say = 1e-3 if guesses.is_certain else 30 / (30 + results.deals)
        worth = results.means()[:, PAYOFF] / scale + say * hunch
        leader = int(worth.argmax())
        best = moves[leader]
        if guesses.is_certain:
            break
        if results.deals >= FIRST_CUT:
            # Two moves that have never differed yet may still do so, once in a while.
            doubt = np.hypot(results.errors(PAYOFF, beside=leader) / scale, 2 / results.deals)
            kept = np.union1d(np.flatnonzero(worth + SURE * doubt > worth[leader] + TRIFLE), [leader])
            moves, hunch = [moves[place] for place in kept], hunch[kept]
            results.keep(kept)
    return best


def compare(view: View, budget: Budget, seed: int) -> tuple[list[Estimate], Beliefs]:
    """Every legal move, best first. Each is played on the same guesses, the bad as often as the good."""
    guesses, moves, sides = Guesses(view, seed, _FULL), view.legal_moves(), view.rules.sides
    spending, results = Spending(budget), _Results(len(moves))
    # A guess costs about as much as two playouts, so a short list of moves gets no more of them than this.
    most = FEWEST_DEALS if guesses.is_certain else max(FEWEST_DEALS, budget.iterations // 3)
    while deals := spending.next_batch(len(moves), least=FEWEST_DEALS, most=most - results.deals):
        results.add(guesses.play(moves, deals))

    means = results.means()
    order = np.lexsort((-guesses.ratings(moves), -means[:, MARGIN], -means[:, PAYOFF]))
    scale = results.exchange_rate() if guesses.for_match else 1
    scope_lead = view.rules.aim * (sides * view.scope[view.side] - sum(view.scope)) / (sides - 1)
    figures = np.column_stack(
        [
            means[:, MARGIN] + scope_lead,
            results.errors(MARGIN),
            (means[order[0], PAYOFF] - means[:, PAYOFF]) / scale,
            results.errors(PAYOFF, beside=order[0]) / scale,
        ]
    ).round(6)
    return [Estimate(moves[place], *figures[place].tolist()) for place in order], guesses.beliefs()


def believe(view: View, seed: int) -> Beliefs:
    """Where the hidden cards probably are, judged from the moves seen. Any seat may ask at any time."""
    guesses = Guesses(view, seed, _FULL)
    if guesses.reads_moves:
        guesses.play([], BELIEF_GUESSES)
    return guesses.beliefs()


class _Results:
    """The playouts so far, as the mean of each run of guesses: by run, move, and MARGIN or PAYOFF."""

    def __init__(self, moves: int) -> None:
        self.deals = 0
        self._runs, self._sizes = np.empty((0, moves, 2)), np.empty(0)

    def add(self, results: Array) -> None:
        self.deals += len(results)
        runs = np.concatenate([self._runs * self._sizes[:, None, None], results])
        sizes = np.concatenate([self._sizes, np.ones(len(results))])
        starts = np.unique((np.cumsum(sizes) - sizes) * RUNS // self.deals, return_index=True)[1]
        self._sizes = np.add.reduceat(sizes, starts)
        self._runs = np.add.reduceat(runs, starts) / self._sizes[:, None, None]

    def keep(self, moves: Array) -> None:
        self._runs = self._runs[:, moves]

    def means(self) -> Array:
        return self._average(self._runs)

    def errors(self, figure: int, beside: int | None = None) -> Array:
        """Standard errors of the means, or of their gaps to one move's, where shared luck cancels."""
        runs = self._runs[:, :, figure]
        runs = runs if beside is None else runs - runs[:, [beside]]
        return np.sqrt(self._average((runs - self._average(runs)) ** 2) / (len(runs) - 1))

    def exchange_rate(self) -> float:
        """The payoff that a point of margin tends to bring, so that a loss can be told in points."""
        spread = self._runs - self._runs.mean(axis=(0, 1))
        margins, payoffs = spread[:, :, MARGIN], spread[:, :, PAYOFF]
        variance = float((margins * margins).sum())
        if variance < 1e-9:
            return math.sqrt(MATCH_WORTH)
        return max(1.0, float((margins * payoffs).sum()) / variance)

    def _average(self, runs: Array) -> Array:
        return np.average(runs, axis=0, weights=self._sizes)
