"""Gives the master its compiled functions, from the library that `build/webassembly.py` makes."""

import ctypes
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from scopa_learn.coach.compiled import entry_points
from scopa_learn.coach.service import jobs
from scopa_learn.game import Round, Rules

FOLDER = Path(__file__).with_name("search")
_RETURNED = (0, -2)  # numba's statuses for a value and for None


def install() -> None:
    """Load the search and run it once, since a browser optimises only code that it has seen at work."""
    entry_points.supply(load(FOLDER))
    round_ = Round.deal(Rules(), seed=0)
    jobs.advice(round_.view(round_.turn))


def load(folder: Path) -> dict[str, Callable[..., Any]]:
    """The library's functions by name."""
    library = ctypes.CDLL(str(folder / "library.wasm"))
    signatures = pickle.loads((folder / "signatures").read_bytes())
    return {name: _function(library[name], *signature) for name, signature in signatures.items()}


def _function(entry: Any, kinds: list[tuple[Any, int]], returned: Any) -> Callable[..., Any]:
    entry.argtypes = [ctypes.c_void_p] * 3

    def call(*arguments: Any) -> Any:
        arrays = [_checked(argument, *kind) for argument, kind in zip(arguments, kinds, strict=True)]
        words = np.array([word for array in arrays for word in (array.ctypes.data, *array.shape)], np.uint64)
        result, error = np.zeros(1, returned or np.uint64), np.zeros(1, np.uint64)
        if entry(result.ctypes.data, error.ctypes.data, words.ctypes.data) not in _RETURNED:
            raise RuntimeError(f"The compiled function {entry.__name__} raised an exception.")
        return result.item() if returned else None

    return call


def _checked(argument: Any, dtype: Any, rank: int) -> Any:
    """An array on the argument's own memory. Compiled code checks nothing, and `int` has 32 bits here."""
    array = np.asarray(argument, dtype if isinstance(argument, int | float) else None)
    if (array.dtype, array.ndim) != (dtype, rank) or not array.flags.c_contiguous:
        raise TypeError(
            f"Expected contiguous {dtype} of rank {rank}, not {array.dtype} of rank {array.ndim}."
        )
    return array
