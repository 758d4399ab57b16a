"""Train the master's networks by self-play: `python -m scripts.train [FAMILY ...]`.

It starts from random weights and a fixed seed. Each family takes one core, and two run at a time.
"""

import argparse
import random
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, cast

import numba
import numpy as np

from scopa_learn import InvalidRules, Rules
from scopa_learn.coach.compiled import features, layout, training, weights
from scopa_learn.coach.compiled.bits import OPTIONS
from scopa_learn.coach.compiled.cache import compiled
from scopa_learn.coach.compiled.vectors import WIDTH
from scopa_learn.coach.masks import DECK_SIZE
from scopa_learn.game.rules import PRESETS

STEPS = {
    "scopone": 14_000,
    "scopa": 24_000,
    "cirulla": 4_000,
    "fifteen": 2_500,
    "a_perdere": 2_000,
    "fifteen-a_perdere": 1_000,
}
# Once dealt, Escoba and Chkobba are Scopa with switches that are among those trained.
DEALS = ["scopa", "scopa-casual", "scopone", "scopone-ten"]
GAMES_A_STEP, ROUNDS_A_GAME = 8, 24
PLAIN_SHARE = 0.7  # of the rounds are of Scopa or Cirulla for two, or Scopone 9 + 4, with no other switch
SWITCH_CHANCE = 0.2  # for each switch in the rest
LEARNING_RATE, DECAY = 8e-3, 0.02
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.25, 0.05
_WHOLE, _REAL, _WEIGHT = np.dtype(np.int64), np.dtype(np.float64), np.dtype(np.float32)


def pick_rules(family: str, chooser: random.Random) -> Rules:
    twists = {switch: switch in family for switch in ("fifteen", "a_perdere")}
    plain = chooser.random() < PLAIN_SHARE
    while True:
        name = family if family == "cirulla" else chooser.choice(["scopa", "scopone"] if plain else DEALS)
        switches: dict[str, Any] = dict(twists)
        if not plain:
            switches["players"] = chooser.choice(PRESETS[name].player_counts)
            for rule in layout.TRAINED_RULES:
                if chooser.random() < SWITCH_CHANCE:
                    switches[rule.switch] = rule.value
        try:
            rules = Rules.preset(name, **switches)
        except InvalidRules:
            continue
        if weights.family(rules) == family:
            return rules


def train(family: str, *, seed: int, share: float, folder: Path) -> None:
    """AdamW on the player and the critic together, cooling the learning rate and the temperature."""
    chooser, steps = random.Random(f"{family} {seed}"), max(1, round(STEPS[family] * share))
    networks, gradients, mean, square = (
        weights.aligned(2, training.CRITIC_FEATURES, WIDTH) for _ in range(4)
    )
    networks[:] = np.random.default_rng(seed).normal(0, 0.04, networks.shape)
    networks[:, features.OUTPUT] = np.resize([0.15, -0.15], WIDTH)
    worlds, notes = np.zeros(DECK_SIZE + 1, layout.WORLD), np.zeros(DECK_SIZE + 1, training.NOTES)
    worlds["luck"], scratch = chooser.getrandbits(64), layout.record(layout.SCRATCH)
    arrays = (_WEIGHT, 3), (_WEIGHT, 3), (layout.WORLD, 1), layout.SCRATCH, (training.NOTES, 1)
    practise = compiled(training.practise, layout.RULES, _WHOLE, _WHOLE, _WHOLE, _REAL, *arrays)
    errors, start = [], time.process_time()
    for step in range(1, steps + 1):
        left = 1 - step / steps
        temperature = LAST_TEMPERATURE + (FIRST_TEMPERATURE - LAST_TEMPERATURE) * left**3
        gradients.fill(0)
        for _ in range(GAMES_A_STEP):
            rules = pick_rules(family, chooser)
            game = layout.pack_rules(rules), rules.hand_size, rules.table_size, ROUNDS_A_GAME
            errors.append(practise(*game, temperature, networks, gradients, worlds, scratch, notes))
        rate = LEARNING_RATE * min(step / 100, left + 0.01)
        _adam(networks.ravel(), gradients.ravel(), mean.ravel(), square.ravel(), rate)
        if step % max(1, steps // 10) == 0:
            spent = time.process_time() - start
            print(f"{family}: step {step} of {steps}, critic's error {np.mean(errors):.3f}, {spent:.0f} s")
            errors.clear()
    networks[:, ~square[training.PLAYER].any(axis=1)] = 0  # facts that cannot occur
    weights.save(networks[training.PLAYER, : features.FEATURES], folder / f"{family}.npz")


@cast(Any, numba).njit(**OPTIONS)  # type: ignore[untyped-decorator]
def _adam(
    values: layout.Array, gradients: layout.Array, mean: layout.Array, square: layout.Array, rate: float
) -> None:
    for at in range(len(values)):
        if gradients[at] or abs(mean[at]) > 1e-12:  # tiny numbers are slow
            mean[at] += 0.1 * (gradients[at] - mean[at])
            square[at] += 0.005 * (gradients[at] ** 2 - square[at])
        values[at] += rate * (mean[at] / (np.sqrt(square[at]) + 0.05) - DECAY * values[at])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", metavar="FAMILY", help=f"by default all: {', '.join(STEPS)}")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=1.0, help="of the full training, for a quick trial")
    parser.add_argument("--folder", type=Path, default=weights.FOLDER, help="where the weights are written")
    args = parser.parse_args()
    if unknown := set(args.families) - set(STEPS):
        parser.error(f"there is no family called {unknown.pop()}")
    args.folder.mkdir(parents=True, exist_ok=True)
    train_one = partial(train, seed=args.seed, share=args.share, folder=args.folder)
    with ProcessPoolExecutor(2) as cores:
        list(cores.map(train_one, args.families or STEPS))


if __name__ == "__main__":
    main()
