"""A puzzle: a position, a goal, and the answer with its kind of proof."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from scopa_learn.game import Cards, Move, Round, View
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.matta import MATTA, PLAIN
from scopa_learn.game.setup import rotated
from scopa_learn.i18n import _
from scopa_learn.puzzles.goals import Goal
from scopa_learn.puzzles.themes import GAMES


class Proof(StrEnum):
    """How an answer is known to be right."""

    EXACT = "exact"
    ALL_LAYOUTS = "all-layouts"
    SIMULATED = "simulated"

    @property
    def label(self) -> str:
        return _PROOFS[self][0]

    @property
    def words(self) -> str:
        """What the learner may rely on."""
        return _PROOFS[self][1]


_PROOFS = {
    Proof.EXACT: (
        _("Proved"),
        _("Every card still to be played is known, and the answer holds against the best defence."),
    ),
    Proof.ALL_LAYOUTS: (
        _("Proved for every layout"),
        _("The answer works however the hidden cards lie. Every other move fails against some layout."),
    ),
    Proof.SIMULATED: (
        _("The coach's choice"),
        _("The answer did clearly best over many simulated deals. That is evidence, not proof."),
    ),
}


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A position in which one card is best for a goal. The solver is the seat to play.

    The unseen cards of `round` lie so that `solution` can be played, and the proof does not depend on them.
    """

    id: str
    round: Round
    shown: Cards = NO_CARDS  # the cards in other hands that are face up or can be deduced
    goal: Goal
    themes: tuple[str, ...] = ()
    rating: int | None = None
    answers: tuple[Move, ...]  # every first move that is accepted
    solution: tuple[Move, ...]  # the main line, with every seat's moves
    proof: Proof
    title: str = ""
    explanation: str = ""
    totals: tuple[int, ...] = ()  # the match score by side; it is shown, and no goal depends on it

    @property
    def view(self) -> View:
        return self.round.view(self.round.turn, self.totals or None)

    @property
    def depth(self) -> int:
        """How many moves of the main line are the solver's."""
        return sum(move.card in self.round.hands[self.round.turn] for move in self.solution)

    @property
    def game(self) -> str:
        """The related game that it is a puzzle of, such as "escoba". Empty for any Scopa or Scopone."""
        return name if (name := self.round.rules.name) in GAMES else ""

    @property
    def task(self) -> str:
        return self.goal.sentence(self.round.rules)

    @property
    def is_deducible(self) -> bool:
        """Whether counting the cards is enough to know all that is `shown`."""
        view = self.view
        return bool(self.shown) and 0 < max(view.hidden_sizes) == len(view.unseen)

    @property
    def partner(self) -> str:
        """What the partner knows, in words. Empty in a game without partners."""
        if self.round.rules.players == self.round.rules.sides:
            return ""
        if self.proof is Proof.EXACT:
            return _("Your partner sees every card and plays as well as possible. What they take is yours.")
        if self.proof is Proof.SIMULATED:
            return _("Your partner knows only their own hand and the cards that have been played.")
        return _("Your partner cannot see your hand, so the answer must work whatever they play.")

    @property
    def notes(self) -> tuple[str, ...]:
        """What the answer may rest on that the cards on the table do not say. Show it with the task."""
        view = self.view
        notes = [self.partner] if self.partner else []
        if self.is_deducible:
            notes.append(_("The cards that you have not seen are all in one hand, so you know that hand."))
        if view.matta_value != PLAIN:
            notes.append(_("The {card} counts as {value}.").format(card=MATTA.name, value=view.matta_value))
        if any(view.declared):
            points = ", ".join(map(str, rotated(view.declared, view.side)))
            notes.append(_("Points for declared hands, yours first: {points}.").format(points=points))
        if not view.stock_size:
            if view.last_capture is None:
                notes.append(_("Nobody counts as having captured last."))
            elif view.last_capture == view.side and self.partner:
                notes.append(_("The latest capture was your team's."))
            elif view.last_capture == view.side:
                notes.append(_("The latest capture was yours."))
            elif view.rules.sides == 2:
                notes.append(_("The latest capture was theirs."))
            elif view.last_capture == view.rules.side_of(view.seat + 1):
                notes.append(_("The latest capture was made by the player after you."))
            else:
                notes.append(_("The latest capture was made by the player before you."))
        return tuple(notes)
