"""What each rank could do on a table. Suits make no difference to that, so the answers are remembered."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from scopa_learn.game import DECK, Card, Cards, Move, Rules, captures
from scopa_learn.game.captures import is_scopa

Values = tuple[int, ...]


class Threats(NamedTuple):
    takers: dict[int, list[tuple[int, ...]]]  # each rank that captures, with the places of what it may take
    sweepers: list[int]  # the ranks that score a scopa


def values_of(cards: Iterable[Card]) -> Values:
    return tuple(card.value for card in cards)


@lru_cache(maxsize=1 << 14)
def threats(rules: Rules, values: Values, last_card: bool = False) -> Threats:
    """For a table of these values, lowest first. `last_card` is the very last of the round."""
    table = Cards(DECK.of_value(value)[values[:place].count(value)] for place, value in enumerate(values))
    found = Threats({}, [])
    for rank, card in {card.value: card for card in DECK.without(table)}.items():
        if options := captures(rules, card, table):
            found.takers[rank] = [tuple(map(table.index, taken)) for taken in options]
            if is_scopa(rules, Move(card, options[-1]), table, last_card=last_card):
                found.sweepers.append(rank)
    return found
