"""Solving numbered puzzles that come with no answers, as those of a pack or a task do."""

from collections.abc import Iterable

from scopa_learn.game import ScopaError
from scopa_learn.i18n import _
from scopa_learn.pages.learner import Learner
from scopa_learn.puzzles import Puzzle
from scopa_learn.puzzles.trainer.solving import SolvingPage, Statistic
from scopa_learn.store import StoreError


class NumberedPuzzlesPage(SolvingPage):
    """Takes the puzzles with these `places` among `count`, and proves each in the background in its turn."""

    def __init__(
        self,
        learner: Learner,
        places: Iterable[int],
        count: int,
        *,
        title: str,
        topic: str,
        back: str,
        ending: str = "",
    ) -> None:
        self.place, self._places, self._total = 0, iter(places), count
        super().__init__(learner, (), title=title, topic=topic, back=back, ending=ending)

    @property
    def figures(self) -> list[Statistic]:
        return [Statistic(_("Puzzle"), _("{number} of {count}").format(number=self.place, count=self._total))]

    def advance(self) -> None:
        self._set_out(None)
        if place := next(self._places, None):
            self.place = place
            self.job.start(self._prove(place))

    async def _puzzle(self, place: int) -> Puzzle:
        """Prove the puzzle at this place, which counts from 1."""
        raise NotImplementedError

    def _refuse(self, error: ScopaError | StoreError) -> None:
        """Deal with a puzzle that cannot be proved or read."""
        self.ending = str(error)

    async def _prove(self, place: int) -> None:
        try:
            puzzle = await self._puzzle(place)
        except (ScopaError, StoreError) as error:
            self._refuse(error)
        else:
            self._set_out(puzzle)
