"""The positions that have been dealt, for Undo and for the next visit."""

from scopa_learn.game import Rules
from scopa_learn.game.setup import Setup
from scopa_learn.pages.board_link import read_dealt, write_dealt
from scopa_learn.store import Store

DRAFT = "analysis"  # the latest positions as links write them, oldest first
KEPT = 60


class History:
    """Each tab has a position of its own. It adds its steps to the saved ones, and drops no other tab's.

    A step counts in this tab even if saving it raises a `StoreError`.
    """

    def __init__(self, store: Store, draft: str) -> None:
        self._store, self._draft = store, draft
        self._setups = self._load() or [Setup.empty(Rules())]

    @property
    def setup(self) -> Setup:
        return self._setups[-1]

    @property
    def can_undo(self) -> bool:
        return len(self._setups) > 1

    def add(self, setup: Setup) -> None:
        before, self._setups = self.setup, [*self._setups, setup][-KEPT:]
        saved = self._load()
        self._save([*saved, setup] if saved[-1:] == [before] else [*saved, before, setup])

    def undo(self) -> None:
        undone, saved = self._setups.pop(), self._load()
        self._save(saved[:-1] if saved[-2:] == [self.setup, undone] else [*saved, self.setup])

    def _load(self) -> list[Setup]:
        return self._store.drafts.load(self._draft, lambda codes: list(map(read_dealt, codes))) or []

    def _save(self, setups: list[Setup]) -> None:
        self._store.drafts.keep(self._draft, list(map(write_dealt, setups[-KEPT:])))
