"""How the best move does better on a line that the piles decide: now, in the reply, or on the next turn.

Each cause comes with the cards that it accounts for, weighted by what they count towards that line. A card
that a player takes would have been theirs half the time anyway, so such a chance counts half.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from scopa_learn.coach.reasons.comparing import CLEAR, Duel
from scopa_learn.coach.reasons.facts.prospects import Prospect
from scopa_learn.coach.reasons.reason import Naming, Reason, Rival
from scopa_learn.coach.reasons.topics import GAINS, INVERTS, SUFFERS, Topic
from scopa_learn.game import Card, Cards, Move, Point, captures

Causes = Iterator[tuple[float, Reason]]

EXPOSED = 0.2  # a card that the next player takes this often is said to be left for them
OFTEN = 0.3
MOST_RANKS = 3  # a longer list of the ranks that take a card is no help
LAST_CAPTURE, LEFTOVERS = 0.12, 3  # the least gap worth naming, and the cards that it usually wins


def card_causes(duel: Duel, point: Point) -> Causes:
    """Each cause that agrees with who ends up with the cards."""
    finders = (_a_perdere,) if duel.at.rules.a_perdere else (_won_now, _left_open, _sum_left, _won_next, _won_last)
    for find in finders:
        for weight, reason in find(duel, point):
            if weight > 0:
                yield weight, replace(reason, point=point)


def fate(duel: Duel, point: Point) -> Reason | None:
    """The card in sight whose fate the best move changes most, where no one turn accounts for that."""
    at = duel.at
    cards = at.counting(point, at.view.hand + at.view.table).without(duel.best.won)
    card = _most(duel, point, cards, duel.swing)
    if not card or duel.swing(card) < 2 * CLEAR or point is Point.CARDS or not duel.best.forecast:
        return None
    return Reason(Topic.FATE, GAINS, point=point, card=card)


def _most(duel: Duel, point: Point, cards: Iterable[Card], amount: Callable[[Card], float]) -> Card | None:
    return max(cards, key=lambda card: duel.at.weight(point, [card]) * amount(card), default=None)


def _swing(duel: Duel, point: Point, cards: Iterable[Card]) -> float:
    return sum(duel.at.weight(point, [card]) * duel.swing(card) for card in cards)


def _won_now(duel: Duel, point: Point) -> Causes:
    at, best, rival = duel.at, duel.best, duel.rival
    extra = at.counting(point, best.won.without(rival.won))
    if not (card := _most(duel, point, extra, duel.swing)):
        return
    weight = _swing(duel, point, {*best.won, *rival.won})
    ours, theirs = (at.counting(point, each.won) for each in (best, rival))
    exposed = _most(duel, point, [each for each in extra if each in best.move.taken], rival.loses)
    if exposed and rival.loses(exposed) >= EXPOSED and at.weight(point, [exposed]) >= at.weight(point, [card]):
        if point is not Point.CARDS or len(ours) == len(theirs):
            yield weight, _take_now(duel, exposed)
            return
    if at.weight(point, ours) <= at.weight(point, theirs):
        return
    if point is Point.CARDS:
        yield weight, Reason(Topic.CARD_COUNT, SUFFERS, count=len(ours), theirs=len(theirs))
    elif extra == (best.move.card,):
        yield weight, Reason(Topic.BANK, GAINS, card=card)
    else:
        yield weight, Reason(Topic.HAUL, GAINS, extra)


def _take_now(duel: Duel, card: Card) -> Reason:
    others = duel.moves.others
    if len(others) > 2 and all(o in duel.moves.worse and card in o.left and o.loses(card) >= EXPOSED for o in others):
        return Reason(Topic.TAKE_NOW, SUFFERS, card=card, rival=Rival(duel.rival.move, Naming.ANY))
    takers = duel.rival.takers(card)
    if len({each.value for each in takers}) > MOST_RANKS:
        return Reason(Topic.TAKE_NOW, SUFFERS, card=card)
    return Reason(Topic.OPEN_CARD, SUFFERS, card=card, takers=takers)


def _left_open(duel: Duel, point: Point) -> Causes:
    """A card that the rival leaves within the next player's reach."""
    at, best, rival = duel.at, duel.best, duel.rival

    def exposure(card: Card) -> float:
        return rival.loses(card) - best.loses(card)

    cards = [card for card in at.counting(point, rival.left) if card not in best.won and duel.swing(card) > 0]
    if not (card := _most(duel, point, cards, exposure)) or exposure(card) < 2 * CLEAR:
        return
    weight, takers = at.weight(point, [card]) * exposure(card) / 2, rival.takers(card)
    if card == rival.move.card:
        yield weight, Reason(Topic.LAID, SUFFERS, card=card, takers=_usual(rival, card, takers))
    else:  # name the ranks that it lets in, if there are any
        takers = takers.without(best.takers(card)) or takers
        yield weight, Reason(Topic.OPEN_CARD, SUFFERS, card=card, takers=_usual(rival, card, takers))


def _usual(rival: Prospect, card: Card, takers: Cards) -> Cards:
    """Those of `takers` whose ranks most often take `card`."""
    often = defaultdict[int, float](float)
    for move, chance in rival.replies.items():
        often[move.card.value] += chance * (card in move.taken)
    values = sorted({each.value for each in takers}, key=lambda value: -often[value])[:MOST_RANKS]
    return Cards(each for each in takers if each.value in values)


def _sum_left(duel: Duel, point: Point) -> Causes:
    """A capture that the rival offers to a hidden card which counts, or one of several cards at once."""
    at, rival = duel.at, duel.rival

    def worth(move: Move) -> float:
        return len(move.taken) - 1 if point is Point.CARDS else at.weight(point, [move.card])

    more, offers = defaultdict[int, float](float), dict[int, Move]()
    for move, chance in duel.best.replies.items():
        more[move.card.value] -= chance * worth(move)
    for move in sorted(rival.replies, key=lambda move: rival.replies[move] * worth(move)):
        more[move.card.value] += rival.replies[move] * worth(move)
        offers[move.card.value] = move
    if not offers or point is Point.COINS:  # any rank may be a coin, so that says nothing
        return
    value = max(offers, key=more.__getitem__)
    takers, taken = at.unseen.of_value(value), offers[value].taken
    if more[value] >= CLEAR and (point is Point.CARDS or _swing(duel, point, takers) > 0):
        if len(taken) > 1 or not rival.takers(taken[0]).of_value(value) == duel.best.takers(taken[0]).of_value(value):
            yield more[value] / 2, Reason(Topic.OPEN_SUM, SUFFERS, table=taken, takers=takers)


def _won_next(duel: Duel, point: Point) -> Causes:
    """A capture that the best move prepares on the table that it leaves."""
    at, best, rival = duel.at, duel.best, duel.rival

    def gain(card: Card) -> float:
        return best.regains(card) - rival.regains(card) if card not in rival.won and duel.swing(card) > 0 else 0

    if at.partner:
        card = _most(duel, point, at.counting(point, best.left), gain)
        if card and gain(card) >= 2 * CLEAR and best.regains(card) >= max(OFTEN, best.loses(card)):
            yield at.weight(point, [card]) * gain(card) / 2, Reason(Topic.PARTNER_TAKES, GAINS, card=card)
        return
    chances = defaultdict[Move, float](float)
    for each in best.follow_ups:
        chances[each.move] += each.chance
    for move, chance in chances.items():
        if chance >= OFTEN and not move.taken.without(best.left):
            weight = sum(at.weight(point, [card]) * gain(card) for card in move.won) / 2
            if weight >= CLEAR and (best.move.card in move.taken or move not in at.view.legal_moves()):
                yield weight, Reason(Topic.SET_UP, GAINS, table=move.taken, card=move.card)
            elif weight >= CLEAR:
                yield weight, Reason(Topic.CAN_WAIT, GAINS, table=move.taken, card=move.card)


def _won_last(duel: Duel, point: Point) -> Causes:
    at = duel.at
    if point in (Point.CARDS, Point.COINS) and not at.view.stock_size and duel.last_capture >= LAST_CAPTURE:
        share = 1 if point is Point.CARDS else 1 / 4
        kept = duel.best.kept if len(duel.best.kept) == 1 and not at.partner else Cards()
        if len(at.view.hand) <= LEFTOVERS + 1:
            yield duel.last_capture * LEFTOVERS * share, Reason(Topic.LAST_CAPTURE, GAINS, kept)


def _a_perdere(duel: Duel, point: Point) -> Causes:
    at, best, rival = duel.at, duel.best, duel.rival
    if at.weight(point, rival.won) > at.weight(point, best.won):
        extra = at.counting(point, rival.won.without(best.won))
        yield -_swing(duel, point, extra), Reason(Topic.HAUL, INVERTS, extra)
    if not best.won and duel.swing(best.move.card) <= -2 * CLEAR:
        yield -_swing(duel, point, [best.move.card]), Reason(Topic.LAID, INVERTS, card=best.move.card)
    for card in at.counting(point, rival.kept):
        if duel.swing(card) < 0 and not at.is_crowded and (sets := captures(at.rules, card, rival.left)):
            if card not in best.won and not (card in best.kept and captures(at.rules, card, best.left)):
                yield -_swing(duel, point, [card]), Reason(Topic.SET_UP, INVERTS, table=sets[0], card=card)
