"""The score of a match that is played with real cards."""

from __future__ import annotations

from dataclasses import dataclass

from scopa_learn.game.captures import takes_itself
from scopa_learn.game.cards import NO_CARDS, Cards
from scopa_learn.game.errors import ImpossiblePosition
from scopa_learn.game.match import match_winner
from scopa_learn.game.rules import Rules
from scopa_learn.game.scoring import Score, score
from scopa_learn.game.setup import SMALLEST_CAPTURE
from scopa_learn.i18n import _, ngettext


@dataclass(frozen=True, slots=True)
class RoundCount:
    """How a round ended: each side's pile, its scope and its points for declared hands."""

    piles: tuple[Cards, ...]
    scope: tuple[int, ...]
    declared: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Tally:
    """The rounds counted so far. It keeps piles, not points, so the rules can be put right afterwards."""

    rules: Rules
    names: tuple[str, ...]
    rounds: tuple[RoundCount, ...] = ()

    def score(self, count: RoundCount) -> Score:
        return score(
            self.rules, count.piles, count.scope, count.declared if self.rules.declarations else None
        )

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
        return match_winner(self.rules, self.totals, self.cappotto)

    @property
    def cappotto(self) -> int | None:
        return self.score(self.rounds[-1]).cappotto if self.rounds else None

    def plus(self, count: RoundCount) -> Tally:
        """The tally with one more round. Raises `ImpossiblePosition` if no round could have ended so."""
        for name, pile, scope in zip(self.names, count.piles, count.scope, strict=True):
            if len(pile) == 1 and not takes_itself(self.rules, pile[0], NO_CARDS):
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
