"""Starting ratings, estimated from which computer players solve a puzzle."""

from dataclasses import replace

from scopa_learn.coach import choose
from scopa_learn.coach.players import greedy
from scopa_learn.game import Move, View
from scopa_learn.puzzles.attempt import Attempt
from scopa_learn.puzzles.puzzle import Proof, Puzzle

EASIEST = 600
EACH_MOVE = 70  # after the first
# A player, its iterations, how often it tries, and the rating that is added if it fails every time.
PANEL = (
    ("random", None, 8, 250),
    ("greedy", None, 2, 350),
    ("classic", None, 1, 200),
    ("ismcts", 20, 4, 200),
    ("ismcts", 300, 2, 150),
    ("master", 100, 1, 200),
)


def greedy_moves(view: View) -> list[Move]:
    """Every move that the greedy player might choose, however it breaks a tie."""
    gains = greedy.gains(view)
    most = max(gains.values())
    return [move for move, gain in gains.items() if gain == most]


def is_obvious(puzzle: Puzzle) -> bool:
    """Whether the greedy player might find the first move."""
    return any(move in puzzle.answers for move in greedy_moves(puzzle.view))


def rated(puzzle: Puzzle) -> Puzzle:
    """The puzzle with its starting rating. A simulated one stays unrated."""
    if puzzle.proof is Proof.SIMULATED:
        return puzzle
    attempt = Attempt(puzzle)
    rating: float = EASIEST + EACH_MOVE * (puzzle.depth - 1)
    for player, iterations, tries, worth in PANEL:
        rating += worth * sum(not _solves(attempt, player, iterations, seed) for seed in range(tries)) / tries
    return replace(puzzle, rating=round(rating))


def _solves(attempt: Attempt, player: str, iterations: int | None, seed: int) -> bool:
    """Whether the player finds every move, though it knows neither the goal nor the cards only shown."""
    attempt.restart()
    while not attempt.is_solved:
        view = attempt.view
        move = choose(view, player, iterations=iterations, seed=100 * seed + len(view.history))
        if move not in attempt.answers:
            return False
        attempt.play(move)
    return True
