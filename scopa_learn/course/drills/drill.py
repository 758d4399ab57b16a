"""What a drill is made of, and how its exercises are found."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from itertools import repeat
from random import Random
from typing import TypeAlias

from scopa_learn.coach.players.greedy import gains
from scopa_learn.course.steps.step import LessonError, Step
from scopa_learn.game import Round, Rules, write_round
from scopa_learn.i18n import _
from scopa_learn.store.memory import Item

LEVELS = (1, 2, 3, 4)
MOST_ON_TABLE = 8  # more would not fit a phone beside a hand
MOST_DEALS = 5000  # the rarest kind turns up in a few rounds of every hundred
POOL = 8  # rounds to even out answers over
RANDOM_SHARE = 0.3  # of the moves played, which gives fuller tables than careful play does

# What is asked about in a position, such as a card or a suit. It is stored, so its meaning must never change.
Detail: TypeAlias = str
# Gives None for each round that it looks through, so it can be paused. Then it keeps giving its find.
ItemSearch: TypeAlias = Iterator[Item | None]


@dataclass(frozen=True, slots=True)
class ExerciseKind:
    """One sort of exercise. `find` lists what a position is good for at a level, and `build` asks it."""

    id: str
    levels: tuple[int, ...]
    find: Callable[[Round, int], Iterable[Detail]]
    build: Callable[[Round, Detail], Step]
    # For a kind with one answer far commoner than the rest: it tells answers apart, to even them out.
    outcome: Callable[[Round, Detail], Hashable] | None = None

    def generate(self, level: int, chance: Random) -> Item:
        """A random exercise of this kind."""
        return found_by(self.search(level, chance))

    def search(self, level: int, chance: Random) -> ItemSearch:
        groups = defaultdict[Hashable, list[tuple[Round, Detail]]](list)
        wanted = POOL if self.outcome else 1
        for _deal in range(MOST_DEALS):
            found = [(at, detail) for at in positions(chance) for detail in self.find(at, level)]
            for at, detail in found:
                groups[self.outcome and self.outcome(at, detail)].append((at, detail))
            if not (wanted := wanted - bool(found)):
                break
            yield None
        if not groups:
            raise LessonError(_("No exercise of this kind was found."))
        at, detail = chance.choice(chance.choice(list(groups.values())))
        yield from repeat(Item(self.id, write_round(at), detail))


@dataclass(frozen=True, slots=True)
class Drill:
    """Some kinds of exercise that train one skill, with the cards on its tile and the id of its lesson."""

    id: str
    title: str
    summary: str
    cover: str
    lesson: str
    kinds: tuple[ExerciseKind, ...]
    keeps_look: bool = False  # the faces are what it teaches, so the learner's setting does not apply

    def generate(self, level: int, seed: int, unlike: str = "") -> Item:
        """The exercise that `seed` gives at `level`. Its kind is not `unlike`, if there is another."""
        return found_by(self.search(level, seed, unlike))

    def search(self, level: int, seed: int, unlike: str = "") -> ItemSearch:
        chance = Random(seed)
        kinds = [kind for kind in self.kinds if level in kind.levels]
        return chance.choice([kind for kind in kinds if kind.id != unlike] or kinds).search(level, chance)


def found_by(search: ItemSearch) -> Item:
    """The exercise, after whatever is left of the search."""
    return next(filter(None, search))


def positions(chance: Random) -> Iterator[Round]:
    """Play a round of Scopa, and give each position in which the learner, who leads, is to play."""
    at = Round.deal(Rules(), seed=chance.getrandbits(64))
    while not at.is_over:
        if at.turn == 0 and len(at.table) <= MOST_ON_TABLE:
            yield at
        if chance.random() < RANDOM_SHARE:
            at = at.play(chance.choice(at.legal_moves()))
        else:
            worth = gains(at.view(at.turn))
            at = at.play(max(worth, key=worth.__getitem__))


def shuffler(at: Round, detail: Detail) -> Random:
    """A source of chance that an exercise always gets again, so that it looks the same when it comes back."""
    return Random(f"{at.table} {at.hands[0]} {detail}")


def only_if(is_suitable: object) -> list[Detail]:
    """What `find` returns for a kind that asks about the position as a whole: one empty detail, or none."""
    return [""] if is_suitable else []
