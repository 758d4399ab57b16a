"""For format 0011: gives a live table's finished rounds to its players, with what the computer played."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op


def keep_finished_rounds() -> None:
    # A live match was saved only once it had ended, so one that has no table any more had all its rounds.
    _run(
        "UPDATE games SET rounds_to_play = (SELECT count(*) FROM game_log WHERE game_id = games.id"
        " AND kind = 'deal') WHERE opponent = 'live'"
    )
    for table in _run("SELECT id, rounds FROM live_tables ORDER BY id").all():
        _keep_rounds_of(table)


def _keep_rounds_of(table: Any) -> None:
    seats = _run("SELECT * FROM table_seats WHERE table_id = :id ORDER BY player", id=table.id).all()
    # Who made a move was not recorded. It is known to be the computer only for someone who never came.
    present = {seat.player for seat in seats if seat.seen is not None}
    rounds: list[tuple[str, list[Any]]] = []
    for entry in _run("SELECT * FROM table_log WHERE table_id = :id ORDER BY ply", id=table.id).all():
        if entry.kind == "deal":
            rounds.append((entry.detail, []))
        else:
            rounds[-1][1].append(entry)
    log: list[tuple[str, str]] = []
    rounds_over = players = 0
    for earlier, (deal, moves) in enumerate(rounds):
        fields = dict(part.split(" ", 1) for part in deal.split(" | ")[1:])
        players = fields["hands"].count("/") + 1
        computers = [move for turn, move in enumerate(moves) if (earlier + turn) % players not in present]
        if computers:
            mark = sa.text("UPDATE table_log SET kind = 'computer_move' WHERE table_id = :id AND ply = :ply")
            op.get_bind().execute(mark, [{"id": table.id, "ply": move.ply} for move in computers])
        if len(moves) == 40 - len(fields.get("table", "").split()):
            rounds_over += 1
            log.append(("deal", f"{deal} | moves {' '.join(move.detail for move in moves)}"))
            if computers:
                log.append(("by_computer", " ".join(move.detail.partition(":")[0] for move in computers)))
    _run("UPDATE live_tables SET rounds_over = :count WHERE id = :id", count=rounds_over, id=table.id)
    last_seen = max((seat.seen for seat in seats if seat.seen), default=datetime.now(UTC).timestamp())
    for seat in seats if log else ():
        game_id = seat.game_id or _add_game(seat, players, datetime.fromtimestamp(last_seen, UTC))
        _run("UPDATE games SET rounds_to_play = :rounds WHERE id = :id", rounds=table.rounds, id=game_id)
        _run("DELETE FROM game_log WHERE game_id = :id", id=game_id)
        add = "INSERT INTO game_log (game_id, ply, kind, detail) VALUES (:id, :ply, :kind, :detail)"
        for ply, (kind, detail) in enumerate(log):
            _run(add, id=game_id, ply=ply, kind=kind, detail=detail)


def _add_game(seat: Any, players: int, played: datetime) -> int:
    """In their own copy, a player is player 0."""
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
