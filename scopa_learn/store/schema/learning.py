"""Learners, with their attempts, reviews, packs, settings and drafts."""

from datetime import UTC, datetime

import sqlalchemy as sa
from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, Table, Text

metadata = sa.MetaData()


class UtcTime(sa.TypeDecorator[datetime]):
    """A time in UTC. SQLite keeps no zone, so it is put back on reading."""

    impl, cache_ok = sa.DateTime(timezone=True), True

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.replace(tzinfo=value.tzinfo or UTC)


# A profile, a pupil or a teacher. Wherever ids autoincrement, a tab or a link may still hold a deleted one.
learners = Table(
    "learners",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),  # empty until the first learner chooses one
    Column("used", Integer),  # rises each time that a profile is chosen
    sqlite_autoincrement=True,
)

# One answer to a lesson's step, a task's exercise or a puzzle. `store/attempts.py` explains the columns.
attempts = Table(
    "attempts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("learner_id", ForeignKey("learners.id"), nullable=False),
    Column("topic", Text, nullable=False),
    Column("item", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("answer", Text, nullable=False),
    Column("slips", Integer),
    Column("seconds", Float),
    Column("at", UtcTime),
    Column("is_repeat", Boolean, nullable=False, server_default=sa.false()),
    # The learner's puzzle rating afterwards, if the attempt was rated.
    Column("rating", Float),
    Column("deviation", Float),
    Column("volatility", Float),
    Column("hand_in", Integer),  # the id of the hand-in that brought it, if it was done at home
    sa.Index("ix_attempts_learner", "learner_id", "topic"),
    sa.Index("ix_attempts_topic", "topic", "outcome"),
    sqlite_autoincrement=True,
)

# The sum of a learner's attempts at a lesson or a task, so that a teacher's grid reads one row for a cell.
work = Table(
    "work",
    metadata,
    Column("learner_id", ForeignKey("learners.id"), primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("done", Integer, nullable=False),
    Column("answered", Integer, nullable=False),
    Column("correct", Integer, nullable=False),
    Column("struggling", Boolean, nullable=False),
    Column("at", UtcTime, nullable=False),
)

# The most stars that a lesson has earned. They are kept so that a step added to it takes no star away.
lessons_done = Table(
    "lessons_done",
    metadata,
    Column("learner_id", ForeignKey("learners.id"), primary_key=True),
    Column("lesson", Text, primary_key=True),
    Column("stars", Integer, nullable=False),
)

# The id under which all work on a lesson of the user's own is kept, and how to know its file again.
own_lessons = Table(
    "own_lessons",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("content", Text, nullable=False),
    Column("steps", Text, nullable=False),
    Column("is_gone", Boolean, nullable=False),
)

# What a learner got wrong, by its position or its step's id, and when it is to come back.
memory = Table(
    "memory",
    metadata,
    Column("learner_id", ForeignKey("learners.id"), primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("subject", Text, primary_key=True),
    Column("detail", Text, primary_key=True),
    Column("due", UtcTime, nullable=False),
    Column("reviewed", UtcTime, nullable=False),
    Column("state", Integer, nullable=False),
    Column("step", Integer),
    Column("stability", Float, nullable=False),
    Column("difficulty", Float, nullable=False),
)

puzzle_packs = Table(
    "puzzle_packs",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("learner_id", ForeignKey("learners.id"), nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("text", Text, nullable=False),
    sqlite_autoincrement=True,
)

settings = Table(
    "settings",
    metadata,
    Column("learner_id", ForeignKey("learners.id"), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# Unsaved work, as JSON. The draft that was written last has the highest id.
drafts = Table(
    "drafts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("learner_id", ForeignKey("learners.id"), nullable=False),
    Column("kind", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("value", Text, nullable=False),
    sa.UniqueConstraint("learner_id", "kind", "key"),
)
