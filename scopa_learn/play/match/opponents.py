"""The computer players on offer."""

from dataclasses import dataclass

from scopa_learn.i18n import N_


@dataclass(frozen=True, slots=True)
class Opponent:
    title: str
    manner: str


# By the coach's name for the player, which is also what a saved game holds.
OPPONENTS = {
    "random": Opponent(N_("Beginner"), N_("Plays any card at random.")),
    "greedy": Opponent(N_("Casual"), N_("Takes the best cards in sight.")),
    "instinct": Opponent(N_("Club player"), N_("Counts the cards and plays from experience.")),
    "master": Opponent(N_("Master"), N_("Reads your hand from your moves, and thinks ahead.")),
}
DEFAULT_OPPONENT = "greedy"
PARTNER = "partner"  # choosing easy opponents should not bring a poor partner
