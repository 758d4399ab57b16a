"""Who may open a class and for how long, and work that was not kept: live rounds, packs, renamed things."""

from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from alembic import op

from scopa_learn.store.migrations.finished_rounds import keep_finished_rounds
from scopa_learn.store.migrations.stray_tables import rejoin_stray_tables

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    _classes()
    _lessons_and_puzzles()
    _tables_and_tournaments()


def _classes() -> None:
    op.create_table(
        "class_teachers",
        sa.Column("class_id", sa.Integer, sa.ForeignKey("classes.id"), primary_key=True),
        sa.Column("login", sa.Text, primary_key=True),
    )
    # Every teacher could open every class. The empty login stands for those who had not yet signed in.
    op.execute(
        "INSERT INTO class_teachers SELECT classes.id, login FROM classes,"
        " (SELECT name AS login FROM logins WHERE teacher UNION SELECT '') AS teachers"
    )
    op.create_table(
        "deletions",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("class_code", sa.Text),
        sa.Column("learner", sa.Integer),
        sa.Column("name", sa.Text),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False, server_default=sa.func.now()),
    )
    # Nobody has said that a device is theirs, so whoever is signed in has one more school day.
    op.add_column("sessions", sa.Column("until", sa.DateTime(timezone=True)))
    sessions = sa.table("sessions", sa.column("until", sa.DateTime(timezone=True)))
    op.execute(sessions.update().values(until=datetime.now(UTC) + timedelta(hours=10)))
    op.create_table(
        "former_names",
        sa.Column("learner_id", sa.Integer, sa.ForeignKey("learners.id"), primary_key=True),
        sa.Column("bearer", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
    )


def _lessons_and_puzzles() -> None:
    op.create_table(
        "own_lessons",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
        sa.Column("steps", sa.Text, nullable=False),
        sa.Column("is_gone", sa.Boolean, nullable=False),
    )
    # Whole rounds no longer come back for review, and would be counted as due.
    op.execute(
        "DELETE FROM memory WHERE kind = 'lesson-step'"
        " AND subject || '/' || detail IN ('first-round/play-on', 'meet-scopone/whole-round')"
    )
    op.add_column(
        "puzzle_attempts",
        sa.Column("solved_in_the_end", sa.Boolean, nullable=False, server_default=sa.false()),
    )
    op.create_table(
        "pack_results",
        sa.Column("pack_id", sa.Integer, sa.ForeignKey("puzzle_packs.id"), primary_key=True),
        sa.Column("puzzle_key", sa.Text, primary_key=True),
        sa.Column("mark", sa.Integer, nullable=False),
    )


def _tables_and_tournaments() -> None:
    op.add_column("tournament_games", sa.Column("first_typed", sa.Text))
    op.add_column("tournament_games", sa.Column("second_typed", sa.Text))
    rejoin_stray_tables()
    op.add_column("games", sa.Column("rounds_to_play", sa.Integer))
    op.add_column("live_tables", sa.Column("rounds_over", sa.Integer, nullable=False, server_default="0"))
    op.add_column("table_seats", sa.Column("has_left", sa.Boolean, nullable=False, server_default=sa.false()))
    keep_finished_rounds()
