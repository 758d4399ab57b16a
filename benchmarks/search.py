"""The coach's speed, beside a baseline from the same run: `python -m benchmarks.search`.

docs/benchmarks.md describes each measure. Times are processor time, which other programs disturb least.
"""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial

from benchmarks.machine import describe_machine
from scopa_learn import Round, Rules, choose
from scopa_learn.coach.compiled import ismcts
from scopa_learn.coach.service import jobs

GAMES = {
    "scopa": Rules.preset("scopa"),
    "scopa, 3 players": Rules.preset("scopa", players=3),
    "scopa-casual": Rules.preset("scopa-casual"),
    "scopone": Rules.preset("scopone"),
    "scopone-ten": Rules.preset("scopone-ten"),
    "scopone-ten, fifteen, a perdere": Rules.preset("scopone-ten", fifteen=True, a_perdere=True),
}
OPENINGS, ITERATIONS, READABLE_ROUNDS = 10, 20_000, 10


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def play_at_random(round_: Round) -> None:
    chooser = random.Random(0)
    for _ in range(READABLE_ROUNDS):
        position = round_
        while not position.is_over:
            position = position.play(chooser.choice(position.legal_moves()))
        position.score()


def speed() -> None:
    print(
        "| Game | Readable rounds/s | Search iterations/s | Ratio | Opening hint | Hint in readable rounds |"
    )
    print("|---|--:|--:|--:|--:|--:|")
    for name, rules in GAMES.items():
        readable, searching, hints = [], [], []
        for seed in range(OPENINGS):
            round_ = Round.deal(rules, seed)
            search = partial(choose, round_.view(0), "ismcts", iterations=ITERATIONS, seed=seed)
            readable.append(seconds(partial(play_at_random, round_)) / READABLE_ROUNDS)
            searching.append(seconds(search) / ITERATIONS)
            hints.append(seconds(partial(jobs.advice, round_.view(0))))
        slow, fast, wait = map(statistics.median, (readable, searching, hints))
        print(
            f"| {name} | {1 / slow:,.0f} | {1 / fast:,.0f} | {slow / fast:,.0f} "
            f"| {1000 * wait:.0f} ms | {wait / slow:.0f} |"
        )


def main() -> None:
    describe_machine()
    print(f"Compiling or loading the master took {seconds(jobs.prepare):.1f} s.\n")
    ismcts.prepare()
    speed()


if __name__ == "__main__":
    main()
