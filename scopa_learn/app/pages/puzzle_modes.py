"""The ways to train on the library: rated, by theme, daily, a streak, those missed, and one by its link."""

from collections.abc import Callable, Iterator
from datetime import date

from scopa_learn.app.learner import Learner
from scopa_learn.app.pages.puzzle_progress import shown_rating
from scopa_learn.app.pages.puzzle_solving import Figure, SolvingPage
from scopa_learn.i18n import N_, _, ngettext
from scopa_learn.puzzles import THEMES, Puzzle, library, modes
from scopa_learn.puzzles.rating import after_puzzle, is_provisional
from scopa_learn.store import Store
from scopa_learn.store.puzzles import Result

BEST_STREAK = "puzzle_streak"


def best_streak(store: Store) -> int:
    stored = store.settings().get(BEST_STREAK, "")
    return int(stored) if stored.isdecimal() else 0


class RatedPage(SolvingPage):
    def __init__(self, learner: Learner) -> None:
        self._log = learner.store.puzzles
        self._rating = self._log.rating()
        self._change: int | None = None
        ending = _("You have tried every rated puzzle.")
        puzzles = modes.rated(library(), self._log)
        super().__init__(learner, puzzles, self._rate, title=_("Rated puzzles"), ending=ending)

    @property
    def figures(self) -> list[Figure]:
        return [Figure(_("Rating"), shown_rating(self._rating), self._change)]

    def advance(self) -> None:
        self._change = None
        super().advance()
        if self.board:
            notes = [_("A hint counts as a miss.")]
            if not self.results and is_provisional(self._rating):
                notes.append(_("The ? goes once your rating has settled."))
            self.board.table.say(_("Your turn."), aside=" ".join(notes))

    def _rate(self, result: Result) -> None:
        assert self.board
        level, before = self.board.puzzle.rating or 0, self._log.rating()
        is_first = self._log.add(result, lambda last: after_puzzle(last, level, result.solved, result.at))
        self._rating = self._log.rating()
        self._change = round(self._rating.value) - round(before.value) if is_first else None


class StreakPage(SolvingPage):
    template = "app/templates/puzzle_streak.html.j2"
    offers_help = False

    def __init__(self, learner: Learner) -> None:
        self._store, self._best = learner.store, best_streak(learner.store)
        super().__init__(learner, self._until_a_miss(), self._count, title=_("Streak"))

    @property
    def length(self) -> int:
        return sum(result.solved for result in self.results)

    @property
    def figures(self) -> list[Figure]:
        return [Figure(_("In a row"), self.length), Figure(_("Record"), max(self._best, self.length))]

    def _until_a_miss(self) -> Iterator[Puzzle]:
        for puzzle in modes.streak(library(), self._store.puzzles):
            yield puzzle
            if not self.results[-1].solved:
                break
        if self.length > self._best:
            text = ngettext("A new record: {count} puzzle!", "A new record: {count} in a row!", self.length)
        else:
            text = ngettext(
                "Your streak ended after {count} puzzle.",
                "Your streak ended after {count} puzzles.",
                self.length,
            )
        self.ending = text.format(count=self.length)

    def _count(self, result: Result) -> None:
        if self.board and not result.solved:
            self.board.next_label = N_("Finish")
        self._store.puzzles.add(result)
        if self.length > best_streak(self._store):
            self._store.save_setting(BEST_STREAK, str(self.length))


def theme_page(learner: Learner, theme: str) -> SolvingPage:
    log = learner.store.puzzles
    puzzles, ending = modes.of_theme(library(), log, theme), _("That was the last puzzle on this theme.")
    return SolvingPage(learner, puzzles, log.add, title=THEMES[theme].name, ending=ending)


def daily_page(learner: Learner) -> SolvingPage:
    puzzle, ending = modes.daily(library(), date.today()), _("A new daily puzzle comes tomorrow.")
    return SolvingPage(learner, [puzzle], learner.store.puzzles.add, title=_("Daily puzzle"), ending=ending)


def missed_page(learner: Learner) -> SolvingPage:
    log = learner.store.puzzles
    puzzles = modes.missed(library(), log)
    ending = _("That was the last. Any that you missed again will wait here.")
    if not puzzles:
        ending = _("Nothing to put right. A puzzle that you miss waits here until you solve it.")
    return SolvingPage(learner, puzzles, log.add, title=_("Missed puzzles"), ending=ending)


def linked_page(learner: Learner, puzzle: Puzzle, go: Callable[[str], None]) -> SolvingPage:
    title = _("Puzzle {id}").format(id=puzzle.id)
    page = SolvingPage(learner, [puzzle], learner.store.puzzles.add, title=title)
    assert page.board
    page.board.on_next = lambda: go("puzzles/rated")
    return page
