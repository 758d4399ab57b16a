"""What counting shows about the best move, for a hint whose choice is plain, close or surprising.

These are facts about the cards and the habits that go with them. None claims to win a line of the sheet.
"""

from collections.abc import Iterator
from math import fsum

from scopa_learn.coach.card_worth import worths
from scopa_learn.coach.reasons.causes.aces import ace_guard, ace_home, ace_kept
from scopa_learn.coach.reasons.causes.safety import (
    against_sweep,
    double,
    earlier_pass,
    harder_to_take,
    no_capture,
    too_low,
    totals_taken,
)
from scopa_learn.coach.reasons.causes.scope import next_scopa, offered_sweep, trap
from scopa_learn.coach.reasons.comparing import CLEAR, Duel
from scopa_learn.coach.reasons.facts.situation import Situation
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import GAINS, NOTES, SUFFERS, Topic
from scopa_learn.game import SETTEBELLO, Card, Cards, Move, Point
from scopa_learn.game.captures import like_takes_like, ranks_pair_up

LIKELY, DECIDED = 0.6, 0.95
FEW = 3  # cards, still out or on the table


def prized_for(at: Situation, card: Card) -> Point | None:
    """The race for which a player would rather not lay down `card`."""
    if card.value in (6, 7):
        return Point.PRIMIERA
    return Point.COINS if at.weight(Point.COINS, [card]) else None


def merits(duel: Duel) -> Iterator[Reason]:
    """The most telling first."""
    at = duel.at
    if at.opponent and not (at.rules.a_perdere or at.is_crowded or at.is_open_handed):
        yield from filter(None, _of_capture(duel) if duel.best.won else _of_discard(duel))


def _of_discard(duel: Duel) -> Iterator[Reason | None]:
    at, best, card = duel.at, duel.best, duel.best.move.card
    takers = best.threats(card)
    yield ace_guard(duel) or too_low(best)
    yield earlier_pass(at, takers) if takers else Reason(Topic.OUT_OF_REACH, GAINS, card=card)
    yield _settled(duel, card)
    yield double(best)
    yield _next_turn(duel)
    yield harder_to_take(duel)
    yield _starves_sevens(duel)
    is_low = at.view.total_of(best.left) <= max(totals_taken(at.rules))
    yield against_sweep(duel) if duel.rival.sweepers or is_low else None


def _of_capture(duel: Duel) -> Iterator[Reason | None]:
    at, best = duel.at, duel.best
    if not best.left:
        yield ace_home(duel)
        return
    yield ace_guard(duel)
    safety = against_sweep(duel)
    is_counted = safety and safety.topic in (Topic.SAFE_BY_COUNTING, Topic.EARLIER_PASS)
    yield safety if is_counted else None
    yield no_capture(best)
    laid = trap(best) if next_scopa(best) >= 2 * CLEAR else None
    yield laid if laid and laid.topic is Topic.TRAP else None
    yield next(filter(None, (can_wait(duel, other.move) for other in duel.moves.others)), None)
    yield _starves_sevens(duel)
    if not best.sweepers and best.threats():
        yield earlier_pass(at, best.threats())
    yield _next_turn(duel)
    yield _keeps_pairs(duel)
    yield safety if len(best.left) <= 2 else None
    card = max(best.move.taken, key=duel.rival.loses)
    if not duel.rival.won and duel.rival.forecast and (lost := duel.rival.loses(card)) >= 4 * CLEAR:
        yield Reason(Topic.TAKE_NOW, GAINS, card=card, odds=(0, lost))


def _keeps_pairs(duel: Duel) -> Reason | None:
    at = duel.at
    is_played = at.partner and not at.rules.has_stock and ranks_pair_up(at.rules) and at.is_dealers_side
    return Reason(Topic.PAIRED, GAINS) if is_played and len(duel.best.move.taken) == 1 else None


def can_wait(duel: Duel, move: Move) -> Reason | None:
    """That a capture which the best move passes up will probably still be there."""
    at, best = duel.at, duel.best
    if not at.opponent or at.is_crowded or move.taken not in best.own_captures(move.card):
        return None
    if (takers := best.spoilers(move.taken)) is None:
        return None
    if not takers:
        return Reason(Topic.CAN_WAIT, GAINS, table=move.taken, card=move.card, chance=1)
    if len(takers) <= FEW and not at.is_face_up and _lasts(duel, move):
        return Reason(Topic.CAN_WAIT, SUFFERS, count=len(takers), table=move.taken, card=move.card)
    return None


def match_to_come(duel: Duel, card: Card) -> Reason | None:
    """Why a card that is kept may capture later: others of its rank have still to be played."""
    out = duel.at.of_value(duel.at.out, duel.at.view.value_of(card))
    is_awaited = out and like_takes_like(duel.at.rules) and not duel.best.own_captures(card)
    return Reason(Topic.MATCH_TO_COME, GAINS, count=len(out), card=card, takers=out) if is_awaited else None


def _lasts(duel: Duel, move: Move) -> bool:
    """Whether the cards of a planned capture mostly outlast the other players' turns."""
    best = duel.best
    spoilt = fsum(chance for reply, chance in best.replies.items() if set(reply.taken) & set(move.taken))
    return spoilt < 0.5 and (duel.at.rules.players == 2 or best.gets(move.card) > 0.5)


def _next_turn(duel: Duel) -> Reason | None:
    """The richest new capture that the best move prepares."""
    best, worth, legal = duel.best, worths(duel.at.rules), duel.at.view.legal_moves()
    plans = [Move(card, taken) for card in best.kept for taken in best.own_captures(card)]
    plans = [move for move in plans if move not in legal and _lasts(duel, move)]
    plan = max(plans, key=lambda move: fsum(worth[card.index] for card in move.won), default=None)
    return Reason(Topic.SET_UP, GAINS, table=plan.taken, card=plan.card) if plan else None


def _starves_sevens(duel: Duel) -> Reason | None:
    at, sevens = duel.at, duel.at.unseen.of_value(7)
    is_wanted = sevens and (SETTEBELLO in sevens or Point.PRIMIERA in at.open) and not at.is_face_up
    if not is_wanted or len(duel.best.left) < 2 or duel.best.threats().of_value(7):
        return None
    if any(other.takers().of_value(7) for other in duel.moves.others[:FEW]):
        return Reason(Topic.NO_SEVEN, GAINS, count=len(sevens), takers=sevens)
    return None


def _settled(duel: Duel, card: Card) -> Reason | None:
    """That the race for which `card` is prized is over, or nearly, whichever move is made."""
    at, point = duel.at, prized_for(duel.at, card)
    if not (point and at.knows_piles) or at.is_prize(card):
        return None
    forecasts = [each.forecast for each in (duel.best, *duel.moves.others) if each.forecast]
    won = min((each.wins[point].value for each in forecasts), default=0)
    lost = min((each.loses[point].value for each in forecasts), default=0)
    return Reason(Topic.SETTLED, GAINS, point=point, card=card) if max(won, lost) >= DECIDED else None


def habit(duel: Duel) -> Reason | None:
    """What a good player goes by, between two moves that the search finds about equal."""
    at, best, rival = duel.at, duel.best, duel.rival
    if at.rules.a_perdere or at.is_crowded:
        return None
    if rival.risk > best.risk and len(rival.sweepers) > len(best.sweepers):
        return offered_sweep(rival, None)
    if best.won or rival.won:
        return _richer(duel) or can_wait(duel, rival.move) or ace_kept(duel)
    if not at.opponent:
        return None
    if by_aces := ace_guard(duel) or ace_kept(duel):
        return by_aces
    ours, theirs, sevens = best.move.card, rival.move.card, rival.takers().of_value(7)
    if sevens and theirs.value != 7 and _starves_sevens(duel):
        return Reason(
            Topic.OPEN_SUM, SUFFERS, table=at.view.captures(sevens[0], rival.left)[0], takers=sevens
        )
    point = prized_for(at, theirs)
    if point in at.open and prized_for(at, ours) not in (point, Point.PRIMIERA):
        return Reason(Topic.SPARE, GAINS, point=point, card=theirs)
    if safer := harder_to_take(duel) or _next_turn(duel):
        return safer
    takes_sums = at.has_doubles and at.rules.faces_take_sums and len(best.kept) < FEW
    return Reason(Topic.SPARE, NOTES, card=theirs) if takes_sums and theirs.value > ours.value else None


def _richer(duel: Duel) -> Reason | None:
    at, best, rival = duel.at, duel.best, duel.rival
    if best.won and not best.move.taken:
        return ace_home(duel)
    extra = Cards(card for card in best.won.without(rival.won) if prized_for(at, card) in at.open)
    if extra == (best.move.card,):
        return Reason(Topic.BANK, GAINS, card=best.move.card)
    if extra:
        return Reason(Topic.HAUL, GAINS, extra)
    if len(best.won) > len(rival.won):
        stance = SUFFERS if rival.won else GAINS
        return Reason(Topic.CARD_COUNT, stance, count=len(best.won), theirs=len(rival.won))
    return None
