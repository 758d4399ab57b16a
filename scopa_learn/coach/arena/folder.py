"""Finding the bots in a folder of students' work, without running any."""

import re
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from scopa_learn.coach.arena.bots import BotError, read_source
from scopa_learn.game import ScopaError
from scopa_learn.i18n import _

MAIN_FILE = "bot.py"
_DEFINES_PLAY = re.compile(r"^(def\s+play\b|play\s*[:=]|from\s.*\simport\s.*\bplay\b)", re.MULTILINE)
_IMPORTS = re.compile(r"^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([\w, \t.]+))", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Submission:
    """One student's work: a file, or a folder of their own."""

    name: str
    path: Path
    candidates: tuple[Path, ...]  # the files that could be the bot

    def file(self) -> Path:
        """The file with the `play` function."""
        if len(self.candidates) > 1:
            message = _("It is not clear which file is the bot: {files}. Call it {name}.")
            files = ", ".join(file.name for file in self.candidates)
            raise BotError(message.format(files=files, name=MAIN_FILE))
        return self.candidates[0]


def find_submissions(folder: Path, taken: Collection[str]) -> tuple[list[Submission], list[str]]:
    """The bots, under names that are not `taken`, and the names of whatever else is in the folder."""
    try:
        paths = _visible(folder)
    except OSError as error:
        raise ScopaError(
            _("Cannot read {file}: {reason}.").format(file=folder, reason=error.strerror)
        ) from None
    sources = {path: _sources(path) for path in paths}
    imported = {name for path in paths for name in _imported_by(sources[path].get(path, ""))}
    found: dict[str, Submission] = {}
    others = []
    for path, texts in sources.items():
        players = [file for file, text in texts.items() if _DEFINES_PLAY.search(text)]
        name = path.name if path.is_dir() else path.stem
        if not texts or (name in imported and not players):  # the second is a helper that the bots share
            others.append(printable(path.name))
            continue
        name = printable(name)
        while name in found or name in taken:
            name += "/" if path.is_dir() else path.suffix
        main = [file for file in players or texts if file.name.lower() == MAIN_FILE]
        found[name] = Submission(name, path, tuple(main or players or texts))
    return list(found.values()), others


def printable(text: str) -> str:
    """The text with its accents composed, and with nothing that could command a terminal."""
    letters = unicodedata.normalize("NFC", text).expandtabs()
    return "".join(
        each if each.isprintable() or each == "\n" else " " if each.isspace() else "?" for each in letters
    )


def _visible(folder: Path) -> list[Path]:
    paths = (path for path in folder.iterdir() if not path.name.startswith((".", "_")))
    return sorted(paths, key=lambda path: (printable(path.name).casefold(), path.name))


def _sources(path: Path) -> dict[Path, str]:
    """The text of a Python file, or of each one in a folder."""
    texts = {}
    with suppress(OSError):
        for file in _visible(path) if path.is_dir() else [path]:
            if file.suffix.lower() == ".py" and file.is_file():
                texts[file] = ""
                with suppress(BotError):  # it forfeits when it is loaded
                    texts[file] = read_source(file)
    return texts


def _imported_by(text: str) -> list[str]:
    return re.findall(r"\w+", " ".join(map(" ".join, _IMPORTS.findall(text))))
