"""What goes with a cause: what is at stake, what the best move gives up, and what will matter next."""

from math import fsum

from scopa_learn.coach.card_worth import is_primiera_by_suit, worths
from scopa_learn.coach.reasons.causes.bonuses import cappotto, combination
from scopa_learn.coach.reasons.causes.merits import LIKELY, can_wait
from scopa_learn.coach.reasons.causes.safety import earlier_pass
from scopa_learn.coach.reasons.comparing import CLEAR, Comparison, Duel
from scopa_learn.coach.reasons.facts.situation import Situation
from scopa_learn.coach.reasons.reason import Naming, Reason, percent
from scopa_learn.coach.reasons.topics import GAINS, MISSES, NOTES, SUFFERS, SURE, Stance, Topic
from scopa_learn.game import DECK, SETTEBELLO, Cards, Move, Point
from scopa_learn.game.points import primiera_cards
from scopa_learn.game.scoring import score_rules

_RACES = {Point.PRIMIERA: Topic.SEVENS, Point.COINS: Topic.COIN_RACE, Point.CARDS: Topic.CARD_RACE}


def stake(duel: Duel, cause: Reason) -> Reason | None:
    """Why the cards of the `cause` matter, where there is more to say than that they count."""
    at, point = duel.at, cause.point
    if at.rules.a_perdere:
        return None
    ours, theirs = (len(at.counting(Point.COINS, each.won)) for each in (duel.best, duel.rival))
    if (ours > theirs or cause.topic is Topic.CAPPOTTO) and (all_ten := cappotto(duel.best)):
        return all_ten
    if point is None or point is Point.SCOPE:
        return None
    if several := combination(duel, cause):
        return several
    if at.knows_piles and point in SURE and point in at.open:
        side = at.view.side
        sure = [at.races.after(side, each.won).sure(point) == side for each in (duel.best, duel.rival)]
        if sure == [True, False]:
            return Reason(SURE[point], GAINS, point=point)
    if duel.is_exact:
        return Reason(Topic.SOLVED, GAINS, point=point)
    named = at.counting(point, cause.cards.plus([cause.card] if cause.card else []).plus(cause.table))
    if point is Point.PRIMIERA and named and not named.of_value(7):
        if at.knows_piles and [len(pile.of_value(7)) for pile in at.view.piles] == [2, 2]:
            return Reason(Topic.SEVENS, MISSES, point=point)
        card = max(named, key=lambda card: card.value)
        is_best = is_primiera_by_suit(at.rules) and card in primiera_cards(at.pile.plus([card]))
        if at.knows_piles and is_best and card not in at.unseen:
            return Reason(Topic.PRIMIERA, GAINS, point=point, card=card)
    return None if any(cause.odds) else chance(duel, point, NOTES, least=2 * CLEAR)


def chance(duel: Duel, point: Point | None, stance: Stance, least: float = CLEAR) -> Reason | None:
    """The chance of winning `point` after each of the two moves."""
    at, ours, theirs = duel.at, duel.best.forecast, duel.rival.forecast
    if not (point and ours and theirs and at.knows_piles) or point is Point.SCOPE or at.rules.a_perdere:
        return None
    odds = ours.wins[point].value, theirs.wins[point].value
    is_told = odds[0] - odds[1] >= least and percent(odds[0]) != percent(odds[1]) and not duel.is_exact
    if stance is NOTES and duel.name.naming not in (Naming.DISCARD, Naming.CARD):
        stance = SUFFERS  # its card alone does not say which move the rival is
    card = duel.rival.move.card if stance is NOTES else None
    return Reason(Topic.CHANCE, stance, point=point, card=card, odds=odds) if is_told else None


def _standing(at: Situation, point: Point, pile: Cards) -> Reason | None:
    """How an open race stands between two sides, once it has begun. `pile` is the viewer's."""
    if not at.knows_piles or at.rules.sides > 2:
        return None
    cards = DECK.of_value(7) if point is Point.PRIMIERA else score_rules(at.rules)[point].cards
    ours, theirs = (sum(card in cards for card in each) for each in (pile, at.view.piles[1 - at.view.side]))
    is_telling = len(cards) / 4 <= ours + theirs < len(cards)
    return Reason(_RACES[point], GAINS, count=ours, theirs=theirs, point=point) if is_telling else None


def risk(duel: Duel) -> Reason | None:
    """The scopa that the best move offers, where another would offer less."""
    best, cards = duel.best, duel.best.sweepers
    least = min(other.risk for other in duel.moves.others)
    if duel.at.rules.a_perdere or not cards:
        return None
    passed = None if best.wild_sweeps else earlier_pass(duel.at, cards)
    if best.risk - least < (CLEAR if least else CLEAR / 5):
        return None if least else passed
    topic = Topic.NO_SAFE_MOVE if least and best.risk < 1 else Topic.SWEEP
    return passed or Reason(topic, NOTES, count=len(cards), chance=best.risk, table=best.left, takers=cards)


def price(duel: Duel, cause: Reason) -> Reason | None:
    """The answer to "but what about ...?": what the rival would have won."""
    at, best, rival = duel.at, duel.best, duel.rival
    if at.rules.a_perdere:
        return None
    forgone = rival.won.without(best.won)
    point = duel.price
    prize = at.counting(point, forgone.without(best.kept)) if point and point is not Point.SCOPE else Cards()
    if SETTEBELLO in forgone:
        prize = Cards([SETTEBELLO])
    waiting = prize or (Cards() if best.won else rival.move.taken)
    if cause.topic is Topic.CAN_WAIT and cause.card == rival.move.card:
        return None
    if not best.won and (waits := can_wait(duel, rival.move)):
        return waits
    if waiting and all(best.regains(card) >= LIKELY for card in waiting):
        return Reason(Topic.CAN_WAIT, NOTES, waiting.without(best.kept) or waiting)
    if rival.is_scopa and not best.is_scopa:
        return Reason(Topic.SCOPA, NOTES)
    if len(prize) == 1 and best.forecast and not duel.is_exact and best.gets(prize[0]) >= LIKELY:
        return Reason(Topic.PASSED_CAPTURE, GAINS, prize, odds=(best.gets(prize[0]), 1))
    if prize and (point is not Point.CARDS or SETTEBELLO in prize):
        return Reason(Topic.PASSED_CAPTURE, NOTES, prize)
    for race in (Point.PRIMIERA, Point.COINS):
        is_lured = at.weight(race, rival.won) >= at.weight(race, best.won) + 1
        is_lured = is_lured and not any(map(at.is_prize, forgone.without([SETTEBELLO])))
        if is_lured and race not in at.open and at.rules.sides == 2:
            return Reason(Topic.SETTLED, NOTES, point=race)
    return None


def coming_up(moves: Comparison) -> Reason | None:
    """What is still to play for after the best move, for a choice that does not matter."""
    at, best = moves.at, moves.best
    if at.rules.a_perdere or not at.opponent or at.is_crowded or at.is_open_handed:
        return None
    if SETTEBELLO in best.left and (takers := best.takers(SETTEBELLO)):
        return Reason(Topic.WATCH, MISSES, card=SETTEBELLO, takers=takers)
    if SETTEBELLO in best.kept and not best.own_captures(SETTEBELLO):
        return Reason(Topic.WATCH, GAINS, card=SETTEBELLO)
    if all_ten := cappotto(best):
        return all_ten
    worth = worths(at.rules)
    planned = [Move(card, taken) for card in best.kept for taken in best.own_captures(card)]
    if plan := max(planned, key=lambda move: fsum(worth[card.index] for card in move.won), default=None):
        return Reason(Topic.SET_UP, NOTES, table=plan.taken, card=plan.card)
    forecast, after = best.forecast, at.races.after(at.view.side, best.won)
    races = [point for point in at.open if after.is_open(point, at.view.side)] if forecast else []
    if forecast:
        races.sort(key=lambda race: abs(forecast.wins[race].value - forecast.loses[race].value))
    if SETTEBELLO in at.unseen and at.knows_piles and not at.view.captures(SETTEBELLO, best.left):
        return Reason(Topic.WATCH, NOTES)
    standings = (_standing(at, race, after.piles[at.view.side]) for race in races)
    hidden = Reason(Topic.WATCH, SUFFERS) if SETTEBELLO in at.unseen else None
    return next(filter(None, standings), hidden)
