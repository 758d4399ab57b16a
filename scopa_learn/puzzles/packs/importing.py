"""Importing a pack: reading and proving it, and asking whatever cannot be known for sure."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from scopa_learn.i18n import _
from scopa_learn.i18n.spellings import Spelling, spellings
from scopa_learn.puzzles.packs import Pack, PackError, parse_pack, write_pack
from scopa_learn.puzzles.packs.editions import Edition, earlier_edition, free_title
from scopa_learn.puzzles.packs.pack import (
    MOST_BYTES,
    MOST_CHARACTERS,
    MOST_PUZZLES,
    MOST_SECONDS,
    decode_pack,
)
from scopa_learn.slow import run_slow
from scopa_learn.store import StoreError
from scopa_learn.store.packs import Packs
from scopa_learn.widgets.component import Component, Fields, Message, read_upload
from scopa_learn.widgets.screen import Job, redraw

MOST_WORDS, LONGEST_WORD = 3, 20  # on a button
EXAMPLE = """format = 1
title = "Friday"

[[puzzle]]
hand = "2s 8b 3c"
table = "4d"
goal = "no sweep"
"""


class Replacement(NamedTuple):
    """A pack that has been proved, and waits for the learner to say whether it replaces an earlier one."""

    pack: Pack
    earlier: Edition


class PackImport(Component):
    """The box in which a pack is pasted or uploaded. It works in its page's `job`."""

    example, most_puzzles, most_seconds = EXAMPLE, MOST_PUZZLES, MOST_SECONDS
    most_characters, most_bytes = MOST_CHARACTERS, MOST_BYTES

    def __init__(self, packs: Packs, job: Job, on_imported: Callable[[], None]) -> None:
        self.is_open = False
        self.imports = 0  # a new box is drawn after each, and the old one is left alone after a fault
        self.message = Message()
        self.spellings: list[Spelling] = []  # to choose among, if a file's accents are in doubt
        self.offer: Replacement | None = None
        self._packs, self._job, self._on_imported = packs, job, on_imported
        self._file = b""

    @property
    def moment(self) -> Hashable:
        return self.offer, bool(self.spellings), self._file

    def telling_words(self, spelling: Spelling) -> str:
        """A few of its words on which the spellings differ."""
        differing = [
            word for word in spelling.words if any(word not in each.words for each in self.spellings)
        ]
        return ", ".join(word[:LONGEST_WORD] for word in differing[:MOST_WORDS])

    def toggle(self) -> None:
        self._reset(Message())
        self.is_open = not self.is_open

    def import_text(self, fields: Fields) -> None:
        self._start(fields.get("long-text", ""))

    def import_file(self, fields: Fields) -> None:
        if (data := read_upload(fields)) is None:
            self._reset(Message(_("That file could not be read."), "error"))
        else:
            self._file = data
            self._start(data)

    def spell_as(self, encoding: str) -> None:
        self._start(self._file.decode(encoding, "replace"))

    def replace_earlier(self) -> None:
        assert self.offer
        pack, saved = self.offer.pack, self.offer.earlier.saved

        def if_unchanged(text: str) -> tuple[str, str]:
            if text != saved.text:
                raise PackError(_("That pack has been changed in another tab. Import this one again."))
            return pack.title, write_pack(pack)

        with self._refusing():
            self._packs.change(saved.id, if_unchanged)
            self._finish(_("“{title}” was replaced, with every answer proved."), saved.title)

    def keep_both(self) -> None:
        assert self.offer
        with self._refusing():
            pack = self.offer.pack
            self._add(replace(pack, title=free_title(pack.title, self._packs.titles().values())))

    def cancel(self) -> None:
        self._reset(Message(_("Nothing was imported.")))

    def _reset(self, message: Message) -> None:
        self._job.cancel()
        self.spellings, self.offer, self.message = [], None, message

    def _start(self, data: bytes | str) -> None:
        self._reset(Message(_("Reading the pack…")))
        self._job.start(self._import(data))

    async def _import(self, data: bytes | str) -> None:
        with self._refusing():
            pack = await run_slow(parse_pack, data)
            if isinstance(data, bytes) and len(found := await run_slow(_spellings, data)) > 1:
                self.spellings, self.message = found, Message()
                return
            await self._prove(pack)
            saved, text = self._packs.all(), write_pack(pack)
            if any(each.text == text for each in saved):
                self._finish(_("“{title}” was already here."), pack.title)
            elif earlier := await run_slow(earlier_edition, pack, saved):
                self.offer, self.message = Replacement(pack, earlier), Message()
            else:
                self._add(pack)

    async def _prove(self, pack: Pack) -> None:
        """One puzzle at a time, so that leaving the page stops the work."""
        spent, count = 0.0, len(pack.entries)
        for number in pack.numbers():
            _puzzle, spent = await run_slow(pack.prove, number, spent)
            self.message = Message(_("Proved {number} of {count}…").format(number=number, count=count))
            redraw()

    def _add(self, pack: Pack) -> None:
        self._packs.add(pack.title, write_pack(pack))
        self._finish(_("“{title}” was imported, with every answer proved."), pack.title)

    def _finish(self, news: str, title: str) -> None:
        self.message = Message(news.format(title=title), "success")
        self.offer, self.is_open, self.imports = None, False, self.imports + 1
        self._on_imported()

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except (PackError, StoreError) as error:
            self.offer = None
            self.message = Message(_("Nothing was imported. {cause}").format(cause=error), "error")


def _spellings(data: bytes) -> list[Spelling]:
    """Every sensible reading of the file. A pack is mostly notation, so few accents tell them apart."""
    return spellings(data, decode_pack(data))[0]
