"""A puzzle on the table."""

from scopa_learn.puzzles.board.board import PuzzleBoard

__all__ = ["PuzzleBoard"]
