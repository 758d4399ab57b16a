"""What several coins win together: the piccola, the grande, the Napola and the cappotto."""

from scopa_learn.coach.card_worth import combinations
from scopa_learn.coach.reasons.comparing import Duel
from scopa_learn.coach.reasons.facts.prospects import Prospect
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import GAINS, MISSES, NOTES, SUFFERS, Topic
from scopa_learn.game import Suit
from scopa_learn.game.scoring import bonuses

NEAR = 5  # coins in one pile and none in another, from which a cappotto is worth a thought


def combination(duel: Duel, cause: Reason) -> Reason | None:
    """What the cards of the `cause` do for its point, if that takes several cards."""
    at, point = duel.at, cause.point
    if point is None or not (needs := combinations(at.rules).get(point)):
        return None
    line = bonuses(at.rules)[point]
    ours, theirs = (line.strength(at.pile.plus(each.won)) for each in (duel.best, duel.rival))
    if at.knows_piles and ours > theirs:
        return Reason(Topic.COMBINATION, GAINS, count=ours, point=point)
    named = at.counting(point, cause.cards.plus([cause.card] if cause.card else []).plus(cause.table))
    if not (card := min(named, default=None)):
        return None
    if card not in needs:
        return Reason(Topic.COMBINATION, MISSES, point=point, card=card)
    is_begun = any(each in pile for pile in at.view.piles if pile != at.pile for each in needs)
    stance = SUFFERS if at.knows_piles and is_begun and card in duel.best.won else NOTES
    return Reason(Topic.COMBINATION, stance, count=line.strength(needs), point=point, card=card)


def cappotto(best: Prospect) -> Reason | None:
    """That one side has every coin taken so far, and enough of them to think of all ten."""
    at = best.at
    if not at.is_cappotto_open:
        return None
    counts = [len(pile.of_suit(Suit.COINS)) for pile in at.view.piles]
    ours = counts[at.view.side] + len(best.won.of_suit(Suit.COINS))
    if (theirs := sum(counts) - counts[at.view.side]) >= NEAR:
        return Reason(Topic.CAPPOTTO, NOTES, count=theirs)
    return Reason(Topic.CAPPOTTO, GAINS, count=ours) if ours >= NEAR and not theirs else None
