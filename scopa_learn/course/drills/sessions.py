"""One exercise after another: a drill, which never ends, or a review of what is due."""

from collections.abc import Hashable
from itertools import takewhile
from random import Random

from scopa_learn.course.drills.catalogue import DRILL_OF, build
from scopa_learn.course.drills.drill import LEVELS, Drill
from scopa_learn.course.drills.due import Exercise, Exercises
from scopa_learn.course.drills.spaced_repetition import Recall
from scopa_learn.course.steps.solve import Solve
from scopa_learn.i18n import N_, _, ngettext
from scopa_learn.store import Store, StoreError
from scopa_learn.widgets.component import Component
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.house_rules import HouseRule, in_force

RISE_AFTER = 4  # right in a row
FALL_AFTER = 2  # wrong in a row
REVIEW_EVERY = 3  # at most one exercise in so many is an old one


def level_of(store: Store, drill: Drill) -> int:
    stored = store.settings().get(f"drill-{drill.id}")
    return next((level for level in LEVELS if str(level) == stored), LEVELS[0])


class Session(Component):
    level: int | None = None
    can_skip, skipped = False, 0

    def __init__(self, heading: str, exercises: Exercises, recall: Recall, look: Look = Look.CORNERS) -> None:
        self.heading = heading
        self.results: list[bool] = []  # whether each was right first time
        self.exercise: Exercise | None = None
        self.is_old = False
        self.number = 0
        self.problem = ""
        self._exercises, self._recall, self._look = exercises, recall, look
        self._is_noted = False
        self.carry_on()

    @property
    def moment(self) -> Hashable:
        return self.number, self.exercise and self.exercise.step.moment

    @property
    def streak(self) -> int:
        return len(list(takewhile(bool, reversed(self.results))))

    @property
    def news(self) -> str:
        return ""

    @property
    def look(self) -> Look | None:
        """The learner's own, where it applies. A lesson's step keeps the look that its prose describes."""
        if self.exercise is None:
            return None
        drill = DRILL_OF.get(self.exercise.item.kind)
        return (
            self._look if (drill and not drill.keeps_look) or isinstance(self.exercise.step, Solve) else None
        )

    @property
    def house_rules(self) -> list[HouseRule]:
        """A lesson tells its rules once, and a step that comes back alone needs them again."""
        rules = self.exercise.step.rules if self.exercise else None
        return list(in_force(rules)) if rules else []

    def carry_on(self) -> None:
        if self.exercise:
            self.exercise.step.disconnect()
        self.problem = ""
        try:
            self.exercise = self._choose()
        except StoreError as error:
            self.problem = str(error)
            return
        self.number, self._is_noted = self.number + 1, False
        self._connect()

    def in_language(self) -> Exercise | None:
        return self.exercise

    def _connect(self) -> None:
        if self.exercise:
            step = self.exercise.step
            # A slip is saved at once, so that walking away or closing the tab does not undo it.
            step.on_slip, step.on_done, step.on_continue = self._note, self._note, self.carry_on
            if self.look:
                step.restyle(self.look)

    def _note(self) -> None:
        if self._is_noted or not self.exercise:
            return
        self._is_noted = True
        self.results.append(not self.exercise.step.slips)
        try:
            self._recall.note(self.exercise.item, slipped=not self.results[-1])
            self._adapt()
        except StoreError as error:
            self.problem = _("This answer was not saved. {cause}").format(cause=error)

    def _choose(self) -> Exercise | None:
        raise NotImplementedError

    def _adapt(self) -> None:
        """Respond to the latest result."""


class Practice(Session):
    level: int
    levels = LEVELS

    def __init__(
        self,
        drill: Drill,
        store: Store,
        exercises: Exercises,
        recall: Recall,
        seed: int | None = None,
        look: Look = Look.CORNERS,
    ) -> None:
        self.drill, self.level = drill, level_of(store, drill)
        self._store, self._chance = store, Random(seed)
        self._run: list[bool] = []  # the results of new exercises at this level
        self._change = 0
        super().__init__(drill.title, exercises, recall, look)

    @property
    def news(self) -> str:
        if self._change > 0:
            return _("Well done! On to level {level}.").format(level=self.level)
        return _("Back to level {level} for a while.").format(level=self.level) if self._change else ""

    def choose_level(self, level: int) -> None:
        self.level, self._run = level, []
        self.carry_on()
        try:
            self._save_level()
        except StoreError as error:
            self.problem = str(error)

    def _choose(self) -> Exercise | None:
        old = None
        if len(self.results) % REVIEW_EVERY == 1:
            due = (item for item in self._recall.due() if DRILL_OF.get(item.kind) is self.drill)
            old = next(filter(None, (self._exercises.open(item, self._look) for item in due)), None)
        self.is_old, self._change = old is not None, 0
        if old:
            return old
        last_kind = self.exercise.item.kind if self.exercise else ""
        item = self.drill.generate(self.level, self._chance.getrandbits(64), last_kind)
        return Exercise(item, build(item, self._look), self._exercises.lessons.get(self.drill.lesson))

    def _adapt(self) -> None:
        if self.is_old:  # it may be of any level
            return
        self._run.append(self.results[-1])
        change = (self._run[-RISE_AFTER:] == [True] * RISE_AFTER) - (
            self._run[-FALL_AFTER:] == [False] * FALL_AFTER
        )
        if change and self.level + change in LEVELS:
            self.level, self._change, self._run = self.level + change, change, []
            self._save_level()

    def _save_level(self) -> None:
        self._store.save_setting(f"drill-{self.drill.id}", str(self.level))


class ReviewSession(Session):
    """What was due when it began, so that it comes to an end. What is skipped stays due."""

    can_skip = True

    def __init__(self, exercises: Exercises, recall: Recall, look: Look = Look.CORNERS) -> None:
        self._waiting = exercises.known(recall.due())
        self._scenes: list[Exercise] = []  # what is left of an item: cards to look at, and then its step
        super().__init__(N_("Time to review"), exercises, recall, look)

    @property
    def news(self) -> str:
        left = len(self._waiting)
        text = ngettext("{count} more after this one.", "{count} more after this one.", left)
        return text.format(count=left) if left else ""

    def skip(self) -> None:
        self._scenes = []
        self.skipped += 1
        self.carry_on()

    def _choose(self) -> Exercise | None:
        while self._waiting and not self._scenes:
            exercise = self._exercises.open(item := self._waiting.pop(0), self._look)
            if exercise and exercise.step.comes_back:
                self._scenes = [*self._exercises.lead_in(item), exercise]
            elif exercise:  # it was stored before its lesson changed
                self._recall.forget(item)
        return self._scenes.pop(0) if self._scenes else None
