"""A learner's packs of puzzles: the list, importing one, and the routes below it."""

from __future__ import annotations

import asyncio
import binascii
import re
from base64 import b64decode
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from scopa_learn.app.learner import Learner
from scopa_learn.app.pages.packs_contents import PackPage, tally
from scopa_learn.app.pages.packs_solving import PackSolvingPage
from scopa_learn.app.pages.page import Notice, Page
from scopa_learn.i18n import _, as_written
from scopa_learn.puzzles.packs import Pack, PackError, parse_pack, write_pack
from scopa_learn.puzzles.packs.editions import Edition, earlier_edition, free_title, puzzle_keys
from scopa_learn.puzzles.packs.pack import MOST_BYTES, MOST_CHARACTERS, MOST_PUZZLES, MOST_SECONDS
from scopa_learn.store import StoreError
from scopa_learn.store.puzzles import Mark
from scopa_learn.widgets.component import Fields, Message
from scopa_learn.widgets.screen import redraw, spawn

EXAMPLE = """format = 1
title = "Friday"

[[puzzle]]
hand = "2s 8b 3c"
table = "4d"
goal = "no sweep"
"""
_ADDRESS = re.compile("([0-9]{1,9})(?:/([0-9]{1,9}))?")


def open_packs(
    learner: Learner, address: Sequence[str], go: Callable[[str], None], on_route: Callable[[str], None]
) -> Page:
    """`address` is a pack's id and a puzzle's number, as far as they are given."""
    if not address:
        return PacksPage(learner)
    missing = Notice(_("There is no such puzzle"), _("The link may be mistyped, or from another version."))
    if not (parts := _ADDRESS.fullmatch("/".join(address))):
        return missing
    pack_id = int(parts[1])
    if parts[2] is None:
        return PackPage(learner, pack_id, go)
    try:
        pack = parse_pack(learner.store.packs.load(pack_id).text)
    except PackError:
        return PackPage(learner, pack_id, go)  # which says what is wrong
    number = int(parts[2])
    return (
        PackSolvingPage(learner, pack_id, pack, number, on_route)
        if 0 < number <= len(pack.drafts)
        else missing
    )


class Offer(NamedTuple):
    """A pack that has been proved, and waits for the learner to say whether it replaces an earlier one."""

    pack: Pack
    earlier: Edition


class PacksPage(Page):
    template = "app/templates/packs.html.j2"
    example, tally = EXAMPLE, staticmethod(tally)
    most_characters, most_bytes, most_puzzles, most_seconds = (
        MOST_CHARACTERS,
        MOST_BYTES,
        MOST_PUZZLES,
        MOST_SECONDS,
    )

    def __init__(self, learner: Learner) -> None:
        self.title = _("Your puzzles")
        self.is_importing = False
        self.imports = 0  # a new box is drawn after each, and the old one is left alone after a fault
        self.message = Message()
        self._packs = learner.store.packs
        self._task: asyncio.Task[None] | None = None
        self.offer: Offer | None = None
        self._read()

    @property
    def moment(self) -> Hashable:
        return self.offer

    def toggle_import(self) -> None:
        self.leave()
        self.is_importing, self.offer, self.message = not self.is_importing, None, Message()

    def import_text(self, fields: Fields) -> None:
        self._start(fields.get("long-text", ""))

    def import_file(self, fields: Fields) -> None:
        try:
            self._start(b64decode(fields["long-file"].encode("ascii", "replace"), validate=True))
        except (KeyError, binascii.Error):
            self.message = Message(_("That file could not be read."), "error")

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
        self.offer, self.message = None, Message(_("Nothing was imported."))

    def leave(self) -> None:
        if self._task:
            self._task.cancel()

    def _start(self, data: bytes | str) -> None:
        self.leave()
        self.offer, self.message = None, Message(_("Reading the pack…"))
        self._task = spawn(self._import(data))

    async def _import(self, data: bytes | str) -> None:
        with self._refusing():
            pack = await asyncio.to_thread(parse_pack, data)
            await self._prove(pack)
            saved, text = self._packs.all(), write_pack(pack)
            if any(each.text == text for each in saved):
                self._finish(_("“{title}” was already here."), pack.title)
            elif earlier := await asyncio.to_thread(earlier_edition, pack, saved):
                self.offer, self.message = Offer(pack, earlier), Message()
            else:
                self._add(pack)

    def _add(self, pack: Pack) -> None:
        self._packs.add(pack.title, write_pack(pack))
        self._finish(_("“{title}” was imported, with every answer proved."), pack.title)

    def _finish(self, news: str, title: str) -> None:
        self.message = Message(news.format(title=as_written(title)), "success")
        self.offer, self.is_importing, self.imports = None, False, self.imports + 1
        self._read()

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except (PackError, StoreError) as error:
            self.offer = None
            self.message = Message(_("Nothing was imported. {cause}").format(cause=error), "error")

    def _read(self) -> None:
        saved, marks = self._packs.all(), self._packs.marks()
        self.titles = {pack.id: pack.title for pack in saved}
        self.marks: dict[int, list[Mark | None]] = {
            pack.id: [marks[pack.id].get(key) for key in puzzle_keys(pack)]
            for pack in saved
            if pack.id in marks
        }

    async def _prove(self, pack: Pack) -> None:
        """One puzzle at a time, so that leaving the page stops the work."""
        proofs, count = pack.proofs(), len(pack.drafts)
        for number in range(1, count + 2):
            if await asyncio.to_thread(next, proofs, None):
                self.message = Message(_("Proved {number} of {count}…").format(number=number, count=count))
                redraw()
