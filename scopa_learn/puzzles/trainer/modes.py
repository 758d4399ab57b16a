"""The ways to train on the library: rated, by theme, daily, those missed, and one by its link."""

from collections.abc import Callable, Iterator
from datetime import date

from scopa_learn.i18n import _, joined
from scopa_learn.pages.learner import Learner
from scopa_learn.puzzles import THEMES, Puzzle, find, library
from scopa_learn.puzzles.library import offered, volume
from scopa_learn.puzzles.trainer import choosing
from scopa_learn.puzzles.trainer.progress import shown_rating
from scopa_learn.puzzles.trainer.rating import after_puzzle, is_provisional
from scopa_learn.puzzles.trainer.solving import SolvingPage, Statistic, kept_place
from scopa_learn.puzzles.trainer.streak import StreakPage, open_streak
from scopa_learn.store.attempts import LIBRARY, AttemptRecord, Rated, Rating
from scopa_learn.tries import TryOutcome


class RatedPage(SolvingPage):
    """Puzzles near the learner's rating, which each first attempt moves."""

    def __init__(
        self, learner: Learner, bookmark: str = "rated", puzzles: Iterator[Puzzle] | None = None
    ) -> None:
        log = learner.store.attempts
        self._rating = log.rating()
        ending = _("You have tried every rated puzzle.")
        puzzles = puzzles or choosing.rated(offered(), log)
        super().__init__(
            learner, puzzles, bookmark=bookmark, rate=_rate, title=_("Rated puzzles"), ending=ending
        )

    @property
    def figures(self) -> list[Statistic]:
        return [Statistic(_("Rating"), shown_rating(self._rating), self.rating_change)]

    def advance(self) -> None:
        super().advance()
        if self.board and not self.board.actions:
            notes = [_("A hint counts as a miss.")]
            if not self.results and is_provisional(self._rating):
                notes.append(_("The ? goes once your rating has settled."))
            self.board.table.say(_("Your turn."), aside=joined(" ", notes))

    def _count(self, attempt: AttemptRecord) -> None:
        before, is_first = self._attempts.rating(), attempt.item not in self._attempts.marks(LIBRARY)
        super()._count(attempt)
        self._rating = self._attempts.rating()
        self.rating_change = round(self._rating.value) - round(before.value) if is_first else None


def _rate(last: Rated | None, attempt: AttemptRecord) -> Rating:
    puzzle = find(attempt.item)
    assert puzzle
    assert attempt.at
    return after_puzzle(last, puzzle.rating or 0, attempt.outcome is TryOutcome.RIGHT, attempt.at)


def theme_page(learner: Learner, theme: str) -> SolvingPage:
    log = learner.store.attempts
    puzzles, ending = choosing.of_theme(offered(theme), log), _("That was the last puzzle on this theme.")
    return SolvingPage(learner, puzzles, title=THEMES[theme].name, bookmark=f"theme/{theme}", ending=ending)


def daily_page(learner: Learner) -> SolvingPage:
    puzzle, ending = choosing.daily(volume("first"), date.today()), _("A new daily puzzle comes tomorrow.")
    return SolvingPage(
        learner, [puzzle], title=_("Daily puzzle"), bookmark=f"daily/{puzzle.id}", ending=ending
    )


def missed_page(learner: Learner) -> SolvingPage:
    log = learner.store.attempts
    puzzles = choosing.missed(library(), log)
    ending = _("That was the last. Any that you missed again will wait here.")
    if not puzzles:
        ending = _(
            "Nothing to put right. A puzzle that you miss waits here until you solve it without a slip."
        )
    return SolvingPage(learner, puzzles, title=_("Missed puzzles"), bookmark="missed", ending=ending)


def linked_page(learner: Learner, puzzle: Puzzle, go: Callable[[str], None]) -> SolvingPage:
    """The page for a puzzle's link. The puzzle of a streak, or the next rated one, counts as that."""
    log, streak = learner.store.attempts, open_streak(learner.store)
    bookmark = f"puzzle/{puzzle.id}"
    if streak and streak.in_hand is puzzle:
        page = StreakPage(learner, bookmark)
        return _leading_to(page, lambda: go("puzzles/streak") if page.streak.in_hand else page.advance())
    was_rated = kept_place(learner.store, bookmark).rating_change is not None  # before a reload
    if was_rated or next(choosing.rated(offered(), log), None) is puzzle:
        return _leading_to(RatedPage(learner, bookmark), lambda: go("puzzles/rated"))
    alone = SolvingPage(learner, [puzzle], title=_("Puzzle {id}").format(id=puzzle.id), bookmark=bookmark)
    return _leading_to(alone, lambda: go(f"puzzles/theme/{puzzle.game}" if puzzle.game else "puzzles/rated"))


def _leading_to(page: SolvingPage, on_next: Callable[[], None]) -> SolvingPage:
    if page.board:
        page.board.on_next = on_next
    return page
