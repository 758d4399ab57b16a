"""A learner's packs of puzzles: the list, importing one, and the routes below it."""

from __future__ import annotations

import asyncio
import binascii
import re
from base64 import b64decode
from collections.abc import Callable, Sequence

from scopa_learn.app.learner import Learner
from scopa_learn.app.pages.packs_contents import PackPage
from scopa_learn.app.pages.packs_solving import PackSolvingPage
from scopa_learn.app.pages.page import Notice, Page
from scopa_learn.i18n import _
from scopa_learn.puzzles.packs import Pack, PackError, parse_pack, write_pack
from scopa_learn.puzzles.packs.pack import MOST_BYTES, MOST_CHARACTERS, MOST_PUZZLES, MOST_SECONDS
from scopa_learn.store import StoreError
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


class PacksPage(Page):
    template = "app/templates/packs.html.j2"
    example = EXAMPLE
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
        self.titles = self._packs.titles()

    def toggle_import(self) -> None:
        self.leave()
        self.is_importing, self.message = not self.is_importing, Message()

    def import_text(self, fields: Fields) -> None:
        self._start(fields.get("long-text", ""))

    def import_file(self, fields: Fields) -> None:
        try:
            self._start(b64decode(fields["long-file"].encode("ascii", "replace"), validate=True))
        except (KeyError, binascii.Error):
            self.message = Message(_("That file could not be read."), "error")

    def leave(self) -> None:
        if self._task:
            self._task.cancel()

    def _start(self, data: bytes | str) -> None:
        self.leave()
        self.message = Message(_("Reading the pack…"))
        self._task = spawn(self._import(data))

    async def _import(self, data: bytes | str) -> None:
        try:
            pack = await asyncio.to_thread(parse_pack, data)
            await self._prove(pack)
            pack_id = self._packs.add(pack.title, write_pack(pack))
            was_here, self.titles = pack_id in self.titles, self._packs.titles()
        except (PackError, StoreError) as error:
            self.message = Message(_("Nothing was imported. {cause}").format(cause=error), "error")
            return
        news = (
            _("“{title}” was already here.")
            if was_here
            else _("“{title}” was imported, with every answer proved.")
        )
        self.message = Message(news.format(title=pack.title), "success")
        self.is_importing, self.imports = False, self.imports + 1

    async def _prove(self, pack: Pack) -> None:
        """One puzzle at a time, so that leaving the page stops the work."""
        proofs, count = pack.proofs(), len(pack.drafts)
        for number in range(1, count + 2):
            if await asyncio.to_thread(next, proofs, None):
                self.message = Message(_("Proved {number} of {count}…").format(number=number, count=count))
                redraw()
