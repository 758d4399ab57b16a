"""Results on a learner's own packs, and puzzles that were solved after a slip or a hint."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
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
