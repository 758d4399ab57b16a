"""Why the next player cannot score a scopa. Hints and puzzles both ask."""

from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import Stance, Topic
from scopa_learn.game import DECK, Cards, Rules
from scopa_learn.game.captures import sweepers


def why_safe(rules: Rules, left: Cards, stance: Stance) -> Reason:
    """Why the table `left` is safe: no card at all sweeps it, or only cards that the next player lacks."""
    if able := sweepers(rules, DECK.without(left), left):
        return Reason(Topic.SAFE_BY_COUNTING, stance, able)
    return Reason(Topic.SAFE_TOTAL, stance, count=left.total)
