"""How learners have fared at puzzles, and the packs of puzzles that they keep."""

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    Float,
    ForeignKey,
    Integer,
    Table,
    Text,
    UniqueConstraint,
    false,
)

from scopa_learn.store.schema.learning import metadata

# First attempts only: whoever has met a puzzle may remember its answer. The id gives their order.
puzzle_attempts = Table(
    "puzzle_attempts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("learner_id", ForeignKey("learners.id"), nullable=False),
    Column("puzzle_id", Text, nullable=False),
    Column("at", DateTime(timezone=True), nullable=False),
    Column("seconds", Float, nullable=False),
    Column("solved", Boolean, nullable=False),  # with no wrong move and no hint
    Column("hinted", Boolean, nullable=False),
    Column("wrong_move", Text),
    Column("solved_later", Boolean, nullable=False),
    # The learner's rating afterwards, if the attempt was rated.
    Column("rating", Float),
    Column("deviation", Float),
    Column("volatility", Float),
    Column("solved_in_the_end", Boolean, nullable=False, server_default=false()),  # after a slip or a hint
    UniqueConstraint("learner_id", "puzzle_id"),
)

# Ids are never used twice: a link may still hold one that was deleted.
puzzle_packs = Table(
    "puzzle_packs",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("learner_id", ForeignKey("learners.id"), nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("text", Text, nullable=False),
    sqlite_autoincrement=True,
)

# The best result at a puzzle of a pack. It names the position and goal, so it outlives edits of the pack.
pack_results = Table(
    "pack_results",
    metadata,
    Column("pack_id", ForeignKey("puzzle_packs.id"), primary_key=True),
    Column("puzzle_key", Text, primary_key=True),
    Column("mark", Integer, nullable=False),
)
