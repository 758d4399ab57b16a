"""Putting the reasons together: the one thing that decides, what backs it, and its price."""

from collections.abc import Iterator
from dataclasses import replace

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.estimate import Estimate
from scopa_learn.coach.reasons.answers import WON_NOW, backing_for, closest_tip, passed_up, why_spared
from scopa_learn.coach.reasons.causes.later import in_hand
from scopa_learn.coach.reasons.causes.merits import habit, merits
from scopa_learn.coach.reasons.causes.scope import scopa_made
from scopa_learn.coach.reasons.comparing import CLEAR, Comparison, Duel
from scopa_learn.coach.reasons.deciding import VAGUE, cause, duel_for
from scopa_learn.coach.reasons.fitting import LONG, MOST, fitted
from scopa_learn.coach.reasons.reason import SAYABLE, Naming, Reason
from scopa_learn.coach.reasons.remarks import chance, coming_up, price, risk, stake
from scopa_learn.coach.reasons.topics import GAINS, MISSES, NOTES, SUFFERS, SURE, Topic
from scopa_learn.game import SETTEBELLO, Move, Point, View
from scopa_learn.game.matta import MATTA, PLAIN

# What is at stake, where that is more than a chance.
_WEIGHTY = (*SURE.values(), Topic.COMBINATION, Topic.CAPPOTTO)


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
    reasons = tuple(_with_own_risk(moves, each) for each in _for_best(moves, move))
    if note := _matta(moves, reasons):
        reasons = (*reasons[: MOST - 1], note)
    return tuple(map(moves.at.worded, reasons))


def _with_own_risk(moves: Comparison, reason: Reason) -> Reason:
    """A warning of cards that would sweep after the best move too, as an Ace may, must say so."""
    own = moves.best.sweepers
    is_shared = (reason.topic, reason.stance) == (Topic.SWEEP, SUFFERS) and set(own) & set(reason.takers)
    return replace(reason, cards=own) if is_shared else reason


def _matta(moves: Comparison, reasons: tuple[Reason, ...]) -> Reason | None:
    """What the matta stands for, where the move or its reasons would not add up without it."""
    value = moves.at.view.matta_value
    named = (moves.best.won, [moves.best.move.card], *((e.card, *e.table, *e.takers) for e in reasons))
    is_needed = value != PLAIN and any(MATTA in cards for cards in named)
    return Reason(Topic.MATTA, NOTES, count=value, card=MATTA) if is_needed else None


def _for_best(moves: Comparison, move: Move | None) -> tuple[Reason, ...]:
    if not moves.others:
        return fitted(Reason(Topic.ONLY_MOVE, NOTES), _scopa(moves))
    duel = duel_for(moves, move)
    decider = cause(duel)
    if not duel.matters:
        return _about_equal(duel, decider, is_named=move is not None)
    if not move and _is_plain(duel, decider):
        return _naming(duel, fitted(*_plain(duel, decider)))
    opening = _scopa(moves) or (_settebello(duel) if decider.topic in VAGUE else None)
    opening = None if decider.topic is Topic.SCOPA else opening or _known_hand(duel, decider)
    waits, as_good = (None, None) if move or opening else passed_up(moves)
    said = [decider, waits or as_good]
    if decider.topic in VAGUE:  # first something to see on the cards
        shown = fitted(waits, in_hand(duel), next(merits(duel), None), None if waits else as_good)
        if not (shown or duel.rival.won or duel.at.is_open_handed) and duel.at.opponent:
            shown = fitted(habit(duel))
        shown = shown[: 1 if risk(duel) or any(each.topic in LONG for each in shown) else 2]
        is_idle = decider.point is Point.SCOPE and (as_good or any(e.topic is Topic.CAN_WAIT for e in shown))
        said = [decider, *shown] if decider.table else [*shown, None if is_idle else decider]
    return _naming(duel, fitted(opening, *said, *_remarks(duel, decider, waits)))


def _scopa(moves: Comparison) -> Reason | None:
    return scopa_made(moves.best) if moves.best.is_scopa and not moves.at.rules.a_perdere else None


def _settebello(duel: Duel) -> Reason | None:
    is_won = SETTEBELLO in duel.best.won.without(duel.rival.won) and not duel.at.rules.a_perdere
    return Reason(Topic.SETTEBELLO, SUFFERS, card=SETTEBELLO) if is_won else None


def _is_plain(duel: Duel, decider: Reason) -> bool:
    """Whether anybody would capture rather than make the rival's discard."""
    is_taken = decider.topic in (*WON_NOW, Topic.OPEN_CARD, Topic.OPEN_SUM, Topic.LAID, Topic.KEEP)
    best, rival = duel.best, duel.rival
    return is_taken and bool(best.won) and not (rival.won or best.is_scopa or duel.at.is_open_handed)


def _plain(duel: Duel, decider: Reason) -> tuple[Reason | None, ...]:
    """Why this capture and not another, what it leaves, and how far it moves the point."""
    idea, at_stake = backing_for(duel, decider), stake(duel, decider)
    lessons = fitted(
        closest_tip(duel), risk(duel), idea if idea and idea.topic in LONG else None, *merits(duel)
    )
    if at_stake and at_stake.topic in (Topic.COMBINATION, Topic.CAPPOTTO):
        return decider, at_stake, *lessons
    if not at_stake or at_stake.topic not in SURE.values():
        at_stake = chance(duel, decider.point, GAINS, least=2 * CLEAR)
    if at_stake and at_stake.point is Point.SETTEBELLO and SETTEBELLO in duel.best.won:
        at_stake = replace(at_stake, topic=Topic.SETTEBELLO)
    if decider.topic in (Topic.LAID, Topic.KEEP):  # last, since few would lay that card down
        return *[each for each in lessons if each.topic not in LONG][:2], decider
    if lessons and at_stake and not (decider.rival and decider.rival.naming is Naming.ANY):
        return at_stake, *lessons
    return decider, *lessons, at_stake


def _remarks(duel: Duel, decider: Reason, waits: Reason | None) -> Iterator[Reason | None]:
    """First the answers to what looks wrong with the best move, then what backs it and what is at stake."""
    at_stake, backing = stake(duel, decider), backing_for(duel, decider)
    if at_stake and at_stake.topic in _WEIGHTY:
        yield at_stake
    yield risk(duel) if decider.topic is not Topic.SWEEP else None
    cost = price(duel, decider)
    yield cost if cost and SETTEBELLO in cost.cards else None
    if backing and backing.topic is Topic.OUT_OF_REACH and backing.card != duel.best.move.card and waits:
        backing = None  # the capture that can wait has said so
    yield backing if backing and backing.topic not in (Topic.HIGH_TOTAL, Topic.SAFE_TOTAL) else None
    yield why_spared(duel)
    yield next(merits(duel), None) if cost and SETTEBELLO in cost.cards else None
    yield backing
    yield cost
    yield next(merits(duel), None)
    yield closest_tip(duel)
    yield at_stake


def _naming(duel: Duel, reasons: tuple[Reason, ...]) -> tuple[Reason, ...]:
    return tuple(replace(reason, rival=reason.rival or duel.name) for reason in reasons)


def for_other(duel: Duel) -> tuple[Reason, ...]:
    """What is wrong with the rival, in words that stand alone."""
    if not duel.matters:
        return (Reason(Topic.ABOUT_EQUAL, MISSES, is_level=duel.rival.estimate.is_level),)
    decider = replace(cause(duel), rival=None)
    if decider.stance is GAINS or decider.topic is Topic.CAN_WAIT:
        topic = decider.topic if (decider.topic, MISSES) in SAYABLE else Topic.LATER
        decider = replace(decider, topic=topic, stance=MISSES, by_partner=False)
    is_weighed = decider.topic in (Topic.CHANCE, Topic.FATE)
    weighed = None if is_weighed else chance(duel, decider.point, SUFFERS)
    return tuple(map(duel.at.worded, fitted(decider, weighed)))


def _known_hand(duel: Duel, decider: Reason) -> Reason | None:
    at = duel.at
    is_needed = at.is_open_handed and at.unseen and decider.topic not in (Topic.SCOPA, Topic.HAUL, Topic.BANK)
    return Reason(Topic.KNOWN_HAND, NOTES, at.unseen) if is_needed else None


def _about_equal(duel: Duel, decider: Reason, *, is_named: bool) -> tuple[Reason, ...]:
    """That the choice hardly matters, and then what tips it, or else what will matter next."""
    moves, rival = duel.moves, duel.rival.estimate
    compared = [duel.rival] if is_named else moves.others
    is_level = duel.is_exact and all(each.estimate.is_level for each in compared)
    if now := _scopa(moves) or _settebello(duel):
        equal = Reason(Topic.CLOSE_CALL, NOTES, is_level=is_level, rival=duel.name)
        return fitted(now, equal if is_named or duel.rival.is_scopa else None)
    if is_level or (duel.at.is_open_handed and not is_named):
        equal = Reason(Topic.CLOSE_CALL if is_named else Topic.ABOUT_EQUAL, NOTES, is_level=is_level)
        return _naming(duel, fitted(_known_hand(duel, equal), equal))
    is_sure = rival.loss >= max(CLEAR, 2 * rival.loss_error)
    tip = decider if is_sure and decider.topic not in VAGUE else habit(duel)
    danger = risk(duel)
    first = danger if danger and danger.topic in LONG else tip  # there is no room for both
    tips = fitted(first, tip, danger, why_spared(duel), *merits(duel))
    tips = tips or fitted(decider if is_sure and decider.point else None)
    is_unanswered = is_named or not tips or (duel.rival.won and not tip)
    equal = Reason(Topic.CLOSE_CALL if is_unanswered else Topic.NARROW, NOTES)
    return _naming(duel, fitted(equal, *(tips or [coming_up(moves)])))
