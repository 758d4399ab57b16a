"""A puzzle: a position, a goal, and the answer with its kind of proof."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import permutations

from scopa_learn.game import Cards, Move, Round, View
from scopa_learn.game.cards import NO_CARDS, CardsLike
from scopa_learn.game.notation import write_rules
from scopa_learn.i18n import N_, _
from scopa_learn.puzzles.explanations.phrases import LATEST_CAPTURE, of_your_side
from scopa_learn.puzzles.goals import Goal
from scopa_learn.puzzles.prover.knowledge import KnownState, move_of
from scopa_learn.puzzles.prover.masks import COINS
from scopa_learn.puzzles.prover.search import Search


class Proof(StrEnum):
    EXACT = "exact"
    ALL_LAYOUTS = "all-layouts"
    SIMULATED = "simulated"

    @property
    def label(self) -> str:
        return _(_PROOFS[self][0])

    @property
    def words(self) -> str:
        """What the learner may rely on."""
        return _(_PROOFS[self][1])


_PROOFS = {
    Proof.EXACT: (
        N_("Proved"),
        N_("Every card still to be played is known, and the answer holds against the best defence."),
    ),
    Proof.ALL_LAYOUTS: (
        N_("Proved for every layout"),
        N_("The answer works however the hidden cards lie. Every other move fails against some layout."),
    ),
    Proof.SIMULATED: (
        N_("The coach's choice"),
        N_("The answer did clearly best over many simulated deals. That is evidence, not proof."),
    ),
}


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """The solver is the seat to play. Unseen cards lie so that `solution` can be played, and mean nothing."""

    id: str
    round: Round
    shown: Cards = NO_CARDS  # the cards in other hands that are face up or can be deduced
    goal: Goal
    themes: tuple[str, ...] = ()
    rating: int | None = None
    solution: tuple[Move, ...]  # the main line, with every seat's moves
    proof: Proof
    title: str = ""
    explanation: str = ""
    totals: tuple[int, ...] = ()  # the match score by side; it is shown, and no goal depends on it
    accepted: tuple[Move, ...] = field(default=(), compare=False)  # `answers`, if they are already known

    @property
    def view(self) -> View:
        return self.round.view(self.round.turn, self.totals or None)

    @cached_property
    def answers(self) -> tuple[Move, ...]:
        """Every first move that is accepted."""
        if self.accepted or self.proof is Proof.SIMULATED:
            return self.accepted or self.solution[:1]
        search = Search.of(self.round, self.shown, self.goal)
        return tuple(sorted(map(move_of, search.answers(search.start))))

    @property
    def depth(self) -> int:
        """How many moves of the main line are the solver's."""
        return sum(move.card in self.round.hands[self.round.turn] for move in self.solution)

    @property
    def task(self) -> str:
        return self.goal.sentence(self.round.rules)

    @property
    def is_deducible(self) -> bool:
        """Whether counting the cards is enough to know all that is `shown`."""
        return bool(self.shown) and KnownState.of(self.round, NO_CARDS).is_open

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
        if not view.stock_size:
            if view.last_capture is None:
                notes.append(_("Nobody counts as having captured last."))
            elif view.last_capture == view.side:
                notes.append(of_your_side(LATEST_CAPTURE, view.rules))
            elif view.rules.sides == 2:
                notes.append(_("The latest capture was theirs."))
            elif view.last_capture == view.rules.side_of(view.seat + 1):
                notes.append(_("The latest capture was made by the player after you."))
            else:
                notes.append(_("The latest capture was made by the player before you."))
        return tuple(notes)


def key(position: Puzzle | Round, shown: CardsLike = "") -> str:
    """The same for positions that the solver cannot tell apart, but for swapping cups, swords and clubs."""
    if isinstance(position, Puzzle):
        return key(position.round, position.shown)
    state, seat, rules = KnownState.of(position, Cards.of(shown)), position.turn, position.rules
    side = rules.side_of(seat)

    def from_solver(entries: tuple[int, ...], first: int) -> tuple[int, ...]:
        return entries[first:] + entries[:first]

    groups = (state.table, *from_solver(state.hands, seat), *from_solver(state.piles, side))
    cards = min([_with_suits(group, order) for group in groups] for order in permutations((1, 2, 3)))
    counts = (
        *from_solver(state.hidden, seat),
        *from_solver(state.scope, side),
        state.stock,
        seat if state.stock else 0,  # it decides who leads after the next deal
        -1 if state.last_capture is None or state.stock else (state.last_capture - side) % rules.sides,
    )
    played_by = write_rules(replace(rules, target=11, clockwise=False, redeal_kings=True))
    return f"{played_by}|{'.'.join(f'{group:x}' for group in cards)}|{'.'.join(map(str, counts))}"


def id_of(position: Puzzle | Round, shown: CardsLike = "") -> str:
    """Ten characters that depend on the position alone."""
    return hashlib.sha256(key(position, shown).encode()).hexdigest()[:10]


def _with_suits(cards: int, order: tuple[int, ...]) -> int:
    return sum((cards >> old & COINS) << new for new, old in enumerate((0, *order)))
