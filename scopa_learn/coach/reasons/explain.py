"""Putting the reasons together: the one thing that decides, what backs it, and its price."""

from dataclasses import replace

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.estimate import Estimate
from scopa_learn.coach.reasons.causes.cards import card_causes, fate
from scopa_learn.coach.reasons.causes.partnership import mulinello, pairing, partners_card
from scopa_learn.coach.reasons.causes.safety import against_capture, against_sweep
from scopa_learn.coach.reasons.causes.scope import next_scopa, scope_causes
from scopa_learn.coach.reasons.comparing import CLEAR, SLIGHT, Comparison, Duel
from scopa_learn.coach.reasons.reason import SAYABLE, Reason
from scopa_learn.coach.reasons.remarks import coming_up, price, stake
from scopa_learn.coach.reasons.topics import GAINS, INVERTS, MISSES, NOTES, SUFFERS, Topic
from scopa_learn.game import Cards, Move, Point, View

MOST = 3  # sentences
RUNNER_UP = 0.5  # a line with this share of the widest gap may be named instead, if only it shows on the cards


def explain(moves: Comparison) -> list[tuple[Reason, ...]]:
    """At least one reason for each of the moves, best first."""
    return [for_best(moves), *(for_other(Duel(moves, other)) for other in moves.others)]


def explain_choice(view: View, best: Move, lead: float) -> dict[Move, tuple[Reason, ...]]:
    """The reasons for every move, where a search showed only that `best` wins by at least `lead`."""
    others = (Estimate(move, -lead, 0, lead, 0) for move in view.legal_moves() if move != best)
    estimates = [Estimate(best, 0, 0, 0, 0), *others]
    moves = Comparison(view, estimates, Beliefs.by_counting(view), searched=True)
    return {each.move: reasons for each, reasons in zip(estimates, explain(moves), strict=True)}


def for_best(moves: Comparison, move: Move | None = None) -> tuple[Reason, ...]:
    """Why to make the best move rather than `move`, or than the one that a learner would most likely make."""
    is_scopa = moves.best.is_scopa and not moves.at.rules.a_perdere
    scopa = Reason(Topic.SCOPA, GAINS, table=moves.best.move.taken, point=Point.SCOPE) if is_scopa else None
    if not moves.others:
        return _said(Reason(Topic.ONLY_MOVE, NOTES), scopa)
    duel = moves.against(move)
    if not duel.matters:
        return _said(scopa, *_about_equal(duel, is_named=move is not None))
    decider = cause(duel)
    backing, cost = _backing(duel, decider), price(duel, decider)
    at_stake = stake(duel, decider)
    if backing and cost:  # there is room for one of the three to be left out, and the point must be named
        backing = None if at_stake and cost.topic is not Topic.PRICE else backing
        at_stake = None if backing else at_stake
    likeliest = moves.likeliest(moves.others)
    is_news = likeliest.move.card.value != moves.best.move.card.value and likeliest not in moves.worse
    as_good = Reason(Topic.CLOSE_CALL, NOTES, rival=moves.named(likeliest.move)) if is_news and not move else None
    opening = scopa if decider.topic is not Topic.SCOPA else None
    said = _said(opening or _known_hand(duel, decider), decider, backing, at_stake, cost, as_good)
    return tuple(replace(reason, rival=reason.rival or duel.name) for reason in said)


def for_other(duel: Duel) -> tuple[Reason, ...]:
    """What is wrong with the rival, in words that stand alone."""
    if not duel.matters:
        return (Reason(Topic.ABOUT_EQUAL, MISSES, is_level=duel.rival.estimate.is_level),)
    decider = replace(cause(duel), rival=None)
    if decider.stance is GAINS:
        topic = decider.topic if (decider.topic, MISSES) in SAYABLE else Topic.LATER
        decider = replace(decider, topic=topic, stance=MISSES, by_partner=False)
    return _said(decider, stake(duel, decider) if decider.topic is not Topic.LATER else None)


def cause(duel: Duel) -> Reason:
    """The one thing that decides: the line with the widest gap, and how that comes about."""
    at, gains = duel.at, duel.gains
    if duel.moves.searched and duel.rival.estimate.margin > duel.best.estimate.margin - SLIGHT:
        needs = [max(at.rules.target - total, 1) for total in at.view.totals]
        theirs = min(need for side, need in enumerate(needs) if side != at.view.side)
        return Reason(Topic.FOR_THE_MATCH, SUFFERS, count=needs[at.view.side], theirs=theirs)
    leading = [point for point in gains if duel.gaps[point] >= RUNNER_UP * duel.gaps[gains[0]]]
    for point in leading:
        if found := max(_causes(duel, point), key=lambda each: each[0], default=None):
            return found[1]
    if not at.rules.a_perdere and leading:
        if idea := partners_card(duel) or pairing(duel) or mulinello(duel):
            return replace(idea, point=leading[0])
        if lasting := next(filter(None, (fate(duel, point) for point in leading if point is not Point.SCOPE)), None):
            return lasting
    return _later(duel)


def _causes(duel: Duel, point: Point) -> list[tuple[float, Reason]]:
    if point is not Point.SCOPE:
        return list(card_causes(duel, point))
    if not duel.at.rules.a_perdere:
        return list(scope_causes(duel))
    best, rival = duel.best, duel.rival
    if rival.is_scopa and not best.is_scopa:
        return [(1, Reason(Topic.SCOPA, INVERTS, point=point))]
    pushes = Reason(Topic.SWEEP, INVERTS, table=best.left, point=point, takers=best.sweepers)
    return [(1, pushes)] if best.risk - rival.risk >= CLEAR else []


def _later(duel: Duel) -> Reason:
    """Where the gap opens only after the next turns, all that can be named is the line."""
    ours, theirs = duel.best.forecast, duel.rival.forecast
    if not (ours and theirs):
        return Reason(Topic.RULE_OF_THUMB, NOTES if duel.moves.searched else SUFFERS)
    if not duel.gains:
        return Reason(Topic.LATER, NOTES)
    point = duel.gains[0]
    if point is not Point.SCOPE or duel.at.rules.a_perdere:
        return Reason(Topic.LATER, SUFFERS, point=point)
    given = theirs.scope_against.value - ours.scope_against.value
    return Reason(Topic.LATER_SWEEP, SUFFERS if 2 * given >= duel.gaps[point] else MISSES, point=point)


def _backing(duel: Duel, decider: Reason) -> Reason | None:
    """What the best move does instead, or the name that players have for it."""
    if duel.at.rules.a_perdere:
        return None
    if decider.topic is Topic.PARTNER_TAKES and (left := partners_card(duel)) and decider.card in left.cards:
        return left
    if (idea := pairing(duel) or mulinello(duel)) and idea.topic is not decider.topic and idea.stance is GAINS:
        return idea
    if decider.topic is Topic.SWEEP:
        return against_sweep(duel)
    if decider.topic in (Topic.LAID, Topic.OPEN_CARD, Topic.OPEN_SUM) and decider.card not in duel.best.won:
        return against_capture(duel, decider.card)
    if decider.topic is Topic.SCOPA and next_scopa(duel.best) >= 2 * CLEAR:
        cards = Cards() if duel.at.partner else Cards.of({e.move.card for e in duel.best.follow_ups if e.scopa})
        return Reason(Topic.SWEEP_AGAIN, GAINS, takers=cards, by_partner=bool(duel.at.partner))
    return None


def _known_hand(duel: Duel, decider: Reason) -> Reason | None:
    at = duel.at
    is_needed = at.is_open_handed and at.unseen and decider.topic not in (Topic.SCOPA, Topic.HAUL, Topic.BANK)
    return Reason(Topic.KNOWN_HAND, NOTES, at.unseen) if is_needed else None


def _about_equal(duel: Duel, *, is_named: bool) -> list[Reason | None]:
    moves = duel.moves
    is_level = all(each.estimate.is_level for each in ([duel.rival] if is_named else moves.others))
    if is_named:
        equal = Reason(Topic.CLOSE_CALL, NOTES, is_level=is_level, rival=duel.name)
    else:
        equal = Reason(Topic.ABOUT_EQUAL, NOTES, is_level=is_level)
    if duel.gains and duel.price and duel.gaps[duel.gains[0]] >= 2 * SLIGHT:
        return [equal, Reason(Topic.TRADE, NOTES, point=duel.gains[0], other=duel.price, rival=duel.name)]
    return [equal, coming_up(moves)]


def _said(*reasons: Reason | None) -> tuple[Reason, ...]:
    return tuple(reason for reason in reasons if reason)[:MOST]
