"""Tournaments."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Table, Text, false

from scopa_learn.store.schema.learning import metadata

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("class_id", ForeignKey("classes.id"), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("rules", Text, nullable=False),
    Column("swiss_rounds", Integer),  # none in a round robin
    Column("on_devices", Boolean, nullable=False),
    Column("deals", Integer),  # in each game; none to play to the target
    Column("same_deals", Boolean, nullable=False),
    Column("hints", Boolean, nullable=False),
    Column("finished", Boolean, nullable=False, server_default=false()),
    sqlite_autoincrement=True,
)

# A team is only a number, so that its opponents keep their results when its pupils are removed.
tournament_players = Table(
    "tournament_players",
    metadata,
    Column("tournament_id", ForeignKey("tournaments.id"), primary_key=True),
    Column("learner_id", ForeignKey("learners.id"), primary_key=True, index=True),
    Column("team", Integer, nullable=False),
    Column("away", Boolean, nullable=False, server_default=false()),
)

tournament_games = Table(
    "tournament_games",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("tournament_id", ForeignKey("tournaments.id"), nullable=False, index=True),
    Column("round", Integer, nullable=False),
    Column("number", Integer, nullable=False),
    Column("first", Integer, nullable=False),
    Column("second", Integer),  # none for a bye
    Column("seed", BigInteger),
    Column("table_id", Integer),  # not a key: a result outlives its table
    Column("outcome", Text),
    Column("first_score", Integer),
    Column("second_score", Integer),
    sqlite_autoincrement=True,
)
