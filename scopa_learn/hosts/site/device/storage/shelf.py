"""The browser's lasting storage, and a folder as the blocks that it keeps."""

import shutil
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, Protocol

from scopa_learn.store.database import FILE_NAME
from scopa_learn.store.sqlite.file import fold_in_log

BLOCK_BYTES = 16_384
Blocks = dict[str, bytes]  # by a file's path and the block's number in it
Outcome = Literal["stored", "outdated", "full", "failed"]


class Shelf(Protocol):
    """What `static/storage.js` gives. A stamp names what it holds: each write sets a new one.

    A write that expects another stamp does nothing, so tabs need no lock to keep from mixing their blocks.
    """

    async def stamp(self) -> str | None:
        """The stamp, which is empty before the first write. None if the shelf cannot be read."""

    async def read(self) -> tuple[str, Mapping[str, object]] | None:
        """The stamp and every block, as of one moment. None if the shelf cannot be read."""

    async def write(self, expected: str, stamp: str, changes: list[tuple[str, bytes]]) -> Outcome:
        """Make all of the changes or none, and return once they are on the disk. No bytes delete a block."""

    async def is_kept(self) -> bool:
        """Whether the browser has promised not to clear the shelf by itself."""


def blocks_of(folder: Path) -> Blocks:
    """Every file of a data folder, in blocks."""
    log = folder / f"{FILE_NAME}-wal"
    if log.exists() and log.stat().st_size:
        fold_in_log(folder / FILE_NAME)  # or it would grow, and have to be stored too
    blocks = {}
    for path in folder.rglob("*"):
        if path.is_file() and not path.name.endswith("-shm"):  # SQLite makes that one anew
            name, data = path.relative_to(folder).as_posix(), path.read_bytes()
            for number, start in enumerate(range(0, len(data), BLOCK_BYTES)):
                blocks[f"{name} {number:06}"] = data[start : start + BLOCK_BYTES]
    return blocks


def fill_folder(folder: Path, blocks: Blocks) -> None:
    """Make a folder hold these blocks and nothing else."""
    files = defaultdict[str, list[bytes]](list)
    for key, block in sorted(blocks.items()):
        files[key.rpartition(" ")[0] or key].append(block)
    shutil.rmtree(folder)
    folder.mkdir()
    for name, parts in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(b"".join(parts))


def changes_between(old: Blocks, new: Blocks) -> list[tuple[str, bytes]]:
    """What `Shelf.write` needs to turn `old` into `new`."""
    return [(key, new.get(key, b"")) for key in old.keys() | new.keys() if old.get(key) != new.get(key)]
