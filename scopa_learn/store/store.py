"""One learner's data: games, lesson progress and settings."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import delete, insert, null, select

from scopa_learn.store.archive import Archive
from scopa_learn.store.assignments import Assignments
from scopa_learn.store.classes import Classes
from scopa_learn.store.database import Database, StoreError
from scopa_learn.store.games import Games
from scopa_learn.store.logins import Logins
from scopa_learn.store.memory import Memory
from scopa_learn.store.own_lessons import OwnLessons
from scopa_learn.store.packs import Packs
from scopa_learn.store.profiles import Profiles
from scopa_learn.store.pupils import Pupils
from scopa_learn.store.puzzles import PuzzleLog
from scopa_learn.store.questions import Questions
from scopa_learn.store.schema.learning import lessons_done, settings, steps_done
from scopa_learn.store.sessions import Sessions
from scopa_learn.store.tables.tables import Tables
from scopa_learn.store.tournaments.tournaments import Tournaments
from scopa_learn.store.tries import Tries


@dataclass(slots=True)
class Progress:
    """How a lesson stands: the fewest slips at each step that is done, and the most stars ever earned."""

    steps: dict[str, int] = field(default_factory=dict)
    stars: int = 0


class Store:
    def __init__(self, database: Database, learner_id: int) -> None:
        self._database, self.learner_id = database, learner_id
        self.profiles = Profiles(database)
        self.classes = Classes(database)
        self.pupils = Pupils(database)
        self.logins = Logins(database)
        self.sessions = Sessions(database)
        self.tournaments = Tournaments(database)
        self.tables = Tables(database)
        self.assignments = Assignments(database)
        self.own_lessons = OwnLessons(database)
        self.tries = Tries(database)
        self.questions = Questions(database)
        self.games = Games(database, learner_id)
        self.archive = Archive(database, learner_id)
        self.memory = Memory(database, learner_id)
        self.packs = Packs(database, learner_id)
        self.puzzles = PuzzleLog(database, learner_id)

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

    def progress(self, lesson: str) -> dict[str, int]:
        """The steps of a lesson that are done, each with the fewest slips it has taken."""
        query = select(steps_done).filter_by(learner_id=self.learner_id, lesson=lesson)
        with self._database.reading() as connection:
            return {row.step: row.slips for row in connection.execute(query)}

    def finish_step(self, lesson: str, step: str, slips: int) -> None:
        """Doing a step again can improve its record but never spoil it."""
        this_step = {"learner_id": self.learner_id, "lesson": lesson, "step": step}
        with self._database.writing_for(self.learner_id) as connection:
            best = connection.scalar(select(steps_done.c.slips).filter_by(**this_step))
            if best is None or slips < best:
                connection.execute(delete(steps_done).filter_by(**this_step))
                connection.execute(insert(steps_done).values(**this_step, slips=slips))

    def finish_lesson(self, lesson: str, stars: int) -> None:
        """Stars are never taken away."""
        this_lesson = {"learner_id": self.learner_id, "lesson": lesson}
        with self._database.writing_for(self.learner_id) as connection:
            if stars > (connection.scalar(select(lessons_done.c.stars).filter_by(**this_lesson)) or 0):
                connection.execute(delete(lessons_done).filter_by(**this_lesson))
                connection.execute(insert(lessons_done).values(**this_lesson, stars=stars))

    def course_progress(self) -> defaultdict[str, Progress]:
        """How every lesson stands, from one query."""
        steps = select(steps_done.c.lesson, steps_done.c.step, steps_done.c.slips)
        stars = select(lessons_done.c.lesson, null(), lessons_done.c.stars)
        query = steps.filter_by(learner_id=self.learner_id).union_all(
            stars.filter_by(learner_id=self.learner_id)
        )
        found = defaultdict[str, Progress](Progress)
        with self._database.reading() as connection:
            for lesson, step, count in connection.execute(query):
                if step is None:
                    found[lesson].stars = count
                else:
                    found[lesson].steps[step] = count
        return found

    def settings(self) -> dict[str, str]:
        query = select(settings).filter_by(learner_id=self.learner_id)
        with self._database.reading() as connection:
            return {row.name: row.value for row in connection.execute(query)}

    def save_setting(self, name: str, value: str) -> None:
        with self._database.writing_for(self.learner_id) as connection:
            connection.execute(delete(settings).filter_by(learner_id=self.learner_id, name=name))
            connection.execute(insert(settings).values(learner_id=self.learner_id, name=name, value=value))
