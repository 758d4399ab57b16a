"""Train the master's networks: `python -m scripts.train [FAMILY ...]`.

A player learns by self-play, from random weights and a fixed seed. In the two main families a mimic then
starts from it and learns how others play. Each family takes one core, and two run at a time.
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
from scopa_learn.coach.compiled import features, imitation, layout, training, weights
from scopa_learn.coach.compiled.bits import OPTIONS
from scopa_learn.coach.compiled.cache import compiled
from scopa_learn.coach.compiled.layout import MOST_SIDES, SIMPLE, Array
from scopa_learn.coach.compiled.vectors import WIDTH
from scopa_learn.coach.masks import DECK_SIZE
from scopa_learn.game.rules import PRESETS
from scripts import examples

STEPS = {
    "scopone": 20_000,
    "scopa": 15_000,
    "cirulla": 2_500,
    "fifteen": 2_500,
    "a_perdere": 4_000,
    "fifteen-a_perdere": 800,
}
GAMES_A_STEP, ROUNDS_A_GAME = 8, 24
PLAIN_SHARE = 0.7  # of the rounds are of one of these, with no switch but those in the family's name
PLAIN = ["scopa", "scopone", "escoba", "escoba", "cirulla"]
SWITCH_CHANCE = 0.12  # for each switch in the rest
LEARNING_RATE, DECAY = 8e-3, 0.02
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.25, 0.05
WATCHED = {"scopone": 1_000, "scopa": 1_000}  # rounds, by the families that have a mimic
PASSES, EXAMPLES_A_STEP, MIMIC_RATE, MIMIC_SOFTNESS = 4, 256, 6e-3, 0.2
_WHOLE, _REAL = np.dtype(np.int64), np.dtype(np.float64)
_WEIGHTS, _GRADIENT = (np.dtype(np.int16), 2), (np.dtype(np.float32), 2)


class Trainee:
    """A network being trained by AdamW. It plays by its rounded `weights`, and learns on exact ones."""

    def __init__(self, start: Array) -> None:
        self._exact, self.gradient, self._mean, self._square = (
            weights.aligned(start.shape, np.float32) for _ in range(4)
        )
        self._exact[:], self.weights = start, weights.aligned(start.shape, np.int16)
        self.step(0)

    def step(self, rate: float) -> None:
        """Follow the gradient, and clear it."""
        arrays = self._exact, self.gradient, self._mean, self._square, self.weights
        _adam(*(each.ravel() for each in arrays), np.float32(rate))

    def learned(self) -> Array:
        """The weights, without the noise that is left on facts which never occur."""
        return np.where(self._square.max(axis=1, keepdims=True) > 1e-20, self.weights, 0)


@cast(Any, numba).njit(**OPTIONS)  # type: ignore[untyped-decorator]
def _adam(exact: Array, gradient: Array, mean: Array, square: Array, rounded: Array, rate: float) -> None:
    real = np.float32
    for at in range(len(exact)):
        push, gradient[at] = gradient[at] + real(1e-12), 0  # tinier numbers are slow
        mean[at] += real(0.1) * (push - mean[at])
        square[at] += real(0.005) * (push * push - square[at])
        exact[at] += rate * (mean[at] / (np.sqrt(square[at]) + real(0.05)) - real(DECAY) * exact[at])
        rounded[at] = np.int16(np.rint(exact[at] * real(weights.STEPS)))


def pick_rules(family: str, chooser: random.Random) -> Rules:
    twists = {switch: True for switch in ("fifteen", "a_perdere") if switch in family}
    plain = chooser.random() < PLAIN_SHARE
    while True:
        name = chooser.choice(PLAIN if plain else list(PRESETS))
        switches: dict[str, Any] = dict(twists)
        if not plain:
            switches["players"] = chooser.choice(PRESETS[name].player_counts)
            for rule in layout.TRAINED_RULES:
                if chooser.random() < SWITCH_CHANCE:
                    switches |= {rule.switch: rule.value} | ({rule.needs: True} if rule.needs else {})
        try:
            rules = Rules.preset(name, **switches)
        except InvalidRules:
            continue
        if weights.family(rules) == family:
            return rules


def train(family: str, *, seed: int, share: float, folder: Path) -> None:
    player, _critic = self_play(family, seed, share)
    networks = [player]
    if family in WATCHED:
        rules = Rules.preset(family)
        watched = [examples.watch(rules, deal) for deal in range(max(1, round(WATCHED[family] * share)))]
        networks.append(mimic(rules, np.concatenate(watched, dtype=imitation.EXAMPLE), player, seed))
    weights.save(np.stack(networks), folder / f"{family}.npz")


def self_play(family: str, seed: int, share: float) -> tuple[Array, Array]:
    """The player and the critic, trained together while the learning rate and the temperature cool."""
    chooser, steps = random.Random(f"{family} {seed}"), max(1, round(STEPS[family] * share))
    start = np.random.default_rng(seed).normal(0, 0.04, (2, training.CRITIC_FEATURES, WIDTH))
    start[:, features.OUTPUT] = np.resize([0.15, -0.15], WIDTH)
    player, critic = Trainee(start[0, : features.FEATURES]), Trainee(start[1])
    worlds, scratch = np.zeros(DECK_SIZE + 1, layout.WORLD), layout.record(layout.SCRATCH)
    worlds["luck"] = chooser.getrandbits(64)
    notes = np.zeros((DECK_SIZE, training.MOST_NOTED), training.NOTED)
    networks = player.weights, critic.weights, player.gradient, critic.gradient
    practise = compiled(
        training.practise,
        *(layout.RULES, _WHOLE, _WHOLE, _WHOLE, _REAL, _WEIGHTS, _WEIGHTS, _GRADIENT, _GRADIENT),
        *((layout.WORLD, 1), layout.SCRATCH, (training.NOTED, 2), (_REAL, 1)),
    )
    errors, began = [], time.process_time()
    for step in range(1, steps + 1):
        left = 1 - step / steps
        temperature = LAST_TEMPERATURE + (FIRST_TEMPERATURE - LAST_TEMPERATURE) * left**3
        for _ in range(GAMES_A_STEP):
            rules = pick_rules(family, chooser)
            game = layout.pack_rules(rules), rules.hand_size, rules.table_size, ROUNDS_A_GAME
            errors.append(
                practise(*game, temperature, *networks, worlds, scratch, notes, np.zeros(MOST_SIDES))
            )
        for each in (player, critic):
            each.step(LEARNING_RATE * min(step / 100, left + 0.01))
        if step % max(1, steps // 10) == 0:
            spent = time.process_time() - began
            print(f"{family}: step {step} of {steps}, critic's error {np.mean(errors):.3f}, {spent:.0f} s")
            errors.clear()
    return player.learned(), critic.learned()


def mimic(rules: Rules, watched: Array, player: Array, seed: int) -> Array:
    """A copy of `player`, trained towards the moves that were watched."""
    start = player / weights.STEPS
    start[features.OUTPUT : features.OUTPUT + SIMPLE] = MIMIC_SOFTNESS * start[features.OUTPUT]
    network, scratch = Trainee(start), layout.record(layout.SCRATCH)
    imitate = compiled(
        imitation.imitate, layout.RULES, (imitation.EXAMPLE, 1), _WEIGHTS, _GRADIENT, layout.SCRATCH
    )
    shuffler = np.random.default_rng(seed)
    order = np.concatenate([shuffler.permutation(len(watched)) for _ in range(PASSES)])
    batches = np.array_split(order, 1 + len(order) // EXAMPLES_A_STEP)
    for step, batch in enumerate(batches):
        imitate(layout.pack_rules(rules), watched[batch], network.weights, network.gradient, scratch)
        network.step(MIMIC_RATE * min((step + 1) / 50, 1 - step / len(batches)))
    return network.weights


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
