"""What a day's session is to hold. It is drawn up once and kept, so that it stays as it is all day."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import datetime

from scopa_learn.coach.reasons.ideas import Idea
from scopa_learn.course.lessons.map import LAST_LESSON, CourseMap
from scopa_learn.play.progress.remedies import remedy
from scopa_learn.play.progress.track_record import TrackRecord
from scopa_learn.puzzles import THEMES
from scopa_learn.puzzles.library import offered
from scopa_learn.store import Store, StoreError
from scopa_learn.store.attempts import LIBRARY, lesson_topic

SETTING = "today"
PUZZLES = 3
FIRST_THEME, FIRST_PUZZLES = "sweep", 15  # for a beginner, who may not know the score yet


@dataclass(frozen=True, slots=True)
class Plan:
    made: float  # Unix time
    due: int  # exercises, at that time
    lesson: str  # its id, or "" after the course
    theme: str  # of the puzzles, or "" for any near the learner's rating
    idea: str  # the name of the weakest idea, if that chose the theme
    is_under_way: bool = False  # whether each part leads on to the next

    @staticmethod
    def draw_up(store: Store, course: CourseMap, due: int, now: datetime) -> Plan:
        lesson = _finished_today(store, course, now) or (course.next.lesson.id if course.next else "")
        record, theme, idea = TrackRecord.of(store), "", ""
        if record.weakest and _has_fresh_puzzles(store, treats := remedy(record.weakest, record.rules).theme):
            theme, idea = treats, record.weakest.name
        elif course.next in course.units[0].stops and _suits_first_theme(store):
            theme = FIRST_THEME
        return Plan(now.timestamp(), due, lesson, theme, idea)

    @staticmethod
    def kept(store: Store, now: datetime) -> Plan | None:
        """Today's plan, unless there is none that this version can read."""
        with suppress(KeyError, ValueError, TypeError):
            plan = Plan(**json.loads(store.settings()[SETTING]))
            is_known = plan.theme in ("", *THEMES) and plan.idea in ("", *Idea.__members__)
            if is_known and is_same_day(plan.made, now):
                return plan
        return None

    def keep(self, store: Store) -> None:
        with suppress(StoreError):  # not worth refusing a page for
            store.save_setting(SETTING, json.dumps(asdict(self)))


def is_same_day(time: float, now: datetime) -> bool:
    """Whether a Unix time is on the day of `now`, in the time zone of `now`."""
    return datetime.fromtimestamp(time, now.tzinfo).date() == now.date()


def _finished_today(store: Store, course: CourseMap, now: datetime) -> str:
    """The lesson last worked on, if it was finished today: then the day needs no other."""
    last = store.settings().get(LAST_LESSON, "")
    if not any(stop.stars and stop.lesson.id == last for stop in course.stops):
        return ""
    goes = store.attempts.first_goes(lesson_topic(last))
    return last if any(go.at and is_same_day(go.at.timestamp(), now) for go in goes) else ""


def _suits_first_theme(store: Store) -> bool:
    """Whether the learner has tried so few puzzles that the easiest still have something to teach."""
    return len(store.attempts.marks(LIBRARY)) < FIRST_PUZZLES


def _has_fresh_puzzles(store: Store, theme: str) -> bool:
    tried = store.attempts.marks(LIBRARY)
    return sum(puzzle.id not in tried for puzzle in offered(theme)) >= PUZZLES
