"""Classes, their pupils, and who is signed in."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, Table, Text, false, func, true

from scopa_learn.store.schema.learning import UtcTime, metadata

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
    # Random, and in every homework link. Unlike the code, it lets nobody in.
    Column("key", Text, nullable=False, server_default=""),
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

# What a pupil was called before a rename or a merge, so that an old class list still finds them.
former_names = Table(
    "former_names",
    metadata,
    Column("learner_id", ForeignKey("learners.id"), primary_key=True),
    # The pupil's own id, or that of a pupil merged into them. Each bearer stands for one line of a list.
    Column("bearer", Integer, primary_key=True),
    Column("name", Text, primary_key=True),
)

# A hub's users. One who changes role is another learner, so that no teacher is in a class.
logins = Table(
    "logins",
    metadata,
    Column("name", Text, primary_key=True),
    Column("teacher", Boolean, primary_key=True),
    Column("learner_id", ForeignKey("learners.id"), nullable=False, unique=True),
)

# Who may open a class on a hub. Not a key, since a login can be named before its first visit.
class_teachers = Table(
    "class_teachers",
    metadata,
    Column("class_id", ForeignKey("classes.id"), primary_key=True),
    Column("login", Text, primary_key=True),
)

# Sign-ins.
sessions = Table(
    "sessions",
    metadata,
    Column("digest", Text, primary_key=True),  # of the token, so that a copy of the data signs nobody in
    Column("learner_id", ForeignKey("learners.id"), nullable=False, index=True),
    Column("teacher", Boolean, nullable=False),
    Column("started_at", UtcTime, nullable=False, server_default=func.now()),
    Column("until", UtcTime),  # none on a hub, whose own login runs out
)

# The server's secrets, kept so that a restart signs nobody out.
server_keys = Table(
    "server_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# Learners and classes that are still to be deleted from the copies in the data folder.
deletions = Table(
    "deletions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("class_code", Text),  # none for a profile
    Column("learner", Integer),  # none for a whole class
    Column("name", Text),  # a profile's
    Column("at", UtcTime, nullable=False, server_default=func.now()),
)
