"""The live tables of a tournament's games. Each function is a part of its caller's transaction."""

from sqlalchemy import Connection, select, update

from scopa_learn.store.schema.games import live_tables
from scopa_learn.store.schema.tournaments import tournament_games as games
from scopa_learn.store.tables.live_table import LiveTable, TableState, read_tables
from scopa_learn.store.tables.queries import close_tables, open_table
from scopa_learn.store.tournaments.tournament import GameOutcome, Tournament, TournamentGame


def open_game(connection: Connection, tournament: Tournament, game: TournamentGame, seed: int | None) -> None:
    """Seat a game's teams at a new table."""
    terms, seats = tournament.terms, tournament.seats(game)
    table = open_table(
        connection, tournament.class_id, terms.rules, seats, hints=terms.hints, rounds=terms.deals, seed=seed
    )
    connection.execute(update(games).filter_by(id=game.id).values(table_id=table.id, number=table.number))


def close_games(connection: Connection, tournament: Tournament, **which: object) -> None:
    """Close the tables of the games whose columns are as in `which`."""
    tables = select(games.c.table_id).filter_by(tournament_id=tournament.id, **which)
    close_tables(connection, tournament.class_id, list(filter(None, connection.scalars(tables))))


def finished_tables(connection: Connection, tournament_id: int) -> list[LiveTable]:
    """The tables that have been played to the end, and whose game has no result yet."""
    waiting = select(games.c.table_id).filter_by(tournament_id=tournament_id, outcome=None)
    query = select(live_tables).filter_by(state=TableState.FINISHED).where(live_tables.c.id.in_(waiting))
    return read_tables(connection, query)


def take_results(connection: Connection, tournament_id: int) -> None:
    """Give each waiting game the result of its table. A result that the teacher entered is never replaced."""
    for table in finished_tables(connection, tournament_id):
        first, second = table.totals
        outcome = GameOutcome.of(table.terms.rules, table.totals, table.cappotto)
        game = update(games).filter_by(tournament_id=tournament_id, table_id=table.id)
        connection.execute(game.values(outcome=outcome, first_score=first, second_score=second))
