"""A streak of ever harder puzzles. It is saved as it goes, so leaving the page does not end it."""

from typing import NamedTuple

from scopa_learn.i18n import _, ngettext
from scopa_learn.pages.learner import Learner
from scopa_learn.puzzles import Puzzle, find
from scopa_learn.puzzles.library import offered
from scopa_learn.puzzles.trainer import choosing
from scopa_learn.puzzles.trainer.solving import SolvingPage, Statistic
from scopa_learn.store import Store
from scopa_learn.store.attempts import AttemptRecord
from scopa_learn.tries import TryOutcome

BEST_STREAK, OPEN_STREAK = "puzzle_streak", "open_streak"  # a setting, and a draft


class Streak(NamedTuple):
    """A run of solved puzzles. As text it is the record to beat and then the ids, the one in hand last."""

    to_beat: int
    solved: tuple[Puzzle, ...]
    in_hand: Puzzle | None  # None once it has ended

    def __str__(self) -> str:
        if self.in_hand is None:
            return ""
        return " ".join([str(self.to_beat), *(puzzle.id for puzzle in (*self.solved, self.in_hand))])


def best_streak(store: Store) -> int:
    stored = store.settings().get(BEST_STREAK, "")
    return int(stored) if stored.isdecimal() else 0


def open_streak(store: Store) -> Streak | None:
    """The streak under way, if there is one."""
    to_beat, _space, ids = (store.drafts.load(OPEN_STREAK, str) or "").partition(" ")
    puzzles = [puzzle for puzzle in map(find, ids.split()) if puzzle]
    return Streak(int(to_beat), tuple(puzzles[:-1]), puzzles[-1]) if puzzles and to_beat.isdecimal() else None


class StreakPage(SolvingPage):
    """Puzzles with no hints, until the first slip."""

    offers_help = False

    def __init__(self, learner: Learner, bookmark: str = "streak") -> None:
        self._store = learner.store
        self._saved = open_streak(self._store)  # as this tab last knew it
        self.streak = self._saved or Streak(best_streak(self._store), (), self._puzzle_after(()))
        self.is_open_elsewhere = False
        if not self._saved:
            self._save()
        puzzles = iter(lambda: self.streak.in_hand, None)
        super().__init__(learner, puzzles, title=_("Streak"), bookmark=bookmark)

    @property
    def figures(self) -> list[Statistic]:
        length = len(self.streak.solved)
        return [Statistic(_("In a row"), length), Statistic(_("Record"), max(self.streak.to_beat, length))]

    def _puzzle_after(self, solved: tuple[Puzzle, ...]) -> Puzzle | None:
        return choosing.next_in_streak(offered(), self._store.attempts, solved)

    def _count(self, attempt: AttemptRecord) -> None:
        assert self.board
        if self.board.puzzle is not self.streak.in_hand:  # a bookmark's, from a streak that has moved on
            super()._count(attempt)
            return
        # Ended first, so that a fault of the store cannot hand out the same puzzle again.
        before, self.streak = self.streak, self.streak._replace(in_hand=None)
        self.board.next_label, self.ending = _("Finish"), self._summary()
        super()._count(attempt)
        if (stored := open_streak(self._store)) != self._saved:
            self.is_open_elsewhere = stored is not None
            self.ending = _("This streak has gone on, or ended, in another tab.")
            return
        if attempt.outcome is TryOutcome.RIGHT:
            solved = (*before.solved, self.board.puzzle)
            self.streak = Streak(before.to_beat, solved, self._puzzle_after(solved))
            if self.streak.in_hand:
                self.board.next_label = ""
            else:
                self.ending = _("{count} in a row, and there is no harder puzzle!").format(count=len(solved))
        self._save()

    def _save(self) -> None:
        self._store.drafts.keep(OPEN_STREAK, str(self.streak))
        self._saved = self.streak if self.streak.in_hand else None
        if len(self.streak.solved) > best_streak(self._store):
            self._store.save_setting(BEST_STREAK, str(len(self.streak.solved)))

    def _summary(self) -> str:
        length = len(self.streak.solved)
        if length > self.streak.to_beat:
            text = ngettext("A new record: {count} puzzle!", "A new record: {count} in a row!", length)
        else:
            text = ngettext(
                "Your streak ended after {count} puzzle.", "Your streak ended after {count} puzzles.", length
            )
        return text.format(count=length)
