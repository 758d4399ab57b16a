"""What backs a cause, and the answers to what looks wrong with the best move."""

from dataclasses import replace

from scopa_learn.coach.reasons.causes.aces import ace_guard
from scopa_learn.coach.reasons.causes.later import in_hand, too_soon
from scopa_learn.coach.reasons.causes.merits import can_wait, habit, match_to_come, merits, prized_for
from scopa_learn.coach.reasons.causes.partnership import mulinello, pairing, partners_card
from scopa_learn.coach.reasons.causes.safety import against_capture, against_sweep
from scopa_learn.coach.reasons.causes.scope import next_scopa, scope_causes
from scopa_learn.coach.reasons.comparing import CLEAR, Comparison, Duel
from scopa_learn.coach.reasons.deciding import cause
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import GAINS, MISSES, NOTES, Topic
from scopa_learn.game import Cards

WON_NOW = (Topic.CARD_COUNT, Topic.HAUL, Topic.BANK, Topic.TAKE_NOW)


def backing_for(duel: Duel, decider: Reason) -> Reason | None:
    """What the best move does instead, or the name that players have for it."""
    if duel.at.rules.a_perdere:
        return None
    if decider.topic is Topic.PARTNER_TAKES and (left := partners_card(duel)) and decider.card in left.cards:
        return left
    turning = mulinello(duel) if decider.topic is not Topic.PARTNER_TAKES else None
    if (idea := pairing(duel) or turning) and idea.topic is not decider.topic and idea.stance is GAINS:
        return idea
    if decider.topic is Topic.LAST_CAPTURE and decider.cards and not duel.is_exact:
        return match_to_come(duel, decider.cards[0])
    if decider.topic is Topic.CAN_WAIT:
        return too_soon(duel)
    if decider.topic is Topic.PARTNER_TAKES:
        return in_hand(duel)
    if decider.topic is Topic.SWEEP:
        safe = against_sweep(duel)
        return safe if safe and not duel.best.sweepers else ace_guard(duel) or safe
    if decider.topic in (Topic.TRAP, Topic.LURE):
        return next((each for _weight, each in scope_causes(duel) if each.topic is Topic.SWEEP), None)
    if decider.topic in WON_NOW or (decider.topic is Topic.OPEN_CARD and decider.card in duel.best.won):
        # A capture that leaves few cards looks risky, so say why it is not.
        ours, theirs = (duel.at.view.total_of(each.left) for each in (duel.best, duel.rival))
        safe = against_sweep(duel) if len(duel.best.left) <= 2 and ours != theirs else None
        return safe if safe and safe.topic is not Topic.SAFER else None
    if decider.topic in (Topic.LAID, Topic.OPEN_CARD, Topic.OPEN_SUM):
        return against_capture(duel, decider.card)
    if decider.topic is Topic.SCOPA and next_scopa(duel.best) >= CLEAR:
        return _sweep_again(duel)
    return None


def _sweep_again(duel: Duel) -> Reason | None:
    at, sweeps = duel.at, [each for each in duel.best.follow_ups if each.scopa]
    if at.rules.ace_takes_all and at.rules.ace_takes_itself:  # so no card need be laid down
        return None
    if at.partner:
        return Reason(Topic.SWEEP_AGAIN, GAINS, by_partner=True)
    if ace := next((e.move.card for e in sweeps if at.takes_all(e.move.card, e.move.taken)), None):
        return Reason(Topic.SWEEP_AGAIN, NOTES, card=ace)
    return Reason(Topic.SWEEP_AGAIN, GAINS, takers=Cards.of({each.reply.card for each in sweeps}))


def passed_up(moves: Comparison) -> tuple[Reason | None, Reason | None]:
    """Of the capture that a discard passes up: that it will keep, and that it is no mistake either."""
    likeliest = moves.likeliest(moves.others)[0]
    if moves.best.won or not likeliest.won or moves.at.rules.a_perdere:
        return None, None
    as_good = Reason(Topic.CLOSE_CALL, NOTES, rival=moves.named(likeliest.move))
    return can_wait(Duel(moves, likeliest), likeliest.move), None if likeliest in moves.worse else as_good


def why_spared(duel: Duel) -> Reason | None:
    """Why the best move lays down a 7, a 6 or a coin, when there is a plain card to lay down."""
    at, moves = duel.at, duel.moves
    plain = [o for o in moves.others if not o.won and not prized_for(at, o.move.card)]
    if duel.best.won or not prized_for(at, duel.best.move.card) or not plain:
        return None
    other = duel if duel.rival in plain else Duel(moves, moves.likeliest(plain)[0])
    found = next((each for each in merits(other) if each.topic is not Topic.NO_SEVEN), None)
    if not found and not other.matters:
        found = _no_dearer(other)
    if not found and other is not duel:
        found = cause(other) if other.matters else Reason(Topic.CLOSE_CALL, NOTES)
    return found and replace(found, rival=other.name)


def _no_dearer(duel: Duel) -> Reason | None:
    """That the race for which the best move's card is prized goes much the same if it is kept."""
    card, ours, theirs = duel.best.move.card, duel.best.forecast, duel.rival.forecast
    point = prized_for(duel.at, card)
    if not (point and ours and theirs and duel.at.knows_piles) or duel.at.rules.a_perdere:
        return None
    odds = ours.wins[point].value, theirs.wins[point].value
    is_same = abs(odds[0] - odds[1]) < CLEAR and not duel.at.is_prize(card) and not duel.is_exact
    return Reason(Topic.SPARE, MISSES, point=point, card=card, odds=odds) if is_same else None


def closest_tip(duel: Duel) -> Reason | None:
    """Why not the likeliest move of all, where that is not the rival because it is about as good."""
    closest = Duel(duel.moves, duel.moves.likeliest(duel.moves.distinct)[0])
    is_apart = closest.rival is not duel.rival and bool(closest.rival.won) == bool(duel.best.won)
    tip = habit(closest) if is_apart else None
    return tip and replace(tip, rival=closest.name)
