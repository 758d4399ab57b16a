"""A duel round by round, as rows."""

from __future__ import annotations

import pickle
import weakref
import zlib
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from tempfile import SpooledTemporaryFile
from typing import Any, overload

_BLOCK = 500  # rows that are compressed together
_MOST_IN_MEMORY = 16_000_000  # bytes; any more go to a temporary file
_SHOWN = 5


class RoundRows(Sequence[dict[str, Any]]):
    """A sequence of plain dicts, kept compressed: as a list, a million deals would take gigabytes."""

    def __init__(self, packed: bytes = b"", ends: Sequence[tuple[int, int]] = ((0, 0),)) -> None:
        self.recent: list[dict[str, Any]] = []  # the rows that are not packed yet
        self._ends = list(ends)  # the rows and the bytes up to the end of each block
        self._file = SpooledTemporaryFile(_MOST_IN_MEMORY)  # noqa: SIM115
        self._file.write(packed)
        self._last_read: tuple[int, list[dict[str, Any]]] = (0, [])
        weakref.finalize(self, self._file.close)

    def pack(self, least: int = _BLOCK) -> None:
        """Compress the recent rows, if there are at least so many."""
        if len(self.recent) >= least:
            rows, size = self._ends[-1]
            self._file.seek(size)
            size += self._file.write(zlib.compress(pickle.dumps(self.recent)))
            self._ends, self.recent = [*self._ends, (rows + len(self.recent), size)], []

    def __len__(self) -> int:
        return self._ends[-1][0] + len(self.recent)

    @overload
    def __getitem__(self, index: int) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, index: slice) -> list[dict[str, Any]]: ...
    def __getitem__(self, index: int | slice) -> dict[str, Any] | list[dict[str, Any]]:
        if isinstance(index, slice):
            return [self[place] for place in range(len(self))[index]]
        if not -len(self) <= index < len(self):
            raise IndexError(f"There is no row {index}: the duel has {len(self)}, counted from 0.")
        index %= len(self)
        number = bisect_right(self._ends, index, key=lambda end: end[0])
        if self._last_read[0] != number:
            self._last_read = number, self._block(number)
        return dict(self._last_read[1][index - self._ends[number - 1][0]])

    def __iter__(self) -> Iterator[dict[str, Any]]:
        for number in range(1, len(self._ends) + 1):
            yield from self._block(number)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, RoundRows | list):
            return NotImplemented
        return len(self) == len(other) and all(mine == its for mine, its in zip(self, other, strict=True))

    def __reduce__(self) -> tuple[object, ...]:
        self.pack(least=1)
        self._file.seek(0)
        return RoundRows, (self._file.read(), self._ends)

    def __repr__(self) -> str:
        more = [f"... {len(self)} rows in all"] if len(self) > _SHOWN else []
        return "[" + ",\n ".join([*map(repr, self[:_SHOWN]), *more]) + "]"

    def _block(self, number: int) -> list[dict[str, Any]]:
        """The rows of a block, counted from 1. The recent ones come last."""
        if number == len(self._ends):
            return self.recent
        start, end = self._ends[number - 1][1], self._ends[number][1]
        self._file.seek(start)
        return list(pickle.loads(zlib.decompress(self._file.read(end - start))))
