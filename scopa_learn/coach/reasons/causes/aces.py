"""What an ace that takes the whole table changes: the guard against one, and the worth of keeping one."""

from scopa_learn.coach.reasons.comparing import Duel
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import GAINS, Topic
from scopa_learn.game.cards import ACE


def ace_guard(duel: Duel) -> Reason | None:
    """The best move leaves an ace on the table, where the rival leaves it all to the next player's."""
    at, best, rival = duel.at, duel.best, duel.rival
    guards, aces = at.of_value(best.left, ACE), at.of_value(at.playable, ACE)
    if not (guards and aces and rival.left and at.takes_all(aces[0], rival.left)):
        return None
    is_guarded = best.left not in at.view.captures(aces[0], best.left)
    return Reason(Topic.ACE_GUARD, GAINS, card=guards[0]) if is_guarded else None


def ace_kept(duel: Duel) -> Reason | None:
    """The rival spends an ace that the best move keeps."""
    at, card = duel.at, duel.rival.move.card
    is_kept = at.rules.ace_takes_all and duel.best.move.card not in at.of_value(at.view.hand, ACE)
    return Reason(Topic.ACE_KEPT, GAINS, card=card) if is_kept and at.view.value_of(card) == ACE else None


def ace_home(duel: Duel) -> Reason | None:
    """The best move's ace takes itself, and the rival's card does not."""
    best = duel.best
    is_home = best.won and not best.move.taken and not duel.rival.won
    return Reason(Topic.ACE_HOME, GAINS, card=best.move.card) if is_home else None
