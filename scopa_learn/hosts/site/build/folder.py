"""Puts a site into its folder. It replaces or removes only files that are still as a build wrote them."""

import json
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile

from scopa_learn.hosts.site.build.contents import Files
from scopa_learn.hosts.site.build.tools import BuildError
from scopa_learn.i18n import _

RECORD = "scopa-learn-site.json"  # the name and the digest of each file that a build wrote
_DRAFT = ".scopa-learn-draft"

Entry = tuple[str, str]  # of the record


def require_usable(folder: Path) -> None:
    """Raise a `BuildError` unless the folder is new, empty or an earlier site, and can be written to."""
    if folder.exists() and not folder.is_dir():
        raise BuildError(_("{folder} is a file. Name a new or empty folder.").format(folder=folder))
    recorded = _recorded(folder) if folder.is_dir() else set()
    # Hidden files, such as a repository's, do not count.
    if folder.exists() and not recorded and any(path.name[0] != "." for path in folder.iterdir()):
        text = _("{folder} holds other files than a site of Scopa Learn. Name a new or empty folder.")
        raise BuildError(text.format(folder=folder))
    top = {name for name, _digest in recorded if "/" not in name}  # which every build writes again
    _require_untouched(folder, {name for name, _digest in _found(folder, top) - recorded})
    try:
        TemporaryFile(dir=next(path for path in (folder, *folder.parents) if path.exists())).close()
    except OSError as error:
        text = _("Cannot write to {folder}: {reason}.")
        raise BuildError(text.format(folder=folder, reason=error.strerror)) from error


def write_site(folder: Path, version: str, files: Files, top: Files) -> None:
    """Put `files` in a folder named `version` and `top` beside it, and remove the earlier site's.

    The version comes before the page that names it, so a full disk leaves the earlier site working.
    """
    require_usable(folder)
    site = {f"{version}/{name}": data for name, data in files.items()} | top
    new = {_entry(name, data) for name, data in site.items()}
    recorded = _recorded(folder)
    found = _found(folder, {name for name, _digest in recorded | new})
    _require_untouched(folder, {name for name, _digest in found - recorded - new if name in site})

    earlier = found & recorded
    _record(folder, earlier | new)  # so that the next build clears up if this one is stopped
    for name, data in site.items():
        _write(folder, name, data)
    for name in {name for name, _digest in earlier} - site.keys():
        _remove(folder, name)
    _record(folder, new)


def _require_untouched(folder: Path, edited: set[str]) -> None:
    if edited:
        text = _("{file} is not as a build left it. Move it away, so that it is not overwritten.")
        raise BuildError(text.format(file=folder / min(edited)))


def _found(folder: Path, names: set[str]) -> set[Entry]:
    return {_entry(name, (folder / name).read_bytes()) for name in names if (folder / name).is_file()}


def _entry(name: str, data: bytes) -> Entry:
    return name, sha256(data).hexdigest()


def _recorded(folder: Path) -> set[Entry]:
    with suppress(FileNotFoundError, ValueError, TypeError):
        entries = json.loads((folder / RECORD).read_bytes())
        within = folder.resolve()
        return {(name, digest) for name, digest in entries if within in (folder / name).resolve().parents}
    return set()


def _record(folder: Path, entries: Iterable[Entry]) -> None:
    _write(folder, RECORD, json.dumps(sorted(entries), indent=0).encode())


def _write(folder: Path, name: str, data: bytes) -> None:
    """Write a file whole, or not at all."""
    draft = folder / _DRAFT
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    try:
        draft.write_bytes(data)
        draft.replace(folder / name)
    finally:
        draft.unlink(missing_ok=True)


def _remove(folder: Path, name: str) -> None:
    """Remove a file, and the folders that this leaves empty."""
    (folder / name).unlink()
    with suppress(OSError):
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()
