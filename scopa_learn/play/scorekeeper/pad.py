"""The scorekeeper's score pad: the match so far, and the round being counted."""

from __future__ import annotations

from dataclasses import dataclass, replace

from scopa_learn.game import DECK, Cards, Rules
from scopa_learn.game.cards import NO_CARDS, same_faces
from scopa_learn.i18n import N_, _, in_every_language
from scopa_learn.play.scorekeeper.tally import RoundCount, Tally

_USUAL_NAMES = {2: (N_("Us"), N_("Them")), 3: (N_("Player A"), N_("Player B"), N_("Player C"))}


@dataclass(frozen=True, slots=True)
class Pad:
    """A tally, with the cards tapped for the next round. The side `rest` gets all the other cards."""

    tally: Tally
    tapped: tuple[Cards, ...]
    scope: tuple[int, ...]
    declared: tuple[int, ...]
    rest: int

    @staticmethod
    def new(rules: Rules, names: tuple[str, ...] = ()) -> Pad:
        if len(names) != rules.sides:
            names = tuple(map(_, _USUAL_NAMES[rules.sides]))
        return Pad.after(Tally(rules, names))

    @staticmethod
    def after(tally: Tally) -> Pad:
        """A blank pad for the round that follows those of `tally`."""
        sides = tally.rules.sides
        return Pad(tally, (NO_CARDS,) * sides, (0,) * sides, (0,) * sides, rest=sides - 1)

    @property
    def is_blank(self) -> bool:
        return not any((*self.tapped, *self.scope, *self.declared))

    @property
    def count(self) -> RoundCount:
        left = DECK.without(card for pile in self.tapped for card in pile)
        return RoundCount(
            tuple(left if side == self.rest else p for side, p in enumerate(self.tapped)),
            self.scope,
            self.declared,
        )

    def in_this_language(self) -> Pad:
        """The pad with its default names translated, unless two sides would then share a name."""
        names = tuple(
            _(usual) if name in (usual, *in_every_language(usual).values()) else name
            for name, usual in zip(self.tally.names, _USUAL_NAMES[self.tally.rules.sides], strict=True)
        )
        if names == self.tally.names or len(set(names)) < len(names):
            return self
        return replace(self, tally=replace(self.tally, names=names))

    def under_rules(self, rules: Rules) -> Pad:
        """The same cards in another game for as many sides."""

        def faces(piles: tuple[Cards, ...]) -> tuple[Cards, ...]:
            return tuple(same_faces(pile, self.tally.rules.deck, rules.deck) for pile in piles)

        rounds = tuple(replace(count, piles=faces(count.piles)) for count in self.tally.rounds)
        declared = tuple(points * rules.declarations for points in self.declared)
        return Pad(
            Tally(rules, self.tally.names, rounds), faces(self.tapped), self.scope, declared, self.rest
        )

    def with_count(self, count: RoundCount, rest: int) -> Pad:
        tapped = tuple(NO_CARDS if side == rest else pile for side, pile in enumerate(count.piles))
        return Pad(self.tally, tapped, count.scope, count.declared, rest)

    def reopened(self) -> Pad:
        """The pad with its last round being counted again, so that it can be put right."""
        *earlier, last = self.tally.rounds
        return Pad.after(replace(self.tally, rounds=tuple(earlier))).with_count(last, len(last.piles) - 1)
