"""Live tables."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "table_settings",
        sa.Column("class_id", sa.Integer, sa.ForeignKey("classes.id"), primary_key=True),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("hints", sa.Boolean, nullable=False),
        sa.Column("rounds", sa.Integer),
        sa.Column("opponent", sa.Text, nullable=False),
        sa.Column("pupils_open", sa.Boolean, nullable=False),
    )
    op.create_table(
        "live_tables",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("class_id", sa.Integer, sa.ForeignKey("classes.id"), nullable=False, index=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("hints", sa.Boolean, nullable=False),
        sa.Column("rounds", sa.Integer),
        sa.Column("opponent", sa.Text, nullable=False),
        sa.Column("seed", sa.Text),
        sa.Column("by_pupil", sa.Boolean, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("entries", sa.Integer, nullable=False),
        sa.Column("round_number", sa.Integer, nullable=False),
        sa.Column("totals", sa.Text, nullable=False),
        sa.Column("changes", sa.Integer, nullable=False, server_default="0"),
        sa.Column("driver", sa.Text),
        sa.Column("lease_until", sa.Float, nullable=False, server_default="0"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "table_seats",
        sa.Column("table_id", sa.Integer, sa.ForeignKey("live_tables.id"), primary_key=True),
        sa.Column("player", sa.Integer, primary_key=True),
        sa.Column("learner_id", sa.Integer, sa.ForeignKey("learners.id"), nullable=False, index=True),
        sa.Column("seen", sa.Float),
        sa.Column("away", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("ready", sa.Integer, nullable=False, server_default="0"),
        sa.Column("game_id", sa.Integer, sa.ForeignKey("games.id")),
    )
    op.create_table(
        "table_log",
        sa.Column("table_id", sa.Integer, sa.ForeignKey("live_tables.id"), primary_key=True),
        sa.Column("ply", sa.Integer, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("detail", sa.Text, nullable=False),
    )
