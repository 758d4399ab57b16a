"""The tasks and the questions that a class is given."""

from sqlalchemy import Boolean, Column, Date, ForeignKey, Integer, Table, Text, UniqueConstraint

from scopa_learn.store.schema.learning import UtcTime, metadata

# A class's tasks.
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
    Column("due", Date),
    Column("seed", Integer),  # a drill's, which a link carries in place of the exercises
    Column("late_from", UtcTime),  # the end of the due day, where the teacher who set it was
    sqlite_autoincrement=True,
)

# Where homework links lead. The login is a teacher's on a hub, and empty elsewhere.
site_addresses = Table(
    "site_addresses",
    metadata,
    Column("login", Text, primary_key=True),
    Column("address", Text, nullable=False),
)

# Homework that has come back, whether or not it could be counted.
hand_ins = Table(
    "hand_ins",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("class_id", ForeignKey("classes.id"), nullable=False, index=True),
    Column("code", Text, nullable=False),
    Column("digest", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("received_at", UtcTime, nullable=False),
    Column("standing", Text, nullable=False),
    Column("learner_id", ForeignKey("learners.id"), index=True),
    Column("topic", Text),
    Column("worked_at", UtcTime),
    Column("tries", Text, nullable=False),  # what its replay found, as JSON
    Column("added", Integer, nullable=False),
    Column("refused", Integer, nullable=False),
    UniqueConstraint("class_id", "digest"),
    sqlite_autoincrement=True,
)

# Positions that are put to a whole class.
questions = Table(
    "questions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("class_id", ForeignKey("classes.id"), nullable=False, index=True),
    Column("source", Text, nullable=False),  # a position's code, puzzle/<id> or lesson/<id>/<step>
    Column("stage", Text, nullable=False),
    Column("shows_tally", Boolean, nullable=False),
    Column("right_moves", Text, nullable=False),  # empty until the reveal
    Column("analysis", Text, nullable=False),  # the coach's, kept so that every screen shows the same
    Column("until", UtcTime),  # when it leaves the screens by itself; none once it is ended
    sqlite_autoincrement=True,
)

question_answers = Table(
    "question_answers",
    metadata,
    Column("question_id", ForeignKey("questions.id"), primary_key=True),
    Column("learner_id", ForeignKey("learners.id"), primary_key=True, index=True),
    Column("move", Text, nullable=False),
    Column("is_right", Boolean),  # none until the reveal
)
