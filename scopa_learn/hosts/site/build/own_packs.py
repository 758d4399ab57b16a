"""A teacher's own packs of puzzles, proved once here so that no phone has to."""

import re
import unicodedata
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path

from scopa_learn.hosts.site.build.contents import Files
from scopa_learn.hosts.site.build.tools import BuildError
from scopa_learn.i18n import _
from scopa_learn.i18n.spellings import spellings
from scopa_learn.puzzles import published
from scopa_learn.puzzles.packs import PackError, read_pack, write_pack
from scopa_learn.puzzles.packs.pack import MOST_BYTES, decode_pack
from scopa_learn.puzzles.published import PublishedPack, write_published
from scopa_learn.widgets.assets import PACKAGE

PACKS = published.FILE.relative_to(PACKAGE.parent).as_posix()  # in the bundle


def pack_files(paths: Iterable[Path], say: Callable[[str], object]) -> Files:
    """The app's files for these packs. Raises a `BuildError` at the first fault."""
    packs: dict[Path, PublishedPack] = {}
    for path in dict.fromkeys(paths):
        try:
            pack = _proved(path)
        except PackError as error:
            text = _("{file} cannot be published. {cause}")
            raise BuildError(text.format(file=path, cause=error)) from error
        except OSError as error:
            text = _("Cannot read {file}: {reason}.")
            raise BuildError(text.format(file=path, reason=error.strerror)) from error
        for other, earlier in packs.items():
            if earlier.name == pack.name or earlier.title.casefold() == pack.title.casefold():
                text = _("{one} and {other} have the same title, or would have the same address. Rename one.")
                raise BuildError(text.format(one=other, other=path))
        packs[path] = pack
        say(_("Pack “{title}”: {route}").format(title=pack.title, route=f"#{pack.route}"))
    return {PACKS: write_published(packs.values())} if packs else {}


def _proved(path: Path) -> PublishedPack:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    pack = read_pack(data)
    if len(spellings(data, decode_pack(data))[0]) > 1:  # the app would ask
        raise PackError(_("Its accents can be read in several ways. Save it as UTF-8."))
    keys = [entry.key for entry in pack.entries]
    return PublishedPack.of(_name_of(path), pack.title, write_pack(pack), keys, pack.puzzles)


def _name_of(path: Path) -> str:
    """The file's name, as it fits in an address."""
    stem = unicodedata.normalize("NFKD", path.stem.lower()).encode(errors="replace")
    words = re.findall(r"[a-z0-9]+", stem.decode("ascii", "ignore"))
    return "-".join(words)[:60] or f"{zlib.crc32(stem):08x}"
