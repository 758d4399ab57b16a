"""The names that pupils had before they were renamed or merged."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table(
        "former_names",
        sa.Column("learner_id", sa.Integer, sa.ForeignKey("learners.id"), primary_key=True),
        sa.Column("bearer", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
    )
