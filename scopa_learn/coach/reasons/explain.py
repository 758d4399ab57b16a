"""Putting the reasons together: the one thing that decides, what backs it, and its price."""

from dataclasses import replace

from scopa_learn.coach.beliefs import Beliefs
from scopa_learn.coach.estimate import Estimate
from scopa_learn.coach.reasons.causes.cards import card_causes, more_captures
from scopa_learn.coach.reasons.causes.partnership import mulinello, pairing, partners_card
from scopa_learn.coach.reasons.causes.safety import against_capture, against_sweep
from scopa_learn.coach.reasons.causes.scope import next_scopa, scope_causes
from scopa_learn.coach.reasons.comparing import CLEAR, SLIGHT, Comparison, Duel
from scopa_learn.coach.reasons.reason import SAYABLE, Reason
from scopa_learn.coach.reasons.remarks import coming_up, price, stake
from scopa_learn.coach.reasons.topics import GAINS, INVERTS, MISSES, NOTES, SUFFERS, SURE, Topic
from scopa_learn.game import SETTEBELLO, Cards, Move, Point, View

MOST = 3  # sentences
# Where the widest gap does not show on the cards, a line with this share of it may be named instead:
# before the ideas of Scopone, and after them.
SHARES = 0.5, 0.25
_WON_NOW = (Topic.CARD_COUNT, Topic.HAUL, Topic.BANK, Topic.TAKE_NOW)
_VAGUE = (Topic.LATER, Topic.LATER_SWEEP, Topic.RULE_OF_THUMB)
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
    first, *rest = moves.likeliest([o for o in moves.others if o.move == move] or moves.worse or moves.others)
    # One discard is about as likely as the next, so take one whose fault shows on the cards.
    alike = [] if first.won or first not in moves.worse else [other for other in rest[:2] if not other.won]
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
    opening = _scopa(moves) or (_settebello(duel) if decider.topic in _VAGUE else None)
    opening = None if decider.topic is Topic.SCOPA else opening or _known_hand(duel, decider)
    aside = None if move else _as_good(moves)
    return _naming(duel, _said(opening, decider, *_remarks(duel, decider), aside))


def _scopa(moves: Comparison) -> Reason | None:
    if not moves.best.is_scopa or moves.at.rules.a_perdere:
        return None
    return Reason(Topic.SCOPA, GAINS, table=moves.best.move.taken, point=Point.SCOPE)


def _settebello(duel: Duel) -> Reason | None:
    is_won = SETTEBELLO in duel.best.won.without(duel.rival.won) and not duel.at.rules.a_perdere
    return Reason(Topic.SETTEBELLO, SUFFERS, card=SETTEBELLO) if is_won else None


def _remarks(duel: Duel, decider: Reason) -> tuple[Reason | None, ...]:
    """What backs the cause, what is at stake and the price. There is room for two."""
    backing, at_stake, cost = _backing(duel, decider), stake(duel, decider), price(duel, decider)
    if not backing or (at_stake and at_stake.topic in SURE.values()):
        return at_stake, cost
    if cost and cost.topic is Topic.SWEEP and backing.topic is Topic.EARLIER_PASS:
        cost = None  # the backing has named that risk
    if cost and cost.topic is Topic.PRICE and cost.card == backing.card:
        cost = None  # it has just been called the safer card
    is_dull = at_stake and (at_stake.topic, at_stake.point) == (Topic.STAKE, Point.CARDS)
    return backing, cost or (None if is_dull or backing.topic in _LONG else at_stake)


def _as_good(moves: Comparison) -> Reason | None:
    """That the capture which the best move passes up is no mistake either."""
    likeliest = moves.likeliest(moves.others)[0]
    if moves.best.won or not likeliest.won or likeliest in moves.worse:
        return None
    return Reason(Topic.CLOSE_CALL, NOTES, rival=moves.named(likeliest.move))


def _naming(duel: Duel, reasons: tuple[Reason, ...]) -> tuple[Reason, ...]:
    return tuple(replace(reason, rival=reason.rival or duel.name) for reason in reasons)


def for_other(duel: Duel) -> tuple[Reason, ...]:
    """What is wrong with the rival, in words that stand alone."""
    if not duel.matters:
        return (Reason(Topic.ABOUT_EQUAL, MISSES, is_level=duel.rival.estimate.is_level),)
    decider = replace(cause(duel), rival=None)
    if decider.stance is GAINS:
        topic = decider.topic if (decider.topic, MISSES) in SAYABLE else Topic.LATER
        decider = replace(decider, topic=topic, stance=MISSES, by_partner=False)
    at_stake = stake(duel, decider) if decider.topic is not Topic.LATER else None
    return _said(decider, at_stake if at_stake and at_stake.topic not in SURE.values() else None)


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
    turning = mulinello(duel) if decider.topic is not Topic.PARTNER_TAKES else None
    if (idea := pairing(duel) or turning) and idea.topic is not decider.topic and idea.stance is GAINS:
        return idea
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
    moves, best, rival = duel.moves, duel.best, duel.rival.estimate
    compared = [duel.rival] if is_named else moves.others
    is_level = duel.is_exact and all(each.estimate.is_level for each in compared)
    if now := _scopa(moves) or _settebello(duel):
        equal = Reason(Topic.CLOSE_CALL, NOTES, is_level=is_level, rival=duel.name)
        return _said(now, equal if is_named or duel.rival.is_scopa else None)
    if rival.loss >= max(CLEAR, 2 * rival.loss_error) and decider.topic not in _VAGUE:
        cost = price(duel, decider)
        return _naming(
            duel,
            _said(
                Reason(Topic.NARROW, NOTES), decider, cost or _backing(duel, decider) or stake(duel, decider)
            ),
        )
    if is_named:
        return _said(Reason(Topic.CLOSE_CALL, NOTES, is_level=is_level, rival=duel.name), coming_up(moves))
    is_safe = duel.at.opponent and not any(each.sweepers for each in (best, *moves.others))
    equal = Reason(
        Topic.ABOUT_EQUAL, GAINS if is_safe and not (is_level or best.won) else NOTES, is_level=is_level
    )
    return _said(_known_hand(duel, equal), equal, coming_up(moves))


def _said(*reasons: Reason | None) -> tuple[Reason, ...]:
    return tuple(reason for reason in reasons if reason)[:MOST]
