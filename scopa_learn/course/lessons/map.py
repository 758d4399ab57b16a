"""One learner's map of the course: units, stars, and where to continue."""

from collections.abc import Sequence
from dataclasses import dataclass

from scopa_learn.course.lessons.lesson import RELATIVES, Lesson, course
from scopa_learn.course.lessons.own import OwnNotebook, failed_versions
from scopa_learn.game import Rules
from scopa_learn.i18n import N_
from scopa_learn.pages.starts import FIRST_LESSON
from scopa_learn.paths import PUBLISHED_LESSONS
from scopa_learn.store import Store
from scopa_learn.store.store import Progress
from scopa_learn.widgets.faces import Look

LAST_LESSON = "lesson"  # the setting that names the lesson to carry on from

UNITS = {
    "1-first-steps": (N_("First steps"), N_("From your first capture to your first round.")),
    "2-scoring": (N_("Scoring"), N_("Where the points come from, and how to count them quickly.")),
    "3-playing-well": (N_("Playing well"), N_("Keep the table safe, win the sevens and count the cards.")),
    "4-scopone": (N_("Scopone"), N_("The game for four, played with a partner.")),
    "5-around-italy": (N_("Around Italy"), N_("House rules, other ways to play, and the game's story.")),
    RELATIVES: (N_("Scopa's relatives"), N_("Optional: three more games, for when you know Scopa.")),
}
_OWN = N_("Your own lessons"), N_("From the lessons folder on this computer.")
_PUBLISHED = N_("More lessons"), N_("Added by whoever made this site.")


@dataclass(frozen=True, slots=True)
class LessonTile:
    """A lesson on the map, with the learner's progress in it."""

    lesson: Lesson
    progress: Progress

    @property
    def stars(self) -> int:
        return max(self.progress.stars, self.lesson.stars(self.progress.steps))

    @property
    def look(self) -> Look:
        """The faces of its cover, which are those of the game that it teaches."""
        return Look.CORNERS.in_game(Rules.preset(self.lesson.id) if self.lesson.is_optional else Rules())

    @property
    def steps_done(self) -> int:
        return self.lesson.steps_done(self.progress.steps)


@dataclass(frozen=True, slots=True)
class Unit:
    """A titled group of lessons on the map."""

    title: str
    line: str
    stops: Sequence[LessonTile]
    unreadable: Sequence[OwnNotebook] = ()  # those that failed when run, too

    @property
    def is_optional(self) -> bool:
        return any(stop.lesson.is_optional for stop in self.stops)

    @property
    def finished(self) -> int:
        return sum(stop.stars > 0 for stop in self.stops)


class CourseMap:
    """The units of the course, the user's `own` lessons, and the `next` lesson to take."""

    def __init__(self, store: Store, notebooks: Sequence[OwnNotebook]) -> None:
        progress = store.course_progress()
        self.is_begun = bool(progress)
        last = store.settings().get(LAST_LESSON)
        # Whoever began elsewhere is past the opening lesson: it neither calls them back nor counts.
        has_begun = any(each.id in progress and not each.is_optional for each in course())
        is_past = has_begun and FIRST_LESSON not in (*progress, last)
        lessons = [lesson for lesson in course() if not (is_past and lesson.id == FIRST_LESSON)]
        shipped = [LessonTile(lesson, progress[lesson.id]) for lesson in lessons]
        self.units = [
            Unit(title, line, stops)
            for folder, (title, line) in UNITS.items()
            if (stops := [stop for stop in shipped if stop.lesson.path.parent.name == folder])
        ]
        failed = failed_versions(store) if notebooks else set()
        read = {notebook: None if notebook.version in failed else notebook.lesson() for notebook in notebooks}
        own = [LessonTile(lesson, progress[lesson.id]) for lesson in read.values() if lesson]
        unreadable = [notebook for notebook, lesson in read.items() if lesson is None]
        is_published = any(PUBLISHED_LESSONS in notebook.path.as_posix() for notebook in notebooks)
        self.own = Unit(*(_PUBLISHED if is_published else _OWN), own, unreadable) if notebooks else None
        self.stops = shipped + own
        self.next = self._next(last)

    @property
    def stars(self) -> int:
        return sum(stop.stars for stop in self.stops)

    @property
    def most_stars(self) -> int:
        """All that there are to win. An optional lesson counts once it is finished."""
        return 3 * sum(bool(stop.stars) or not stop.lesson.is_optional for stop in self.stops)

    def _next(self, last: str | None) -> LessonTile | None:
        """The first lesson without stars, counting from the one last worked on: a learner may skip ahead."""
        path = [stop for stop in self.stops if not stop.lesson.is_optional]
        start = next((place for place, stop in enumerate(path) if stop.lesson.id == last), 0)
        return next((stop for stop in path[start:] + path[:start] if not stop.stars), None)
