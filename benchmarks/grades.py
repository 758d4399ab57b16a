"""The app's grades beside those of a far longer search: `python -m benchmarks.grades`."""

import argparse
from collections import Counter
from random import Random
from statistics import fmean

from scopa_learn import Round, Rules, View, advise, choose
from scopa_learn.coach.budget import Budget
from scopa_learn.coach.compiled import master
from scopa_learn.coach.estimate import FAR, WORSE
from scopa_learn.coach.grading import grade
from scopa_learn.coach.service.jobs import advice_iterations

GAMES = ("scopa", "scopone", "scopone-ten")


def position(seed: int) -> View:
    """A choice from the first two thirds of a round, where the search is noisiest."""
    round_, played = (
        Round.deal(Rules.preset(GAMES[seed % len(GAMES)]), 1000 + seed),
        Random(seed).randrange(24),
    )
    while len(round_.history) < played or len(round_.legal_moves()) < 2:
        round_ = round_.play(choose(round_.view(round_.turn), "instinct"))
    return round_.view(round_.turn)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=90)
    parser.add_argument("--seeds", type=int, default=3, help="hints for each position")
    parser.add_argument("--longer", type=int, default=20, help="how many hints' playouts the long search has")
    options = parser.parse_args()
    far, near, given_up = Counter[str](), Counter[str](), []
    for view in map(position, range(options.positions)):
        iterations = advice_iterations(view)
        losses = {
            each.move: each.loss for each in master.compare(view, Budget(options.longer * iterations), 99)
        }
        for seed in range(options.seeds):
            advice = advise(view, iterations=iterations, seed=seed)
            given_up.append(losses[advice.best])
            far.update(grade(advice, move).value for move, loss in losses.items() if loss >= FAR)
            near.update(grade(advice, move).value for move, loss in losses.items() if loss < WORSE)
    print(f"Moves {FAR} or more behind: {dict(far)}")
    print(f"Moves under {WORSE} behind: {dict(near)}")
    print(f"The advised move gives up {fmean(given_up):.4f} points")


if __name__ == "__main__":
    main()
