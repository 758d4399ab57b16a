"""What a player with a perfect memory would know: the cards still out, and how each point stands."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from scopa_learn.game import Cards, PlayedMove, Score, View, score
from scopa_learn.game.captures import sums_wanted
from scopa_learn.game.cards import RE
from scopa_learn.game.moves import table_before
from scopa_learn.game.races import Races


@dataclass(frozen=True, slots=True)
class CardCount:
    """What the counting aid shows."""

    unseen: Cards
    score: Score  # as if the round ended now, with the table left to nobody
    races: Races
    unpaired: tuple[int, ...] | None  # None where cards make 15, since pairs then mean nothing


def count(view: View) -> CardCount:
    """The count from one seat, on anybody's turn."""
    odd = unpaired(view) if sums_wanted(view.rules, RE) == (RE,) else None
    return CardCount(view.unseen, score(view.rules, view.piles), Races.of(view), odd)


def unpaired(view: View) -> tuple[int, ...]:
    """The ranks of which an odd number has been captured, lowest first."""
    odd: set[int] = set()
    for pile in view.piles:
        for card in pile:
            odd ^= {card.value}
    return tuple(sorted(odd))


def past_plays(view: View) -> Iterator[tuple[PlayedMove, Cards]]:
    """The moves of the round, latest first, each with the table that it was made on."""
    table = view.table
    for play in reversed(view.history):
        table = table_before(table, play.move)
        yield play, table
