"""The rival to speak of, and the one thing that decides against it."""

from dataclasses import replace

from scopa_learn.coach.reasons.causes.bonuses import cappotto
from scopa_learn.coach.reasons.causes.cards import better_kept, card_causes, fate, more_captures, won_last
from scopa_learn.coach.reasons.causes.merits import FEW, can_wait
from scopa_learn.coach.reasons.causes.partnership import mulinello, pairing, partners_card
from scopa_learn.coach.reasons.causes.scope import scope_causes
from scopa_learn.coach.reasons.comparing import CLEAR, SLIGHT, Comparison, Duel
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.remarks import chance
from scopa_learn.coach.reasons.topics import INVERTS, MISSES, NOTES, SUFFERS, Topic
from scopa_learn.game import Move, Point

# Where the widest gap does not show on the cards, a line with this share of it may be named instead:
# before the ideas of Scopone, and after them.
SHARES = 0.5, 0.25
VAGUE = (Topic.LATER, Topic.LATER_SWEEP, Topic.RULE_OF_THUMB, Topic.CHANCE, Topic.FATE)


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
    return next((duel for duel in duels if not alike or cause(duel).topic not in VAGUE), duels[0])


def cause(duel: Duel) -> Reason:
    """The one thing that decides: the line with the widest gap, and how that comes about."""
    at, gains = duel.at, duel.gains
    if (
        duel.moves.searched
        and duel.matters
        and duel.rival.estimate.margin > duel.best.estimate.margin - SLIGHT
    ):
        if cappotto(duel.best):
            return Reason(Topic.CAPPOTTO, SUFFERS)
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
    if 2 * given < duel.gaps[point]:
        return Reason(Topic.LATER_SWEEP, MISSES, point=point)
    if duel.rival.won and 0 < len(left := duel.rival.left) < min(len(duel.best.left), FEW + 1):
        return Reason(Topic.LATER_SWEEP, NOTES, table=left, point=point)
    return Reason(Topic.LATER_SWEEP, SUFFERS, point=point)
