"""`Store`, which gives the queries of every subject for one learner."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import select

from scopa_learn.store.assignments import Assignments
from scopa_learn.store.attempts import Attempts
from scopa_learn.store.class_work import ClassWork
from scopa_learn.store.classes import Classes
from scopa_learn.store.database import Database, StoreError, put
from scopa_learn.store.drafts import Drafts
from scopa_learn.store.games.archive import Archive
from scopa_learn.store.games.grades import Grades
from scopa_learn.store.games.saved import Games
from scopa_learn.store.hand_ins import HandIns
from scopa_learn.store.logins import Logins
from scopa_learn.store.memory import Memory
from scopa_learn.store.own_lessons import OwnLessons
from scopa_learn.store.packs import Packs
from scopa_learn.store.profiles import Profiles
from scopa_learn.store.pupils import Pupils
from scopa_learn.store.questions import Questions
from scopa_learn.store.schema.learning import lessons_done, settings
from scopa_learn.store.sessions import Sessions
from scopa_learn.store.tables.queries import Tables
from scopa_learn.store.tournaments.queries import Tournaments


@dataclass(slots=True)
class Progress:
    """How a lesson stands: the fewest slips at each step that is done, and the most stars ever earned."""

    steps: dict[str, int] = field(default_factory=dict)
    stars: int = 0


class Store:
    def __init__(self, database: Database, learner_id: int) -> None:
        self._database, self.learner_id = database, learner_id
        # Shared by all learners.
        self.profiles = Profiles(database)
        self.own_lessons = OwnLessons(database)
        self.classes = Classes(database)
        self.pupils = Pupils(database)
        self.logins = Logins(database)
        self.sessions = Sessions(database)
        self.assignments = Assignments(database)
        self.class_work = ClassWork(database)
        self.hand_ins = HandIns(database)
        self.questions = Questions(database)
        self.tables = Tables(database)
        self.tournaments = Tournaments(database)
        # This learner's own.
        self.games = Games(database, learner_id)
        self.archive = Archive(database, learner_id)
        self.grades = Grades(database, learner_id)
        self.attempts = Attempts(database, learner_id)
        self.memory = Memory(database, learner_id)
        self.packs = Packs(database, learner_id)
        self.drafts = Drafts(database, learner_id)

    @staticmethod
    def open(folder: Path | str, *, stay_connected: bool = True) -> Store:
        """Open the data in `folder`, creating or migrating it if need be, as the learner who used it last.

        A process that seldom asks anything should not `stay_connected`: PostgreSQL has only so many places.
        """
        database = Database(Path(folder), stay_connected=stay_connected)
        try:
            return Store(database, Profiles(database).last_used())
        except StoreError:
            database.close()
            raise

    def of(self, learner_id: int) -> Store:
        """Another learner's data. Closing either store closes both."""
        return Store(self._database, learner_id)

    def close(self) -> None:
        self._database.close()

    def pin_edition(self) -> None:
        """Call as a page opens. If another tab then restores a backup, this one's writes are refused."""
        self._database.pin_edition()

    def progress(self, lesson: str) -> dict[str, int]:
        """The steps of a lesson that are done, each with the fewest slips it has taken."""
        return self.attempts.fewest_slips(lesson).get(lesson, {})

    def finish_lesson(self, lesson: str, stars: int) -> None:
        """Keep a lesson's stars, unless it has earned more before."""
        key = {"learner_id": self.learner_id, "lesson": lesson}
        with self._database.writing_for(self.learner_id) as connection:
            if stars > (connection.scalar(select(lessons_done.c.stars).filter_by(**key)) or 0):
                put(connection, lessons_done, key, stars=stars)

    def course_progress(self) -> defaultdict[str, Progress]:
        """How every lesson stands, by its id."""
        found = defaultdict[str, Progress](Progress)
        for lesson, steps in self.attempts.fewest_slips().items():
            found[lesson].steps = steps
        for row in self._database.rows(select(lessons_done).filter_by(learner_id=self.learner_id)):
            found[row.lesson].stars = row.stars
        return found

    def settings(self) -> dict[str, str]:
        rows = self._database.rows(select(settings).filter_by(learner_id=self.learner_id))
        return {row.name: row.value for row in rows}

    def save_setting(self, name: str, value: str) -> None:
        with self._database.writing_for(self.learner_id) as connection:
            put(connection, settings, {"learner_id": self.learner_id, "name": name}, value=value)
