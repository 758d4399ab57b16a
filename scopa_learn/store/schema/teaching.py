"""What a class is assigned, and what its pupils tried."""

from sqlalchemy import Boolean, Column, DateTime, ForeignKey, Index, Integer, Table, Text

from scopa_learn.store.schema.learning import metadata

assignments = Table(
    "assignments",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("class_id", ForeignKey("classes.id"), nullable=False, index=True),
    Column("place", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("subject", Text, nullable=False),  # the id of a lesson, drill or theme, or a pack's digest
    Column("level", Integer, nullable=False),
    Column("size", Integer, nullable=False),
    Column("title", Text, nullable=False),
    Column("content", Text, nullable=False),  # the exercises, the puzzles' ids, or the pack
    sqlite_autoincrement=True,
)

# A topic is "lesson/<id>", which counts whenever that lesson is assigned, or else "task/<assignment>".
tries = Table(
    "tries",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("learner_id", ForeignKey("learners.id"), nullable=False),
    Column("topic", Text, nullable=False),
    Column("item", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("answer", Text, nullable=False),
    Index("ix_tries_learner", "learner_id", "topic"),
    Index("ix_tries_topic", "topic", "outcome"),
    sqlite_autoincrement=True,
)

# The sum of a pupil's tries at a topic, written with each, so that the grid reads one row for a cell.
work = Table(
    "work",
    metadata,
    Column("learner_id", ForeignKey("learners.id"), primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("done", Integer, nullable=False),
    Column("answered", Integer, nullable=False),
    Column("correct", Integer, nullable=False),
    Column("struggling", Boolean, nullable=False),
    Column("at", DateTime(timezone=True), nullable=False),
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
