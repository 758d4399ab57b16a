from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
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
