"""Hearing of a puzzle's tries."""

from scopa_learn.game import Move
from scopa_learn.puzzles.attempt import Verdict
from scopa_learn.puzzles.board.board import PuzzleBoard
from scopa_learn.tries import CARD, CHOICE, MOVES, NUMBER, Answer, OnTry, TryOutcome

__all__ = ["CARD", "CHOICE", "MOVES", "NUMBER", "Answer", "OnTry", "follow_board"]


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
