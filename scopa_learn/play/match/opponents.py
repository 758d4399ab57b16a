"""The computer players on offer."""

from dataclasses import dataclass

from scopa_learn.i18n import _
from scopa_learn.pages.learner import Learner


@dataclass(frozen=True, slots=True)
class Opponent:
    title: str
    manner: str


# By the coach's name for the player, which is also what a saved game holds.
OPPONENTS = {
    "random": Opponent(_("Beginner"), _("Plays any card at random.")),
    "greedy": Opponent(_("Casual"), _("Takes the best cards in sight.")),
    "instinct": Opponent(_("Club player"), _("Counts the cards and plays from experience.")),
    "master": Opponent(_("Master"), _("Reads your hand from your moves, and thinks ahead.")),
}
DEFAULT_OPPONENT = "greedy"
PARTNER = "partner"  # choosing easy opponents should not bring a poor partner


def first_opponent(learner: Learner) -> str:
    """The one that suits their answer as a newcomer."""
    return learner.start.opponent if learner.start else DEFAULT_OPPONENT
