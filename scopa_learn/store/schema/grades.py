"""What the coach made of a learner's finished rounds. Grades belong to a game, and are deleted with it."""

from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, Table, Text

from scopa_learn.store.schema.learning import metadata

# The learner's first answer to a position, where the log does not tell it: they were stopped, or helped.
first_choices = Table(
    "first_choices",
    metadata,
    Column("learner_id", ForeignKey("learners.id"), primary_key=True),
    Column("position", Text, primary_key=True),  # a digest, as a live table's first round has no game yet
    Column("move", Text, nullable=False),  # empty if they asked for a hint first
)

graded_rounds = Table(
    "graded_rounds",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("rules", Text, nullable=False),
    Column("own", Integer, nullable=False),  # the choices that the learner made alone
    Column("helped", Integer, nullable=False),  # and the rest
    Column("margin", Float, nullable=False),
    Column("won", Boolean),  # the match, if this round ended it
)

# An own choice that lost something. `store/games/grades.py` explains the columns.
slips = Table(
    "slips",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("ply", Integer, primary_key=True),
    Column("position", Text, nullable=False),
    Column("totals", Text, nullable=False),
    Column("move", Text, nullable=False),
    Column("stands", Boolean, nullable=False),
    Column("best", Text, nullable=False),
    Column("idea", Text, nullable=False),
    Column("cost", Float, nullable=False),
    Column("is_bad", Boolean, nullable=False),
)
