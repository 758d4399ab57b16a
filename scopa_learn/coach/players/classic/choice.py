"""One move, and what it leaves for the players who follow."""

import math
from collections.abc import Iterable

from scopa_learn.coach.players.classic.reading import Chances, Reading
from scopa_learn.coach.players.classic.threats import Values, threats, values_of
from scopa_learn.game import Card, Move


class Choice:
    """A move, with the `hand`, `table` and `unpaired` ranks that it leaves. A haul is a capture's worth."""

    def __init__(self, reading: Reading, move: Move) -> None:
        view = reading.view
        self.reading, self.view, self.move, self.rank = reading, view, move, view.value_of(move.card)
        self.won = view.won_by(move)
        self.hand = view.hand.without([move.card])
        self.ranks_kept = values_of(self.hand, view.matta_value)
        self.table = sorted(view.table_after(move), key=view.value_of)
        self.unpaired = set(reading.unpaired)
        for card in self.won:
            self.unpaired ^= {card.value}

        values = values_of(self.table, view.matta_value)
        worths = [reading.worth[card.index] for card in self.table]
        takers, self.sweepers = threats(view.rules, values, view.cards_left == 2)
        self._hauls: dict[int, float] = {}
        self.replies: dict[int, Values] = {}  # each rank that can capture next, and the table it would leave
        for rank, options in takers.items():
            self._hauls[rank], taken = max(
                (math.fsum(worths[place] for place in way), way) for way in options
            )
            self.replies[rank] = tuple(value for place, value in enumerate(values) if place not in taken)

    def worth(self, cards: Iterable[Card]) -> float:
        return math.fsum(self.reading.worth[card.index] for card in cards)

    def next_lacks(self, ranks: Iterable[int]) -> float:
        """The chance that the next player holds none of these ranks."""
        return math.prod(1 - self.reading.next_holds[rank] for rank in ranks)

    def we_hold(self, rank: int) -> float:
        """The chance that the card after the next player's is ours to play, and can be of this rank."""
        if self.view.rules.players == 2:
            return rank in self.ranks_kept
        return self.reading.partner_holds.get(rank, 0)

    def my_haul(self) -> float:
        """The best that the cards kept could take from this table."""
        hauls = {card: self._hauls.get(self.view.value_of(card)) for card in self.hand}
        return max((haul + self.worth([card]) for card, haul in hauls.items() if haul is not None), default=0)

    def haul(self, holds: Chances) -> float:
        """The best that another player can expect to take from this table."""
        own_card = self.reading.out_worth
        hauls = [
            (haul + own_card[rank], holds[rank]) for rank, haul in self._hauls.items() if holds.get(rank)
        ]
        expected, nothing_better = 0.0, 1.0
        for haul, chance in sorted(hauls, reverse=True):
            expected += nothing_better * chance * haul
            nothing_better *= 1 - chance
        return expected
