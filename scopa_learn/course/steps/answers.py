"""A wrong answer to a step or a puzzle. It is stored as text that is the same in every language."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from scopa_learn.game import Move
from scopa_learn.puzzles.attempt import Verdict
from scopa_learn.puzzles.board.board import PuzzleBoard
from scopa_learn.store.tries import TryOutcome

MOVES, CARD, CHOICE, NUMBER = "moves", "card", "choice", "number"


class Answer(NamedTuple):
    """`value` is the learner's moves up to the wrong one, a card, a place in `wrong`, or a number."""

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


def follow_board(board: PuzzleBoard, on_try: OnTry) -> None:
    """Have a puzzle tell of its tries as a step does."""
    right: list[Move] = []
    on_done = board.on_done

    def judged(move: Move, verdict: Verdict) -> None:
        if verdict is Verdict.WRONG:
            on_try(TryOutcome.WRONG, Answer.of_moves([*right, move]))
        else:
            right.append(move)

    def finish() -> None:
        on_try(TryOutcome.RIGHT if board.attempt.is_solved else TryOutcome.SHOWN, None)
        on_done()

    board.on_move, board.on_done, board.on_hint = judged, finish, lambda: on_try(TryOutcome.HELP, None)
