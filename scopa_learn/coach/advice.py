"""Hints: every move with what it is worth, and why."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.budget import Budget
from scopa_learn.coach.checks import read_seed, require_turn
from scopa_learn.coach.estimate import Estimate
from scopa_learn.coach.reasons.explain import explain
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.game import Move, ScopaError, View
from scopa_learn.game.moves import MoveLike
from scopa_learn.game.setup import Setup
from scopa_learn.i18n import _


@dataclass(frozen=True, slots=True)
class Option:
    """A legal move and how the round is expected to end after it."""

    move: Move
    margin: float  # points ahead of the other side, or of the other two on average; higher is always better
    error: float  # the standard error of `margin`
    reasons: tuple[Reason, ...]  # most important first; `str` puts one into words
    loss: float = 0  # points behind the best move; near the target, the match's outcome counts towards it
    loss_error: float = 0  # the standard error of `loss`

    @property
    def estimate(self) -> Estimate:
        return Estimate(self.move, self.margin, self.error, self.loss, self.loss_error)


@dataclass(frozen=True, slots=True)
class Advice:
    options: tuple[Option, ...]  # every legal move, best first
    searched: bool = True  # False when rules of thumb stood in for the search
    beliefs: Beliefs | None = field(default=None, repr=False)  # what the hidden cards were guessed from
    knows_piles: bool = field(default=True, repr=False)  # if not, no reason rests on who has won what

    @property
    def best(self) -> Move:
        return self.options[0].move

    def option(self, move: MoveLike) -> Option:
        move = Move.of(move)
        for option in self.options:
            if option.move == move:
                return option
        raise ScopaError(_("{move} is not a legal move here.").format(move=move))

    def __str__(self) -> str:
        width = max(len(str(option.move)) for option in self.options)
        return "\n".join(
            f"{option.move!s:{width}}  {option.margin:+.2f} ±{option.error:.2f}  {option.reasons[0]}"
            for option in self.options
        )

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        """A notebook shows the sentences, not the fields behind them."""
        printer.text(str(self))


def advise(
    view: View, *, iterations: int | None = None, seconds: float | None = None, seed: int | None = None
) -> Advice:
    """Compare every legal move on the same guesses at the hidden cards.

    The budget and `seed` work as in `choose`. The iterations are shared equally among the moves.
    """
    require_turn(view)
    return advise_with(view, Budget.of(iterations, seconds), read_seed(seed))


def advise_with(view: View, budget: Budget, seed: int) -> Advice:
    from scopa_learn.coach.compiled import master

    return advice_from(view, *master.compare(view, budget, seed), searched=True)


def advice_from(
    view: View, estimates: Sequence[Estimate], beliefs: Beliefs, *, searched: bool, knows_piles: bool = True
) -> Advice:
    explained = zip(
        estimates, explain(view, estimates, beliefs, searched=searched, knows_piles=knows_piles), strict=True
    )
    options = (Option(e.move, e.margin, e.error, reasons, e.loss, e.loss_error) for e, reasons in explained)
    return Advice(tuple(options), searched, beliefs, knows_piles)


def for_setup(advice: Advice, setup: Setup) -> Advice:
    """The advice on `setup.view()`, less any claim that rests on piles which that view had to make up."""
    if setup.knows_piles or not advice.beliefs:
        return advice
    estimates = [option.estimate for option in advice.options]
    return advice_from(setup.view(), estimates, advice.beliefs, searched=advice.searched, knows_piles=False)
