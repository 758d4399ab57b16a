"""Learners, who own the games, progress and settings, and the stars that each has earned."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

# SQLite cannot add a key to a table, so these are built anew. The log is too, since it refers to the games.
_REBUILT = ("games", "game_log", "steps_done", "settings")

# Until now stars were worked out from the steps, and the lessons had these.
_LESSONS = {
    "the-cards": (
        "suits find-coins swords-or-clubs count-pips find-aces figures find-kings figure-value settebello"
    ),
    "capturing": "match sum discard choose single-first long-sum must-capture all-together",
    "the-scopa": "first-sweep spot-sweep too-big safe-discard safe-capture last-card points primiera",
}


def upgrade() -> None:
    for table in _REBUILT:
        op.rename_table(table, f"old_{table}")
    _create_tables()
    op.execute("INSERT INTO learners (id, name, used) VALUES (1, '', 1)")
    if op.get_bind().dialect.name == "postgresql":  # its sequences overlook an id that is given
        op.execute("SELECT setval(pg_get_serial_sequence('learners', 'id'), 1)")
    op.execute(
        "INSERT INTO games SELECT id, 1, opponent, practice, first_dealer, started_at, imported, opened"
        " FROM old_games"
    )
    op.execute("INSERT INTO game_log SELECT game_id, ply, kind, detail FROM old_game_log")
    op.execute("INSERT INTO steps_done SELECT 1, lesson, step, slips FROM old_steps_done")
    op.execute("INSERT INTO settings SELECT 1, name, value FROM old_settings")
    for table in reversed(_REBUILT):
        op.drop_table(f"old_{table}")
    _keep_stars()


def _create_tables() -> None:
    op.create_table(
        "learners",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("used", sa.Integer),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "games",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("learner_id", sa.Integer, sa.ForeignKey("learners.id"), nullable=False, index=True),
        sa.Column("opponent", sa.Text, nullable=False),
        sa.Column("practice", sa.Boolean, nullable=False),
        sa.Column("first_dealer", sa.Integer, nullable=False),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=False, server_default=sa.func.now()),
        sa.Column("imported", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("opened", sa.Integer),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "game_log",
        sa.Column("game_id", sa.Integer, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("ply", sa.Integer, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("detail", sa.Text, nullable=False),
    )
    op.create_table(
        "steps_done",
        _owner(),
        sa.Column("lesson", sa.Text, primary_key=True),
        sa.Column("step", sa.Text, primary_key=True),
        sa.Column("slips", sa.Integer, nullable=False),
    )
    op.create_table(
        "lessons_done",
        _owner(),
        sa.Column("lesson", sa.Text, primary_key=True),
        sa.Column("stars", sa.Integer, nullable=False),
    )
    op.create_table(
        "settings",
        _owner(),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )


def _owner() -> sa.Column[int]:
    return sa.Column("learner_id", sa.Integer, sa.ForeignKey("learners.id"), primary_key=True)


def _keep_stars() -> None:
    connection = op.get_bind()
    rows = connection.execute(sa.text("SELECT lesson, step, slips FROM steps_done"))
    slips = {(lesson, step): count for lesson, step, count in rows}
    for lesson, names in _LESSONS.items():
        steps = [(lesson, step) for step in names.split()]
        if all(step in slips for step in steps):
            slipped = sum(slips[step] > 0 for step in steps)
            stars = 3 if slipped <= 1 else 2 if 2 * slipped <= len(steps) else 1
            row = sa.text("INSERT INTO lessons_done VALUES (1, :lesson, :stars)")
            connection.execute(row, {"lesson": lesson, "stars": stars})
