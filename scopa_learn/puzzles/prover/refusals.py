"""Why a position is no puzzle."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum

from scopa_learn.game import Move, ScopaError
from scopa_learn.i18n import N_, _


class Flaw(StrEnum):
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
    """`why` is the reason and `moves` are those it is about. It is put into words when it is shown."""

    def __init__(self, why: Flaw, moves: Iterable[Move] = ()) -> None:
        self.why, self.moves = why, tuple(moves)
        super().__init__(why, self.moves)

    def __str__(self) -> str:
        return _(_REASONS[self.why]).format(moves=", ".join(map(str, self.moves)))


_REASONS = {
    Flaw.OVER: N_("The round is over, so there is nothing to play."),
    Flaw.FORCED: N_("There is only one legal move, so there is nothing to find."),
    Flaw.NOT_HELD: N_("Only cards in the other players' hands can be shown."),
    Flaw.CROWDED: N_("The table holds more cards than play can put there."),
    Flaw.POINTLESS: N_("Every move does equally well, so there is nothing to find."),
    Flaw.SEVERAL: N_("No card is better than all the others: these moves do equally well: {moves}."),
    Flaw.OUT_OF_REACH: N_("No move makes sure of the goal against the best defence."),
    Flaw.UNCLEAR: N_(
        "The move {moves} is not sure to work, but no layout of the hidden cards was found that defeats it."
    ),
    Flaw.COSTLY: N_("Playing for this goal costs points: {moves} ends the round better."),
    Flaw.NO_GOAL: N_(
        "No move can be proved better than the rest: for every goal, either several cards reach it "
        "or it depends on the hidden cards."
    ),
    Flaw.TOO_EARLY: N_(
        "This goal is settled when the round ends, and there are still cards to deal. "
        "Choose another goal or a position from the last deal."
    ),
    Flaw.TOO_FEW_CARDS: N_("The goal allows more turns than there are cards in the hand."),
    Flaw.UNCOUNTED: N_("This goal depends on the piles, so every captured card must be named."),
    Flaw.BACKWARDS: N_("In Scopa a perdere points count against you, so the only goal is the margin."),
    Flaw.TOO_BIG: N_(
        "There are too many ways to play on for a proof. Try a later position or a goal with fewer turns."
    ),
    Flaw.WRONG_ANSWER: N_("The stated answer is not the proved one, which is {moves}."),
    Flaw.WRONG_LINE: N_("The stated solution is not best play up to the goal."),
    Flaw.WRONG_PROOF: N_("The puzzle does not have the kind of proof that it states."),
}
