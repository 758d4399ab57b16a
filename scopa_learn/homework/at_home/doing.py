"""A pupil at work on homework, with each action kept for the hand-in."""

from collections.abc import Hashable

from scopa_learn.course.drills.catalogue import DRILL_OF
from scopa_learn.course.lessons.prose import Passage
from scopa_learn.course.steps.board_step import BoardStep
from scopa_learn.course.steps.step import Step
from scopa_learn.homework.at_home.page import LinkedPage
from scopa_learn.homework.hand_in import DONE
from scopa_learn.homework.steps import TaskPuzzleStep
from scopa_learn.i18n import _
from scopa_learn.pages.learner import PACES
from scopa_learn.puzzles import Puzzle
from scopa_learn.slow import run_slow
from scopa_learn.store import StoreError
from scopa_learn.store.assignments import TaskKind
from scopa_learn.widgets.component import Message
from scopa_learn.widgets.faces import Look, named_as

_ONLY_LOOKING = "explain ", "look_back "  # actions that change no try, and would lengthen the hand-in


class DoingPage(LinkedPage):
    """One item at a time. Each has one go, which is found again as it was left, so no slip is forgiven."""

    place = 0
    starts_again = False  # as the item has changed since it was answered
    step: Step | None = None
    prose: Passage | None = None
    look: Look | None = None  # the learner's, where it applies

    @property
    def moment(self) -> Hashable:
        return self.place, self.step, self.step and self.step.moment

    @property
    def item(self) -> str:
        return self.items.ids[self.place]

    def go_to(self, place: int) -> None:
        self._put_away()
        self.job.start(self._open(place))

    def carry_on(self) -> None:
        """Go to the next item, and after the last to the hand-in."""
        self._note(is_leaving=True)
        if self.place + 1 < len(self.items.ids):
            self.go_to(self.place + 1)
        else:
            self._visit.go(f"{self.kept.route}/hand-in")

    def leave(self) -> None:
        super().leave()
        self._put_away()

    def _put_away(self) -> None:
        if self.step:
            self.step.disconnect()
        if isinstance(self.step, BoardStep):
            self.step.board.stop()
        self.step, self.prose, self.message, self.starts_again = None, None, Message(), False

    async def _begin(self) -> None:
        done = self.kept.done
        await self._open(next((place for place, item in enumerate(self.items.ids) if item not in done), 0))

    async def _open(self, place: int) -> None:
        self.place, items = place, self.items
        try:
            here = self.task.kind != TaskKind.PACK
            puzzle = await run_slow(items.puzzle, self.item, here=here) if items.has_puzzles else None
            self.kept = self.kept.latest(self._store)
            self.starts_again = not self._resume(step := self._new_step(puzzle))
            if self.starts_again:
                self.kept = self.kept.change(self._store, goes=self.kept.goes | {self.item: []})
                step = self._new_step(puzzle)
        except (ValueError, LookupError, StoreError) as error:  # anyone can write a link
            self.message = Message(_("This one cannot be opened. {cause}").format(cause=error), "error")
            return
        if part := items.part(self.item):
            self.prose = Passage(part.prose, self.title)
        step.on_try, step.on_change = lambda _outcome, _answer: self._note(), self._note
        self.step, step.on_continue = step, self.carry_on
        self._note()

    def _new_step(self, puzzle: Puzzle | None) -> Step:
        learner = self._visit.learner
        if puzzle:
            return TaskPuzzleStep(puzzle, learner.look, PACES[learner.pace])
        step = self.items.step(self.item, learner.look)
        if not (self.items.lesson or DRILL_OF[self.items.exercise(self.item).kind].keeps_look):
            self.look = learner.look
            step.restyle(self.look)
        return step

    def _resume(self, step: Step) -> bool:
        """Repeat what was done at the item. False if that no longer fits, as its lesson has been edited."""
        go = self.kept.goes.get(self.item, [])
        try:
            with named_as(step.look_shown):
                step.restore([action for action in go if action != DONE])
        except (ValueError, LookupError):
            return False
        return step.done or DONE not in go

    def _note(self, is_leaving: bool = False) -> None:
        """Keep the step's actions. One that is only looked at is done by moving on."""
        if not self.step:
            return
        go = [action for action in self.step.saved() if not action.startswith(_ONLY_LOOKING)]
        if self.step.done and (go or is_leaving):
            go.append(DONE)
        try:
            self.kept = self.kept.latest(self._store)
            stored = self.kept.goes.get(self.item, [])
            if stored != go[: len(stored)]:
                if stored != [DONE]:  # another tab has answered first, and its answers stand
                    self.go_to(self.place)
            elif stored != go:
                goes, now = self.kept.goes | {self.item: go}, self._visit.now().timestamp()
                self.kept = self.kept.change(self._store, goes=goes, answered_at=now, is_handed_in=False)
            self.message = Message()
        except StoreError as error:
            self.message = Message(_("This answer was not saved. {cause}").format(cause=error), "error")
