"""The score of a match that is played with real cards."""

from __future__ import annotations

from dataclasses import dataclass

from scopa_learn.game.cards import Cards
from scopa_learn.game.errors import ImpossiblePosition
from scopa_learn.game.match import match_winner
from scopa_learn.game.rules import Rules
from scopa_learn.game.scoring import Score, score
from scopa_learn.game.setup import SMALLEST_CAPTURE
from scopa_learn.i18n import _, ngettext


@dataclass(frozen=True, slots=True)
class RoundCount:
    """How a round ended: one pile and one number of scope a side."""

    piles: tuple[Cards, ...]
    scope: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Tally:
    """The rounds counted so far. It keeps piles, not points, so the rules can be put right afterwards."""

    rules: Rules
    names: tuple[str, ...]
    rounds: tuple[RoundCount, ...] = ()

    def score(self, count: RoundCount) -> Score:
        return score(self.rules, count.piles, count.scope)

    @property
    def points(self) -> list[tuple[int, ...]]:
        """Each round's points, by side."""
        return [self.score(count).points for count in self.rounds]

    @property
    def totals(self) -> tuple[int, ...]:
        points = self.points
        return tuple(sum(each[side] for each in points) for side in range(self.rules.sides))

    @property
    def winner(self) -> int | None:
        return match_winner(self.rules, self.totals)

    def plus(self, count: RoundCount) -> Tally:
        """The tally with one more round. Raises `ImpossiblePosition` if no round could have ended so."""
        for name, pile, scope in zip(self.names, count.piles, count.scope, strict=True):
            if 0 < len(pile) < SMALLEST_CAPTURE:
                message = _("{name}: a pile cannot be a single card, since a capture takes at least two.")
                raise ImpossiblePosition(message.format(name=name))
            if len(pile) < SMALLEST_CAPTURE * scope:
                message = ngettext(
                    "{name}: {scope} scopa needs at least {least} cards, but the pile has {count}.",
                    "{name}: {scope} scope need at least {least} cards, but the pile has {count}.",
                    scope,
                )
                raise ImpossiblePosition(
                    message.format(name=name, scope=scope, least=SMALLEST_CAPTURE * scope, count=len(pile))
                )
        return Tally(self.rules, self.names, (*self.rounds, count))
