"""What goes with a cause: what is at stake, what the best move gives up, and what will matter next."""

from scopa_learn.coach.card_worth import is_primiera_by_suit, worths
from scopa_learn.coach.reasons.comparing import CLEAR, Comparison, Duel
from scopa_learn.coach.reasons.facts.situation import Situation
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.coach.reasons.topics import GAINS, MISSES, NOTES, SUFFERS, SURE, Stance, Topic
from scopa_learn.game import DECK, SETTEBELLO, Cards, Move, Point
from scopa_learn.game.points import primiera_cards
from scopa_learn.game.scoring import score_rules

LIKELY = 0.6
_RACES = {Point.PRIMIERA: Topic.SEVENS, Point.COINS: Topic.COIN_RACE, Point.CARDS: Topic.CARD_RACE}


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
        if [at.races.after(side, each.won).sure(point) == side for each in (duel.best, duel.rival)] == [
            True,
            False,
        ]:
            return Reason(SURE[point], GAINS, point=point)
    if duel.is_exact:
        return Reason(Topic.SOLVED, GAINS, point=point)
    named = at.counting(point, cause.takers if cause.topic is Topic.OPEN_SUM else _named(cause))
    if point is Point.PRIMIERA and named and not named.of_value(7) and is_primiera_by_suit(at.rules):
        card = max(named, key=lambda card: card.value)
        if at.knows_piles and card in primiera_cards(at.pile.plus([card])) and card not in at.unseen:
            return Reason(Topic.PRIMIERA, GAINS, point=point, card=card)
        return Reason(Topic.PRIMIERA, NOTES, point=point)
    return standing(at, point, at.pile, NOTES) or Reason(Topic.STAKE, NOTES, point=point)


def _named(cause: Reason) -> Cards:
    return cause.cards.plus([cause.card] if cause.card else []).plus(cause.table)


def standing(at: Situation, point: Point, pile: Cards, stance: Stance) -> Reason | None:
    """How an open race stands between two sides, once it has begun. `pile` is the viewer's."""
    if not at.knows_piles or at.rules.sides > 2 or point not in at.open:
        return None
    cards = DECK.of_value(7) if point is Point.PRIMIERA else score_rules(at.rules)[point].cards
    ours, theirs = (sum(card in cards for card in each) for each in (pile, at.view.piles[1 - at.view.side]))
    if point is Point.PRIMIERA and ours + theirs == len(cards):
        return Reason(Topic.SEVENS, MISSES, point=point) if ours == theirs else None
    is_telling = 4 * (ours + theirs) >= len(cards)
    return Reason(_RACES[point], stance, count=ours, theirs=theirs, point=point) if is_telling else None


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
    prize = at.counting(point, forgone.without(best.kept)) if point and point is not Point.SCOPE else Cards()
    if SETTEBELLO in forgone:
        prize = Cards([SETTEBELLO])
    waiting = prize or (Cards() if best.won else rival.move.taken)
    if cause.topic is Topic.CAN_WAIT and cause.card == rival.move.card:
        return None
    if waiting and all(best.regains(card) >= LIKELY for card in waiting):
        return Reason(Topic.CAN_WAIT, NOTES, waiting.without(best.kept) or waiting)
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
    if point in (None, Point.SCOPE, Point.CARDS):
        return None
    card = min(at.counting(point, best.left), key=duel.swing, default=None)
    is_risked = card and duel.swing(card) <= -2 * CLEAR and card != cause.card
    return Reason(Topic.PRICE, NOTES, card=card, other=point) if is_risked else None


def coming_up(moves: Comparison) -> Reason | None:
    """What is still to play for after the best move, for a choice that does not matter."""
    at, best = moves.at, moves.best
    if at.rules.a_perdere or not at.opponent or at.is_crowded or at.is_open_handed:
        return None
    if SETTEBELLO in best.left and (takers := best.takers(SETTEBELLO)):
        return Reason(Topic.WATCH, MISSES, card=SETTEBELLO, takers=takers)
    if SETTEBELLO in best.kept and not best.own_captures(SETTEBELLO):
        return Reason(Topic.WATCH, GAINS, card=SETTEBELLO)
    worth = worths(at.rules)
    planned = [Move(card, taken) for card in best.kept for taken in best.own_captures(card)]
    if plan := max(planned, key=lambda move: sum(worth[card.index] for card in move.won), default=None):
        return Reason(Topic.SET_UP, NOTES, table=plan.taken, card=plan.card)
    forecast, after = best.forecast, at.races.after(at.view.side, best.won)
    races = [point for point in at.open if after.is_open(point, at.view.side)] if forecast else []
    if forecast:
        races.sort(key=lambda race: abs(forecast.wins[race].value - forecast.loses[race].value))
    if SETTEBELLO in at.unseen and at.knows_piles and not best.takers().of_value(7):
        return Reason(Topic.WATCH, NOTES)
    standings = (standing(at, race, after.piles[at.view.side], GAINS) for race in races)
    hidden = Reason(Topic.WATCH, SUFFERS) if SETTEBELLO in at.unseen else None
    return next(filter(None, standings), hidden)
