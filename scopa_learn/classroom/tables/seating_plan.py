"""Who will sit where, before the tables are opened."""

import random
from collections.abc import Collection

Place = int | None  # a learner, or the computer


class SeatingPlan:
    """`places` lists every seat of the first table in playing order, then those of the second, and so on."""

    def __init__(self, shuffler: random.Random | None = None) -> None:
        self.places: list[Place] = []
        self._size = 2
        self._shuffler = shuffler or random.Random()

    @property
    def people(self) -> list[int]:
        return [place for place in self.places if place is not None]

    @property
    def tables(self) -> list[list[Place]]:
        return [self.places[first : first + self._size] for first in range(0, len(self.places), self._size)]

    def seat(self, people: Collection[int], size: int) -> None:
        """Seat these people at tables of `size`. Newcomers draw the free places, and few others move."""
        newcomers = [person for person in people if person not in self.places]
        self._shuffler.shuffle(newcomers)
        places = [place if place in people else None for place in self.places]
        needed = -(-len(people) // size) * size
        newcomers += [place for place in places[needed:] if place is not None]
        places = (places + [None] * needed)[:needed]
        self.places = [newcomers.pop() if place is None and newcomers else place for place in places]
        self._size = size

    def shuffle(self) -> None:
        people, self.places = self.people, []
        self.seat(people, self._size)

    def swap(self, one: int, other: int) -> None:
        self.places[one], self.places[other] = self.places[other], self.places[one]
