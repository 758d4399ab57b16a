"""Puts a site into its folder, touching nothing there that a build did not write."""

import json
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

from scopa_learn.hosts.site.build.contents import Files
from scopa_learn.hosts.site.build.tools import BuildError
from scopa_learn.i18n import _

RECORD = "scopa-learn-site.json"  # the version, and the names in the folder that a build wrote
_DRAFT = ".scopa-learn-draft"


def require_usable(folder: Path) -> None:
    """Raise a `BuildError` unless the folder is new, empty or an earlier site, and can be written to."""
    if folder.exists() and not folder.is_dir():
        raise BuildError(_("{folder} is a file. Name a new or empty folder.").format(folder=folder))
    # Hidden files, such as a repository's, do not count.
    if folder.exists() and not _written(folder) and any(path.name[0] != "." for path in folder.iterdir()):
        text = _("{folder} holds other files than a site of Scopa Learn. Name a new or empty folder.")
        raise BuildError(text.format(folder=folder))
    try:
        TemporaryFile(dir=next(path for path in (folder, *folder.parents) if path.exists())).close()
    except OSError as error:
        text = _("Cannot write to {folder}: {reason}.")
        raise BuildError(text.format(folder=folder, reason=error.strerror)) from error


def write_site(folder: Path, version: str, files: Files, top: Files) -> None:
    """Put `files` in a folder named `version` and `top` beside it, and remove the earlier site's.

    All is written aside first, so a full disk leaves the earlier site as it was.
    """
    require_usable(folder)
    earlier, draft = _written(folder), folder / _DRAFT
    # One who publishes the folder may have made a hidden file of ours already.
    top = {name: data for name, data in top.items() if name[0] != "." or not (folder / name).exists()}
    names = [version, *top]
    if theirs := [name for name in names if name not in earlier and (folder / name).exists()]:
        text = _("{file} is not from an earlier build. Move it away, so that it is not overwritten.")
        raise BuildError(text.format(file=folder / theirs[0]))

    shutil.rmtree(draft, ignore_errors=True)
    try:
        _write(draft / version, files)
        _write(draft, top)
        # Until the earlier site's files are gone they stay on record, for the next build to remove.
        _write(draft, {"both": _record(version, {*earlier, *names}), RECORD: _record(version, set(names))})
        (draft / "both").replace(folder / RECORD)
        if (folder / version).exists():  # the same version, which may have been damaged since
            (folder / version).rename(draft / "earlier")
        for name in names:  # the version comes before the page that names it
            (draft / name).replace(folder / name)
        for name in earlier - {RECORD, *names}:
            (folder / name).replace(draft / name)
        (draft / RECORD).replace(folder / RECORD)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _written(folder: Path) -> set[str]:
    """The names in the folder that a build wrote, but for hidden ones, which are never replaced."""
    with suppress(FileNotFoundError, ValueError, LookupError, TypeError):
        recorded = {RECORD, *json.loads((folder / RECORD).read_bytes())["written"]}
        return {path.name for path in folder.iterdir() if path.name in recorded}
    return set()


def _record(version: str, names: set[str]) -> bytes:
    written = sorted(name for name in names if name[0] != ".")
    return json.dumps({"version": version, "written": written}).encode()


def _write(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
