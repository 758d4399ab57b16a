"""A match: rounds to a target, with the deal passing on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from scopa_learn.game.arguments import read_number, seeded
from scopa_learn.game.cards import DECK, Cards
from scopa_learn.game.errors import ImpossiblePosition
from scopa_learn.game.moves import MoveLike
from scopa_learn.game.round import Round, View
from scopa_learn.game.rules import Rules, require_rules
from scopa_learn.game.scoring import cappotto
from scopa_learn.i18n import _


def match_leader(rules: Rules, totals: Sequence[int]) -> int | None:
    """The side that is ahead with these totals, or None when the lead is shared."""
    best = max(totals, key=lambda total: rules.aim * total)
    return totals.index(best) if totals.count(best) == 1 else None


def match_winner(rules: Rules, totals: Sequence[int], cappotto: int | None = None) -> int | None:
    """The side that has won with these totals after a round, or None when play goes on.

    A side that made `cappotto` in that round wins whatever the totals, even when points count against you.
    """
    if cappotto is not None:
        return cappotto
    return match_leader(rules, totals) if max(totals) >= rules.target else None


@dataclass(frozen=True, slots=True)
class Match:
    """The rounds played so far. Like a round it never changes: `play` returns the next match.

    **Players** keep their number for the whole match, while their seat in a round moves with the deal.
    They are numbered in playing order, and their **teams** as `Rules.side_of` numbers sides.
    """

    rounds: tuple[Round, ...]
    first_dealer: int

    @staticmethod
    def start(rules: Rules, seed: int | None = None, first_dealer: int | None = None) -> Match:
        """Deal the first round. By default the last player deals, so player 0 leads."""
        require_rules(rules)
        dealer = rules.players - 1 if first_dealer is None else first_dealer
        return Match((Round.deal(rules, seed),), read_number(dealer, rules.players, "first_dealer"))

    @property
    def round(self) -> Round:
        """The round in play, or the one that has just ended."""
        return self.rounds[-1]

    @property
    def rules(self) -> Rules:
        return self.round.rules

    @property
    def dealer(self) -> int:
        return self.player_at(self.rules.players - 1)

    @property
    def turn(self) -> int:
        """The player to move."""
        return self.player_at(self.round.turn)

    def player_at(self, seat: int) -> int:
        """The player who has `seat` in this round."""
        return (self.first_dealer + len(self.rounds) + seat) % self.rules.players

    def seat_of(self, player: int) -> int:
        return self._seat_in(len(self.rounds), read_number(player, self.rules.players, "player"))

    @property
    def scores(self) -> list[tuple[int, ...]]:
        """The points of each finished round, by team."""
        rules, scores = self.rules, []
        for number, round_ in enumerate(self.rounds, 1):
            if round_.is_over:
                points = round_.points
                sides = (rules.side_of(self._seat_in(number, team)) for team in range(rules.sides))
                scores.append(tuple(points[side] for side in sides))
        return scores

    @property
    def totals(self) -> tuple[int, ...]:
        """The match score, by team."""
        return self._add_up(self.scores)

    @property
    def cappotto(self) -> int | None:
        """The team that has won by taking all ten coins in the round that has just ended, if one has."""
        side = cappotto(self.rules, self.round.piles) if self.round.is_over else None
        return None if side is None else self.rules.side_of(self.player_at(side))

    @property
    def winner(self) -> int | None:
        """The team that has won, if any has."""
        return match_winner(self.rules, self.totals, self.cappotto) if self.round.is_over else None

    @property
    def is_over(self) -> bool:
        return self.winner is not None

    def view(self, player: int) -> View:
        """What `player` has seen of this round, with the match score before it."""
        before = self._add_up(self.scores[: len(self.rounds) - 1])
        teams = (self.rules.side_of(self.player_at(side)) for side in range(self.rules.sides))
        return self.round.view(self.seat_of(player), [before[team] for team in teams])

    def play(self, move: MoveLike) -> Match:
        return self._with_round(self.round.play(move))

    def next_round(self, deal: Round | int | None = None) -> Match:
        """Pass the deal on, with these cards or this seed.

        While a round is in play, or once the match is won, nothing changes: asking twice deals once.
        """
        if not self.round.is_over or self.is_over:
            return self
        round_ = deal if isinstance(deal, Round) else Round.deal(self.rules, deal)
        if round_.rules != self.rules:
            raise ImpossiblePosition(_("Every round of a match is played by the same rules."))
        return replace(self, rounds=(*self.rounds, round_))

    def take_back(self, player: int) -> Match:
        """Go back to just before `player`'s last move of this round, if there is one."""
        seat, earlier = self.seat_of(player), self.round.previous
        while earlier is not None and earlier.turn != seat:
            earlier = earlier.previous
        return self if earlier is None else self._with_round(earlier)

    def _with_round(self, round_: Round) -> Match:
        return replace(self, rounds=(*self.rounds[:-1], round_))

    def _seat_in(self, round_number: int, player: int) -> int:
        return (player - self.first_dealer - round_number) % self.rules.players

    def _add_up(self, scores: list[tuple[int, ...]]) -> tuple[int, ...]:
        return tuple(sum(points[team] for points in scores) for team in range(self.rules.sides))


@dataclass(frozen=True, slots=True)
class Draw:
    """The cards drawn before a match. People are numbered in the order they drew."""

    cards: Cards
    seating: tuple[int, ...]  # the people in playing order; the last drew highest and deals first


def draw_for_partners(rules: Rules, seed: int | None = None) -> Draw:
    """Everyone draws a card. The highest deals; with four, the two highest play the two lowest.

    Equal values would leave that open, so everyone draws again until all differ.
    """
    require_rules(rules)
    drawer = seeded(seed)
    while True:
        cards = Cards(drawer.sample(DECK, rules.players))
        if len({card.value for card in cards}) == len(cards):
            break
    rising = sorted(range(rules.players), key=cards.__getitem__)
    if rules.players == 4:
        rising[1], rising[2] = rising[2], rising[1]  # partners sit opposite
    return Draw(cards, tuple(rising))
