"""Saved games and live tables, and the log of deals and moves that both are replayed from."""

from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, Table, Text, false, func

from scopa_learn.store.schema.learning import UtcTime, metadata

# Rows are only ever added. A log is deleted with the last game or table that reads it.
game_log = Table(
    "game_log",
    metadata,
    Column("log_id", Integer, primary_key=True),
    Column("ply", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("detail", Text, nullable=False),
)

# A match in one learner's list of games.
games = Table(
    "games",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("learner_id", ForeignKey("learners.id"), nullable=False, index=True),
    Column("opponent", Text, nullable=False),
    Column("practice", Boolean, nullable=False),
    Column("first_dealer", Integer, nullable=False),
    Column("started_at", UtcTime, nullable=False, server_default=func.now()),
    Column("imported", Boolean, nullable=False, server_default=false()),
    # Rises each time that a game is brought to the table. An imported one has none until it is continued.
    Column("opened", Integer),
    Column("rounds_to_play", Integer),  # at a live table, if the match stops short of the target
    Column("log_id", Integer, nullable=False, server_default="0"),
    # How much of the log is this game. Of a live table's log, that is only the finished rounds.
    Column("entries", Integer, nullable=False, server_default="0"),
    Column("graded", Integer, nullable=False, server_default="0"),  # entries in which no round awaits a grade
    sqlite_autoincrement=True,
)

# What the teacher has chosen for the tables to come.
table_settings = Table(
    "table_settings",
    metadata,
    Column("class_id", ForeignKey("classes.id"), primary_key=True),
    Column("rules", Text, nullable=False),
    Column("hints", Boolean, nullable=False),
    Column("rounds", Integer),
    Column("opponent", Text, nullable=False),
    Column("pupils_open", Boolean, nullable=False),
)

live_tables = Table(
    "live_tables",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("class_id", ForeignKey("classes.id"), nullable=False, index=True),
    Column("number", Integer, nullable=False),  # the lowest that no open table of the class had
    Column("rules", Text, nullable=False),
    Column("hints", Boolean, nullable=False),
    Column("rounds", Integer),
    Column("opponent", Text, nullable=False),
    Column("seed", Text),
    Column("by_pupil", Boolean, nullable=False),
    Column("state", Text, nullable=False),
    Column("log_id", Integer, nullable=False, server_default="0"),
    # These five follow from the log, so that a list of tables replays nothing.
    Column("entries", Integer, nullable=False),
    Column("round_number", Integer, nullable=False),
    Column("rounds_over", Integer, nullable=False, server_default="0"),
    Column("totals", Text, nullable=False),
    Column("cappotto", Integer),  # the team that won by taking every coin
    # Rises with each change that the seats should show, so that they poll one number.
    Column("changes", Integer, nullable=False, server_default="0"),
    Column("driver", Text),  # the page that moves for the computer and deals
    Column("lease_until", Float, nullable=False, server_default="0"),  # Unix time
    sqlite_autoincrement=True,
)

# A seat without a row is the computer's, which is also what becomes of a removed pupil's.
table_seats = Table(
    "table_seats",
    metadata,
    Column("table_id", ForeignKey("live_tables.id"), primary_key=True),
    Column("player", Integer, primary_key=True),
    Column("learner_id", ForeignKey("learners.id"), nullable=False, index=True),
    Column("seen", Float),  # Unix time of the last pulse, which is only compared with its earlier values
    Column("away", Boolean, nullable=False, server_default=false()),
    Column("ready", Integer, nullable=False, server_default="0"),  # the last round whose score was read
    Column("game_id", ForeignKey("games.id")),  # the finished rounds, among the player's own games
    Column("has_left", Boolean, nullable=False, server_default=false()),  # and given the seat to the computer
)
