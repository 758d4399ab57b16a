"""Classes, their pupils, and who is signed in."""

from sqlalchemy import Boolean, Column, DateTime, ForeignKey, Integer, Table, Text, false, func, true

from scopa_learn.store.schema.learning import metadata

classes = Table(
    "classes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("code", Text, nullable=False, unique=True),
    Column("joining", Boolean, nullable=False, server_default=true()),
    Column("paused", Boolean, nullable=False, server_default=false()),
    Column("ranking", Boolean, nullable=False, server_default=false()),
    # Rises with each change that the class's screens should show, so that they poll one number.
    Column("changes", Integer, nullable=False, server_default="0"),
    sqlite_autoincrement=True,
)

# A pupil is a learner, whose name, lessons and games are kept like anyone's.
pupils = Table(
    "pupils",
    metadata,
    Column("learner_id", ForeignKey("learners.id"), primary_key=True),
    Column("class_id", ForeignKey("classes.id"), nullable=False, index=True),
    Column("code", Text, unique=True),  # the personal code; none until the name is claimed
)

# A hub's users. One who changes role is another learner, so that no teacher is in a class.
logins = Table(
    "logins",
    metadata,
    Column("name", Text, primary_key=True),
    Column("teacher", Boolean, primary_key=True),
    Column("learner_id", ForeignKey("learners.id"), nullable=False, unique=True),
)

sessions = Table(
    "sessions",
    metadata,
    Column("digest", Text, primary_key=True),  # of the token, so that a copy of the data signs nobody in
    Column("learner_id", ForeignKey("learners.id"), nullable=False, index=True),
    Column("teacher", Boolean, nullable=False),
    Column("started_at", DateTime(timezone=True), nullable=False, server_default=func.now()),
)

# Kept, so that a restart signs nobody out.
server_keys = Table(
    "server_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
