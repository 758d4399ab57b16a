"""The master: how it spends its playouts, and what it concludes from them."""

import math

import numpy as np

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.budget import Budget, Spending
from scopa_learn.coach.compiled.guesses import Guesses, Method
from scopa_learn.coach.compiled.layout import MARGIN, PAYOFF, Array
from scopa_learn.coach.compiled.results import Results
from scopa_learn.coach.estimate import Estimate, banked
from scopa_learn.game import Move, View

FEWEST_DEALS = 2  # an error needs two
MOST_RIVALS = 64  # only a crowded table has more moves, and then the network picks those worth trying
FIRST_CUT = 24  # guesses before any move is dropped
SURE = 2.6  # standard errors
TRIFLE = 0.012  # points; a move that can be better by no more than this is dropped
RATING_WORTH = 0.05  # points, since that is the temperature at which training ends
HUNCH_WORTH = 100  # guesses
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
    best, results = moves[0], Results(len(moves))
    while len(moves) > 1:
        wanted = 1 if guesses.is_certain else max(FIRST_CUT - results.deals, results.deals // 2)
        if not (deals := spending.next_batch(len(moves), least=int(guesses.is_certain), most=wanted)):
            break
        results.add(guesses.play(moves, deals))
        scale = results.exchange_rate() if guesses.for_match else 1
        # The network's opinion fades as guesses come in, and breaks ties.
        say = 1e-3 if guesses.is_certain else HUNCH_WORTH / (HUNCH_WORTH + results.deals)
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


def compare(view: View, budget: Budget, seed: int) -> list[Estimate]:
    """Every legal move, best first. Each is played on the same guesses, the bad as often as the good."""
    guesses, moves = Guesses(view, seed, _FULL), view.legal_moves()
    spending, results = Spending(budget), Results(len(moves))
    most = most_deals(guesses, budget)
    while deals := spending.next_batch(len(moves), least=FEWEST_DEALS, most=most - results.deals):
        results.add(guesses.play(moves, deals))
    order = ranked(results, guesses.ratings(moves))
    figures = standings(view, results, results.means(), order[0], for_match=guesses.for_match)
    return [Estimate(moves[place], *figures[place]) for place in order]


def most_deals(guesses: Guesses, budget: Budget) -> int:
    """A guess costs about two playouts, so a short list of moves gets no more guesses than this."""
    return FEWEST_DEALS if guesses.is_certain else max(FEWEST_DEALS, budget.iterations // 3)


def ranked(results: Results, ratings: Array) -> list[int]:
    """The places of the moves, best first."""
    means = results.means()
    return [int(place) for place in np.lexsort((-ratings, -means[:, MARGIN], -means[:, PAYOFF]))]


def standings(view: View, results: Results, means: Array, best: int, *, for_match: bool) -> list[list[float]]:
    """Each move's margin, error, loss and loss error."""
    scale = results.exchange_rate() if for_match else 1
    columns = [
        means[:, MARGIN] + math.fsum(banked(view).values()),
        results.errors(MARGIN),
        (means[best, PAYOFF] - means[:, PAYOFF]).clip(0) / scale,
        results.errors(PAYOFF, beside=best) / scale,
    ]
    return list(np.column_stack(columns).round(6).tolist())


def believe(view: View, seed: int) -> Beliefs:
    """Where the hidden cards probably are, judged from the moves seen. Any seat may ask at any time."""
    guesses = Guesses(view, seed, _FULL)
    if guesses.reads_moves:
        guesses.play([], BELIEF_GUESSES)
    return guesses.beliefs()
