"""Other positions that play could have led to, made from one that it did lead to. Dealing is dearer."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from scopa_learn.game import DECK, Card, Cards, Round
from scopa_learn.game.matta import MATTA, VALUES


def with_hands_shuffled(round_: Round, times: int, shuffler: random.Random) -> Iterator[Round]:
    """The cards in hand shared out afresh, which fits any play so far unless a hand was declared."""
    cards = list(chain(*round_.hands))
    for _time in range(times):
        shuffler.shuffle(cards)
        rest = iter(cards)
        yield replace(round_, hands=tuple(Cards.of(islice(rest, len(hand))) for hand in round_.hands))


def with_suits_shuffled(round_: Round, times: int, shuffler: random.Random) -> Iterator[Round]:
    """The suits of each value swapped about: the same captures, and other points at stake."""
    values = [value for value in VALUES if not (round_.rules.matta and value == MATTA.value)]
    swaps: dict[Card, Card] = {}

    def swapped(*groups: Cards) -> tuple[Cards, ...]:
        return tuple(Cards.of(swaps.get(card, card) for card in group) for group in groups)

    for _time in range(times):
        for cards in map(DECK.of_value, values):
            swaps.update(zip(cards, shuffler.sample(cards, len(cards)), strict=True))
        table, stock = swapped(round_.table, round_.stock)
        hands, piles, face_up = (swapped(*each) for each in (round_.hands, round_.piles, round_.face_up))
        yield replace(round_, hands=hands, table=table, stock=stock, piles=piles, face_up=face_up)
