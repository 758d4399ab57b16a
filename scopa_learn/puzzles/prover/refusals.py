"""Why a position is no puzzle."""

from collections.abc import Iterable
from enum import Enum

from scopa_learn.game import Move, ScopaError
from scopa_learn.i18n import N_, _


class Flaw(Enum):
    """The reasons for which a position or a stored answer is refused. Each value is its English text."""

    OVER = N_("The round is over, so there is nothing to play.")
    FORCED = N_("There is only one legal move, so there is nothing to find.")
    NOT_HELD = N_("Only cards in the other players' hands can be shown.")
    CROWDED = N_("The table holds more cards than play can put there.")
    POINTLESS = N_("Every move does equally well, so there is nothing to find.")
    SEVERAL = N_("No card is better than all the others: these moves do equally well: {moves}.")
    OUT_OF_REACH = N_("No move makes sure of the goal against the best defence.")
    UNCLEAR = N_(
        "The move {moves} is not sure to work, but no layout of the hidden cards was found that defeats it."
    )
    COSTLY = N_("Playing for this goal costs points: {moves} ends the round better.")
    NO_GOAL = N_(
        "No move can be proved better than the rest: for every goal, either several cards reach it "
        "or it depends on the hidden cards."
    )
    TOO_EARLY = N_(
        "This goal is settled when the round ends, and there are still cards to deal. "
        "Choose another goal or a position from the last deal."
    )
    TOO_FEW_CARDS = N_("The goal allows more turns than there are cards in the hand.")
    UNCOUNTED = N_("This goal depends on the piles, so every captured card must be named.")
    BACKWARDS = N_("In Scopa a perdere points count against you, so the only goal is the margin.")
    NOT_SCORED = N_("This game does not score that point.")
    UNDECLARED = N_(
        "A hidden hand may yet be declared, which can change the points or the value of the matta. "
        "Try a position after each player's first card."
    )
    TOO_BIG = N_(
        "There are too many ways to play on for a proof. Try a later position or a goal with fewer turns."
    )
    WRONG_ANSWER = N_("The stated answer is not the proved one, which is {moves}.")
    WRONG_LINE = N_("The stated solution is not best play up to the goal.")
    WRONG_PROOF = N_("The puzzle does not have the kind of proof that it states.")


class NotAPuzzle(ScopaError):
    """A position that cannot be proved a puzzle. `why` is the reason, and `moves` are those it is about."""

    def __init__(self, why: Flaw, moves: Iterable[Move] = ()) -> None:
        self.why, self.moves = why, tuple(moves)
        super().__init__(why, self.moves)

    def __str__(self) -> str:
        return _(self.why.value).format(moves=", ".join(map(str, self.moves)))
