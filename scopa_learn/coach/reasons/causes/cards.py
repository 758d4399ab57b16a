"""How the best move does better on a line that the piles decide: now, in the reply, or on the next turn.

Each cause comes with the cards that it accounts for, weighted by what they count towards that line. A card
that a player takes would have been theirs half the time anyway, so such a chance counts half.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from math import fsum

from scopa_learn.coach.reasons.causes.aces import ace_home
from scopa_learn.coach.reasons.causes.safety import against_capture, no_capture
from scopa_learn.coach.reasons.comparing import CLEAR, Duel
from scopa_learn.coach.reasons.facts.prospects import Prospect
from scopa_learn.coach.reasons.reason import Naming, Reason, Rival
from scopa_learn.coach.reasons.topics import GAINS, INVERTS, NOTES, SUFFERS, Topic
from scopa_learn.game import Card, Cards, Move, Point

Causes = Iterator[tuple[float, Reason]]

EXPOSED = 0.2  # a card that the next player takes this often is said to be left for them
OFTEN = 0.3
MOST_RANKS = 3  # a longer list of the ranks that take a card is no help
LAST_CAPTURE, LATE = 0.08, 3  # the least gap in that chance worth naming, and the most cards in hand


def card_causes(duel: Duel, point: Point) -> Causes:
    """Each cause that agrees with who ends up with the cards."""
    finders = [_won_now]
    if not duel.at.is_crowded:
        finders += [_left_open, _sum_left, _any_capture, _for_partner, _prepared, _kept]
    for find in [_a_perdere] if duel.at.rules.a_perdere else finders:
        for weight, reason in find(duel, point):
            if weight > 0:
                yield weight, replace(reason, point=point)


def _most(duel: Duel, point: Point, cards: Iterable[Card], amount: Callable[[Card], float]) -> Card | None:
    return max(cards, key=lambda card: duel.at.weight(point, [card]) * amount(card), default=None)


def _swing(duel: Duel, point: Point, cards: Iterable[Card]) -> float:
    return fsum(duel.at.weight(point, [card]) * duel.swing(card) for card in cards)


def _won_now(duel: Duel, point: Point) -> Causes:
    at, best, rival = duel.at, duel.best, duel.rival
    extra = at.counting(point, best.won.without(rival.won))
    if not (card := _most(duel, point, extra, duel.swing)):
        return
    weight = _swing(duel, point, {*best.won, *rival.won})
    ours, theirs = (at.counting(point, each.won) for each in (best, rival))
    exposed = _most(duel, point, [each for each in extra if each in best.move.taken], rival.loses)
    is_chief = exposed and at.weight(point, [exposed]) >= at.weight(point, [card])
    is_more = point is Point.CARDS and 0 < len(theirs) < len(ours)
    if exposed and is_chief and rival.loses(exposed) >= EXPOSED and not is_more:
        yield weight, _take_now(duel, exposed)
        return
    if at.weight(point, ours) <= at.weight(point, theirs):
        return
    if not best.move.taken:
        yield from ((weight, home) for home in [ace_home(duel)] if home)
    elif point is Point.CARDS:
        stance = SUFFERS if theirs else GAINS
        yield weight, Reason(Topic.CARD_COUNT, stance, count=len(ours), theirs=len(theirs))
    elif extra == (best.move.card,) or (card == best.move.card and point is Point.SETTEBELLO):
        yield weight, Reason(Topic.BANK, GAINS, card=card)
    else:
        yield weight, Reason(Topic.HAUL, GAINS, extra)


def _take_now(duel: Duel, card: Card) -> Reason:
    others = duel.moves.others
    if len(others) > 2 and all(
        o in duel.moves.worse and card in o.left and o.loses(card) >= EXPOSED for o in others
    ):
        return Reason(Topic.TAKE_NOW, SUFFERS, card=card, rival=Rival(duel.rival.move, Naming.ANY))
    takers = Cards() if duel.at.is_crowded else duel.rival.takers(card)
    if not 0 < len(duel.at.values(takers)) <= MOST_RANKS:
        return Reason(Topic.TAKE_NOW, SUFFERS, card=card)
    return Reason(Topic.OPEN_CARD, SUFFERS, card=card, takers=takers)


def _left_open(duel: Duel, point: Point) -> Causes:
    """A card that the rival leaves within the next player's reach."""
    at, best, rival = duel.at, duel.best, duel.rival

    def exposure(card: Card) -> float:
        return rival.loses(card) - best.loses(card)

    cards = [card for card in at.counting(point, rival.left) if card not in best.won and duel.swing(card) > 0]
    for card in cards:
        if exposure(card) < 2 * CLEAR or not rival.takers(card):
            continue
        weight, takers = at.weight(point, [card]) * exposure(card) / 2, rival.takers(card)
        if card == rival.move.card:
            if point is not Point.CARDS or (not best.won and against_capture(duel, card)):
                yield weight, Reason(Topic.LAID, SUFFERS, card=card, takers=_usual(rival, card, takers))
        elif point is Point.CARDS:
            continue
        elif let_in := takers.without(best.takers(card)):
            yield weight, Reason(Topic.OPEN_CARD, SUFFERS, card=card, takers=_usual(rival, card, let_in))
        elif guard := _guard(duel, card):
            yield weight, guard


def _guard(duel: Duel, card: Card) -> Reason | None:
    """The next player can take `card` after either move, but after the best one that would offer a scopa."""
    at, best, rival = duel.at, duel.best, duel.rival
    usual = max((move for move in rival.replies if card in move.taken), key=rival.replies.__getitem__)
    feared = () if at.view.face_up[at.view.seat] else at.unseen.without([usual.card])
    rest = best.left.without(usual.taken)
    ours = [each for each in best.kept.plus(feared) if not at.takes_all(each, rest)]  # aces sweep anyway
    if usual.taken == (card,) and at.view.cards_left > 3 and at.view.sweepers(ours, rest):
        return Reason(Topic.GUARD, GAINS, table=rest, card=card)
    return None


def _usual(rival: Prospect, card: Card, takers: Cards) -> Cards:
    """Those of `takers` whose ranks most often take `card`, and any Ace that takes the whole table."""
    often, value_of = defaultdict[int, float](float), rival.at.view.value_of
    for move, chance in rival.replies.items():
        often[value_of(move.card)] += chance * (card in move.taken)
    often[value_of(card)] = 1  # its own rank is the one that a reader would miss
    aces = [each for each in takers if rival.at.takes_all(each, rival.left)]
    values = sorted(rival.at.values(takers.without(aces)), key=lambda value: -often[value])[:MOST_RANKS]
    return Cards(each for each in takers if value_of(each) in values or each in aces)


def _sum_left(duel: Duel, point: Point) -> Causes:
    """A capture that the rival offers to a hidden card which counts, or one of several cards at once."""
    at, rival, value_of = duel.at, duel.rival, duel.at.view.value_of

    def worth(move: Move) -> float:
        return len(move.taken) - 1 if point is Point.CARDS else at.weight(point, [move.card])

    more, offers = defaultdict[int, float](float), dict[int, Move]()
    for move, chance in duel.best.replies.items():
        more[value_of(move.card)] -= chance * worth(move)
    for move in sorted(rival.replies, key=lambda move: rival.replies[move] * worth(move)):
        more[value_of(move.card)] += rival.replies[move] * worth(move)
        if not at.is_wild(move.card):
            offers[value_of(move.card)] = move
    if not offers or (point is Point.COINS and not at.is_face_up):  # any hidden rank may be a coin
        return
    value = max(offers, key=more.__getitem__)
    takers, taken = at.of_value(at.playable, value), offers[value].taken
    is_new = taken not in at.view.captures(takers[0], duel.best.left)
    if taken == (rival.move.card,) and point is not Point.SETTEBELLO:  # `_left_open` says that better
        return
    if more[value] >= CLEAR and is_new and (point is Point.CARDS or _swing(duel, point, takers) > 0):
        named = Cards([offers[value].card]) if at.is_face_up else takers
        yield more[value] / 2, Reason(Topic.OPEN_SUM, SUFFERS, table=taken, takers=named)


def more_captures(duel: Duel) -> Reason | None:
    """More of the unseen cards can capture after the rival, and the next player does so more often."""
    best, rival = duel.best, duel.rival
    if duel.at.is_crowded or len(best.won) > len(rival.won) or _more_often(duel) < 2 * CLEAR:
        return None
    ours, theirs = len(best.threats()), len(rival.threats())
    if not ours:
        return no_capture(best)
    return Reason(Topic.OPEN_CAPTURES, SUFFERS, count=ours, theirs=theirs) if theirs > ours + 1 else None


def _more_often(duel: Duel) -> float:
    return fsum(duel.rival.replies.values()) - fsum(duel.best.replies.values())


def _any_capture(duel: Duel, point: Point) -> Causes:
    if point is Point.CARDS and (reason := more_captures(duel)):
        yield _more_often(duel) / 2, reason


def _gain(duel: Duel, card: Card) -> float:
    """How much likelier the best move makes it that the viewer's side wins `card` with its next move."""
    is_gained = card not in duel.rival.won and duel.swing(card) > 0
    return duel.best.regains(card) - duel.rival.regains(card) if is_gained else 0


def _for_partner(duel: Duel, point: Point) -> Causes:
    at, best = duel.at, duel.best
    for card in at.counting(point, best.left) if at.partner else ():
        if (gain := _gain(duel, card)) >= 2 * CLEAR and best.regains(card) >= max(OFTEN, best.loses(card)):
            yield at.weight(point, [card]) * gain / 2, Reason(Topic.PARTNER_TAKES, GAINS, card=card)


def _prepared(duel: Duel, point: Point) -> Causes:
    """A capture that the best move leaves for a card in hand, whose cards the viewer then wins more often."""
    at, best, rival = duel.at, duel.best, duel.rival
    for card in best.kept:
        for taken in best.own_captures(card):
            move = Move(card, taken)
            if taken in rival.own_captures(card):
                continue
            is_safe = best.spoilers(taken) == ()
            made = fsum(each.chance for each in best.follow_ups if each.move == move)
            is_likely = made >= OFTEN if at.rules.players == 2 else duel.swing(card) >= 2 * CLEAR
            is_likely = is_likely and max(map(best.loses, taken)) < 0.5
            weight = _swing(duel, point, move.won.without(rival.won))
            if (
                move == rival.move and is_safe and point is Point.CARDS
            ):  # it gains a turn, whoever gets which card
                yield CLEAR, Reason(Topic.CAN_WAIT, GAINS, table=taken, card=card, chance=1)
            elif is_likely and weight >= CLEAR:
                topic = Topic.CAN_WAIT if move in at.view.legal_moves() else Topic.SET_UP
                yield weight / 2, Reason(topic, GAINS, table=taken, card=card)


def _kept(duel: Duel, point: Point) -> Causes:
    """The rival lays down a card that counts, and which is more often won from the hand."""
    card = duel.rival.move.card
    if (
        point is not Point.CARDS
        and card in duel.rival.left
        and card in duel.best.kept
        and duel.swing(card) >= CLEAR
    ):
        yield _swing(duel, point, [card]) / 4, Reason(Topic.KEEP, GAINS, card=card)


def won_last(duel: Duel) -> Reason | None:
    """Late in the round, the best move makes the last capture likelier."""
    at, best, rival = duel.at, duel.best, duel.rival
    if at.view.stock_size or len(best.kept) > LATE or duel.last_capture < LAST_CAPTURE:
        return None
    kept = best.kept.without(rival.kept)  # the card that the rival would spend
    ours, theirs = (each.forecast.last_capture.value if each.forecast else 0 for each in (best, rival))
    return Reason(Topic.LAST_CAPTURE, GAINS, kept, chance=1 if duel.is_exact else None, odds=(ours, theirs))


def better_kept(duel: Duel) -> Reason | None:
    """For two players: with the card that the rival would spend, the next turn is more often a capture."""
    best, rival = duel.best, duel.rival
    ours, theirs = (fsum(each.chance for each in move.follow_ups) for move in (best, rival))
    is_better = not duel.at.partner and rival.move.card in best.kept and ours - theirs >= 2 * CLEAR
    made = [each for each in best.follow_ups if each.move.card == rival.move.card]
    if not (is_better and made):
        return None
    usual = max(made, key=lambda each: each.chance).move
    return Reason(Topic.NEXT_CAPTURE, GAINS, table=usual.taken, card=usual.card)


def fate(duel: Duel, point: Point) -> Reason | None:
    """The card that counts for `point` and changes sides most often, however many turns that takes."""
    at, best, rival = duel.at, duel.best, duel.rival
    loose = at.counting(point, best.kept.plus(best.left).plus(at.out.of_value(7))).without(rival.won)
    card = _most(duel, point, loose, duel.swing)
    if not card or point is Point.CARDS or duel.swing(card) < 3 * CLEAR:
        return None
    stance = SUFFERS if card in rival.kept else NOTES
    return Reason(Topic.FATE, stance, point=point, card=card, odds=(best.gets(card), rival.gets(card)))


def _a_perdere(duel: Duel, point: Point) -> Causes:
    at, best, rival = duel.at, duel.best, duel.rival
    if at.weight(point, rival.won) > at.weight(point, best.won):
        extra = at.counting(point, rival.won.without(best.won))
        yield -_swing(duel, point, extra), Reason(Topic.HAUL, INVERTS, extra)
    if not best.won and duel.swing(best.move.card) <= -2 * CLEAR:
        yield -_swing(duel, point, [best.move.card]), Reason(Topic.LAID, INVERTS, card=best.move.card)
    for card in at.counting(point, rival.kept):
        sets = [] if at.is_crowded else rival.own_captures(card)
        if sets and card not in best.won and not best.own_captures(card):
            yield -_swing(duel, point, [card]), Reason(Topic.SET_UP, INVERTS, table=sets[0], card=card)
