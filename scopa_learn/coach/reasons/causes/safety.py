"""Why the best move is the safer one: by its total, by counting, or by what an opponent passed up."""

from scopa_learn.coach.reasons.comparing import CLEAR, Duel
from scopa_learn.coach.reasons.facts.prospects import Prospect
from scopa_learn.coach.reasons.facts.situation import Situation
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import GAINS, NOTES, Stance, Topic
from scopa_learn.game import DECK, Card, Cards, Rules
from scopa_learn.game.captures import sums_wanted, sweepers
from scopa_learn.game.matta import MATTA, VALUES, total_of

TELLING = 0.1  # how far a chance must fall below counting's before the play is said to suggest anything
UNLIKELY, OFTEN = 0.3, 0.4


def why_safe(rules: Rules, left: Cards, stance: Stance, matta_value: int) -> Reason:
    """Why the table `left` is safe: no card at all sweeps it, or only cards that the next player lacks."""
    if able := sweepers(rules, DECK.without(left), left, matta_value=matta_value):
        return Reason(Topic.SAFE_BY_COUNTING, stance, able)
    return Reason(Topic.SAFE_TOTAL, stance, count=total_of(left, matta_value))


def against_sweep(duel: Duel) -> Reason | None:
    """Why a scopa is impossible after the best move, or unlikely, or less likely than after the rival."""
    at, best, rival = duel.at, duel.best, duel.rival
    if not (best.left and at.opponent and at.next_can_score_scopa) or best.wild_sweeps:
        return None
    if best.sweepers:
        stance = GAINS if len(best.sweepers) < len(rival.sweepers) else NOTES
        safer = Reason(Topic.SAFER, stance, count=len(best.sweepers), takers=best.sweepers)
        return earlier_pass(at, best.sweepers) or (safer if best.risk + CLEAR <= rival.risk else None)
    reason = why_safe(at.rules, best.left, GAINS, at.view.matta_value)
    if reason.topic is Topic.SAFE_TOTAL and reason.count > max(totals_taken(at.rules)):
        return Reason(Topic.HIGH_TOTAL, GAINS, count=reason.count)
    return too_low(best) or reason


def too_low(best: Prospect) -> Reason | None:
    """That the whole table is less than any card could capture."""
    total = best.at.view.total_of(best.left)
    return (
        Reason(Topic.LOW_TOTAL, GAINS, count=total) if 0 < total < min(totals_taken(best.at.rules)) else None
    )


def totals_taken(rules: Rules) -> set[int]:
    """What a capture can add up to, unless an ace takes all."""
    return {total for value in VALUES for total in sums_wanted(rules, value)}


def against_capture(duel: Duel, card: Card | None) -> Reason | None:
    """Why the best move gives less away, where the rival exposes `card`, or else a sum."""
    at, best, rival = duel.at, duel.best, duel.rival
    guarded = card if card and card in best.left else None if best.won else best.move.card
    is_twin = card and card != guarded and len(at.values([card, best.move.card])) == 1  # but for the suit
    if not guarded or is_twin or at.is_crowded:
        return None
    if not (takers := best.threats(guarded)):
        return Reason(Topic.OUT_OF_REACH, GAINS, card=guarded)
    if passed := earlier_pass(at, takers):
        return passed
    if card != rival.move.card or best.loses(guarded) + CLEAR > rival.loses(card):
        return None
    return double(best) or harder_to_take(duel)


def no_capture(best: Prospect) -> Reason | None:
    """That the next player can take nothing after the best move."""
    may_take_itself = best.at.rules.ace_takes_itself and not best.left
    return None if best.threats() or may_take_itself else too_low(best) or Reason(Topic.OPEN_CAPTURES, GAINS)


def double(best: Prospect) -> Reason | None:
    """The card laid down has a twin in hand, and mostly outlasts the reply."""
    at, card = best.at, best.move.card
    twins, lasts = best.kept.of_value(card.value), 1 - best.loses(card)
    if best.won or not twins or not at.has_doubles or lasts < OFTEN:
        return None
    out = at.unseen.of_value(card.value)
    return Reason(Topic.DOUBLE, GAINS if out else NOTES, Cards(twins[:1]), len(out), card=card, takers=out)


def harder_to_take(duel: Duel) -> Reason | None:
    """Of two discards, fewer cards can take the best one, and do so less often."""
    best, rival = duel.best, duel.rival
    card, other = best.move.card, rival.move.card
    ours, theirs = len(best.threats(card)), len(rival.threats(other))
    if duel.at.is_face_up:
        return None
    if best.won or rival.won or not 0 < ours < theirs or best.loses(card) > rival.loses(other):
        return None
    return Reason(Topic.HARDER_TO_TAKE, GAINS, Cards([other]), ours, card=card, theirs=theirs)


def earlier_pass(at: Situation, dangerous: Cards) -> Reason | None:
    """A discard by the next player which suggests that they hold none of the `dangerous` cards."""
    opponent, values = at.opponent, at.values(dangerous)
    if not opponent or at.is_open_handed or at.is_face_up or len(values) > 1:
        return None
    if opponent.holds_any(values) > min(opponent.counted(values) - TELLING, UNLIKELY):
        return None
    for ago, play, table in at.discards_by(opponent.seat):
        is_plain = MATTA not in table or play.matta_value == at.view.matta_value
        if is_plain and (sets := at.view.captures(dangerous[0], table)):
            card = play.move.card
            return Reason(Topic.EARLIER_PASS, NOTES, count=ago, table=sets[0], card=card, takers=dangerous)
    return None
