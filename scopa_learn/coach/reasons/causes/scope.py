"""How the best move does better on scope."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from math import fsum

from scopa_learn.coach.reasons.comparing import CLEAR, Duel
from scopa_learn.coach.reasons.facts.prospects import Prospect
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import GAINS, SUFFERS, Topic
from scopa_learn.game import Cards, Point


def scope_causes(duel: Duel) -> Iterator[tuple[float, Reason]]:
    """Each cause, with roughly the scope that it accounts for."""
    best, rival, point = duel.best, duel.rival, Point.SCOPE
    if best.is_scopa and not rival.is_scopa:
        yield 1, scopa_made(best)
    if (more := rival.risk - best.risk) >= CLEAR:
        yield more, offered_sweep(rival, point)
    if (more := next_scopa(best) - next_scopa(rival)) >= CLEAR and (laid := trap(best)):
        yield more, replace(laid, point=point)


def scopa_made(best: Prospect) -> Reason:
    card, taken = best.move.card, best.move.taken
    ace = card if best.at.takes_all(card, taken) else None
    return Reason(Topic.SCOPA, GAINS, table=taken, point=Point.SCOPE, card=ace)


def offered_sweep(move: Prospect, point: Point | None) -> Reason:
    cards = move.sweepers
    return Reason(Topic.SWEEP, SUFFERS, Cards(), len(cards), move.risk, move.left, point, takers=cards)


def next_scopa(move: Prospect) -> float:
    """The chance that the viewer's side scores a scopa with its next move."""
    return fsum(each.chance for each in move.follow_ups if each.scopa)


def trap(best: Prospect) -> Reason | None:
    """The likeliest way to that scopa: what the next player takes or lays down, and the card that sweeps."""
    sweeps, by_partner = [each for each in best.follow_ups if each.scopa], bool(best.at.partner)
    ways, value_of = Counter[tuple[Cards, int]](), best.at.view.value_of
    for each in sweeps:
        ways[each.reply.taken, value_of(each.move.card)] += round(1000 * each.chance)
    way = ways.most_common(1)[0][0]
    reply, move = next((e.reply, e.move) for e in sweeps if (e.reply.taken, value_of(e.move.card)) == way)
    if not best.left:
        return None
    if best.at.takes_all(move.card, best.left):  # which needs no trap
        return None if by_partner else Reason(Topic.SET_UP, GAINS, table=best.left, card=move.card)
    topic, takers = Topic.TRAP, Cards([move.card if by_partner else reply.card])
    if not reply.taken:
        topic, takers = Topic.LURE, Cards([reply.card])
    return Reason(topic, GAINS, table=reply.taken, card=move.card, takers=takers, by_partner=by_partner)
