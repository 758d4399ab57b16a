"""Goals about how a round ends. Each gives the reason it was missed, or None."""

from collections.abc import Callable
from dataclasses import dataclass

from scopa_learn.game import Cards, Point, Round
from scopa_learn.game.cards import CardsLike
from scopa_learn.game.search import final_margin
from scopa_learn.i18n import _, ngettext


@dataclass(frozen=True, slots=True)
class EndGoal:
    """What a lesson asks for by the end of the round. Join two with `&`."""

    miss: Callable[[Round, int], str | None]  # given the finished round and the learner's side
    can_fail: bool = True

    def __and__(self, other: "EndGoal") -> "EndGoal":
        return EndGoal(lambda end, side: self.miss(end, side) or other.miss(end, side))


def finishes() -> EndGoal:
    """Play the round to its end, whatever the score."""
    return EndGoal(lambda _end, _side: None, can_fail=False)


def wins(point: str) -> EndGoal:
    """Score on this line of the score sheet."""
    wanted = Point(point)

    def miss(end: Round, side: int) -> str | None:
        text = _("You did not score the point you needed: {point}.")
        line = end.score()[wanted]
        return None if line.points[side] else text.format(point=line.label)

    return EndGoal(miss)


def collects(cards: CardsLike) -> EndGoal:
    """End with these cards in the pile."""
    wanted = Cards.of(cards)

    def miss(end: Round, side: int) -> str | None:
        lost = wanted.without(end.piles[side])
        return _("You did not get the {cards}.").format(cards=lost.names) if lost else None

    return EndGoal(miss)


def captures_last() -> EndGoal:
    """Make the round's last capture. A partner's counts."""

    def miss(end: Round, side: int) -> str | None:
        if end.last_capture == side:
            return None
        if end.rules.players > end.rules.sides:
            return _("Your team did not make the last capture.")
        return _("The last capture was not yours.")

    return EndGoal(miss)


def leads_by(points: int) -> EndGoal:
    """Score at least so many points more than any other side in this round. It may be 0, or below."""

    def miss(end: Round, side: int) -> str | None:
        short = points - final_margin(end, side)
        text = ngettext(
            "That is {count} point short of the goal.", "That is {count} points short of the goal.", short
        )
        return text.format(count=short) if short > 0 else None

    return EndGoal(miss)
