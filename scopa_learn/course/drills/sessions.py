"""Pages that give one exercise after another: a drill, which never ends, or a review of what is due."""

import asyncio
from collections.abc import Hashable, Sequence
from itertools import takewhile
from random import Random
from typing import Any

from scopa_learn.coach.service.client import Coach
from scopa_learn.course.drills.catalogue import DRILL_OF, build
from scopa_learn.course.drills.drill import LEVELS, Drill, ItemSearch, found_by
from scopa_learn.course.drills.due import DrillExercise, ExerciseBuilder
from scopa_learn.course.drills.own_mistake import OwnMistake, source_of
from scopa_learn.course.lessons.for_mistakes import has_own_lesson
from scopa_learn.course.lessons.lesson import Lesson, course
from scopa_learn.course.spaced_repetition import ReviewSchedule
from scopa_learn.course.steps.solve import Solve
from scopa_learn.exercises.bookmark import Bookmark
from scopa_learn.game.house_rules import as_told
from scopa_learn.game.rules import PRESETS
from scopa_learn.i18n import _, joined, ngettext
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.page import Page
from scopa_learn.store import Store, StoreError
from scopa_learn.store.memory import OWN_MISTAKE, Item
from scopa_learn.tries import Answer, TryOutcome
from scopa_learn.widgets.faces import Look
from scopa_learn.widgets.game_words import departures

RISE_AFTER = 4  # right in a row
FALL_AFTER = 2  # wrong in a row
REVIEW_EVERY = 3  # at most one exercise in so many is an old one
RESUME_SECONDS = 3600  # after a longer break, a new session begins


def level_of(store: Store, drill: Drill) -> int:
    """The learner's level in a drill."""
    stored = store.settings().get(f"drill-{drill.id}")
    return next((level for level in LEVELS if str(level) == stored), LEVELS[0])


class Session(Page):
    """Exercises in turn, with a tally. A subclass chooses them, and `route` names its bookmark."""

    level: int | None = None
    can_skip, skipped = False, 0

    def __init__(self, learner: Learner, title: str, route: str) -> None:
        self.title = title
        self.results: list[bool] = []  # whether each was right first time
        self.exercise: DrillExercise | None = None
        self.is_old = False  # whether the learner has missed this one before
        self.number = 0
        self.problem = ""
        self._look, self._schedule = learner.look, ReviewSchedule(learner.store)
        self._bookmark = Bookmark(learner.store, route)
        if not self._resume():
            self.carry_on()

    @property
    def moment(self) -> Hashable:
        return self.number, self.exercise and self.exercise.step.moment

    @property
    def streak(self) -> int:
        return len(list(takewhile(bool, reversed(self.results))))

    @property
    def news(self) -> str:
        """A line to show above the tally."""
        return ""

    @property
    def look(self) -> Look | None:
        """The learner's look, or None if the exercise keeps its own, as a lesson's step does."""
        if self.exercise is None:
            return None
        drill = DRILL_OF.get(self.exercise.item.kind)
        applies = not drill.keeps_look if drill else isinstance(self.exercise.step, Solve | OwnMistake)
        return self._look if applies else None

    @property
    def house_rules(self) -> list[tuple[str, str]]:
        """The step's house rules, each with its meaning. A step that is alone needs them told again."""
        if not (rules := self.exercise.step.rules if self.exercise else None):
            return []
        if not has_own_lesson(rules):
            return [(_(rule.title), _(rule.meaning)) for rule in as_told(rules)]
        changes = [joined(", ", told) + "."] if (told := departures(rules)) else []
        return [(rules.title, joined(" ", [_(PRESETS[rules.name].blurb), *changes]))]

    def carry_on(self) -> None:
        """Go on to the next exercise."""
        if self.exercise:
            self.exercise.step.disconnect()
        self.problem = ""
        try:
            self._show(self._choose())
        except StoreError as error:
            self.problem = str(error)
            return
        self._connect()
        self._move_bookmark()

    def _resume(self) -> bool:
        """Go back to the exercise at the bookmark, as it was left. False if there is none to go back to."""
        place = self._bookmark.place
        try:
            if not place or self._schedule.now.timestamp() - place["time"] > RESUME_SECONDS:
                return False
            self.results = list(map(bool, place["results"]))
            self._show(self._reopen(Item(*place["item"]), place))
        except (ValueError, TypeError, LookupError):  # another version wrote it
            return False
        if not (self.exercise and self._bookmark.restore(self.exercise.step)):
            return False
        self._connect()
        return True

    def _show(self, exercise: DrillExercise | None) -> None:
        self.exercise, self.number = exercise, self.number + 1
        if exercise and self.look:
            exercise.step.restyle(self.look)

    def _connect(self) -> None:
        if self.exercise:
            step = self.exercise.step
            step.on_try, step.on_continue, step.on_change = self._hear, self.carry_on, self._move_bookmark

    def _move_bookmark(self) -> None:
        if self.exercise is None:
            self._bookmark.move(None, [])
            return
        time, item = self._schedule.now.timestamp(), self.exercise.item
        place = {"time": time, "item": item, "results": list(self.results), **self._details()}
        self._bookmark.move(place, self.exercise.step.saved())

    def _hear(self, outcome: TryOutcome, answer: Answer | None) -> None:
        if not (self.exercise and self.exercise.step.is_first_try(outcome)):
            return
        self.results.append(not self.exercise.step.slips)
        try:
            self._schedule.note(self.exercise.item, slipped=not self.results[-1])
            self._adapt()
        except StoreError as error:
            self.problem = _("This answer was not saved. {cause}").format(cause=error)
        self._move_bookmark()

    def _choose(self) -> DrillExercise | None:
        """The next exercise, or None at the end."""
        raise NotImplementedError

    def _details(self) -> dict[str, object]:
        """What else the bookmark must keep, for `_reopen`."""
        return {}

    def _reopen(self, item: Item, details: dict[str, Any]) -> DrillExercise | None:
        """The exercise for `item`, unanswered, or None if the session can no longer give it."""
        raise NotImplementedError

    def _adapt(self) -> None:
        """Respond to the latest result."""


class PracticePage(Session):
    """One drill, at a level that follows the learner's results."""

    level: int
    levels = LEVELS

    def __init__(self, learner: Learner, drill: Drill) -> None:
        self.drill, self.level = drill, level_of(learner.store, drill)
        self._store, self._chance, self._builder = learner.store, Random(), ExerciseBuilder(course())
        self._run: list[bool] = []  # the results of new exercises at this level
        self._change = 0  # of level, at the last answer
        self._searches: dict[int, ItemSearch] = {}  # for the next exercise, by level
        super().__init__(learner, _(drill.title), f"drills/{drill.id}")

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

    def _choose(self) -> DrillExercise | None:
        old = None
        if len(self.results) % REVIEW_EVERY == 1:
            due = (item for item in self._schedule.due() if DRILL_OF.get(item.kind) is self.drill)
            old = next(filter(None, (self._builder.open(item, self._look) for item in due)), None)
        self.is_old, self._change = old is not None, 0
        if old:
            return old
        item = found_by(self._search())
        return DrillExercise(item, build(item, self._look), self._builder.lessons.get(self.drill.lesson))

    def _show(self, exercise: DrillExercise | None) -> None:
        super()._show(exercise)
        self._searches = {}
        self.job.start(self._look_ahead())

    def _search(self) -> ItemSearch:
        if self.level not in self._searches:
            last_kind = self.exercise.item.kind if self.exercise else ""
            self._searches[self.level] = self.drill.search(
                self.level, self._chance.getrandbits(64), last_kind
            )
        return self._searches[self.level]

    async def _look_ahead(self) -> None:
        """Find the next exercise while the learner thinks, a round at a time so that no tap has to wait."""
        while next(self._search()) is None:
            await asyncio.sleep(0)

    def _details(self) -> dict[str, object]:
        return {"run": list(self._run), "change": self._change, "is_old": self.is_old}

    def _reopen(self, item: Item, details: dict[str, Any]) -> DrillExercise | None:
        self._run, self._change, self.is_old = list(details["run"]), int(details["change"]), details["is_old"]
        return self._builder.open(item, self._look)

    def _adapt(self) -> None:
        if self.is_old:  # it may be of any level
            return
        self._run.append(self.results[-1])
        rises = self._run[-RISE_AFTER:] == [True] * RISE_AFTER
        falls = self._run[-FALL_AFTER:] == [False] * FALL_AFTER
        if (change := rises - falls) and self.level + change in LEVELS:
            self.level, self._change, self._run = self.level + change, change, []
            self.job.start(self._look_ahead())
            self._save_level()

    def _save_level(self) -> None:
        self._store.save_setting(f"drill-{self.drill.id}", str(self.level))


class DueReviewPage(Session):
    """A review of what was due when it began, so that it comes to an end. What is skipped stays due."""

    can_skip = True

    def __init__(self, learner: Learner, lessons: Sequence[Lesson], only: list[Item] | None = None) -> None:
        self._builder, self._learner = ExerciseBuilder(lessons), learner
        self._waiting = self._builder.known(ReviewSchedule(learner.store).due() if only is None else only)
        self._scenes: list[DrillExercise] = []  # what is left of an item: cards to look at, then its step
        super().__init__(learner, _("Time to review"), "drills/review" if only is None else "today/review")

    @property
    def news(self) -> str:
        left = len(self._waiting)
        text = ngettext("{count} more after this one.", "{count} more after this one.", left)
        return text.format(count=left) if left else ""

    @property
    def needs_coach(self) -> bool:
        return any(item.kind == OWN_MISTAKE for item in self._waiting)

    def skip(self) -> None:
        self._scenes = []
        self.skipped += 1
        self.carry_on()

    def _choose(self) -> DrillExercise | None:
        while self._waiting and not self._scenes:
            self._scenes = self._scenes_of(self._waiting.pop(0))
        return self._scenes.pop(0) if self._scenes else None

    def _show(self, exercise: DrillExercise | None) -> None:
        super()._show(exercise)
        self.job.cancel()
        if exercise and isinstance(exercise.step, OwnMistake):
            game = source_of(self._learner.store, exercise.item)
            exercise.step.name_players(game.opponent if game else "")
            coach = self._learner.coach.against(game.computer if game else "")
            self.job.start(self._consult(exercise.step, coach))

    async def _consult(self, step: OwnMistake, coach: Coach) -> None:
        try:
            await step.consult(coach)
        except ValueError:  # the bookmark is from a version whose coach thought otherwise
            self.skip()

    def _details(self) -> dict[str, object]:
        return {"scenes_left": len(self._scenes)}

    def _reopen(self, item: Item, details: dict[str, Any]) -> DrillExercise | None:
        exercise, *self._scenes = self._scenes_of(item)[-1 - details["scenes_left"] :]
        self._waiting = [other for other in self._waiting if other != item]
        return exercise

    def _scenes_of(self, item: Item) -> list[DrillExercise]:
        exercise = self._builder.open(item, self._look)
        if exercise and exercise.step.comes_back:
            return [*self._builder.lead_in(item), exercise]
        if exercise:  # it was stored before its lesson changed
            self._schedule.forget(item)
        return []
