"""Why the best move is the safer one: by its total, by counting, or by what an opponent passed up."""

from scopa_learn.coach.reasons.comparing import CLEAR, Duel
from scopa_learn.coach.reasons.facts.prospects import Prospect
from scopa_learn.coach.reasons.facts.situation import Situation
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import GAINS, NOTES, Stance, Topic
from scopa_learn.game import DECK, Card, Cards, Rules, captures
from scopa_learn.game.captures import like_takes_like, sums_wanted, sweepers

TELLING = 0.1  # how far a chance must fall below counting's before the play is said to suggest anything
UNLIKELY, OFTEN = 0.3, 0.4


def why_safe(rules: Rules, left: Cards, stance: Stance) -> Reason:
    """Why the table `left` is safe: no card at all sweeps it, or only cards that the next player lacks."""
    if able := sweepers(rules, DECK.without(left), left):
        return Reason(Topic.SAFE_BY_COUNTING, stance, able)
    return Reason(Topic.SAFE_TOTAL, stance, count=left.total)


def against_sweep(duel: Duel) -> Reason | None:
    """Why a scopa is impossible after the best move, or unlikely, or less likely than after the rival."""
    at, best, rival = duel.at, duel.best, duel.rival
    if not (best.left and at.opponent and at.next_can_score_scopa):
        return None
    if best.sweepers:
        stance = GAINS if len(best.sweepers) < len(rival.sweepers) else NOTES
        safer = Reason(Topic.SAFER, stance, count=len(best.sweepers), takers=best.sweepers)
        return earlier_pass(at, best.sweepers) or (safer if best.risk + CLEAR <= rival.risk else None)
    reason = why_safe(at.rules, best.left, GAINS)
    if reason.topic is Topic.SAFE_TOTAL and best.left.total > max(
        max(sums_wanted(at.rules, c.value)) for c in DECK
    ):
        return Reason(Topic.HIGH_TOTAL, GAINS, count=best.left.total)
    return reason


def against_capture(duel: Duel, card: Card | None) -> Reason | None:
    """Why the best move gives less away, where the rival exposes `card`, or else a sum."""
    at, best, rival = duel.at, duel.best, duel.rival
    guarded = card if card and card in best.left else None if best.move.taken else best.move.card
    is_twin = card and card != guarded and card.value == best.move.card.value  # only the suit differs
    if not guarded or is_twin or at.is_crowded:
        return None
    if not (takers := best.takers(guarded)):
        return Reason(Topic.OUT_OF_REACH, GAINS, card=guarded)
    if passed := earlier_pass(at, takers):
        return passed
    if card != rival.move.card or best.loses(guarded) + CLEAR > rival.loses(card):
        return None
    return double(best) or harder_to_take(duel)


def double(best: Prospect) -> Reason | None:
    """The card laid down has a twin in hand, and mostly outlasts the reply."""
    card = best.move.card
    twins, lasts = best.kept.of_value(card.value), 1 - best.loses(card)
    if best.won or not twins or not like_takes_like(best.at.rules) or lasts < OFTEN:
        return None
    out = best.at.unseen.of_value(card.value)
    return Reason(Topic.DOUBLE, GAINS if out else NOTES, Cards(twins[:1]), len(out), card=card, takers=out)


def harder_to_take(duel: Duel) -> Reason | None:
    """Of two discards, fewer cards can take the best one, and do so less often."""
    best, rival = duel.best, duel.rival
    card, other = best.move.card, rival.move.card
    ours, theirs = len(best.takers(card)), len(rival.takers(other))
    if best.won or rival.won or not 0 < ours < theirs or best.loses(card) > rival.loses(other):
        return None
    return Reason(Topic.HARDER_TO_TAKE, GAINS, Cards([other]), ours, card=card, theirs=theirs)


def earlier_pass(at: Situation, dangerous: Cards) -> Reason | None:
    """A discard by the next player which suggests that they hold none of the `dangerous` cards."""
    opponent, values = at.opponent, {card.value for card in dangerous}
    if not opponent or at.is_open_handed or len(values) > 1:
        return None
    if opponent.holds_any(values) > min(opponent.counted(values) - TELLING, UNLIKELY):
        return None
    for ago, play, table in at.discards_by(opponent.seat):
        if sets := captures(at.rules, dangerous[0], table):
            card = play.move.card
            return Reason(Topic.EARLIER_PASS, NOTES, count=ago, table=sets[0], card=card, takers=dangerous)
    return None
