"""Learners, with their games, lessons and settings."""

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    Float,
    ForeignKey,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    func,
)

metadata = MetaData()

# Ids are never used twice, here or in `games`: a tab may still hold one that was deleted.
learners = Table(
    "learners",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),  # empty until the first learner chooses one
    Column("used", Integer),  # rises each time that a profile is chosen
    sqlite_autoincrement=True,
)

games = Table(
    "games",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("learner_id", ForeignKey("learners.id"), nullable=False, index=True),
    Column("opponent", Text, nullable=False),
    Column("practice", Boolean, nullable=False),
    Column("first_dealer", Integer, nullable=False),
    Column("started_at", DateTime(timezone=True), nullable=False, server_default=func.now()),
    Column("imported", Boolean, nullable=False, server_default=false()),
    # Rises each time that a game is brought to the table. An imported one has none until it is continued.
    Column("opened", Integer),
    Column("rounds_to_play", Integer),  # at a live table, if the match stops short of the target
    sqlite_autoincrement=True,
)

# Rows are only ever added. The key lets just one of two tabs write the next entry.
game_log = Table(
    "game_log",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("ply", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("detail", Text, nullable=False),
)

steps_done = Table(
    "steps_done",
    metadata,
    Column("learner_id", ForeignKey("learners.id"), primary_key=True),
    Column("lesson", Text, primary_key=True),
    Column("step", Text, primary_key=True),
    Column("slips", Integer, nullable=False),
)

# Kept apart from the steps, so that a step added to a lesson takes no star away.
lessons_done = Table(
    "lessons_done",
    metadata,
    Column("learner_id", ForeignKey("learners.id"), primary_key=True),
    Column("lesson", Text, primary_key=True),
    Column("stars", Integer, nullable=False),
)

settings = Table(
    "settings",
    metadata,
    Column("learner_id", ForeignKey("learners.id"), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# What a learner got wrong, by its position or its step's id, and when it is to come back.
memory = Table(
    "memory",
    metadata,
    Column("learner_id", ForeignKey("learners.id"), primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("subject", Text, primary_key=True),
    Column("detail", Text, primary_key=True),
    Column("due", DateTime(timezone=True), nullable=False),
    Column("reviewed", DateTime(timezone=True), nullable=False),
    Column("state", Integer, nullable=False),
    Column("step", Integer),
    Column("stability", Float, nullable=False),
    Column("difficulty", Float, nullable=False),
)
