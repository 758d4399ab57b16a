"""One pack: its puzzles, and renaming, exporting and deleting it."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable
from dataclasses import replace
from urllib.parse import quote

from scopa_learn.i18n import _
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import PageWithMessage
from scopa_learn.puzzles.board.board import MARKS, tally
from scopa_learn.puzzles.packs import Pack, PackError, parse_pack, write_pack
from scopa_learn.puzzles.packs.fields import LONGEST_TITLE, read_title
from scopa_learn.store import Store, StoreError
from scopa_learn.store.attempts import pack_topic
from scopa_learn.widgets.component import Fields, Message


def edit_pack(store: Store, pack_id: int, edit: Callable[[Pack], Pack]) -> Pack:
    def edit_text(text: str) -> tuple[str, str]:
        pack = edit(parse_pack(text))
        return pack.title, write_pack(pack)

    return parse_pack(store.packs.change(pack_id, edit_text))


def pack_title(typed: str) -> str:
    if title := read_title(typed):
        return title
    raise PackError(_("Type a name for the pack first."))


class PackPage(PageWithMessage):
    longest_title, mark_names, tally = LONGEST_TITLE, MARKS, staticmethod(tally)

    def __init__(self, learner: Learner, pack_id: int, go: Callable[[str], None]) -> None:
        self.id, self.look = pack_id, learner.look
        self.panel: str | int = ""  # "export", "rename", "delete", or the number of a puzzle to remove
        self._store, self._go = learner.store, go
        self._read()

    @property
    def moment(self) -> Hashable:
        return self.panel, self.text

    @property
    def address(self) -> str:
        return f"data:application/toml;charset=utf-8,{quote(self.text)}"

    @property
    def file_name(self) -> str:
        return ("-".join(re.findall(r"\w+", self.title.lower())) or "scopa-puzzles") + ".toml"

    def toggle(self, panel: str | int) -> None:
        self.panel, self.message = "" if panel == self.panel else panel, Message()

    def rename(self, fields: Fields) -> None:
        self._edit(lambda pack: replace(pack, title=pack_title(fields.get("long-name", ""))), _("Saved."))

    def remove(self, number: int) -> None:
        def without(pack: Pack) -> Pack:
            if pack.entries[number - 1 : number] != self.pack.entries[number - 1 : number]:
                raise PackError(_("This pack has been changed in another tab. Reload the page."))
            return replace(pack, entries=pack.entries[: number - 1] + pack.entries[number:])

        self._edit(without, _("The puzzle has been removed."))

    def delete(self) -> None:
        with self.showing_store_errors():
            self._store.packs.delete(self.id)
            self._go("packs")

    def _edit(self, edit: Callable[[Pack], Pack], news: str) -> None:
        try:
            edit_pack(self._store, self.id, edit)
            self.panel, self.message = "", Message(news, "success")
            self._read()
        except (PackError, StoreError) as error:
            self.message = Message(str(error), "error")

    def _read(self) -> None:
        _id, self.title, self.text = self._store.packs.load(self.id)
        try:
            self.pack = parse_pack(self.text)
        except PackError as error:  # it can still be exported, and mended
            self.pack, self.message = Pack(self.title), Message(str(error), "error")
        marks = self._store.attempts.marks(pack_topic(self.id))
        self.marks = [marks.get(entry.key) for entry in self.pack.entries]
