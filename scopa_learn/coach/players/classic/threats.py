"""What each rank could do on a table. Suits make no difference to that, so the answers are remembered."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from scopa_learn.game import DECK, Card, Cards, Rules, captures
from scopa_learn.game.captures import sweepers

Values = tuple[int, ...]


class Threats(NamedTuple):
    takers: dict[int, list[tuple[int, ...]]]  # each rank that captures, with the places of what it may take
    sweepers: Values  # the ranks that score a scopa


def values_of(cards: Iterable[Card]) -> Values:
    return tuple(card.value for card in cards)


@lru_cache(maxsize=1 << 14)
def threats(rules: Rules, values: Values, last_card: bool = False) -> Threats:
    """The threats on a table of these values, lowest first. `last_card` is the very last of the round."""
    table = Cards(DECK.of_value(value)[values[:place].count(value)] for place, value in enumerate(values))
    cards = {card.value: card for card in DECK.without(table)}.values()
    takers = {card: options for card in cards if (options := captures(rules, card, table))}
    places = {card.value: [tuple(map(table.index, taken)) for taken in takers[card]] for card in takers}
    return Threats(places, values_of(sweepers(rules, takers, table, last_card=last_card)))
