"""Asking the coach for advice: the search ranks the moves, and `reasons` explains them."""

from collections.abc import Sequence
from dataclasses import fields
from functools import partial

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.budget import Budget
from scopa_learn.coach.checks import read_seed, require_turn
from scopa_learn.coach.estimate import Estimate
from scopa_learn.coach.players import classic
from scopa_learn.coach.reasons.comparing import Comparison
from scopa_learn.coach.reasons.explain import explain
from scopa_learn.coach.reasons.options import Advice, Option
from scopa_learn.game import View
from scopa_learn.game.setup import Setup


def advise(
    view: View, *, iterations: int | None = None, seconds: float | None = None, seed: int | None = None
) -> Advice:
    """Compare every legal move on the same guesses at the hidden cards.

    The budget and `seed` work as in `choose`. Most iterations go to the moves that are close to the best.
    """
    require_turn(view)
    return advice_from(view, *search(view, Budget.of(iterations, seconds), read_seed(seed)), searched=True)


def search(view: View, budget: Budget, seed: int) -> tuple[list[Estimate], Beliefs]:
    """The figures behind advice, best move first. Of equal moves, the best is the one a good player makes."""
    from scopa_learn.coach.compiled.study import study

    return study(view, budget, seed, partial(classic.customary, view))


def advice_from(
    view: View, estimates: Sequence[Estimate], beliefs: Beliefs, *, searched: bool, knows_piles: bool = True
) -> Advice:
    """The advice that goes with a search's figures, which are sorted best first."""
    moves = Comparison(view, estimates, beliefs, searched=searched, knows_piles=knows_piles)
    explained = zip(estimates, explain(moves), strict=True)
    names, best = [field.name for field in fields(Estimate)], estimates[0].move
    options = (
        Option(**{name: getattr(each, name) for name in names}, reasons=reasons, view=view, best=best)
        for each, reasons in explained
    )
    return Advice(tuple(options), searched, beliefs, knows_piles)


def for_setup(advice: Advice, setup: Setup) -> Advice:
    """The advice on `setup.view()`, less any claim that rests on piles which that view had to make up."""
    if setup.knows_piles or not advice.beliefs:
        return advice
    return advice_from(
        setup.view(), advice.options, advice.beliefs, searched=advice.searched, knows_piles=False
    )
