"""Why the best move beats the one that a learner had in mind."""

from collections.abc import Sequence

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.reasons.comparing import Comparison
from scopa_learn.coach.reasons.facts.gains import NAMED_BONUSES
from scopa_learn.coach.reasons.faults import MOST, against
from scopa_learn.coach.reasons.options import Advice, Option
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import MISSES, NOTES, Topic
from scopa_learn.game import View
from scopa_learn.game.moves import MoveLike
from scopa_learn.game.scoring import bonuses


def contrast(view: View, advice: Advice, move: MoveLike) -> tuple[Reason, ...]:
    """One to three sentences about `move`, most important first. The best move gets its own reasons."""
    option = advice.option(move)
    if option.move == advice.best:
        return option.reasons[:MOST]
    moves = compare(view, advice, [option])
    return tuple(against(moves, moves.others[0]))


def objection(view: View, advice: Advice, move: MoveLike) -> Reason:
    """The first sentence of the contrast, for a learner who is still to find the best card."""
    first = contrast(view, advice, move)[0]
    # To name a prize such as the settebello while it is in the hand is to give the move away.
    lines = bonuses(view.rules).items()
    held = [
        NAMED_BONUSES.get(point, Topic.BONUS) for point, line in lines if line.cards == (advice.best.card,)
    ]
    if first.stance is MISSES and first.topic in held:
        return Reason(Topic.PASSED_POINT, NOTES)
    return first


def compare(view: View, advice: Advice, others: Sequence[Option]) -> Comparison:
    """The best move of `advice` beside `others`."""
    estimates = [advice.options[0], *others]
    beliefs = advice.beliefs or Beliefs.by_counting(view)
    return Comparison(view, estimates, beliefs, searched=advice.searched, knows_piles=advice.knows_piles)
