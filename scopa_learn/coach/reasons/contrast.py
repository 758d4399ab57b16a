"""What is wrong with the move that a learner had in mind."""

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.reasons.comparing import Comparison
from scopa_learn.coach.reasons.options import Advice
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import MISSES, SUFFERS, Topic
from scopa_learn.game import View
from scopa_learn.game.moves import MoveLike
from scopa_learn.game.scoring import score_rules


def contrast(view: View, advice: Advice, move: MoveLike) -> tuple[Reason, ...]:
    """One to three sentences about `move`, most important first. The best move gets its own reasons."""
    return advice.option(move).reasons


def objection(view: View, advice: Advice, move: MoveLike, *, names_prize: bool = False) -> Reason:
    """The first sentence of the contrast, for a learner who is still to find the best card."""
    first, card = contrast(view, advice, move)[0], advice.best.card
    if card == advice.option(move).move.card:
        return first
    # To name a prize such as the settebello while it is in the hand is to give the move away.
    line = score_rules(view.rules).get(first.point) if first.point else None
    if line and line.cards == (card,):
        named = Reason(Topic.PASSED_POINT, SUFFERS, point=first.point, rules=view.rules)
        return named if names_prize else Reason(Topic.PASSED_POINT, MISSES)
    is_named = str(card.name) in str(first)
    return Reason(Topic.LATER, MISSES, point=first.point, rules=view.rules) if is_named else first


def compare(view: View, advice: Advice) -> Comparison:
    """Every move of `advice`, ready to be set side by side."""
    beliefs = advice.beliefs or Beliefs.by_counting(view)
    return Comparison(view, advice.options, beliefs, searched=advice.searched, knows_piles=advice.knows_piles)
