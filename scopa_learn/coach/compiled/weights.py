"""The networks' weights, which `scripts/train.py` makes: one small file for each family of games."""

from functools import cache
from pathlib import Path

import numpy as np

from scopa_learn.coach.compiled.layout import Array
from scopa_learn.game import Rules

FOLDER = Path(__file__).with_name("networks")
STEPS = 128  # to the unit. Whole numbers compress well and add up fast.
_CACHE_LINE = 64


def family(rules: Rules) -> str:
    """Games of one family are played alike enough to share a network."""
    twists = [switch for switch in ("fifteen", "a_perdere") if getattr(rules, switch)]
    if rules.also_fifteen and not twists:
        return "cirulla"
    return "-".join(twists) or ("scopa" if rules.has_stock else "scopone")


def aligned(shape: tuple[int, ...], kind: type) -> Array:
    """Zeros whose rows start on a cache line, which halves the time to read one."""
    size = int(np.prod(shape))
    room: Array = np.zeros(size + _CACHE_LINE, kind)
    start = -room.ctypes.data % _CACHE_LINE // room.itemsize
    return room[start : start + size].reshape(shape)


@cache
def load(name: str) -> Array:
    """The family's player, and after it the mimic if it has one."""
    with np.load(FOLDER / f"{name}.npz") as stored:
        steps = stored["weights"]
    networks = aligned(steps.shape, np.int16)
    networks[:] = steps
    return networks


def save(networks: Array, file: Path) -> None:
    np.savez_compressed(file, weights=networks)
