"""One table of attempts, one game log, drafts, grades, homework, and who may open a class."""

import json
from datetime import UTC, datetime, timedelta
from secrets import token_hex
from typing import Any

import sqlalchemy as sa
from alembic import op

from scopa_learn.store.migrations.join_game_logs import join_the_logs
from scopa_learn.store.migrations.stray_tables import rejoin_stray_tables

revision = "0011"
down_revision = "0010"

_TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    _classes()
    _lessons()
    _attempts()
    _drafts()
    rejoin_stray_tables()
    join_the_logs()
    op.add_column("live_tables", sa.Column("cappotto", sa.Integer))
    _grades()
    _homework()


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
        sa.Column("at", _TIME, nullable=False, server_default=sa.func.now()),
    )
    # Nobody has said that a device is theirs, so whoever is signed in has one more school day.
    op.add_column("sessions", sa.Column("until", _TIME))
    sessions = sa.table("sessions", sa.column("until", _TIME))
    op.execute(sessions.update().values(until=datetime.now(UTC) + timedelta(hours=10)))
    op.create_table(
        "former_names",
        sa.Column("learner_id", sa.Integer, sa.ForeignKey("learners.id"), primary_key=True),
        sa.Column("bearer", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
    )


def _lessons() -> None:
    op.create_table(
        "own_lessons",
        sa.Column("id", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("name", "content", "steps")),
        sa.Column("is_gone", sa.Boolean, nullable=False),
    )
    # Whole rounds no longer come back for review, and would be counted as due.
    op.execute(
        "DELETE FROM memory WHERE kind = 'lesson-step'"
        " AND subject || '/' || detail IN ('first-round/play-on', 'meet-scopone/whole-round')"
    )


def _attempts() -> None:
    """Pupils' tries keep their ids, which links to mistakes hold. Steps and puzzles join them."""
    op.rename_table("tries", "attempts")
    op.add_column("attempts", sa.Column("slips", sa.Integer))
    op.add_column("attempts", sa.Column("at", _TIME))
    op.add_column("attempts", sa.Column("is_repeat", sa.Boolean, nullable=False, server_default=sa.false()))
    for name in ("seconds", "rating", "deviation", "volatility"):
        op.add_column("attempts", sa.Column(name, sa.Float))
    for name, columns in {"learner": ["learner_id", "topic"], "topic": ["topic", "outcome"]}.items():
        op.drop_index(f"ix_tries_{name}")
        op.create_index(f"ix_attempts_{name}", "attempts", columns)
    # Only the best go at a step was kept. As a repeat, it adds nothing to what a teacher sees.
    op.execute("""
        INSERT INTO attempts (learner_id, topic, item, outcome, answer, slips, is_repeat)
        SELECT learner_id, 'lesson/' || lesson, step, 'right', '', slips, true FROM steps_done
    """)
    op.execute("""
        INSERT INTO attempts
            (learner_id, topic, item, outcome, answer, slips, at, seconds, rating, deviation, volatility)
        SELECT learner_id, 'library', puzzle_id,
            CASE WHEN solved THEN 'right' WHEN hinted THEN 'help' WHEN wrong_move IS NULL THEN 'shown'
                ELSE 'wrong' END,
            coalesce('0 moves ' || wrong_move, ''), CASE WHEN solved THEN 0 END,
            at, seconds, rating, deviation, volatility
        FROM puzzle_attempts ORDER BY id
    """)
    op.execute("""
        INSERT INTO attempts (learner_id, topic, item, outcome, answer, slips, is_repeat)
        SELECT learner_id, 'library', puzzle_id, 'right', '', 0, true
        FROM puzzle_attempts WHERE solved_later AND NOT solved
    """)
    op.drop_table("steps_done")
    op.drop_table("puzzle_attempts")


def _grades() -> None:
    def required(kind: type[sa.types.TypeEngine[Any]], names: str) -> list[sa.Column[Any]]:
        return [sa.Column(name, kind, nullable=False) for name in names.split()]

    op.add_column("games", sa.Column("graded", sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "first_choices",
        sa.Column("learner_id", sa.Integer, sa.ForeignKey("learners.id"), primary_key=True),
        sa.Column("position", sa.Text, primary_key=True),
        *required(sa.Text, "move"),
    )
    op.create_table(
        "graded_rounds",
        sa.Column("game_id", sa.Integer, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        *required(sa.Text, "rules"),
        *required(sa.Integer, "own helped"),
        *required(sa.Float, "margin"),
        sa.Column("won", sa.Boolean),
    )
    op.create_table(
        "slips",
        sa.Column("game_id", sa.Integer, sa.ForeignKey("games.id"), primary_key=True),
        *(sa.Column(name, sa.Integer, primary_key=True) for name in ("number", "ply")),
        *required(sa.Text, "position totals move best idea"),
        *required(sa.Float, "cost"),
        *required(sa.Boolean, "stands is_bad"),
    )


def _homework() -> None:
    op.add_column("classes", sa.Column("key", sa.Text, nullable=False, server_default=""))
    classes = sa.table("classes", sa.column("id"), sa.column("key"))
    for class_id in op.get_bind().scalars(sa.select(classes.c.id)).all():
        op.execute(classes.update().where(classes.c.id == class_id).values(key=token_hex(6)))
    op.add_column("assignments", sa.Column("due", sa.Date))
    op.add_column("assignments", sa.Column("seed", sa.Integer))
    op.add_column("assignments", sa.Column("late_from", _TIME))
    op.create_table(
        "site_addresses",
        sa.Column("login", sa.Text, primary_key=True),
        sa.Column("address", sa.Text, nullable=False),
    )
    op.add_column("attempts", sa.Column("hand_in", sa.Integer))
    op.create_table(
        "hand_ins",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("class_id", sa.Integer, sa.ForeignKey("classes.id"), nullable=False, index=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("code", "digest", "name")),
        sa.Column("received_at", _TIME, nullable=False),
        sa.Column("standing", sa.Text, nullable=False),
        sa.Column("learner_id", sa.Integer, sa.ForeignKey("learners.id")),
        sa.Column("topic", sa.Text),
        sa.Column("worked_at", _TIME),
        sa.Column("tries", sa.Text, nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("added", "refused")),
        sa.UniqueConstraint("class_id", "digest"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_hand_ins_learner_id", "hand_ins", ["learner_id"])  # apart, or the order would vary


def _drafts() -> None:
    drafts = op.create_table(
        "drafts",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("learner_id", sa.Integer, sa.ForeignKey("learners.id"), nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("kind", "key", "value")),
        sa.UniqueConstraint("learner_id", "kind", "key"),
    )
    unfinished = "FROM settings WHERE name IN ('analysis', 'scorekeeper')"
    for learner_id, kind, text in (
        op.get_bind().execute(sa.text(f"SELECT learner_id, name, value {unfinished}")).all()
    ):
        value = json.dumps(text.split() if kind == "analysis" else text)
        op.execute(drafts.insert().values(learner_id=learner_id, kind=kind, key="", value=value))
    op.execute(f"DELETE {unfinished}")
