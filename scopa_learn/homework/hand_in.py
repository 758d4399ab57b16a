"""A hand-in: what a pupil did at each item of a task, and the code that carries it to the teacher.

A code is `SCOPAHW1`, base 32, and `9END`: capitals and digits, which no chat app takes for formatting.
Its head names the task and the pupil. That is uncompressed and has its own checksum, so that a code which is
cut short can still be named. The time, the actions and a checksum of the whole come after it.
"""

from __future__ import annotations

import json
import re
import zlib
from base64 import b32decode, b32encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from hashlib import sha256
from typing import TypeAlias

from scopa_learn.game import ScopaError
from scopa_learn.i18n import _
from scopa_learn.store.names import name_words, tidy

LONGEST_NAME = 60
LONGEST_CODE = 12_000
MOST_ACTIONS = 200  # at one item
MOST_PASTED = 2_000_000  # characters
MOST_HAND_INS = 500  # in one text
_MOST_UNPACKED = 60_000

_START, _VERSION, _END = "SCOPAHW", "1", "9END"
# What wrapping and quoting put into a code: spaces, quotation marks, hyphens, and signs that take no room.
_NOISE = re.compile("[-\\s>|=\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]+")
_CODE = re.compile(f"{_START}[0-9](?:(?!{_START}[0-9])[A-Z2-7])*(?:{_END})?")
_SMALL_CODE = re.compile(_CODE.pattern.lower())
_HEAD = re.compile(rb"(([^\0]{1,64})\0([^\0]{0,240})\0(.{4}))(.{4})", re.DOTALL)
# Compression starts from these, which makes a short hand-in shorter. To change them is a new version.
_USUAL = b'"solution","next","next","hint","retry","answer 0","answer 1","answer 2","done"],"1":["'

Goes: TypeAlias = Mapping[str, Sequence[str]]  # by item, the actions that its step saved
DONE = "done"  # follows the actions at an item that is finished, rightly or not


@dataclass(frozen=True)
class Signed:
    """Who a code is from, and for which task. In a link `name` is empty, and only `mark` tells."""

    key: str  # of the homework
    name: str
    mark: bytes

    def is_from(self, name: str) -> bool:
        """Whether the pupil gave this name, whatever its capitals, accents and order of words."""
        return self.mark == _mark(self.key, name)


@dataclass(frozen=True)
class HandIn(Signed):
    """A pupil's answers. It holds no score: `replay` finds out how they went."""

    at: datetime  # of the last answer, by the clock of the pupil's device
    goes: Goes

    @staticmethod
    def of(key: str, name: str, at: datetime, goes: Goes) -> HandIn:
        kept = {item: list(actions[:MOST_ACTIONS]) for item, actions in goes.items()}
        return HandIn(key, name, _mark(key, name), at.astimezone(UTC).replace(microsecond=0), kept)

    @property
    def nameless(self) -> HandIn:
        """The same without the name, for a link: browsers and chat services keep the addresses they see."""
        return replace(self, name="")

    @property
    def text(self) -> str:
        """Its code. Raises a `ScopaError` if that would be too long to be read."""
        body = json.dumps([int(self.at.timestamp()), self.goes], separators=(",", ":")).encode()
        packer = zlib.compressobj(9, wbits=-15, zdict=_USUAL)
        head = _checked(f"{self.key}\0{self.name}\0".encode() + self.mark)
        letters = b32encode(_checked(head + packer.compress(body) + packer.flush())).decode().rstrip("=")
        code = f"{_START}{_VERSION}{letters}{_END}"
        if len(code) > LONGEST_CODE or len(body) > _MOST_UNPACKED:
            raise ScopaError(_("There are too many tries here for one hand-in. Tell your teacher."))
        return code


@dataclass(frozen=True)
class BrokenHandIn(Signed):
    """A code that cannot be used. If even its head is lost, `key`, `name` and `mark` are empty."""

    problem: str
    text: str
    at: datetime | None = None  # of the last answer, if that much came


def find_hand_ins(text: str) -> list[HandIn | BrokenHandIn]:
    """Each code in a text, once, however it is wrapped or quoted. Raises a `ScopaError` past a limit."""
    if len(text) > MOST_PASTED:
        raise ScopaError(_("Paste up to {most} characters at a time.").format(most=MOST_PASTED))
    text = _NOISE.sub("", text)
    codes = dict.fromkeys(code.upper() for code in _CODE.findall(text) + _SMALL_CODE.findall(text))
    if len(codes) > MOST_HAND_INS:
        raise ScopaError(_("Paste up to {most} hand-ins at a time.").format(most=MOST_HAND_INS))
    return list(map(read_hand_in, codes))


def read_hand_in(code: str) -> HandIn | BrokenHandIn:
    """The hand-in whose `text` this is."""
    kept = code[: LONGEST_CODE + 1]
    if not code.startswith(_START + _VERSION):
        return BrokenHandIn("", "", b"", _("It is from a newer version of Scopa Learn."), kept)
    data = _decoded(kept[len(_START + _VERSION) :].removesuffix(_END))
    key, name, mark, head = "", "", b"", _HEAD.match(data)
    if head and _checked(head[1]) == head[0]:
        key, name = (tidy(part.decode(errors="replace"))[:LONGEST_NAME] for part in (head[2], head[3]))
        mark = head[4]
    if len(code) > LONGEST_CODE:
        problem = _("It is longer than {most} characters.").format(most=LONGEST_CODE)
    elif not code.endswith(_END):
        problem = _("It was cut short.")
    elif head and key and _checked(data[:-4]) == data and (body := _read_body(data[head.end() : -4])):
        return HandIn(key, name, mark, *body)
    else:
        problem = _("It was changed or damaged on its way.")
    return BrokenHandIn(key, name, mark, problem, kept, _read_time(data[head.end() :]) if head else None)


def _read_time(packed: bytes) -> datetime | None:
    """The time that a body begins with, whatever has become of the rest."""
    try:
        start = re.match(rb"\[(\d{1,10}),", zlib.decompressobj(-15, _USUAL).decompress(packed, 12))
    except zlib.error:
        return None
    return datetime.fromtimestamp(int(start[1]), UTC) if start else None


def _read_body(packed: bytes) -> tuple[datetime, Goes] | None:
    unpacker = zlib.decompressobj(-15, _USUAL)
    try:
        seconds, goes = json.loads(unpacker.decompress(packed, _MOST_UNPACKED))
    except (zlib.error, ValueError, TypeError, RecursionError):
        return None
    is_sound = type(seconds) is int and 0 <= seconds < 2**33 and isinstance(goes, dict)
    if is_sound and all(map(_is_go, goes.values())):
        return datetime.fromtimestamp(seconds, UTC), goes
    return None


def _is_go(go: object) -> bool:
    return isinstance(go, list) and len(go) <= MOST_ACTIONS and all(isinstance(each, str) for each in go)


def _decoded(letters: str) -> bytes:
    """The whole bytes in some base 32, which may stop anywhere."""
    try:
        return b32decode(letters + "A" * (-len(letters) % 8))[: len(letters) * 5 // 8]
    except ValueError:
        return b""


def _checked(data: bytes) -> bytes:
    # Big-endian: data followed by its own CRC in the other order would always have the same CRC.
    return data + zlib.crc32(data).to_bytes(4, "big")


def _mark(key: str, name: str) -> bytes:
    """A name's fingerprint. It differs from task to task, so it does not tie one link to another."""
    return sha256(json.dumps([key, *name_words(name)]).encode()).digest()[:4]
