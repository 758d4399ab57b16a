"""What a player with a perfect memory would know: the cards still out, and how each point stands."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from scopa_learn.game import Cards, Play, Point, ScoreLine, View, score
from scopa_learn.game.captures import like_takes_like
from scopa_learn.game.moves import table_before
from scopa_learn.game.races import Races


@dataclass(frozen=True, slots=True)
class Race:
    """How one point stands."""

    line: ScoreLine  # as if the round ended now, with the table left to nobody
    sure: int | None  # the side that scores it even if a rival wins every card that is left


@dataclass(frozen=True, slots=True)
class CardCount:
    """What the counting aid shows."""

    unseen: Cards
    races: dict[Point, Race]  # every point that the piles decide under these rules
    unpaired: tuple[int, ...] | None  # None where a card does not take its like, as in Scopa a 15


def count(view: View) -> CardCount:
    """The count from one seat, on anybody's turn."""
    races, lines = Races.of(view), score(view.rules, view.piles).lines
    standings = {line.point: Race(line, races.sure(line.point)) for line in lines if line.rule}
    return CardCount(view.unseen, standings, unpaired(view) if like_takes_like(view.rules) else None)


def unpaired(view: View) -> tuple[int, ...]:
    """The ranks of which an odd number has been captured, lowest first."""
    odd: set[int] = set()
    for pile in view.piles:
        for card in pile:
            odd ^= {card.value}
    return tuple(sorted(odd))


def past_plays(view: View) -> Iterator[tuple[Play, Cards]]:
    """The moves of the round, latest first, each with the table that it was made on."""
    table = view.table
    for play in reversed(view.history):
        table = table_before(table, play.move)
        yield play, table
