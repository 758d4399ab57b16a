"""A learner's packs of puzzles, as a list."""

from collections.abc import Hashable

from scopa_learn.i18n import _
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Page
from scopa_learn.puzzles.board.board import tally
from scopa_learn.puzzles.packs.editions import puzzle_keys
from scopa_learn.puzzles.packs.importing import PackImport
from scopa_learn.puzzles.trainer.published import PublishedTiles
from scopa_learn.store.attempts import pack_topic


class PacksPage(Page):
    tally = staticmethod(tally)

    def __init__(self, learner: Learner) -> None:
        self.title = _("Your puzzles")
        self._packs, self._attempts = learner.store.packs, learner.store.attempts
        self.published = PublishedTiles(learner)
        self.importer = PackImport(self._packs, self.job, self._read)
        self._read()

    @property
    def moment(self) -> Hashable:
        return self.importer.moment

    def _read(self) -> None:
        saved = self._packs.all()
        marks = {pack.id: self._attempts.marks(pack_topic(pack.id)) for pack in saved}
        self.titles = {pack.id: pack.title for pack in saved}
        tried = (pack for pack in saved if marks[pack.id])
        self.marks = {pack.id: [marks[pack.id].get(key) for key in puzzle_keys(pack)] for pack in tried}
