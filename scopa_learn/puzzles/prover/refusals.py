"""Why a position is no puzzle."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum

from scopa_learn.game import Move, ScopaError
from scopa_learn.i18n import _


class Flaw(StrEnum):
    """The reasons for which a position or a stored answer is refused."""

    OVER = "over"
    FORCED = "forced"
    NOT_HELD = "not-held"
    CROWDED = "crowded"
    POINTLESS = "pointless"
    SEVERAL = "several"
    OUT_OF_REACH = "out-of-reach"
    UNCLEAR = "unclear"
    COSTLY = "costly"
    NO_GOAL = "no-goal"
    TOO_EARLY = "too-early"
    TOO_FEW_CARDS = "too-few-cards"
    UNCOUNTED = "uncounted"
    BACKWARDS = "backwards"
    TOO_BIG = "too-big"
    WRONG_ANSWER = "wrong-answer"
    WRONG_LINE = "wrong-line"
    WRONG_PROOF = "wrong-proof"


class NotAPuzzle(ScopaError):
    """A position that cannot be proved a puzzle. `why` is the reason, and `moves` are those it is about."""

    def __init__(self, why: Flaw, moves: Iterable[Move] = ()) -> None:
        self.why, self.moves = why, tuple(moves)
        super().__init__(why, self.moves)

    def __str__(self) -> str:
        return _REASONS[self.why].format(moves=", ".join(map(str, self.moves)))


_REASONS = {
    Flaw.OVER: _("The round is over, so there is nothing to play."),
    Flaw.FORCED: _("There is only one legal move, so there is nothing to find."),
    Flaw.NOT_HELD: _("Only cards in the other players' hands can be shown."),
    Flaw.CROWDED: _("The table holds more cards than play can put there."),
    Flaw.POINTLESS: _("Every move does equally well, so there is nothing to find."),
    Flaw.SEVERAL: _("No card is better than all the others: these moves do equally well: {moves}."),
    Flaw.OUT_OF_REACH: _("No move makes sure of the goal against the best defence."),
    Flaw.UNCLEAR: _(
        "The move {moves} is not sure to work, but no layout of the hidden cards was found that defeats it."
    ),
    Flaw.COSTLY: _("Playing for this goal costs points: {moves} ends the round better."),
    Flaw.NO_GOAL: _(
        "No move can be proved better than the rest: for every goal, either several cards reach it "
        "or it depends on the hidden cards."
    ),
    Flaw.TOO_EARLY: _(
        "This goal is settled when the round ends, and there are still cards to deal. "
        "Choose another goal or a position from the last deal."
    ),
    Flaw.TOO_FEW_CARDS: _("The goal allows more turns than there are cards in the hand."),
    Flaw.UNCOUNTED: _("This goal depends on the piles, so every captured card must be named."),
    Flaw.BACKWARDS: _("In Scopa a perdere points count against you, so the only goal is the margin."),
    Flaw.TOO_BIG: _(
        "There are too many ways to play on for a proof. Try a later position or a goal with fewer turns."
    ),
    Flaw.WRONG_ANSWER: _("The stated answer is not the proved one, which is {moves}."),
    Flaw.WRONG_LINE: _("The stated solution is not best play up to the goal."),
    Flaw.WRONG_PROOF: _("The puzzle does not have the kind of proof that it states."),
}
