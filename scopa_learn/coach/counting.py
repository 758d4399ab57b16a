"""What a player with a perfect memory would know: the cards still out, and how each point stands."""

from __future__ import annotations

from dataclasses import dataclass

from scopa_learn.coach.players.classic import unpaired
from scopa_learn.game import Cards, Point, ScoreLine, View, score


@dataclass(frozen=True, slots=True)
class Race:
    line: ScoreLine  # as if the round ended now, with the table left to nobody
    sure: int | None  # the side that scores it even if a rival wins every card that is left


@dataclass(frozen=True, slots=True)
class Whereabouts:
    """Where the four cards of a rank are."""

    won: tuple[Cards, ...]  # by side
    hand: Cards
    table: Cards
    unseen: Cards


@dataclass(frozen=True, slots=True)
class CardCount:
    unseen: Cards
    sevens: Whereabouts
    races: dict[Point, Race]  # every point that the piles decide under these rules
    unpaired: tuple[int, ...] | None  # None in Scopa a 15, where like does not take like


def count(view: View) -> CardCount:
    """It need not be the viewer's turn."""
    unseen = view.unseen
    won = tuple(pile.of_value(7) for pile in view.piles)
    sevens = Whereabouts(won, view.hand.of_value(7), view.table.of_value(7), unseen.of_value(7))
    return CardCount(unseen, sevens, _races(view), None if view.rules.fifteen else unpaired(view))


def _races(view: View) -> dict[Point, Race]:
    sides, left = range(view.rules.sides), (*view.hand, *view.table, *view.unseen)
    # More cards never hurt a pile, so a side's worst case is that one rival wins them all.
    windfalls = [
        score(
            view.rules, [pile.plus(left) if side == lucky else pile for side, pile in enumerate(view.piles)]
        )
        for lucky in sides
    ]

    def is_sure(point: Point, side: int) -> bool:
        return all(windfalls[rival][point].points[side] for rival in sides if rival != side)

    return {
        line.point: Race(line, next((side for side in sides if is_sure(line.point, side)), None))
        for line in score(view.rules, view.piles).lines
        if line.point is not Point.SCOPE
    }
