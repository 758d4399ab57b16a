"""Working a puzzle through its page, as a learner would."""

from scopa_learn.puzzles import Attempt, find


def on_show(visitor):
    return find(visitor.page.select_one("a[href^='#puzzle/']")["href"].removeprefix("#puzzle/"))


def solve(visitor, puzzle):
    attempt = Attempt(puzzle)
    while not attempt.is_solved:
        move = attempt.answers[-1]
        visitor.play(move)
        attempt.play(move)


def wrong_move(puzzle):
    return next(move for move in puzzle.view.legal_moves() if move not in puzzle.answers)
