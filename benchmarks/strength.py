"""The arena's table, and what each of the master's techniques adds: `python -m benchmarks.strength`.

Every row plays the same deals from both sides, with fixed iterations, so the figures repeat.
"""

import argparse
from dataclasses import dataclass
from typing import NamedTuple

from scopa_learn import Move, Rules, View
from scopa_learn.coach.arena import duel
from scopa_learn.coach.arena.bots import Bot
from scopa_learn.coach.budget import Budget
from scopa_learn.coach.checks import seed_from
from scopa_learn.coach.compiled import master
from scopa_learn.coach.compiled.guesses import Method
from scopa_learn.coach.service import jobs, wire

BASELINE = "ismcts:4000"
ITERATIONS = 2000
FIRST_SEED = 1_000_000  # tuning used lower ones


@dataclass(frozen=True)
class Handicapped:
    """The master with some techniques switched off."""

    method: Method

    def __call__(self, view: View) -> Move:
        return master.race(view, Budget(ITERATIONS), seed_from(wire.write_view(view)), self.method)


class Row(NamedTuple):
    title: str
    player: str | Bot
    opponent: str | Bot = BASELINE


MASTER = f"master:{jobs.MOVE_ITERATIONS}"
TABLES = {
    "players": [
        *(Row(f"`{name}`", name) for name in ("greedy", "classic", "instinct")),
        Row(f"`master:{ITERATIONS}`", f"master:{ITERATIONS}"),
    ],
    "techniques": [
        Row(
            "Greedy playouts", Handicapped(Method(network=False, reading=False, endings=False, styles=False))
        ),
        Row("+ the network", Handicapped(Method(reading=False, endings=False, styles=False))),
        Row("+ reading the hands", Handicapped(Method(endings=False, styles=False))),
    ],
    "styles": [
        Row("Expecting skill", Handicapped(Method(styles=False)), "greedy"),
        Row("+ telling simple play from skilled", f"master:{ITERATIONS}", "greedy"),
    ],
    "levels": [
        Row("Casual against Beginner", "greedy", "random"),
        Row("Club player against Casual", "instinct", "greedy"),
        Row("Master against Club player", MASTER, "instinct"),
    ],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=TABLES)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--cores", type=int)
    args = parser.parse_args()
    print("| | Scopa | Won | Scopone | Won |\n|---|--:|--:|--:|--:|")
    for title, player, opponent in TABLES[args.table]:
        cells = [title]
        for game in ("scopa", "scopone"):
            result = duel(
                player, opponent, Rules.preset(game), deals=args.deals, seed=FIRST_SEED, cores=args.cores
            )
            if result.interrupted:
                return
            margin = result.overall.margin
            cells += [
                f"{margin.value:+.2f} ± {margin.high - margin.value:.2f}",
                f"{result.overall.won.value:.0%}",
            ]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
