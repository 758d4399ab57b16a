"""What a move wins, and what it puts on the table."""

from scopa_learn.coach.card_worth import combinations
from scopa_learn.coach.reasons.facts.situation import Fact, Found, Situation, each
from scopa_learn.coach.reasons.topics import LAID, SURE, Topic
from scopa_learn.game import Card, Cards, Move, Point, Suit
from scopa_learn.game.captures import like_takes_like
from scopa_learn.game.cards import ACE, NO_CARDS
from scopa_learn.game.points import primiera_cards
from scopa_learn.game.scoring import bonuses, prizes, score_rules

# The bonuses with sentences of their own. Any other is a `Topic.BONUS`.
NAMED_BONUSES = {
    Point.SETTEBELLO: Topic.SETTEBELLO,
    Point.RE_BELLO: Topic.RE_BELLO,
    Point.NAPOLA: Topic.NAPOLA,
}


def gains(at: Situation, move: Move, left: Cards) -> Found:
    """The facts about the cards that `move` wins or lays down. `left` is the table after it."""
    taken = move.taken if at.opponent_to_come else at.view.table  # the leftovers follow
    won = taken.plus([move.card]) if move.taken else NO_CARDS
    yield Topic.SCOPA, Fact(int(at.view.is_scopa(move)))
    if left and not at.opponent_to_come:
        yield Topic.LAST_CAPTURE, Fact(1)
    yield from _races(at, won)
    yield from _bonuses(at, won)
    yield from _laid(at, move)


def _bonuses(at: Situation, won: Cards) -> Found:
    others = []
    for point, line in bonuses(at.rules).items():
        if not at.knows_piles and len(line.cards) > 1:
            continue
        gained = line.strength(at.pile.plus(won)) - line.strength(at.pile) if won else 0
        if point in NAMED_BONUSES:
            yield NAMED_BONUSES[point], Fact(gained)
        else:
            others.append(Fact(gained, point=point))
        if point is Point.NAPOLA:
            yield from _napola_cards(at, won, scores=bool(gained))
    if others:
        yield Topic.BONUS, max(others, key=lambda fact: fact.amount)


def _napola_cards(at: Situation, won: Cards, *, scores: bool) -> Found:
    needed, run = combinations(at.rules)[Point.NAPOLA], bonuses(at.rules)[Point.NAPOLA].cards
    started = [pile for pile in at.their_piles if any(card in pile for card in needed)]
    if not started and not scores:
        yield Topic.NAPOLA_CARD, each(Cards(card for card in won if card in needed))
    if len(started) == 1 and not any(card in at.pile for card in needed):
        wanted = needed.without(started[0]) or run.without(started[0])[:1]
        yield Topic.NAPOLA_BLOCK, each(Cards(card for card in won if card in wanted))


def _races(at: Situation, won: Cards) -> Found:
    side = at.view.side
    after = at.races.after(side, won) if won and at.knows_piles else None
    for point in at.open:
        if after and after.sure(point) == side:
            yield SURE[point], Fact(1, number=score_rules(at.rules)[point].strength(after.piles[side]))
        else:
            yield SURE[point], Fact(0)
    if Point.CARDS in at.open:
        yield Topic.CARDS, Fact(len(won))
    if Point.COINS in at.open:
        yield Topic.COINS, each(won.of_suit(Suit.COINS))
    if Point.PRIMIERA in at.open:
        yield Topic.SEVENS, each(won.of_value(7))
    if at.weighs_suits:
        yield Topic.PRIMIERA, each(_primiera_gains(at.pile, won))


def _primiera_gains(pile: Cards, won: Cards) -> Cards:
    """The sixes and aces that become the best of their suit."""
    return Cards(card for card in won if card.value in (6, ACE) and card in primiera_cards(pile + won))


def _laid(at: Situation, move: Move) -> Found:
    card = move.card
    if move.taken:
        yield from ((topic, Fact(0, quiet=True)) for topic in LAID)
        return
    if like_takes_like(at.rules) and not at.rules.a_perdere:
        yield Topic.DOUBLE, each(at.kept(move).of_value(card.value))
    for topic, applies in (
        (Topic.LAID_PRIZE, prizes(at.rules).get(card) == 1),  # "a point by itself"
        (Topic.LAID_SEVEN, card.value == 7 and Point.PRIMIERA in at.open),
        (Topic.LAID_COIN, card.suit is Suit.COINS and Point.COINS in at.open),
        (Topic.LAID_PRIMIERA, _helps_their_primiera(at, card)),
    ):
        if applies:
            yield topic, each(Cards([card]))
            return  # a card is spoken of once, for what matters most about it
        yield topic, Fact(0)


def _helps_their_primiera(at: Situation, card: Card) -> bool:
    return at.weighs_suits and any(_primiera_gains(pile, Cards([card])) for pile in at.their_piles)
