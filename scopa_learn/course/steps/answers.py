"""Hearing of a puzzle's tries."""

from scopa_learn.puzzles.board.board import PuzzleBoard
from scopa_learn.tries import CARD, CHOICE, MOVES, NUMBER, Answer, OnTry

__all__ = ["CARD", "CHOICE", "MOVES", "NUMBER", "Answer", "OnTry", "follow_board"]


def follow_board(board: PuzzleBoard, on_try: OnTry) -> None:
    """Have a puzzle tell of its tries as a step does."""
    board.on_try = on_try
