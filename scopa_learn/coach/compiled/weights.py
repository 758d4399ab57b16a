"""The network's weights, which `scripts/train.py` makes: one small file for each family of games."""

from functools import cache
from pathlib import Path

import numpy as np

from scopa_learn.coach.compiled.layout import Array
from scopa_learn.game import Rules

FOLDER = Path(__file__).with_name("networks")
_STEPS = 128  # to the unit. Whole numbers compress well, and play as well as the exact ones.
_CACHE_LINE = 64


def family(rules: Rules) -> str:
    """Games of one family are played alike enough to share a network."""
    twists = [switch for switch in ("fifteen", "a_perdere") if getattr(rules, switch)]
    if rules.also_fifteen and not twists:
        return "cirulla"
    return "-".join(twists) or ("scopa" if rules.has_stock else "scopone")


def aligned(*shape: int) -> Array:
    """Zeros whose rows start on a cache line, which halves the time to read one."""
    size = int(np.prod(shape))
    room = np.zeros(size + _CACHE_LINE, np.float32)
    start = -room.ctypes.data % _CACHE_LINE // room.itemsize
    return room[start : start + size].reshape(shape)


@cache
def load(name: str) -> Array:
    with np.load(FOLDER / f"{name}.npz") as stored:
        steps = stored["weights"]
    weights = aligned(*steps.shape)
    weights[:] = steps / _STEPS
    return weights


def save(weights: Array, file: Path) -> None:
    np.savez_compressed(file, weights=np.round(weights * _STEPS).astype(np.int16))
