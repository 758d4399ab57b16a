"""The pages of a pack that was built into a site. Nobody can change it there."""

from collections.abc import Callable

from scopa_learn.i18n import _
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Page
from scopa_learn.puzzles.board.board import MARKS, tally
from scopa_learn.puzzles.packs import parse_pack
from scopa_learn.puzzles.published import PublishedPack
from scopa_learn.puzzles.trainer.solving import SolvingPage, Statistic
from scopa_learn.store.attempts import PUBLISHED


class PublishedPackPage(Page):
    mark_names, tally = MARKS, staticmethod(tally)

    def __init__(self, learner: Learner, published: PublishedPack) -> None:
        self.title, self.route, self.look = published.title, published.route, learner.look
        self.pack = parse_pack(published.text)
        self.marks = published.marks(learner.store.attempts.marks(PUBLISHED))


class PublishedSolvingPage(SolvingPage):
    """The puzzles from number `first` to the end. `on_route` is told the address of each."""

    def __init__(
        self, learner: Learner, pack: PublishedPack, first: int, on_route: Callable[[str], None]
    ) -> None:
        self.place, self._keys, self._on_route = first - 1, pack.keys, on_route
        super().__init__(
            learner,
            map(pack.puzzle, range(first, len(pack.keys) + 1)),
            title=pack.title,
            topic=PUBLISHED,
            bookmark=pack.route,
            back=pack.route,
            ending=_("That was the last puzzle of this pack."),
        )

    @property
    def figures(self) -> list[Statistic]:
        place = _("{number} of {count}").format(number=self.place, count=len(self._keys))
        return [Statistic(_("Puzzle"), place), *self._tally()]

    @property
    def item(self) -> str:
        return self._keys[self.place - 1]

    def advance(self) -> None:
        self.place = min(self.place + 1, len(self._keys))
        super().advance()
        self._on_route(f"{self.back}/{self.place}")
