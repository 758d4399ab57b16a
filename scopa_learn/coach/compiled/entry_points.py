"""The compiled functions that the master calls. numba makes them, unless the host has brought its own."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from scopa_learn.coach.compiled import layout

_supplied: dict[str, Callable[..., Any]] = {}


def definitions() -> dict[str, tuple[Any, ...]]:
    """Each function by name, followed by the kinds of its arguments. The static site compiles them all."""
    from scopa_learn.coach.compiled import trials

    whole, short, real = np.dtype(np.int64), np.dtype(np.int16), np.dtype(np.float32)
    records = layout.RULES, layout.VIEW, layout.PLAN, layout.SCRATCH
    arrays = (layout.SEEN, 1), (short, 3), (layout.STEP, 1), (whole, 1), (whole, 1), (whole, 2), (real, 3)
    return {"trials": (trials.run, *records, *arrays, (whole, 2), (whole, 3))}


def supply(functions: Mapping[str, Callable[..., Any]]) -> None:
    """Use these, which were compiled beforehand. Then the master needs no numba."""
    _supplied.update(functions)


def load(name: str) -> Any:
    """A function of `definitions`, ready to call. Only the first load takes time."""
    if name in _supplied:
        return _supplied[name]
    from scopa_learn.coach.compiled import cache

    return cache.compiled(*definitions()[name])
