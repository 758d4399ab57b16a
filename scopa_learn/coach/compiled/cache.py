"""Keeping compiled code between runs.

numba's own cache watches only the file that a function is defined in, not those it calls into, writes
beside the source when it can, and trusts what it reads. This one is a single checksummed file in the user's
cache folder, named after everything that went into it.
"""

import hashlib
import logging
import os
import pickle
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias, cast

import numba
import numpy as np
from numba.core import caching, compiler, serialize

from scopa_learn import game, paths
from scopa_learn.coach import masks
from scopa_learn.coach.compiled.bits import OPTIONS

KEPT = 6  # several environments may share the folder
before_compiling: Callable[[], object] | None = None  # called when there is nothing to load
_CHECKSUM_SIZE = hashlib.sha256().digest_size
_log = logging.getLogger(__name__)
_compiling = threading.Lock()
_compiled: dict[Any, Any] = {}

Argument: TypeAlias = (
    np.dtype[Any] | tuple[np.dtype[Any], int]
)  # a number or record, or an array and its rank


def _sources_digest() -> str:
    """The twin's source, and the game's, whose constants are compiled in."""
    digest = hashlib.sha256(Path(masks.__file__).read_bytes())
    for folder in (Path(__file__).parent, Path(game.__file__).parent):
        for source in sorted(folder.glob("*.py")):
            digest.update(source.read_bytes())
    return digest.hexdigest()


SOURCES = _sources_digest()  # as imported: the files may change before the compile ends


def compiled(function: Any, *arguments: Argument) -> Any:
    """`function` compiled for these kinds of argument, or loaded. Only the first call takes time."""
    with _compiling:
        if function not in _compiled:
            _compiled[function] = compile_cached(function, tuple(map(type_of, arguments)))
        return _compiled[function]


def type_of(argument: Argument) -> Any:
    """numba's type for this kind of argument."""
    if isinstance(argument, tuple):
        return cast(Any, numba).types.Array(type_of(argument[0]), argument[1], "C")
    return cast(Any, numba).from_dtype(argument)


def compile_cached(function: Any, signature: tuple[Any, ...]) -> Any:
    """`function` as machine code that releases the GIL and accepts only `signature`."""
    dispatcher = cast(Any, numba).njit(nogil=True, **OPTIONS)(function)
    dispatcher._cache = _Cache(function.__name__)
    dispatcher.compile(signature)
    dispatcher.disable_compile()
    return dispatcher


class _Cache(caching.NullCache):
    def __init__(self, name: str) -> None:
        self._name = name

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        target_context.refresh()
        try:
            stored = self._file(target_context).read_bytes()
            checksum, payload = stored[:_CHECKSUM_SIZE], stored[_CHECKSUM_SIZE:]
            if hashlib.sha256(payload).digest() == checksum:
                return cast(Any, compiler).CompileResult._rebuild(target_context, *pickle.loads(payload))
        except Exception as error:  # whatever is wrong with the file, compiling cures it
            _log.debug("No compiled search to load: %r", error)
        if before_compiling:
            before_compiling()
        return None

    def save_overload(self, sig: Any, cres: Any) -> None:
        file = self._file(cres.target_context)
        draft = file.with_suffix(f".{os.getpid()}")
        try:
            payload = cast(Any, serialize).dumps(cres._reduce())
            file.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(hashlib.sha256(payload).digest() + payload)
            draft.replace(file)
            for old in sorted(file.parent.glob(f"{self._name}-*"), key=os.path.getmtime)[:-KEPT]:
                old.unlink()
        except Exception as error:  # the next run compiles again
            _log.debug("The compiled search was not saved: %r", error)
            with suppress(OSError):
                draft.unlink()

    def _file(self, target_context: Any) -> Path:
        processor = target_context.codegen().magic_tuple()
        versions = (sys.version, numba.__version__, np.__version__)
        key = hashlib.sha256(repr((SOURCES, versions, processor)).encode()).hexdigest()
        return paths.cache_dir() / "compiled" / f"{self._name}-{key[:32]}.bin"
