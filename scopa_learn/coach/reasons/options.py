"""The coach's advice: every legal move, with what it is worth and the reasons for it."""

from dataclasses import dataclass, field
from typing import Any

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.estimate import Estimate
from scopa_learn.coach.masks import move_of
from scopa_learn.coach.players import greedy
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.game import Move, Round, ScopaError, View
from scopa_learn.game.moves import MoveLike
from scopa_learn.i18n import _


@dataclass(frozen=True, slots=True)
class Option(Estimate):
    """A legal move, how the round is expected to end after it, and why."""

    reasons: tuple[Reason, ...]  # most important first; `str` puts one into words
    view: View = field(repr=False, compare=False)
    best: Move = field(repr=False)

    @property
    def deal(self) -> Round:
        """The guess at the hidden cards on which `line` and `best_line` are played."""
        return self.playout.deal(self.view) if self.playout else self.view.sample(0)

    @property
    def line(self) -> tuple[Move, ...]:
        """A typical way for the round to go, from this move to the last card."""
        if self.playout:
            return tuple(map(move_of, self.playout.line))
        return greedy.played_on(self.deal, self.move)

    @property
    def best_line(self) -> tuple[Move, ...]:
        """How the same `deal` goes after the best move. The two lines differ as the outlooks do."""
        if self.playout:
            return tuple(map(move_of, self.playout.best_line))
        return greedy.played_on(self.deal, self.best)


@dataclass(frozen=True, slots=True)
class Advice:
    """What `advise` returns. It prints as one line for each move."""

    options: tuple[Option, ...]  # every legal move, best first
    searched: bool = True  # False when rules of thumb stood in for the search
    beliefs: Beliefs | None = field(default=None, repr=False)  # what the hidden cards were guessed from
    knows_piles: bool = field(default=True, repr=False)  # if not, no reason rests on who has won what

    @property
    def best(self) -> Move:
        return self.options[0].move

    def option(self, move: MoveLike) -> Option:
        """The option for a legal move."""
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
