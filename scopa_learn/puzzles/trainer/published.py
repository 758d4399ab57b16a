"""The tiles that lead to the packs which were built into a site."""

from scopa_learn.pages.learner import Learner
from scopa_learn.puzzles.board.board import tally
from scopa_learn.puzzles.published import published_packs
from scopa_learn.store.attempts import PUBLISHED
from scopa_learn.widgets.component import Component


class PublishedTiles(Component):
    """Draws nothing where there are no such packs."""

    def __init__(self, learner: Learner) -> None:
        self.packs = published_packs()
        marks = learner.store.attempts.marks(PUBLISHED) if self.packs else {}
        self.tallies = [tally(pack.marks(marks)) for pack in self.packs]
