"""For format 0011: moves the live tables' logs into the game log, where their players' games read them."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op


def join_the_logs() -> None:
    op.add_column("games", sa.Column("rounds_to_play", sa.Integer))
    op.add_column("table_seats", sa.Column("has_left", sa.Boolean, nullable=False, server_default=sa.false()))
    for table, names in {"games": ("log_id", "entries"), "live_tables": ("log_id", "rounds_over")}.items():
        for name in names:
            op.add_column(table, sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    op.rename_table("game_log", "old_log")
    op.create_table(
        "game_log",
        *(sa.Column(name, sa.Integer, primary_key=True) for name in ("log_id", "ply")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("kind", "detail")),
    )
    _run("UPDATE games SET log_id = id, entries = (SELECT count(*) FROM old_log WHERE game_id = games.id)")
    # A live match was saved only once it had ended, so one that has no table any more had all its rounds.
    _run("""
        UPDATE games SET rounds_to_play =
            (SELECT count(*) FROM old_log WHERE game_id = games.id AND kind = 'deal')
        WHERE opponent = 'live'
    """)
    # A seat's game was a copy of its table's log.
    _run("""
        INSERT INTO game_log SELECT * FROM old_log
        WHERE game_id NOT IN (SELECT game_id FROM table_seats WHERE game_id IS NOT NULL)
    """)
    _run("UPDATE live_tables SET log_id = id + (SELECT coalesce(max(id), 0) FROM games)")
    _run("""
        INSERT INTO game_log
        SELECT log_id, ply, kind, detail FROM table_log JOIN live_tables ON id = table_id
    """)
    op.drop_table("old_log")
    op.drop_table("table_log")
    for live_table in _run("SELECT id, log_id, rounds FROM live_tables ORDER BY id").all():
        _share_finished_rounds(live_table)


def _share_finished_rounds(table: Any) -> None:
    """Mark the computer's moves in a table's log, and give each player its finished rounds as a game."""
    seats = _run("SELECT * FROM table_seats WHERE table_id = :id ORDER BY player", id=table.id).all()
    # Who made a move was not recorded. It is known to be the computer only for someone who never came.
    present = {seat.player for seat in seats if seat.seen is not None}
    players = moves_left = turn = rounds_over = entries = 0
    computers = []
    for entry in _run("SELECT * FROM game_log WHERE log_id = :id ORDER BY ply", id=table.log_id).all():
        if entry.kind == "deal":
            fields = dict(part.split(" ", 1) for part in entry.detail.split(" | ")[1:])
            players, turn = fields["hands"].count("/") + 1, rounds_over
            moves_left = 40 - len(fields.get("table", "").split())
            continue
        if turn % players not in present:
            computers.append({"id": table.log_id, "ply": entry.ply})
        turn, moves_left = turn + 1, moves_left - 1
        if not moves_left:
            rounds_over, entries = rounds_over + 1, entry.ply + 1
    if computers:
        mark = sa.text("UPDATE game_log SET kind = 'computer_move' WHERE log_id = :id AND ply = :ply")
        op.get_bind().execute(mark, computers)
    _run("UPDATE live_tables SET rounds_over = :count WHERE id = :id", count=rounds_over, id=table.id)
    last_seen = max((seat.seen for seat in seats if seat.seen), default=datetime.now(UTC).timestamp())
    share = "UPDATE games SET log_id = :log, entries = :entries, rounds_to_play = :rounds WHERE id = :id"
    for seat in seats if entries else ():
        game_id = seat.game_id or _add_game(seat, players, datetime.fromtimestamp(last_seen, UTC))
        _run(share, log=table.log_id, entries=entries, rounds=table.rounds, id=game_id)


def _add_game(seat: Any, players: int, played: datetime) -> int:
    """Add an empty game for a seat, in which its player is player 0, and return its id."""
    games = sa.Table("games", sa.MetaData(), autoload_with=op.get_bind(), resolve_fks=False)
    row = games.insert().values(
        learner_id=seat.learner_id,
        opponent="live",
        practice=False,
        first_dealer=players - 1 - seat.player,
        started_at=played,
    )
    key = op.get_bind().execute(row).inserted_primary_key
    assert key
    game_id = int(key[0])
    link = "UPDATE table_seats SET game_id = :game WHERE table_id = :table AND player = :player"
    _run(link, game=game_id, table=seat.table_id, player=seat.player)
    return game_id


def _run(statement: str, **values: object) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(statement), values)
