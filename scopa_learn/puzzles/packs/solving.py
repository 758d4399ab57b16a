"""Solving a pack's puzzles in order."""

from collections.abc import Callable

from scopa_learn.i18n import _
from scopa_learn.pages.learner import Learner
from scopa_learn.puzzles import Puzzle
from scopa_learn.puzzles.packs import Pack
from scopa_learn.puzzles.trainer.numbered import NumberedPuzzlesPage
from scopa_learn.puzzles.trainer.solving import Statistic
from scopa_learn.slow import run_slow
from scopa_learn.store.attempts import pack_topic


class PackSolvingPage(NumberedPuzzlesPage):
    """The puzzles from number `first` to the end. `on_route` is told the address of each."""

    def __init__(
        self, learner: Learner, pack_id: int, pack: Pack, first: int, on_route: Callable[[str], None]
    ) -> None:
        self._entries, self._on_route, count = pack.entries, on_route, len(pack.entries)
        places, topic = range(first, count + 1), pack_topic(pack_id)
        back, ending = f"packs/{pack_id}", _("That was the last puzzle of this pack.")
        super().__init__(learner, places, count, title=pack.title, topic=topic, back=back, ending=ending)

    @property
    def figures(self) -> list[Statistic]:
        return super().figures + self._tally()

    @property
    def item(self) -> str:
        return self._entries[self.place - 1].key

    def advance(self) -> None:
        super().advance()
        self._on_route(f"{self.back}/{self.place}")

    async def _puzzle(self, place: int) -> Puzzle:
        return await run_slow(self._entries[place - 1].prove)
