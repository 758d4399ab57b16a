"""What goes with a cause: what is at stake, what the best move gives up, and what will matter next."""

from scopa_learn.coach.card_worth import is_primiera_by_suit
from scopa_learn.coach.reasons.comparing import CLEAR, Comparison, Duel
from scopa_learn.coach.reasons.facts.situation import Situation
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import GAINS, MISSES, NOTES, SURE, Topic
from scopa_learn.game import SETTEBELLO, Cards, Point
from scopa_learn.game.points import primiera_cards
from scopa_learn.game.scoring import score_rules

LIKELY = 0.6


def stake(duel: Duel, cause: Reason) -> Reason | None:
    """Why the cards of the `cause` matter: how their point stands."""
    at, point = duel.at, cause.point
    if point is None or point is Point.SCOPE or at.rules.a_perdere:
        return None
    if point is Point.SETTEBELLO:
        counts_thrice = Point.COINS in at.open and Point.PRIMIERA in at.open
        return Reason(Topic.SETTEBELLO, GAINS if counts_thrice else NOTES, point=point)
    if at.knows_piles and point in SURE and point in at.open:
        side = at.view.side
        if [at.races.after(side, each.won).sure(point) == side for each in (duel.best, duel.rival)] == [True, False]:
            return Reason(SURE[point], GAINS, point=point)
    if at.is_open_handed and duel.best.forecast and not duel.best.estimate.error:
        return Reason(Topic.SOLVED, GAINS, point=point)
    named = at.counting(point, cause.takers if cause.topic is Topic.OPEN_SUM else _named(cause))
    if point is Point.PRIMIERA and named and not named.of_value(7) and is_primiera_by_suit(at.rules):
        card = max(named, key=lambda card: card.value)
        if at.knows_piles and card in primiera_cards(at.pile.plus([card])) and card not in at.unseen:
            return Reason(Topic.PRIMIERA, GAINS, point=point, card=card)
        return Reason(Topic.PRIMIERA, NOTES, point=point)
    return standing(at, point) or Reason(Topic.STAKE, NOTES, point=point)


def _named(cause: Reason) -> Cards:
    return cause.cards.plus([cause.card] if cause.card else []).plus(cause.table)


def standing(at: Situation, point: Point) -> Reason | None:
    """How an open race stands between two sides."""
    if not at.knows_piles or at.rules.sides > 2 or point not in at.open:
        return None
    piles = at.pile, at.view.piles[1 - at.view.side]
    if point is Point.PRIMIERA:
        ours, theirs = (len(pile.of_value(7)) for pile in piles)
        return Reason(Topic.SEVENS, NOTES if ours + theirs < 4 else MISSES, count=ours, theirs=theirs, point=point)
    ours, theirs = (score_rules(at.rules)[point].strength(pile) for pile in piles)
    topic = Topic.COIN_RACE if point is Point.COINS else Topic.CARD_RACE
    return Reason(topic, NOTES, count=ours, theirs=theirs, point=point)


def price(duel: Duel, cause: Reason) -> Reason | None:
    """The answer to "but what about ...?": the best move's own risk, or what the rival would have won."""
    at, best, rival = duel.at, duel.best, duel.rival
    if at.rules.a_perdere:
        return None
    if best.risk - rival.risk >= CLEAR and Point.SCOPE not in duel.gains:
        cards = best.sweepers
        return Reason(Topic.SWEEP, NOTES, count=len(cards), chance=best.risk, table=best.left, takers=cards)
    forgone = rival.won.without(best.won)
    point = duel.price
    prize = at.counting(point, forgone) if point and point is not Point.SCOPE else Cards()
    if SETTEBELLO in forgone:
        prize = Cards([SETTEBELLO])
    waiting = prize or (Cards() if best.won else rival.move.taken)
    if waiting and cause.topic is not Topic.CAN_WAIT and all(best.regains(card) >= LIKELY for card in waiting):
        return Reason(Topic.CAN_WAIT, NOTES, waiting)
    if rival.is_scopa and not best.is_scopa:
        return Reason(Topic.SCOPA, NOTES)
    if prize and (point is not Point.CARDS or SETTEBELLO in prize):
        return Reason(Topic.PASSED_CAPTURE, NOTES, prize)
    for race in (Point.PRIMIERA, Point.COINS):
        is_lured = at.weight(race, rival.won) >= at.weight(race, best.won) + 1
        if is_lured and race not in at.open and at.rules.sides == 2:
            return Reason(Topic.SETTLED, NOTES, point=race)
    if len(rival.won) > len(best.won) and (point is Point.CARDS or not best.won):
        return Reason(Topic.CARD_COUNT, NOTES, count=len(rival.won) - len(best.won))
    return Reason(Topic.PRICE, NOTES, point=cause.point, other=point) if point and cause.point else None


def coming_up(moves: Comparison) -> Reason | None:
    """What is still to play for after the best move, for a choice that does not matter."""
    at, best = moves.at, moves.best
    if at.rules.a_perdere or not at.opponent or (at.is_open_handed and not best.estimate.error):
        return None
    if SETTEBELLO in best.kept:
        return Reason(Topic.WATCH, GAINS, card=SETTEBELLO, point=Point.SETTEBELLO)
    if SETTEBELLO in best.left and (takers := best.takers(SETTEBELLO)):
        return Reason(Topic.WATCH, MISSES, card=SETTEBELLO, point=Point.SETTEBELLO, takers=takers)
    if SETTEBELLO in at.unseen and at.knows_piles:
        return Reason(Topic.WATCH, NOTES, point=Point.SETTEBELLO)
    forecast, side = best.forecast, at.view.side
    races = [point for point in at.open if at.races.after(side, best.won).is_open(point, side)]
    if not races or not forecast:
        return None
    return standing(at, min(races, key=lambda race: abs(forecast.wins[race].value - forecast.loses[race].value)))
