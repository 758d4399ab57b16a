"""Solving a pack's puzzles in order. A pack holds no answers, so each is proved as its turn comes."""

import asyncio
from collections.abc import Callable

from scopa_learn.game import ScopaError
from scopa_learn.i18n import _
from scopa_learn.pages.learner import Learner
from scopa_learn.puzzles.packs import Pack, PackEntry
from scopa_learn.puzzles.trainer.solving import Figure, ProvingPage
from scopa_learn.store.attempts import pack_topic
from scopa_learn.widgets.screen import spawn


class PackSolvingPage(ProvingPage):
    def __init__(
        self, learner: Learner, pack_id: int, pack: Pack, number: int, on_route: Callable[[str], None]
    ) -> None:
        self._entries, self._place, self._on_route = pack.entries, number - 1, on_route
        ending = _("That was the last puzzle of this pack.")
        topic, back = pack_topic(pack_id), f"packs/{pack_id}"
        super().__init__(learner, (), title=pack.title, topic=topic, back=back, ending=ending)

    @property
    def figures(self) -> list[Figure]:
        place = _("{number} of {count}").format(number=self._place, count=len(self._entries))
        return [Figure(_("Puzzle"), place), *super().figures]

    @property
    def item(self) -> str:
        return self._entries[self._place - 1].key

    def advance(self) -> None:
        super().advance()  # clears the board
        if self._place < len(self._entries):
            self._place += 1
            self._on_route(f"{self.back}/{self._place}")
            self._proving = spawn(self._prove(self._entries[self._place - 1]))

    async def _prove(self, entry: PackEntry) -> None:
        try:
            puzzle = await asyncio.to_thread(entry.prove)
        except ScopaError as error:
            puzzle, self.ending = None, str(error)
        self._set_out(puzzle)
