"""For format 0011: mends a tournament's games that a crash had parted from their tables."""

from typing import Any

from alembic import op
from sqlalchemy import Connection, text

# Tables that the teacher opened on this game's terms after the class's earlier games, and that no game has.
_STRAY_TABLES = text("""
    SELECT id, number, seed, rounds FROM live_tables
    WHERE class_id = :class_id AND rules = :rules AND hints = :hints AND NOT by_pupil
      AND id NOT IN (SELECT table_id FROM tournament_games WHERE table_id IS NOT NULL)
      AND id > (
        SELECT coalesce(max(g.table_id), 0)
        FROM tournament_games g JOIN tournaments t ON t.id = g.tournament_id
        WHERE t.class_id = :class_id AND (t.id < :tournament_id OR t.id = :tournament_id AND g.round < :round)
      )
    ORDER BY id DESC
""")
_GAMES_WITH_NO_TABLE = text("""
    SELECT g.id, g.tournament_id, g.round, g.first, g.second, g.seed, t.class_id, t.rules, t.hints, t.deals
    FROM tournament_games g JOIN tournaments t ON t.id = g.tournament_id
    WHERE t.on_devices AND g.outcome IS NULL AND g.table_id IS NULL
""")
_SEATED_TEAMS = text("""
    SELECT s.player, p.team FROM table_seats s
    LEFT JOIN tournament_players p ON p.learner_id = s.learner_id AND p.tournament_id = :tournament_id
    WHERE s.table_id = :table_id
""")
_JOIN = text("UPDATE tournament_games SET table_id = :table_id, number = :number WHERE id = :id")
_CLOSE_DECIDED = text("""
    UPDATE live_tables SET state = 'closed'
    WHERE state = 'open' AND id IN (SELECT table_id FROM tournament_games WHERE outcome IS NOT NULL)
""")


def rejoin_stray_tables() -> None:
    connection = op.get_bind()
    for game in connection.execute(_GAMES_WITH_NO_TABLE).all():
        strays = connection.execute(_STRAY_TABLES, game._asdict()).all()
        if table := next((table for table in strays if _is_table_of(connection, game, table)), None):
            connection.execute(_JOIN, {"id": game.id, "table_id": table.id, "number": table.number})
    connection.execute(_CLOSE_DECIDED)


def _is_table_of(connection: Connection, game: Any, table: Any) -> bool:
    if (table.rounds, table.seed) != (game.deals, None if game.seed is None else str(game.seed)):
        return False
    seats = connection.execute(_SEATED_TEAMS, {"tournament_id": game.tournament_id, "table_id": table.id})
    return {(seat.player % 2, seat.team) for seat in seats} == {(0, game.first), (1, game.second)}
