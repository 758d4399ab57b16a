"""Today's session: its parts, each ticked off by what the learner has done, and the way through them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from itertools import takewhile

from scopa_learn.app.home.plan import PUZZLES, Plan, is_same_day
from scopa_learn.app.welcome.welcome import is_newcomer
from scopa_learn.coach.reasons.ideas import Idea
from scopa_learn.course.drills.due import ExerciseBuilder
from scopa_learn.course.drills.sessions import DueReviewPage
from scopa_learn.course.lessons.map import CourseMap
from scopa_learn.course.lessons.own import offered_notebooks
from scopa_learn.i18n import _, ngettext
from scopa_learn.pages.onward import Onward
from scopa_learn.pages.opponents import OPPONENTS, usual_opponent
from scopa_learn.pages.page import Page
from scopa_learn.pages.routing import Visit
from scopa_learn.play.match.page import last_round_ended
from scopa_learn.puzzles import THEMES, Puzzle, find
from scopa_learn.puzzles.library import offered
from scopa_learn.puzzles.trainer import choosing
from scopa_learn.puzzles.trainer.modes import RatedPage
from scopa_learn.puzzles.trainer.solving import SolvingPage
from scopa_learn.store import StoreError
from scopa_learn.store.attempts import LIBRARY
from scopa_learn.store.memory import Item

MOST_REVIEWS = 5  # the rest wait in Drills, so that the session stays short
REVIEW, SOLVE, PLAY = "today/review", "today/puzzles", "play"


@dataclass(frozen=True, slots=True)
class SessionPart:
    route: str
    name: str  # for a button
    title: str
    note: str
    done: int
    size: int = 1

    @property
    def is_done(self) -> bool:
        return self.done >= self.size


class Today:
    """The session as it stands. Opening it draws up the day's plan, if there is none yet."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._learner, self._store = visit, visit.learner, visit.learner.store
        self._now = visit.now()
        self.map = CourseMap(self._store, offered_notebooks(visit.lessons_folder, self._store))
        self._lessons = [stop.lesson for stop in self.map.stops]
        is_new = is_newcomer(self._learner)  # and so may yet choose another start
        kept = None if is_new else Plan.kept(self._store, self._now)
        self.plan = kept or Plan.draw_up(self._store, self.map, len(self._due_at(self._now)), self._now)
        if not (kept or is_new):
            self.plan.keep(self._store)

    @cached_property
    def parts(self) -> list[SessionPart]:
        return list(filter(None, [self._review(), self._lesson(), self._puzzles(), self._round()]))

    @property
    def next(self) -> SessionPart | None:
        return next((part for part in self.parts if not part.is_done), None)

    def start(self) -> str:
        """The route of the first part that is still to do. From now on, each leads to the next."""
        replace(self.plan, is_under_way=self.next is not None).keep(self._store)
        return self.next.route if self.next else "learn"

    def close_if_done(self) -> None:
        """Once the learner has seen that it is done, whatever else they do today is their own affair."""
        if self.plan.is_under_way and not self.next:
            replace(self.plan, is_under_way=False).keep(self._store)

    def after(self, route: str) -> Onward:
        """Where the end of a part leads. It never leads back to one that the learner has passed over."""
        passed = list(takewhile(lambda part: part.route != route, self.parts))
        if part := next((part for part in self.parts[len(passed) + 1 :] if not part.is_done), None):
            return Onward(part.route, _("Next up: {part}").format(part=part.name))
        return Onward("learn", _("Back to today's session") if self.next else _("Finish for today"))

    def review_page(self) -> Page:
        return DueReviewPage(self._learner, self._lessons, self._to_review())

    def puzzles_page(self) -> Page:
        theme = self.plan.theme
        puzzles = takewhile(lambda _puzzle: self._puzzles_done() < PUZZLES, self._suitable_puzzles())
        page = (
            SolvingPage(self._learner, puzzles, title=THEMES[theme].name, bookmark=SOLVE)
            if theme
            else RatedPage(self._learner, SOLVE, puzzles)
        )
        page.back, page.ending = "learn", _("That is all of today's puzzles.")
        return page

    def _suitable_puzzles(self) -> Iterator[Puzzle]:
        theme, log = self.plan.theme, self._store.attempts
        if not theme:
            return choosing.rated(offered(), log)
        if self.plan.idea:
            return choosing.of_theme(offered(theme), log)
        tried = log.marks(LIBRARY)  # a beginner gets the easiest, with which the library begins
        return (puzzle for puzzle in offered(theme) if puzzle.id not in tried)

    def _review(self) -> SessionPart | None:
        size = min(self.plan.due, MOST_REVIEWS)
        if not size:
            return None
        title = ngettext("{count} exercise to review", "{count} exercises to review", size).format(count=size)
        note = _("What you got wrong before is ready for another try.")
        return SessionPart(REVIEW, title, title, note, size - len(self._to_review()), size)

    def _lesson(self) -> SessionPart | None:
        stop = next((stop for stop in self.map.stops if stop.lesson.id == self.plan.lesson), None)
        if stop is None:
            return None
        lesson, size = stop.lesson, max(len(stop.lesson.parts), 1)
        title, done = _("Lesson: {title}").format(title=lesson.title), size if stop.stars else stop.steps_done
        return SessionPart(f"learn/{lesson.id}", lesson.title, title, lesson.summary, done, size)

    def _puzzles(self) -> SessionPart:
        title = name = _("Three puzzles")
        note = _("Chosen to suit your rating.")
        if self.plan.theme:
            title = _("Three puzzles: {theme}").format(theme=THEMES[self.plan.theme].name)
            note = _("A good place to begin.")
        if self.plan.idea:
            note = _("Where your recent rounds lost most: {idea}.").format(idea=Idea[self.plan.idea].label)
        return SessionPart(SOLVE, name, title, note, min(self._puzzles_done(), PUZZLES), PUZZLES)

    def _round(self) -> SessionPart:
        ended = last_round_ended(self._store)
        is_done = ended is not None and is_same_day(ended, self._now)
        title, opponent = _("Play a round"), OPPONENTS[usual_opponent(self._learner)]
        return SessionPart(PLAY, title, title, opponent.against(), int(is_done))

    def _due_at(self, time: datetime) -> list[Item]:
        due = [item for when, item in self._store.memory.timetable() if when <= time]
        return ExerciseBuilder(self._lessons).known(due)

    def _to_review(self) -> list[Item]:
        """What is left of the plan's exercises. An answer, right or wrong, makes one due later than that."""
        left = self._due_at(datetime.fromtimestamp(self.plan.made, UTC))
        answered = max(self.plan.due - len(left), 0)
        return left[: max(min(self.plan.due, MOST_REVIEWS) - answered, 0)]

    def _puzzles_done(self) -> int:
        """How many puzzles of the plan's kind were seen to their end today, wherever they were opened."""
        goes = (go for go in self._store.attempts.first_goes(LIBRARY) if go.outcome.finishes)
        today = [find(go.item) for go in goes if go.at and is_same_day(go.at.timestamp(), self._now)]
        return sum(self.plan.theme in ("", *puzzle.themes) for puzzle in today if puzzle)


def lead_on(page: Page, route: str, visit: Visit) -> None:
    """If the page at `route` is a part of a session that is under way, let its end lead to the next."""
    route = PLAY if route.startswith(f"{PLAY}/") else route
    if not route.startswith(("today/", "learn/", PLAY)):
        return
    plan = Plan.kept(visit.learner.store, visit.now())
    shared = (PLAY, f"learn/{plan.lesson}") if plan and plan.is_under_way else ()
    if route not in (REVIEW, SOLVE, *shared):
        return

    def onward() -> Onward:
        try:
            return Today(visit).after(route)
        except StoreError:  # the home page will explain
            return Onward("learn", _("Back to today's session"))

    page.onward = onward
