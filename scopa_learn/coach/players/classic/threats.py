"""What each rank could do on a table. Suits make no difference to that, so the answers are remembered."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from scopa_learn.game import DECK, Card, Cards, Rules, Suit
from scopa_learn.game.captures import capture_options, sweepers
from scopa_learn.game.matta import MATTA, PLAIN, value_of

Values = tuple[int, ...]


class Threats(NamedTuple):
    takers: dict[int, list[tuple[int, ...]]]  # each rank that captures, with the places of what it may take
    sweepers: Values  # the ranks that score a scopa


def values_of(cards: Iterable[Card], matta_value: int) -> Values:
    return tuple(sorted(value_of(card, matta_value) for card in cards))


@lru_cache(maxsize=1 << 14)
def threats(rules: Rules, values: Values, last_card: bool = False) -> Threats:
    """The threats on a table of these values, lowest first. `last_card` is the very last of the round."""
    matta = next((value for value in values if values.count(value) > len(Suit)), PLAIN)
    laid = [
        [*DECK.of_value(value).without([MATTA]), MATTA][values[:place].count(value)]
        for place, value in enumerate(values)
    ]
    table = Cards.of(laid)
    cards = {card.value: card for card in DECK.without(table)}.values()
    takers = {card: options for card in cards if (options := capture_options(rules, card, table, matta))}
    places = {card.value: [tuple(map(laid.index, taken)) for taken in takers[card]] for card in takers}
    sweeping = sweepers(rules, takers, table, last_card=last_card, matta_value=matta)
    return Threats(places, values_of(sweeping, matta))
