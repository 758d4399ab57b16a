"""Putting restored files in the place of the data folder's own, so that even a kill leaves one set whole."""

import json
import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from scopa_learn.store.sqlite.file import place_to_keep

# In the data folder while a swap is under way. It has the new files, and a list of them.
_UNDER_WAY, _LIST = ".restoring", "incoming.json"
_REPLACED = "replaced"  # the old files, inside it. The swap is over once this folder has left.


def swap(names: Sequence[str], scratch: Path, folder: Path) -> Path | None:
    """Make the files of these `names` in `folder` be as in `scratch`. Returns where any old ones went."""
    incoming = [name for name in names if (scratch / name).exists()]
    present = [name for name in names if os.path.lexists(folder / name)]
    (scratch / _REPLACED).mkdir()
    with (scratch / _LIST).open("w", encoding="utf-8") as file:
        json.dump(incoming, file)
        file.flush()
        os.fsync(file.fileno())
    work = scratch.rename(folder / _UNDER_WAY)
    try:
        for name in present:
            (folder / name).rename(work / _REPLACED / name)
        for name in incoming:
            (work / name).rename(folder / name)
        if present:
            return (work / _REPLACED).rename(place_to_keep(folder, "before-restore"))
        (work / _REPLACED).rmdir()
        return None
    finally:
        undo_unfinished_swap(folder)


def undo_unfinished_swap(folder: Path) -> None:
    """Put back what a swap that failed or was killed had moved. This too can be killed, and run again."""
    work = folder / _UNDER_WAY
    if (work / _REPLACED).is_dir():
        for name in json.loads((work / _LIST).read_bytes()):
            if not (work / name).exists():
                (folder / name).rename(work / name)
        for old in list((work / _REPLACED).iterdir()):
            old.rename(folder / old.name)
        (work / _REPLACED).rmdir()
    shutil.rmtree(work, ignore_errors=True)
