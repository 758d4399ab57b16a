"""A pack, and its text. It is only ever data: no answer is stored, and nothing in it is run."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, replace

import tomli_w

from scopa_learn.game.words import quoted
from scopa_learn.i18n import _
from scopa_learn.puzzles.packs.entry import PackEntry
from scopa_learn.puzzles.packs.fields import PackError, PackFields, blaming
from scopa_learn.puzzles.puzzle import Puzzle
from scopa_learn.slow import SLOWNESS, work_seconds
from scopa_learn.text_files import WESTERN, decode_text

FORMAT = 1
MOST_PUZZLES = 100
MOST_CHARACTERS = 150_000
MOST_BYTES = 2 * MOST_CHARACTERS + 2  # the same in UTF-16
MOST_SECONDS = 20 * SLOWNESS  # by `work_seconds`

_HEADER = re.compile(r"^ *\[\[ *puzzles? *\]\]", re.IGNORECASE | re.MULTILINE)
_CURLY = "[\u201c\u201d\u201e\u2018\u2019«»]"
_CURLY_VALUE = re.compile(rf"^([\w -]++= *){_CURLY}(.*){_CURLY} *$", re.MULTILINE)
_LIST = re.compile(r"^[\w -]++= *\[.*", re.MULTILINE)
# Python takes minutes over a name of many parts, and will not print a number of many digits.
_MONSTER = re.compile(r"^(?:[^.\n]*+\.){101}|\b\w{2001}", re.MULTILINE)
_FENCE = re.compile(r"\A *```\w* *$|^ *```\s*\Z", re.MULTILINE)


@dataclass(frozen=True)
class Pack:
    """A titled list of positions. They become puzzles when they are proved."""

    title: str
    entries: tuple[PackEntry, ...] = ()
    description: str = ""
    puzzles: tuple[Puzzle, ...] = ()  # the entries once `read_pack` has proved them

    def __post_init__(self) -> None:
        _require_room(len(self.entries))

    def plus(self, entry: PackEntry) -> Pack:
        if entry.written() in map(PackEntry.written, self.entries):
            raise PackError(_("That pack already has this puzzle."))
        return replace(self, entries=(*self.entries, entry), puzzles=())

    def proofs(self) -> Iterator[Puzzle]:
        """Prove the puzzles one by one. Raises `PackError` at the first that fails, or once time is up."""
        spent = 0.0
        for number in self.numbers():
            puzzle, spent = self.prove(number, spent)
            yield puzzle

    def numbers(self) -> range:
        """Those of its puzzles, from 1. Raises `PackError` if it has none."""
        if not self.entries:
            raise PackError(_("The pack has no puzzles. Begin each one with the line [[puzzle]]."))
        return range(1, len(self.entries) + 1)

    def prove(self, number: int, spent: float) -> tuple[Puzzle, float]:
        """One puzzle, and its seconds added to those `spent` on the puzzles before it."""
        entry = self.entries[number - 1]
        with blaming(_place(number, entry.title)):
            if spent > MOST_SECONDS:
                cause = _("The puzzles before it took over {most} seconds to prove. Split the pack here.")
                raise PackError(cause.format(most=MOST_SECONDS))
            start = work_seconds()
            return entry.prove(), spent + work_seconds() - start


def read_pack(data: bytes | str) -> Pack:
    """A pack with every puzzle proved. A faulty one is refused whole, with a `PackError`."""
    pack = parse_pack(data)
    return replace(pack, puzzles=tuple(pack.proofs()))


def parse_pack(data: bytes | str) -> Pack:
    """As `read_pack`, but quick: nothing is proved yet."""
    document = _load(_text(data))
    version = next((value for name, value in document.items() if name.lower() == "format"), None)
    if version is None:
        raise PackError(_("A pack begins with the line: format = {number}").format(number=FORMAT))
    if str(version).strip() != str(FORMAT):
        cause = _("This pack is in format {found}, not {known}. A newer Scopa Learn may read it.")
        raise PackError(cause.format(found=quoted(str(version)), known=FORMAT))
    fields = PackFields(document, ("format", "title", "description", "puzzle"))
    tables = fields.get("puzzle", [])
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise PackError(_("Begin each puzzle with the line [[puzzle]], in double brackets."))
    _require_room(len(tables))
    entries = []
    for number, table in enumerate(tables, 1):
        with blaming(_place(number, table.get("title"))):
            entries.append(PackEntry.read(table))
    return Pack(fields.line("title") or _("Untitled pack"), tuple(entries), fields.text("description"))


def write_pack(pack: Pack) -> str:
    """Raises `PackError` rather than write what could not be read back."""
    head: dict[str, object] = {"format": FORMAT, "title": pack.title}
    if pack.description:
        head["description"] = pack.description
    tables = (
        f"[[puzzle]]\n{tomli_w.dumps(entry.written(), multiline_strings=True)}" for entry in pack.entries
    )
    text = "\n".join([tomli_w.dumps(head, multiline_strings=True), *tables])
    _require_short(text, len(text.encode()))
    return text


def decode_pack(data: bytes) -> str:
    """The text of a pack's file, cut just past the limit."""
    return decode_text(data[: MOST_BYTES + 1], WESTERN)


def _text(data: bytes | str) -> str:
    """The text of a pack, without what editors and mail programs add."""
    text = decode_pack(data) if isinstance(data, bytes) else data
    _require_short(text, len(data))
    text = re.sub(r"\r*\n|\r", "\n", re.sub("[\ufeff\u200b\x1a]", "", text))
    text = re.sub(r"[^\S\n]", " ", text)
    if not text.strip():
        raise PackError(_("There is nothing to import: the text is empty."))
    if text.startswith(("{\\rtf", "PK\x03")) or "\0" in text:
        raise PackError(_("That is not a text file. Save the pack as plain text."))
    return _HEADER.sub("[[puzzle]]", _FENCE.sub("", text))


def _load(text: str) -> dict[str, object]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        if (straight := _straightened(text)) != text:
            return _load(straight)
        raise _unreadable(text, str(error)) from error
    except RecursionError as error:
        raise PackError(_("That is not a pack: its values are nested too deeply.")) from error


def _straightened(text: str) -> str:
    """A word processor curls quotation marks. Those around a value are put back, and those in it are kept."""
    text = re.sub(f"{_CURLY}{{3}}", '"""', text)
    text = _CURLY_VALUE.sub(lambda found: f"{found[1]}'''{found[2]}'''", text)
    return _LIST.sub(lambda found: re.sub(_CURLY, '"', found[0]), text)


def _unreadable(text: str, reason: str) -> PackError:
    found = re.search(r"at line (\d+)", reason)
    lines = text.rstrip().split("\n")[: int(found[1]) if found else None]
    if reason.startswith("Cannot overwrite"):
        cause = _("Line {number}, {line}, gives a value twice. Is the line [[puzzle]] missing above it?")
    elif "\\" in lines[-1]:
        cause = _(
            'Line {number}, {line}, cannot be read. Write a backslash twice, and a quotation mark as \\".'
        )
    else:
        cause = _('Line {number}, {line}, cannot be read. A line looks like this: hand = "7d 3c"')
    cause = cause.format(number=len(lines), line=quoted(lines[-1].strip()))
    number = sum(bool(_HEADER.match(line)) for line in lines)
    return PackError(_place(number, "") + ": " + cause if number else cause)


def _place(number: int, title: object) -> str:
    place = _("Puzzle {number}").format(number=number)
    return place + ", " + quoted(title) if title and isinstance(title, str) else place


def _require_room(puzzles: int) -> None:
    if puzzles > MOST_PUZZLES:
        raise PackError(_("A pack can hold up to {most} puzzles.").format(most=MOST_PUZZLES))


def _require_short(text: str, size: int) -> None:
    if len(text) > MOST_CHARACTERS or size > MOST_BYTES:
        raise PackError(_("A pack can have up to {most:,} characters.").format(most=MOST_CHARACTERS))
    if found := _MONSTER.search(text):
        cause = _("Line {number} has over 100 full stops, or a word that is too long.")
        raise PackError(cause.format(number=text.count("\n", 0, found.start()) + 1))
