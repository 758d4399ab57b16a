"""What a move wins, and what it puts on the table."""

from itertools import takewhile

from scopa_learn.coach.races import best_by_suit
from scopa_learn.coach.reasons.facts import Fact, Found, Situation, each
from scopa_learn.coach.reasons.topics import LAID, Topic
from scopa_learn.game import DECK, SETTEBELLO, Card, Cards, Move, Point, Suit
from scopa_learn.game.cards import ACE, NO_CARDS, RE_BELLO
from scopa_learn.game.house_rules import SHORTEST_NAPOLA
from scopa_learn.game.points import PRIMIERA_VALUES

_COINS = DECK.of_suit(Suit.COINS)
_NAPOLA = Cards(_COINS[:SHORTEST_NAPOLA])
_SURE = {Point.PRIMIERA: Topic.SURE_PRIMIERA, Point.COINS: Topic.SURE_COINS, Point.CARDS: Topic.SURE_CARDS}


def gains(at: Situation, move: Move, left: Cards) -> Found:
    taken = move.taken if at.opponent_to_come else at.view.table  # the leftovers follow
    won = taken.plus([move.card]) if move.taken else NO_CARDS
    yield Topic.SCOPA, Fact(int(at.view.is_scopa(move)))
    yield Topic.SETTEBELLO, Fact(int(SETTEBELLO in won))
    if at.rules.re_bello:
        yield Topic.RE_BELLO, Fact(int(RE_BELLO in won))
    if left and not at.opponent_to_come:
        yield Topic.LAST_CAPTURE, Fact(1)
    yield from _races(at, won)
    if at.rules.napola and at.knows_piles:
        yield from _napola(at, won)
    yield from _laid(at, move)


def _races(at: Situation, won: Cards) -> Found:
    coins = won.of_suit(Suit.COINS)
    reached = {
        Point.CARDS: len(at.pile) + len(won),
        Point.COINS: len(at.pile.of_suit(Suit.COINS)) + len(coins),
    }
    for point in at.open:
        sure = bool(won) and at.knows_piles and at.races.is_sure(point, won)
        yield _SURE[point], Fact(int(sure), number=reached.get(point, 0))
    if Point.CARDS in at.open:
        yield Topic.CARDS, Fact(len(won))
    if Point.COINS in at.open:
        yield Topic.COINS, each(coins)
    if Point.PRIMIERA in at.open:
        yield Topic.SEVENS, each(won.of_value(7))
        if at.rules.primiera == "points" and at.knows_piles:
            yield Topic.PRIMIERA, each(_primiera_gains(at.pile, won))


def _primiera_gains(pile: Cards, won: Cards) -> Cards:
    """The sixes and aces that become the best of their suit."""
    good = [card for card in won if card.value in (6, ACE)]
    best = best_by_suit(pile + won) if good else {}
    return Cards(card for card in good if PRIMIERA_VALUES[card.value] == best[card.suit])


def _napola(at: Situation, won: Cards) -> Found:
    gained = _napola_points(at.pile.plus(won)) - _napola_points(at.pile)
    yield Topic.NAPOLA, Fact(gained)
    started = [pile for pile in at.their_piles if any(card in pile for card in _NAPOLA)]
    if not started and not gained:
        yield Topic.NAPOLA_CARD, each(Cards(card for card in won if card in _NAPOLA))
    if len(started) == 1 and not any(card in at.pile for card in _NAPOLA):
        wanted = _NAPOLA.without(started[0]) or _COINS.without(started[0])[:1]
        yield Topic.NAPOLA_BLOCK, each(Cards(card for card in won if card in wanted))


def _napola_points(pile: Cards) -> int:
    run = len(list(takewhile(pile.__contains__, _COINS)))
    return run if run >= SHORTEST_NAPOLA else 0


def _laid(at: Situation, move: Move) -> Found:
    card = move.card
    if move.taken:
        yield from ((topic, Fact(0, quiet=True)) for topic in LAID)
        return
    if not at.rules.fifteen and not at.rules.a_perdere:
        yield Topic.DOUBLE, each(at.kept(move).of_value(card.value))
    for topic, applies in (
        (Topic.LAID_PRIZE, card == SETTEBELLO or (at.rules.re_bello and card == RE_BELLO)),
        (Topic.LAID_SEVEN, card.value == 7 and Point.PRIMIERA in at.open),
        (Topic.LAID_COIN, card.suit is Suit.COINS and Point.COINS in at.open),
        (Topic.LAID_PRIMIERA, _helps_their_primiera(at, card)),
    ):
        if applies:
            yield topic, each(Cards([card]))
            return  # a card is spoken of once, for what matters most about it
        yield topic, Fact(0)


def _helps_their_primiera(at: Situation, card: Card) -> bool:
    counts = Point.PRIMIERA in at.open and at.rules.primiera == "points" and at.knows_piles
    return counts and any(_primiera_gains(pile, Cards([card])) for pile in at.their_piles)
