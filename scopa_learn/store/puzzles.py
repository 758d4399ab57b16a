"""To be deleted once its callers use `attempts`."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from scopa_learn.store.attempts import LIBRARY, AttemptRecord, Attempts, Mark, Rated, Rating
from scopa_learn.tries import TryOutcome

__all__ = ["Mark", "PuzzleLog", "PuzzleResult", "Rated", "Rating"]


@dataclass(frozen=True, slots=True)
class PuzzleResult:
    puzzle_id: str
    at: datetime
    seconds: float
    solved: bool
    hinted: bool = False
    wrong_move: str | None = None


class PuzzleLog:
    def __init__(self, attempts: Attempts) -> None:
        self._attempts, self.rating, self.ratings = attempts, attempts.rating, attempts.ratings

    def add(self, result: PuzzleResult, rate: Callable[[Rated | None], Rating] | None = None) -> bool:
        is_first = result.puzzle_id not in self.tried()
        outcome = "right" if result.solved else "help" if result.hinted else "wrong"
        answer = f"0 moves {result.wrong_move}" if result.wrong_move else ""
        record = AttemptRecord(result.puzzle_id, TryOutcome(outcome), answer, 0, result.seconds, result.at)
        self._attempts.add(LIBRARY, record, rate=(lambda last, _record: rate(last)) if rate else None)
        return is_first

    def note_solved_in_the_end(self, puzzle_id: str) -> None:
        if puzzle_id in self.tried():
            self._attempts.add(LIBRARY, AttemptRecord(puzzle_id, TryOutcome.RIGHT, slips=1))

    def mark(self, puzzle_id: str) -> Mark | None:
        return self._attempts.marks(LIBRARY).get(puzzle_id)

    def results(self) -> list[PuzzleResult]:
        return [
            PuzzleResult(
                each.item,
                each.at,
                each.seconds or 0,
                each.outcome == "right",
                each.outcome == "help",
                each.answer[8:] or None,
            )
            for each in self._attempts.firsts(LIBRARY)
            if each.at
        ]

    def tried(self) -> set[str]:
        return set(self._attempts.marks(LIBRARY))

    def missed(self) -> list[str]:
        return [item for item, mark in self._attempts.marks(LIBRARY).items() if mark is not Mark.SOLVED]
