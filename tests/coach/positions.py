"""Positions that no ordinary deal reaches."""

import random

from scopa_learn import DECK, Round, Rules, View
from scopa_learn.game.matta import MATTA


def odd_round(rules, seed):
    """Part of a deck, with uneven hands, piles of any size and anyone to play."""
    chooser = random.Random(seed)
    deck = chooser.sample(DECK, len(DECK))

    def draw(size):
        return [deck.pop() for _ in range(min(size, len(deck)))]

    turn = chooser.randrange(rules.players)
    hands = [draw(chooser.randint(seat == turn, 4)) for seat in range(rules.players)]
    stock = draw(3 * rules.players * chooser.randint(0, rules.has_stock))
    return Round.from_cards(
        rules,
        hands=hands,
        stock=stock,
        table=draw(chooser.randint(0, 7)),
        piles=[draw(chooser.randint(0, 12)) for _ in range(rules.sides)],
        scope=[chooser.randint(0, 2) for _ in range(rules.sides)],
        turn=turn,
        last_capture=chooser.choice([None, *range(rules.sides)]),
    )


def declaring_round(rules, seed):
    """The last two deals of a round with few values in it, so that many hands are declared."""
    chooser = random.Random(seed)
    values = chooser.sample([1, 2, 3, 4], 3) + chooser.sample([5, 6, 7, 8, 9, 10], rules.players)
    others = [card for card in DECK.without([MATTA]) if card.value in values]
    size = 3 * rules.players
    deck = chooser.sample(others, 2 * size - 1)
    deck.insert(chooser.randrange(size + 3), MATTA)
    hands = [deck[first : first + 3] for first in range(0, size, 3)]
    table = chooser.sample(DECK.without(deck), chooser.randint(0, 5))
    return Round.from_cards(rules, hands, table, deck[size:])


def crowded_view(**switches):
    """The thirty lowest cards on the table: thousands of captures."""
    rules = Rules.preset("scopa", single_first=False, **switches)
    table = DECK.without(DECK.of("1d 5d"))[:30]
    return View.from_cards(rules, hand="1d 5d 10d", table=table)


def played_out(round_, seed):
    """Each position from `round_` on, played at random, up to the last card."""
    chooser = random.Random(seed)
    while not round_.is_over:
        yield round_
        round_ = round_.play(chooser.choice(round_.legal_moves()))


def margin(round_, side):
    points = round_.score().points
    lead = points[side] - (sum(points) - points[side]) / (len(points) - 1)
    return -lead if round_.rules.a_perdere else lead
