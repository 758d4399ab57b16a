"""What a class is assigned, and what its pupils tried."""

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    pass
