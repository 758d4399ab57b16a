"""The one record of how a learner has done at lessons' steps, tasks' exercises and puzzles.

An attempt is one answer to an *item* (a step, an exercise or a puzzle) of a *topic* (a lesson, a task, a pack
or the library). The first go at an item, up to the attempt that finishes it, is kept whole: a teacher sees
it, and ratings come from it. Of later goes, only an ending that beats the earlier ones is kept: a *repeat*.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from enum import IntEnum
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from scopa_learn.i18n import _
from scopa_learn.store.database import LearnerQueries, StoreError, put
from scopa_learn.store.schema.learning import attempts, puzzle_packs, work
from scopa_learn.store.schema.teaching import assignments, hand_ins
from scopa_learn.tries import TryOutcome

STUCK_AFTER = 3  # slips at one item, or items in a row that were not right first time
MOST_SLIPS = 20  # that are kept for one item

LIBRARY = "library"
PUBLISHED = "published"  # one topic for all of a site's packs, so a result outlasts any reshuffle of them
_LESSON, _TASK, _PACK = "lesson/", "task/", "pack/"
NO_SUCH_TASK = _("That task is no longer assigned.")
NO_SUCH_PACK = _("You have no such pack. It may have been deleted.")


def lesson_topic(lesson_id: str) -> str:
    return f"{_LESSON}{lesson_id}"


def task_topic(assignment_id: int) -> str:
    return f"{_TASK}{assignment_id}"


def pack_topic(pack_id: int) -> str:
    return f"{_PACK}{pack_id}"


class AttemptRecord(NamedTuple):
    """One attempt. The store fills in the last three fields."""

    item: str
    outcome: TryOutcome
    answer: str = ""  # a wrong one, as `tries.Answer` writes it
    slips: int | None = None  # in the go that this finishes. With None it does not count as progress.
    seconds: float | None = None
    at: datetime | None = None  # unknown for some attempts from format 0010
    is_repeat: bool = False
    id: int = 0


class Mark(IntEnum):
    """The best that a learner has done at a puzzle."""

    TRIED = 1
    SOLVED_IN_THE_END = 2  # after a wrong move or a hint
    SOLVED = 3


class Rating(NamedTuple):
    """A puzzle rating, in the terms of Glicko-2. The defaults are a newcomer's."""

    value: float = 1000
    deviation: float = 350
    volatility: float = 0.06


class Rated(NamedTuple):
    """A rating, and when it was reached."""

    at: datetime
    rating: Rating


Rate = Callable[[Rated | None, AttemptRecord], Rating]  # from the latest rating to the next


class Work(NamedTuple):
    """How many items of a lesson or a task are done, were answered at all, and were right first time."""

    done: int = 0
    answered: int = 0
    correct: int = 0
    struggling: bool = False
    at: datetime | None = None  # of the latest attempt

    @staticmethod
    def of(first_goes: Sequence[AttemptRecord], at: datetime) -> Work:
        by_item: dict[str, list[TryOutcome]] = {}
        for each in first_goes:
            by_item.setdefault(each.item, []).append(each.outcome)
        firsts = [go[0] == TryOutcome.RIGHT for go in by_item.values() if go[0] != TryOutcome.SEEN]
        undone = [go for go in by_item.values() if not go[-1].finishes]
        is_stuck = any(len(go) >= STUCK_AFTER for go in undone)
        keeps_missing = firsts[-STUCK_AFTER:] == [False] * STUCK_AFTER
        return Work(len(by_item) - len(undone), len(firsts), sum(firsts), is_stuck or keeps_missing, at)


class Attempts(LearnerQueries):
    def recorder(self, topic: str, rate: Rate | None = None) -> Recorder:
        return Recorder(lambda *unsaved: self.add(topic, *unsaved, rate=rate))

    def add(self, topic: str, *new: AttemptRecord, rate: Rate | None = None) -> None:
        """Keep those that are worth keeping. `rate` is called for the very first attempt at an item."""
        now = datetime.now(UTC)
        with self._writing() as connection:
            require_topic(connection, topic)
            timed = [each._replace(at=each.at or now) for each in new]
            add_attempts(connection, self._learner_id, topic, timed, now, rate=rate)

    def first_goes(self, topic: str) -> list[AttemptRecord]:
        """Every attempt but the repeats, the earliest first."""
        return self._database.read(read_attempts, self._learner_id, topic, ~attempts.c.is_repeat)

    def firsts(self, topic: str) -> list[AttemptRecord]:
        """The very first attempt at each item, the earliest first."""
        found: dict[str, AttemptRecord] = {}
        for each in self.first_goes(topic):
            found.setdefault(each.item, each)
        return list(found.values())

    def marks(self, topic: str) -> dict[str, Mark]:
        """The best result at each item that has been tried, in the order in which they were first tried."""
        query = select(attempts.c.item, attempts.c.outcome, attempts.c.slips).filter_by(
            **self._own, topic=topic
        )
        found: dict[str, Mark] = {}
        for item, outcome, slips in self._database.rows(query.order_by(attempts.c.id)):
            solved = Mark.SOLVED if slips == 0 else Mark.SOLVED_IN_THE_END
            found[item] = max(
                solved if outcome == TryOutcome.RIGHT else Mark.TRIED, found.get(item, Mark.TRIED)
            )
        return found

    def fewest_slips(self, lesson: str | None = None) -> dict[str, dict[str, int]]:
        """For one lesson or for all, by its id: the fewest slips at each step that is done."""
        topic, item, slips = attempts.c.topic, attempts.c.item, attempts.c.slips
        lessons = topic.startswith(_LESSON) if lesson is None else topic == lesson_topic(lesson)
        query = select(topic, item, func.min(slips)).filter_by(**self._own).where(lessons, slips.is_not(None))
        found: dict[str, dict[str, int]] = {}
        for row in self._database.rows(query.group_by(topic, item)):
            found.setdefault(row.topic.removeprefix(_LESSON), {})[row.item] = row[2]
        return found

    def rating(self) -> Rating:
        latest = self._database.read(_ratings, self._learner_id, 1)
        return latest[0].rating if latest else Rating()

    def ratings(self) -> list[Rated]:
        """The rating after each rated attempt, the earliest first."""
        return self._database.read(_ratings, self._learner_id)[::-1]


class Recorder:
    """Saves the attempts of one page. One that raises a `StoreError` is saved with the next."""

    def __init__(self, save: Callable[..., None]) -> None:
        self._save = save
        self._unsaved: list[AttemptRecord] = []

    def add(self, record: AttemptRecord) -> None:
        self._unsaved.append(record)
        self._save(*self._unsaved)
        self._unsaved = []


def add_attempts(
    connection: Connection,
    learner_id: int,
    topic: str,
    new: Sequence[AttemptRecord],
    at: datetime,
    *,
    rate: Rate | None = None,
    hand_in: int | None = None,
) -> list[AttemptRecord]:
    """Keep those that are worth keeping, as work done `at` that time, and return them."""
    saved = read_attempts(connection, learner_id, topic, attempts.c.item.in_({each.item for each in new}))
    added = []
    for each in new:
        earlier = [old for old in saved if old.item == each.item]
        if kept := _to_keep(each, earlier):
            saved.append(kept)
            row = {"learner_id": learner_id, "topic": topic, "hand_in": hand_in, **kept._asdict()}
            del row["id"]
            if rate and not earlier:  # under the lock, since two tabs may race
                rating = rate(next(iter(_ratings(connection, learner_id, 1)), None), kept)
                row |= zip(("rating", "deviation", "volatility"), rating, strict=True)
            connection.execute(insert(attempts), row)
            added.append(kept)
    if topic.startswith((_LESSON, _TASK)) and not all(each.is_repeat for each in added):
        last = connection.scalar(select(work.c.at).filter_by(learner_id=learner_id, topic=topic))
        sum_up(connection, learner_id, topic, max(at, last) if last and hand_in else at)
    return added


def delete_topic(connection: Connection, topic: str) -> None:
    for table in (attempts, work, hand_ins):
        connection.execute(delete(table).filter_by(topic=topic))


def sort_out_merged(connection: Connection, learner_id: int) -> None:
    """Leave a learner's attempts, which were two people's, as if one person had made them all."""
    topics = select(attempts.c.topic).filter_by(learner_id=learner_id).distinct()
    for topic in connection.scalars(topics).all():
        by_item: dict[str, list[AttemptRecord]] = {}
        for each in read_attempts(connection, learner_id, topic):
            earlier = by_item.setdefault(each.item, [])
            if (kept := each if each.is_repeat else _to_keep(each, earlier)) is None:
                connection.execute(delete(attempts).filter_by(id=each.id))
                continue
            earlier.append(kept)
            if kept != each:
                connection.execute(update(attempts).filter_by(id=each.id).values(is_repeat=True))
    for row in connection.execute(select(work).filter_by(learner_id=learner_id)).all():
        sum_up(connection, learner_id, row.topic, row.at)


def _to_keep(new: AttemptRecord, earlier: Sequence[AttemptRecord]) -> AttemptRecord | None:
    """`new` as it is to be stored after the `earlier` attempts at its item, or None if it adds nothing."""
    if not any(old.outcome.finishes and not old.is_repeat for old in earlier):
        if new.outcome.finishes:
            return new
        return new._replace(slips=None) if len(earlier) < MOST_SLIPS else None
    if new.slips is None or not new.outcome.finishes:
        return None
    # Solving a puzzle at last beats giving it up, however many slips it took.
    rivals = [
        old for old in earlier if old.outcome is TryOutcome.RIGHT or new.outcome is not TryOutcome.RIGHT
    ]
    is_best = all(old.slips is None or old.slips > new.slips for old in rivals)
    return new._replace(is_repeat=True) if is_best else None


def read_attempts(
    connection: Connection, learner_id: int, topic: str, *conditions: ColumnElement[bool]
) -> list[AttemptRecord]:
    query = select(*attempts.c[AttemptRecord._fields]).filter_by(learner_id=learner_id, topic=topic)
    rows = connection.execute(query.where(*conditions).order_by(attempts.c.id))
    return [AttemptRecord(item, TryOutcome(outcome), *rest) for item, outcome, *rest in rows]


def _ratings(connection: Connection, learner_id: int, most: int | None = None) -> list[Rated]:
    """The latest first."""
    query = select(*attempts.c["at", "rating", "deviation", "volatility"]).where(
        attempts.c.rating.is_not(None)
    )
    query = query.filter_by(learner_id=learner_id, topic=LIBRARY).order_by(attempts.c.id.desc()).limit(most)
    return [Rated(at, Rating(*rating)) for at, *rating in connection.execute(query)]


def sum_up(connection: Connection, learner_id: int, topic: str, at: datetime) -> None:
    summed = Work.of(read_attempts(connection, learner_id, topic, ~attempts.c.is_repeat), at)
    put(connection, work, {"learner_id": learner_id, "topic": topic}, **summed._asdict())


def require_topic(connection: Connection, topic: str) -> None:
    """Refuse a task or a pack that has been deleted since its page was opened."""
    for prefix, table, problem in ((_TASK, assignments, NO_SUCH_TASK), (_PACK, puzzle_packs, NO_SUCH_PACK)):
        number = topic.removeprefix(prefix)
        if number != topic and not connection.scalar(select(table.c.id).filter_by(id=int(number))):
            raise StoreError(problem)
