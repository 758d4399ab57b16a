"""Positions put to a whole class, and the answers."""

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    pass
