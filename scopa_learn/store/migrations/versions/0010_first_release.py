"""The format of the first release."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Float, Integer, Text

revision = "0010"
down_revision = None

_TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    _learners()
    _classes()
    _tables()
    _tournaments()
    op.execute("INSERT INTO learners (name, used) VALUES ('', 1)")


def _learners() -> None:
    _numbered("learners", *_required(Text, "name"), Column("used", Integer))
    _numbered(
        "games",
        _link("learner_id", "learners", index=True),
        *_required(Text, "opponent"),
        *_required(Boolean, "practice"),
        *_required(Integer, "first_dealer"),
        *_required(_TIME, "started_at", server_default=sa.func.now()),
        *_required(Boolean, "imported", server_default=sa.false()),
        Column("opened", Integer),
    )
    _log("game_log", _link("game_id", "games", primary_key=True))
    op.create_table("steps_done", *_learners_key("lesson", "step"), *_required(Integer, "slips"))
    op.create_table("lessons_done", *_learners_key("lesson"), *_required(Integer, "stars"))
    op.create_table("settings", *_learners_key("name"), *_required(Text, "value"))
    op.create_table(
        "memory",
        *_learners_key("kind", "subject", "detail"),
        *_required(_TIME, "due", "reviewed"),
        *_required(Integer, "state"),
        Column("step", Integer),
        *_required(Float, "stability", "difficulty"),
    )
    op.create_table(
        "puzzle_attempts",
        Column("id", Integer, primary_key=True),
        _link("learner_id", "learners"),
        *_required(Text, "puzzle_id"),
        *_required(_TIME, "at"),
        *_required(Float, "seconds"),
        *_required(Boolean, "solved", "hinted"),
        Column("wrong_move", Text),
        *_required(Boolean, "solved_later"),
        *(Column(name, Float) for name in ("rating", "deviation", "volatility")),
        sa.UniqueConstraint("learner_id", "puzzle_id"),
    )
    _numbered("puzzle_packs", _link("learner_id", "learners", index=True), *_required(Text, "title", "text"))


def _classes() -> None:
    _numbered(
        "classes",
        *_required(Text, "name"),
        *_required(Text, "code", unique=True),
        *_required(Boolean, "joining", server_default=sa.true()),
        *_required(Boolean, "paused", "ranking", server_default=sa.false()),
        *_required(Integer, "changes", server_default="0"),
    )
    op.create_table("pupils", *_learners_key(), _class(), Column("code", Text, unique=True))
    op.create_table(
        "logins",
        Column("name", Text, primary_key=True),
        Column("teacher", Boolean, primary_key=True),
        _link("learner_id", "learners", unique=True),
    )
    op.create_table(
        "sessions",
        Column("digest", Text, primary_key=True),
        _link("learner_id", "learners", index=True),
        *_required(Boolean, "teacher"),
        *_required(_TIME, "started_at", server_default=sa.func.now()),
    )
    op.create_table("server_keys", Column("name", Text, primary_key=True), *_required(Text, "value"))
    _numbered(
        "assignments",
        _class(),
        *_required(Integer, "place"),
        *_required(Text, "kind", "subject"),
        *_required(Integer, "level", "size"),
        *_required(Text, "title", "content"),
    )
    _numbered(
        "tries", _link("learner_id", "learners"), *_required(Text, "topic", "item", "outcome", "answer")
    )
    op.create_index("ix_tries_learner", "tries", ["learner_id", "topic"])
    op.create_index("ix_tries_topic", "tries", ["topic", "outcome"])
    op.create_table(
        "work",
        *_learners_key("topic"),
        *_required(Integer, "done", "answered", "correct"),
        *_required(Boolean, "struggling"),
        *_required(_TIME, "at"),
    )
    _numbered(
        "questions",
        _class(),
        *_required(Text, "source", "stage"),
        *_required(Boolean, "shows_tally"),
        *_required(Text, "right_moves", "analysis"),
        Column("until", _TIME),
    )
    op.create_table(
        "question_answers",
        _link("question_id", "questions", primary_key=True),
        _link("learner_id", "learners", primary_key=True, index=True),
        *_required(Text, "move"),
        Column("is_right", Boolean),
    )


def _tables() -> None:
    def terms() -> list[Column[Any]]:
        rules, opponent = _required(Text, "rules", "opponent")
        return [rules, *_required(Boolean, "hints"), Column("rounds", Integer), opponent]

    key = _link("class_id", "classes", primary_key=True)
    op.create_table("table_settings", key, *terms(), *_required(Boolean, "pupils_open"))
    _numbered(
        "live_tables",
        _class(),
        *_required(Integer, "number"),
        *terms(),
        Column("seed", Text),
        *_required(Boolean, "by_pupil"),
        *_required(Text, "state"),
        *_required(Integer, "entries", "round_number"),
        *_required(Text, "totals"),
        *_required(Integer, "changes", server_default="0"),
        Column("driver", Text),
        *_required(Float, "lease_until", server_default="0"),
    )
    op.create_table(
        "table_seats",
        _link("table_id", "live_tables", primary_key=True),
        Column("player", Integer, primary_key=True),
        _link("learner_id", "learners", index=True),
        Column("seen", Float),
        *_required(Boolean, "away", server_default=sa.false()),
        *_required(Integer, "ready", server_default="0"),
        Column("game_id", Integer, sa.ForeignKey("games.id")),
    )
    _log("table_log", _link("table_id", "live_tables", primary_key=True))


def _tournaments() -> None:
    _numbered(
        "tournaments",
        _class(),
        *_required(Text, "name", "rules"),
        Column("swiss_rounds", Integer),
        *_required(Boolean, "on_devices"),
        Column("deals", Integer),
        *_required(Boolean, "same_deals", "hints"),
        *_required(Boolean, "finished", server_default=sa.false()),
    )
    op.create_table(
        "tournament_players",
        _link("tournament_id", "tournaments", primary_key=True),
        _link("learner_id", "learners", primary_key=True, index=True),
        *_required(Integer, "team"),
        *_required(Boolean, "away", server_default=sa.false()),
    )
    _numbered(
        "tournament_games",
        _link("tournament_id", "tournaments", index=True),
        *_required(Integer, "round", "number", "first"),
        Column("second", Integer),
        Column("seed", BigInteger),
        Column("table_id", Integer),
        Column("outcome", Text),
        Column("first_score", Integer),
        Column("second_score", Integer),
    )


def _numbered(name: str, *columns: Column[Any]) -> None:
    """Create a table whose ids are never used twice."""
    op.create_table(name, Column("id", Integer, primary_key=True), *columns, sqlite_autoincrement=True)


def _log(name: str, owner: Column[Any]) -> None:
    op.create_table(name, owner, Column("ply", Integer, primary_key=True), *_required(Text, "kind", "detail"))


def _required(kind: Any, *names: str, **options: Any) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False, **options) for name in names]


def _link(name: str, table: str, **options: Any) -> Column[Any]:
    return Column(name, Integer, sa.ForeignKey(f"{table}.id"), nullable=False, **options)


def _class() -> Column[Any]:
    return _link("class_id", "classes", index=True)


def _learners_key(*names: str) -> list[Column[Any]]:
    return [_link("learner_id", "learners", primary_key=True), *_required(Text, *names, primary_key=True)]
