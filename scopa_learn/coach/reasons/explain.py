"""Putting the reasons together: the one thing that decides, what backs it, and its price."""

from collections.abc import Iterator
from dataclasses import replace

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.estimate import Estimate
from scopa_learn.coach.reasons.causes.cards import better_kept, card_causes, fate, more_captures, won_last
from scopa_learn.coach.reasons.causes.merits import can_wait, habit, match_to_come, merits, prized_for
from scopa_learn.coach.reasons.causes.partnership import mulinello, pairing, partners_card
from scopa_learn.coach.reasons.causes.safety import against_capture, against_sweep
from scopa_learn.coach.reasons.causes.scope import next_scopa, scope_causes
from scopa_learn.coach.reasons.comparing import CLEAR, SLIGHT, Comparison, Duel
from scopa_learn.coach.reasons.reason import SAYABLE, Naming, Reason
from scopa_learn.coach.reasons.remarks import chance, coming_up, price, risk, stake
from scopa_learn.coach.reasons.topics import GAINS, INVERTS, MISSES, NOTES, SUFFERS, SURE, Topic
from scopa_learn.game import SETTEBELLO, Cards, Move, Point, View

MOST = 3  # sentences
# Where the widest gap does not show on the cards, a line with this share of it may be named instead:
# before the ideas of Scopone, and after them.
SHARES = 0.5, 0.25
_WON_NOW = (Topic.CARD_COUNT, Topic.HAUL, Topic.BANK, Topic.TAKE_NOW)
_VAGUE = (Topic.LATER, Topic.LATER_SWEEP, Topic.RULE_OF_THUMB, Topic.CHANCE, Topic.FATE)
# A hint has one sentence at most from each of these.
_ALIKE = (
    (Topic.SAFER, Topic.EARLIER_PASS, Topic.HIGH_TOTAL, Topic.SAFE_TOTAL, Topic.SAFE_BY_COUNTING),
    (Topic.OUT_OF_REACH, Topic.OPEN_CAPTURES, Topic.HARDER_TO_TAKE, Topic.DOUBLE, Topic.EARLIER_PASS),
    (Topic.SAFE_BY_COUNTING, Topic.OUT_OF_REACH, Topic.OPEN_CAPTURES),
    (Topic.NO_SEVEN, Topic.OPEN_CAPTURES, Topic.OPEN_SUM),
    (Topic.CAN_WAIT, Topic.SET_UP, Topic.TRAP, Topic.LURE, Topic.OPEN_CAPTURES),
    (Topic.KEEP, Topic.SPARE),
    (Topic.GUARD, Topic.TRAP, Topic.MULINELLO),
    (Topic.PAIRED, Topic.PARIGLIO, Topic.SPARIGLIO),
)
_LONG = (
    Topic.EARLIER_PASS,
    Topic.MULINELLO,
    Topic.PARIGLIO,
    Topic.SPARIGLIO,
    Topic.PARTNER_DOUBLE,
    Topic.PARTNER_LEAD,
)


def explain(moves: Comparison) -> list[tuple[Reason, ...]]:
    """At least one reason for each of the moves, best first."""
    return [for_best(moves), *(for_other(Duel(moves, other)) for other in moves.others)]


def explain_choice(view: View, best: Move, lead: float) -> dict[Move, tuple[Reason, ...]]:
    """The reasons for every move, where a search showed only that `best` wins by at least `lead`."""
    others = (Estimate(move, -lead, 0, lead, 0) for move in view.legal_moves() if move != best)
    estimates = [Estimate(best, 0, 0, 0, 0), *others]
    moves = Comparison(view, estimates, Beliefs.by_counting(view), searched=True)
    return {each.move: reasons for each, reasons in zip(estimates, explain(moves), strict=True)}


def duel_for(moves: Comparison, move: Move | None = None) -> Duel:
    """The best move beside `move`, or else beside the likeliest of those that are really worse."""
    first, *rest = moves.likeliest(
        [o for o in moves.others if o.move == move] or moves.worse or moves.distinct
    )
    # One discard is about as likely as the next, so take one whose fault shows on the cards.
    alike = (
        []
        if first.won or first not in moves.worse
        else [o for o in rest[:2] if not moves.outshines(first, o)]
    )
    duels = [Duel(moves, each) for each in (first, *alike)]
    return next((duel for duel in duels if not alike or cause(duel).topic not in _VAGUE), duels[0])


def for_best(moves: Comparison, move: Move | None = None) -> tuple[Reason, ...]:
    """Why to make the best move rather than `move`, or than the one that a learner would most likely make."""
    if not moves.others:
        return _said(Reason(Topic.ONLY_MOVE, NOTES), _scopa(moves))
    duel = duel_for(moves, move)
    decider = cause(duel)
    if not duel.matters:
        return _about_equal(duel, decider, is_named=move is not None)
    if not move and _is_plain(duel, decider):
        return _naming(duel, _said(*_plain(duel, decider)))
    opening = _scopa(moves) or (_settebello(duel) if decider.topic in _VAGUE else None)
    opening = None if decider.topic is Topic.SCOPA else opening or _known_hand(duel, decider)
    waits, as_good = (None, None) if move or opening else _passed_up(moves)
    said = [decider, waits or as_good]
    if decider.topic in _VAGUE:  # first something to see on the cards
        shown = _said(waits, next(merits(duel), None), None if waits else as_good)[:2]
        is_idle = decider.point is Point.SCOPE and (as_good or any(e.topic is Topic.CAN_WAIT for e in shown))
        said = [*shown, None if is_idle else decider]
    return _naming(duel, _said(opening, *said, *_remarks(duel, decider, waits)))


def _scopa(moves: Comparison) -> Reason | None:
    if not moves.best.is_scopa or moves.at.rules.a_perdere:
        return None
    return Reason(Topic.SCOPA, GAINS, table=moves.best.move.taken, point=Point.SCOPE)


def _settebello(duel: Duel) -> Reason | None:
    is_won = SETTEBELLO in duel.best.won.without(duel.rival.won) and not duel.at.rules.a_perdere
    return Reason(Topic.SETTEBELLO, SUFFERS, card=SETTEBELLO) if is_won else None


def _is_plain(duel: Duel, decider: Reason) -> bool:
    """Whether anybody would capture rather than make the rival's discard, so that the lesson is elsewhere."""
    is_taken = decider.topic in (*_WON_NOW, Topic.OPEN_CARD, Topic.OPEN_SUM, Topic.LAID, Topic.KEEP)
    best, rival = duel.best, duel.rival
    return is_taken and bool(best.won) and not (rival.won or best.is_scopa or duel.at.is_open_handed)


def _plain(duel: Duel, decider: Reason) -> tuple[Reason | None, ...]:
    """Why this capture and not another, what it leaves, and how far it moves the point."""
    idea, at_stake = _backing(duel, decider), stake(duel, decider)
    lessons = _said(_tip(duel), risk(duel), idea if idea and idea.topic in _LONG else None, *merits(duel))
    if not at_stake or at_stake.topic not in SURE.values():
        at_stake = chance(duel, decider.point, GAINS, least=2 * CLEAR)
    if at_stake and at_stake.point is Point.SETTEBELLO and SETTEBELLO in duel.best.won:
        at_stake = replace(at_stake, topic=Topic.SETTEBELLO)
    if decider.topic in (Topic.LAID, Topic.KEEP):  # last, since few would lay that card down
        return *[each for each in lessons if each.topic not in _LONG][:2], decider
    if lessons and at_stake and not (decider.rival and decider.rival.naming is Naming.ANY):
        return at_stake, *lessons
    return decider, *lessons, at_stake


def _tip(duel: Duel) -> Reason | None:
    """Why not the likeliest move of all, where that is not the rival because it is about as good."""
    closest = Duel(duel.moves, duel.moves.likeliest(duel.moves.distinct)[0])
    is_apart = closest.rival is not duel.rival and bool(closest.rival.won) == bool(duel.best.won)
    tip = habit(closest) if is_apart else None
    return tip and replace(tip, rival=closest.name)


def _remarks(duel: Duel, decider: Reason, waits: Reason | None) -> Iterator[Reason | None]:
    """First the answers to what looks wrong with the best move, then what backs it and what is at stake."""
    at_stake, backing = stake(duel, decider), _backing(duel, decider)
    if at_stake and at_stake.topic in SURE.values():
        yield at_stake
    yield risk(duel) if decider.topic is not Topic.SWEEP else None
    if backing and backing.topic is Topic.OUT_OF_REACH and backing.card != duel.best.move.card and waits:
        backing = None  # the capture that can wait has said so
    yield backing if backing and backing.topic not in (Topic.HIGH_TOTAL, Topic.SAFE_TOTAL) else None
    yield _why_spared(duel)
    yield backing
    yield price(duel, decider)
    yield next(merits(duel), None)
    yield _tip(duel)
    yield at_stake


def _why_spared(duel: Duel) -> Reason | None:
    """Why the best move lays down a 7, a 6 or a coin, when there is a plain card to lay down."""
    at, moves = duel.at, duel.moves
    plain = [o for o in moves.others if not o.won and not prized_for(at, o.move.card)]
    if duel.best.won or not prized_for(at, duel.best.move.card) or not plain:
        return None
    other = duel if duel.rival in plain else Duel(moves, moves.likeliest(plain)[0])
    found = next((each for each in merits(other) if each.topic is not Topic.NO_SEVEN), None)
    if not found and other is not duel:
        found = cause(other) if other.matters else Reason(Topic.CLOSE_CALL, NOTES)
    return found and replace(found, rival=other.name)


def _passed_up(moves: Comparison) -> tuple[Reason | None, Reason | None]:
    """Of the capture that a discard passes up: that it will keep, and that it is no mistake either."""
    likeliest = moves.likeliest(moves.others)[0]
    if moves.best.won or not likeliest.won or moves.at.rules.a_perdere:
        return None, None
    as_good = Reason(Topic.CLOSE_CALL, NOTES, rival=moves.named(likeliest.move))
    return can_wait(Duel(moves, likeliest), likeliest.move), None if likeliest in moves.worse else as_good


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
    return _said(decider, None if is_weighed else chance(duel, decider.point, SUFFERS))


def cause(duel: Duel) -> Reason:
    """The one thing that decides: the line with the widest gap, and how that comes about."""
    at, gains = duel.at, duel.gains
    if (
        duel.moves.searched
        and duel.matters
        and duel.rival.estimate.margin > duel.best.estimate.margin - SLIGHT
    ):
        needs = [max(at.rules.target - total, 1) for total in at.view.totals]
        theirs = min(need for side, need in enumerate(needs) if side != at.view.side)
        return Reason(Topic.FOR_THE_MATCH, SUFFERS, count=needs[at.view.side], theirs=theirs)
    leading, lesser = ([p for p in gains if duel.gaps[p] >= share * duel.gaps[gains[0]]] for share in SHARES)
    if shown := _on_the_cards(duel, leading):
        return shown
    if leading and not at.rules.a_perdere:
        idea = partners_card(duel) or pairing(duel) or mulinello(duel) or more_captures(duel)
        if idea:
            return replace(idea, point=leading[0])
        if leading[0] in (Point.CARDS, Point.COINS) and (last := won_last(duel)):
            return replace(last, point=leading[0])
    return _on_the_cards(duel, lesser[len(leading) :]) or _later(duel)


def _on_the_cards(duel: Duel, points: list[Point]) -> Reason | None:
    """The weightiest cause of the first of these lines that has one."""
    found = next(filter(None, (_causes(duel, point) for point in points)), None)
    return max(found, key=lambda each: each[0])[1] if found else None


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
    """Where the gap opens only after the next turns, the card that changes sides, or else the line."""
    ours, theirs = duel.best.forecast, duel.rival.forecast
    if not (ours and theirs):
        return Reason(Topic.RULE_OF_THUMB, NOTES if duel.moves.searched else SUFFERS)
    if not duel.gains:
        return Reason(Topic.LATER, NOTES)
    point = duel.gains[0]
    if duel.at.rules.a_perdere:
        return Reason(Topic.LATER, MISSES, point=point)
    if point is not Point.SCOPE:
        if ahead := can_wait(duel, duel.rival.move) or better_kept(duel):
            return replace(ahead, point=point)
        weighed = None if duel.is_exact else fate(duel, point) or chance(duel, point, SUFFERS)
        return weighed or Reason(Topic.LATER, MISSES, point=point)
    given = theirs.scope_against.value - ours.scope_against.value
    return Reason(Topic.LATER_SWEEP, SUFFERS if 2 * given >= duel.gaps[point] else MISSES, point=point)


def _backing(duel: Duel, decider: Reason) -> Reason | None:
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
    if decider.topic is Topic.SWEEP:
        return against_sweep(duel)
    if decider.topic in (Topic.TRAP, Topic.LURE):
        return next((each for _weight, each in scope_causes(duel) if each.topic is Topic.SWEEP), None)
    if decider.topic in _WON_NOW or (decider.topic is Topic.OPEN_CARD and decider.card in duel.best.won):
        # A capture that leaves few cards looks risky, so say why it is not.
        safe = (
            against_sweep(duel)
            if len(duel.best.left) <= 2 and duel.best.left.total != duel.rival.left.total
            else None
        )
        return safe if safe and safe.topic is not Topic.SAFER else None
    if decider.topic in (Topic.LAID, Topic.OPEN_CARD, Topic.OPEN_SUM):
        return against_capture(duel, decider.card)
    if decider.topic is Topic.SCOPA and next_scopa(duel.best) >= CLEAR:
        cards = (
            Cards() if duel.at.partner else Cards.of({e.reply.card for e in duel.best.follow_ups if e.scopa})
        )
        return Reason(Topic.SWEEP_AGAIN, GAINS, takers=cards, by_partner=bool(duel.at.partner))
    return None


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
        return _said(now, equal if is_named or duel.rival.is_scopa else None)
    if is_level or (duel.at.is_open_handed and not is_named):
        equal = Reason(Topic.CLOSE_CALL if is_named else Topic.ABOUT_EQUAL, NOTES, is_level=is_level)
        return _naming(duel, _said(_known_hand(duel, equal), equal))
    is_sure = rival.loss >= max(CLEAR, 2 * rival.loss_error)
    tip = decider if is_sure and decider.topic not in _VAGUE else habit(duel)
    tips = _said(tip, risk(duel), _why_spared(duel), *merits(duel))
    tips = tips or _said(decider if is_sure and decider.point else None)
    is_unanswered = is_named or not tips or (duel.rival.won and not tip)
    equal = Reason(Topic.CLOSE_CALL if is_unanswered else Topic.NARROW, NOTES)
    return _naming(duel, _said(equal, *(tips or [coming_up(moves)])))


def _said(*reasons: Reason | None) -> tuple[Reason, ...]:
    """The first few that do not repeat one another. A long sentence takes the room of two."""
    said: list[Reason] = []
    twins = {(each.card,): each for each in reasons if each and each.topic is Topic.DOUBLE}
    for reason in filter(None, reasons):
        if reason.topic is Topic.SET_UP and (twin := twins.get(tuple(reason.table))):
            reason = replace(twin, point=reason.point)  # which says the same, and why
        alike = {reason.topic}.union(*(topics for topics in _ALIKE if reason.topic in topics))
        is_full = len(said) >= MOST - any(each.topic in _LONG for each in (*said, reason))
        if not is_full and not any(each.topic in alike for each in said):
            said.append(reason)
    return tuple(said)
