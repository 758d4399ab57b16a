"""One try at a step or a puzzle, as plain values: how it went and, if it was wrong, what the answer was."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from scopa_learn.game import Move

MOVES, CARD, CHOICE, NUMBER = "moves", "card", "choice", "number"


class TryOutcome(StrEnum):
    WRONG = "wrong"
    HELP = "help"  # was given the answer, or a puzzle's hint
    RIGHT = "right"
    SHOWN = "shown"  # gave a puzzle up
    SEEN = "seen"  # a step with nothing to answer

    @property
    def finishes(self) -> bool:
        return self not in (TryOutcome.WRONG, TryOutcome.HELP)


class Answer(NamedTuple):
    """A wrong answer. It is stored as text that is the same in every language.

    `value` is the learner's moves up to the wrong one, a card, a place in `wrong`, or a number.
    """

    kind: str
    value: str
    part: int = 0  # of a step that asks several things in turn

    @staticmethod
    def of_moves(moves: Iterable[Move]) -> Answer:
        return Answer(MOVES, " ".join(map(str, moves)))

    @staticmethod
    def read(text: str) -> Answer:
        part, kind, value = text.split(" ", 2)
        return Answer(kind, value, int(part))

    @property
    def moves(self) -> list[Move]:
        return [Move.of(move) for move in self.value.split()] if self.kind == MOVES else []

    def __str__(self) -> str:
        return f"{self.part} {self.kind} {self.value}"


# Hears of each wrong answer, each help, and the end.
OnTry: TypeAlias = Callable[[TryOutcome, Answer | None], None]
