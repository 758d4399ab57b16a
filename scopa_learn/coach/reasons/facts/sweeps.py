"""Why the next player cannot score a scopa. Hints and puzzles both ask."""

from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import Stance, Topic
from scopa_learn.game import DECK, Cards, Rules
from scopa_learn.game.captures import sweepers


def why_safe(rules: Rules, left: Cards, playable: Cards, stance: Stance) -> Reason:
    """The plainest reason that none of the `playable` cards scores a scopa on the table `left`."""
    able = sweepers(rules, DECK.without(left), left)
    if not able:
        return Reason(Topic.SAFE_TOTAL, stance, count=left.total)
    if playable.without(able) == playable:
        return Reason(Topic.SAFE_BY_COUNTING, stance, able)
    return Reason(Topic.SWEEP, stance)  # one of them would clear it, but with the round's last card
