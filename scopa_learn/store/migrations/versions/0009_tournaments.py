"""Tournaments."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("class_id", sa.Integer, sa.ForeignKey("classes.id"), nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("swiss_rounds", sa.Integer),
        sa.Column("on_devices", sa.Boolean, nullable=False),
        sa.Column("deals", sa.Integer),
        sa.Column("same_deals", sa.Boolean, nullable=False),
        sa.Column("hints", sa.Boolean, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False, server_default=sa.false()),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "tournament_players",
        sa.Column("tournament_id", sa.Integer, sa.ForeignKey("tournaments.id"), primary_key=True),
        sa.Column("learner_id", sa.Integer, sa.ForeignKey("learners.id"), primary_key=True, index=True),
        sa.Column("team", sa.Integer, nullable=False),
        sa.Column("away", sa.Boolean, nullable=False, server_default=sa.false()),
    )
    op.create_table(
        "tournament_games",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("tournament_id", sa.Integer, sa.ForeignKey("tournaments.id"), nullable=False, index=True),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("first", sa.Integer, nullable=False),
        sa.Column("second", sa.Integer),
        sa.Column("seed", sa.BigInteger),
        sa.Column("table_id", sa.Integer),
        sa.Column("outcome", sa.Text),
        sa.Column("first_score", sa.Integer),
        sa.Column("second_score", sa.Integer),
        sqlite_autoincrement=True,
    )
