"""The search behind advice. It spends most on the close moves, and keeps what a teacher needs."""

from collections.abc import Callable

import numpy as np

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.budget import Budget, Spending
from scopa_learn.coach.compiled import master
from scopa_learn.coach.compiled.guesses import Guesses, Method
from scopa_learn.coach.compiled.layout import FIGURES, LEADS, MARGIN, PAYOFF, WINS, Array
from scopa_learn.coach.compiled.records import Records
from scopa_learn.coach.compiled.results import Results
from scopa_learn.coach.estimate import NOTICEABLE, WORSE, Estimate, banked
from scopa_learn.game import Move, Point, View

STAGES = (0.35, 0.55, 0.75, 1)  # the share of the budget that is spent by the end of each
RUNS_A_STAGE = 16
SURE = 2.6  # standard errors
EQUAL = 0.08  # points. However noisy the search, custom overrules it by no more than this.


def study(
    view: View, budget: Budget, seed: int, custom: Callable[[list[Move]], Move]
) -> tuple[list[Estimate], Beliefs]:
    """Every legal move, best first, with its forecast and a typical playout. `custom` picks among equals."""
    guesses, moves = Guesses(view, seed, Method()), view.legal_moves()
    results, records = _search(view, guesses, budget)
    order = master.ranked(results, guesses.ratings(moves))
    equal = _equal(guesses, results)
    best = moves.index(custom([moves[place] for place in order if equal[place]]))
    order.sort(key=lambda place: place != best)
    found, means, errors = results.means(), results.means(), results.errors()
    if not guesses.for_match:
        _level(means, errors, best)
    standings = master.standings(view, results, means, best, for_match=guesses.for_match)
    for point, lead in banked(view).items():
        means[:, LEADS + list(Point).index(point)] += lead
    figures = np.stack([means, errors, results.errors(beside=best)], axis=-1).round(6)
    estimates = []
    for place in order:
        forecast, playout = records.forecast(place, figures[place]), records.typical(place, best, found)
        estimates.append(
            Estimate(
                moves[place],
                *standings[place],
                outlook=forecast.outlook(),
                forecast=forecast,
                playout=playout,
            )
        )
    return estimates, guesses.beliefs()


def _search(view: View, guesses: Guesses, budget: Budget) -> tuple[Results, Records]:
    """Try every move, and then, stage by stage, only those that may still be about as good as the best."""
    moves = view.legal_moves()
    spending, results, records = Spending(budget), Results(len(moves), FIGURES, RUNS_A_STAGE), Records(view)
    most, tried = master.most_deals(guesses, budget), np.arange(len(moves))
    for share in STAGES:
        if results.deals >= master.FIRST_CUT:
            tried = _unsettled(guesses, results)
            results.next_stage()
        # Guessing costs about two playouts, however few moves share the guess.
        cost = max(3, -(-len(moves) * (len(tried) + 2) // (len(moves) + 2)))
        while deals := spending.next_batch(
            cost, least=master.FEWEST_DEALS, most=most - results.deals, share=share
        ):
            found = guesses.record([moves[place] for place in tried], deals)
            results.add(found.results, tried)
            records.add(found, tried)
    return results, records


def _behind(guesses: Guesses, results: Results) -> tuple[Array, Array]:
    """By how many points each move trails the leader, and the errors of that."""
    payoffs, scale = results.means()[:, PAYOFF], results.exchange_rate() if guesses.for_match else 1
    leader = int(payoffs.argmax())
    return (payoffs[leader] - payoffs) / scale, results.errors(PAYOFF, beside=leader) / scale


def _unsettled(guesses: Guesses, results: Results) -> Array:
    """The moves that are not yet surely worse, and the runner-up, which a hint will speak of."""
    losses, errors = _behind(guesses, results)
    runner_up = np.sort(losses)[:2].max()
    return np.flatnonzero((losses - SURE * errors < WORSE) | (losses <= runner_up))


def _equal(guesses: Guesses, results: Results) -> Array:
    """Whether each move is as good as the leader, for all that the search can tell."""
    losses, errors = _behind(guesses, results)
    return np.less_equal(losses, np.where(errors > 1e-9, (2 * errors).clip(NOTICEABLE, EQUAL), 1e-9))


def _level(means: Array, errors: Array, best: int) -> None:
    """Take from the equals of the best move any lead that luck gave them, on the lines that luck moves."""
    for place in np.flatnonzero(means[:, MARGIN] > means[best, MARGIN] + 1e-9):
        luck = errors[place, LEADS:WINS] + 1e-12
        means[place, LEADS:WINS] -= (means[place, MARGIN] - means[best, MARGIN]) * luck / luck.sum()
        means[place, [MARGIN, PAYOFF]] = means[best, [MARGIN, PAYOFF]]
