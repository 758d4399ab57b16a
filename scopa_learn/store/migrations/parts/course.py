"""Own lessons outlive a new file name, and whole rounds no longer come back for review."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table(
        "own_lessons",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
        sa.Column("steps", sa.Text, nullable=False),
        sa.Column("is_gone", sa.Boolean, nullable=False),
    )
    op.execute(
        "DELETE FROM memory WHERE kind = 'lesson-step'"
        " AND subject || '/' || detail IN ('first-round/play-on', 'meet-scopone/whole-round')"
    )
