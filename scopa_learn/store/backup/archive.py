"""A backup as a file: a ZIP archive of the database and the notebooks. docs/storage.md has the format."""

import json
import shutil
import stat
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import BinaryIO

from scopa_learn.i18n import _
from scopa_learn.store.database import FILE_NAME, StoreError

FORMAT = 1
MANIFEST = "scopa-learn-backup.json"
NOTEBOOKS = "notebooks"
MOST_BYTES = 2**30  # unpacked
MOST_FILES = 20_000
_LITTER = {"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"}
# Only these are unpacked a little at a time, and so cannot grow past the size that they declare.
_METHODS = {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)


def write_archive(target: Path, files: Mapping[str, Path]) -> None:
    """Zip `files`, which are given by their names in the archive. Refuses what could not be restored."""
    files = {name: path for name, path in files.items() if not _is_litter(name)}
    _require_room([path.stat().st_size for path in files.values()])
    if odd := [path for name, path in files.items() if not _belongs(name)]:
        raise StoreError(
            _("Rename {file} first: a backup cannot hold that name.").format(file=_quoted(odd[0]))
        )
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(MANIFEST, json.dumps({"format": FORMAT, "files": len(files)}))
        for name, path in files.items():
            archive.write(path, name)


def unpack_archive(source: Path, into: Path) -> None:
    """Unzip a backup. Names and sizes are checked before anything is written, and checksums on the way."""
    try:
        with zipfile.ZipFile(source) as archive:
            for name, member in _members(archive).items():
                path = into / name
                if not path.resolve().is_relative_to(into.resolve()):  # as a drive letter does on Windows
                    raise _stray(name)
                path.parent.mkdir(parents=True, exist_ok=True)
                with archive.open(member) as packed, path.open("xb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
    except _UNREADABLE as error:
        raise not_a_backup() from error


def read_database(source: BinaryIO, most_bytes: int) -> tuple[bytes, int]:
    """A backup's database, and the number of its other files, which are never unpacked."""
    try:
        with zipfile.ZipFile(source) as archive:
            members = _members(archive)
            if (database := members.pop(FILE_NAME, None)) is None:
                raise StoreError(_("That backup holds only notebooks: it has no games or progress."))
            if database.file_size > most_bytes:
                raise too_large_for_a_page()
            with archive.open(database) as packed:
                return packed.read(most_bytes), len(members)
    except _UNREADABLE as error:
        raise not_a_backup() from error


def too_large_for_a_page() -> StoreError:
    return StoreError(
        _("That file is too large to restore here. The command scopa-learn restore takes more.")
    )


def not_a_backup() -> StoreError:
    return StoreError(_("That file is damaged, or is not a Scopa Learn backup."))


def from_a_newer_version() -> StoreError:
    return StoreError(_("That backup was made by a newer Scopa Learn. Update Scopa Learn to restore it."))


def _members(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """The files by name. A backup that was unpacked and zipped again has a folder around it, and litter."""
    files = [
        each for each in archive.infolist() if each.filename[-1:] != "/" and not _is_litter(each.filename)
    ]
    manifests = [each for each in files if PurePosixPath(each.filename).name == MANIFEST]
    if not manifests or any(each.compress_type not in _METHODS or each.header_offset < 0 for each in files):
        raise not_a_backup()
    manifest = min(manifests, key=lambda each: len(each.filename))
    files.remove(manifest)
    _require_room([each.file_size for each in files])
    with archive.open(manifest) as text:
        expected = _file_count(text.read(1000))
    members, around = {}, manifest.filename.removesuffix(MANIFEST)
    for each in files:
        name = each.filename.removeprefix(around)
        if name in members or not _belongs(name) or stat.S_ISLNK(each.external_attr >> 16):
            raise _stray(each.filename)
        members[name] = each
    if len(members) < expected:  # damage to an archive's index can hide files without any error
        raise not_a_backup()
    return members


def _file_count(manifest: bytes) -> int:
    match json.loads(manifest):
        case {"format": int(number)} if number > FORMAT:
            raise from_a_newer_version()
        case {"format": 1, "files": int(files)} if files > 0:
            return files
    raise not_a_backup()


def _is_litter(name: str) -> bool:
    return not _LITTER.isdisjoint(name.split("/"))


def _belongs(name: str) -> bool:
    """Whether a file of this name stays among the notebooks, on any system, or is the database."""
    is_text = name.encode(errors="replace").decode() == name
    climbs = ".." in PureWindowsPath(name).parts
    return name == FILE_NAME or (name.startswith(f"{NOTEBOOKS}/") and is_text and not climbs)


def _require_room(sizes: Sequence[int]) -> None:
    if len(sizes) > MOST_FILES or sum(sizes) > MOST_BYTES:
        raise StoreError(_("That is too large: a backup holds up to 1 GB, in up to 20,000 files."))


def _stray(name: str) -> StoreError:
    return StoreError(
        _("That archive holds {file}, which is no part of a backup.").format(file=_quoted(name))
    )


def _quoted(name: object) -> str:
    return repr(str(name)[-120:])
