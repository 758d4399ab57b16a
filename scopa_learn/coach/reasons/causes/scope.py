"""How the best move does better on scope."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from scopa_learn.coach.beliefs import chance_of_any
from scopa_learn.coach.reasons.comparing import CLEAR, Duel
from scopa_learn.coach.reasons.facts.prospects import Prospect
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import GAINS, SUFFERS, Topic
from scopa_learn.game import Cards, Point
from scopa_learn.game.captures import legal_moves, sweepers
from scopa_learn.game.moves import table_after


def scope_causes(duel: Duel) -> Iterator[tuple[float, Reason]]:
    """Each cause, with roughly the scope that it accounts for."""
    best, rival, point = duel.best, duel.rival, Point.SCOPE
    if best.is_scopa and not rival.is_scopa:
        yield 1, Reason(Topic.SCOPA, GAINS, table=best.move.taken, point=point)
    if (more := rival.risk - best.risk) >= CLEAR:
        yield more, offered_sweep(rival, point)
    if (more := next_scopa(best) - next_scopa(rival)) >= CLEAR and (laid := trap(best)):
        yield more, replace(laid, point=point)
    if (more := _cornered(rival) - _cornered(best)) >= CLEAR and best.move.card in rival.kept:
        yield more, Reason(Topic.SAFE_CARD, SUFFERS, rival.kept, point=point)


def offered_sweep(move: Prospect, point: Point | None) -> Reason:
    cards = move.sweepers
    return Reason(Topic.SWEEP, SUFFERS, Cards(), len(cards), move.risk, move.left, point, takers=cards)


def next_scopa(move: Prospect) -> float:
    """The chance that the viewer's side scores a scopa with its next move."""
    return sum(each.chance for each in move.follow_ups if each.scopa)


def trap(best: Prospect) -> Reason | None:
    """The likeliest way to that scopa: what the next player takes or lays down, and the card that sweeps."""
    sweeps, by_partner = [each for each in best.follow_ups if each.scopa], bool(best.at.partner)
    ways = Counter[tuple[Cards, int]]()
    for each in sweeps:
        ways[each.reply.taken, each.move.card.value] += round(1000 * each.chance)
    way = ways.most_common(1)[0][0]
    reply, move = next((e.reply, e.move) for e in sweeps if (e.reply.taken, e.move.card.value) == way)
    if not best.left:
        return None
    topic, takers = Topic.TRAP, Cards([move.card if by_partner else reply.card])
    if not reply.taken:
        topic, takers = Topic.LURE, Cards([reply.card])
    return Reason(topic, GAINS, table=reply.taken, card=move.card, takers=takers, by_partner=by_partner)


def _cornered(move: Prospect) -> float:
    """For two players: the risk of a scopa after the viewer's next move, if that is their safest."""
    at = move.at
    if not (at.opponent and move.forecast and move.kept) or at.rules.players > 2 or at.is_crowded:
        return 0
    if at.view.cards_left <= 4:  # nothing follows, or only the last card
        return 0
    total = 0.0
    for reply in move.forecast.replies:
        table, out = table_after(move.left, reply.move), at.unseen.without([reply.move.card])
        lefts = [table_after(table, own) for own in legal_moves(at.rules, move.kept, table)]
        fewest = min(len(sweepers(at.rules, out, left)) for left in lefts)
        held = (at.view.hand_sizes[at.opponent.seat] - 1) or at.rules.hand_size
        total += reply.chance * chance_of_any(fewest, among=len(out), drawn=min(held, len(out)))
    return total
