"""The one log of deals and moves. A saved game and a live table are each the first entries of such a log.

A live table's players have no copy of it. Their games read the table's log, up to the last finished round.
"""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from enum import StrEnum

from sqlalchemy import Connection, func, insert, select

from scopa_learn.game import Cards, Match, Round, read_round
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.records import Record
from scopa_learn.store.database import new_id
from scopa_learn.store.schema.games import game_log, games


class LogEntry(StrEnum):
    """The kinds of entry. Each is stored with a detail."""

    # The rules and the cards themselves, as `write_round` gives them, so that a game outlives any change to
    # the shuffle. Rules are a preset and its switches, so a preset's meaning must never change.
    # An imported round has its moves in the same entry.
    DEAL = "deal"
    MOVE = "move"  # in notation
    COMPUTER_MOVE = "computer_move"  # the same, when the computer made it at a live table
    TAKE_BACK = "take_back"  # the player whose last move is undone
    BY_COMPUTER = "by_computer"  # the cards of an imported round that the computer played at a live table


Log = list[tuple[LogEntry, str]]


def start_log(connection: Connection, log: Log) -> int:
    """Write a new log, and return its id."""
    log_id = int(connection.scalar(select(func.max(game_log.c.log_id))) or 0) + 1
    extend_log(connection, log_id, 0, log)
    return log_id


def extend_log(connection: Connection, log_id: int, length: int, log: Log) -> None:
    """Add entries to a log that has `length` of them."""
    rows = [
        {"log_id": log_id, "ply": ply, "kind": kind, "detail": detail}
        for ply, (kind, detail) in enumerate(log, length)
    ]
    connection.execute(insert(game_log), rows)


def read_log(connection: Connection, log_id: int, start: int, stop: int) -> Log:
    query = select(game_log.c.kind, game_log.c.detail).filter_by(log_id=log_id).order_by(game_log.c.ply)
    rows = connection.execute(query.where(game_log.c.ply.between(start, stop - 1)))
    return [(kind, detail) for kind, detail in rows]


def add_game(connection: Connection, learner_id: int, record: Record, **columns: object) -> int:
    """Add a game on the terms of `record`, and return its id. `columns` say which log it reads."""
    row = insert(games).values(
        learner_id=learner_id,
        opponent=record.opponent,
        practice=record.practice,
        first_dealer=record.match.first_dealer,
        started_at=(record.started or datetime.now(UTC)).astimezone(UTC),
        rounds_to_play=record.rounds_to_play,
    )
    return new_id(connection, row.values(columns))


def replay(
    log: Iterable[tuple[LogEntry, str]], first_dealer: int, earlier: Sequence[Round] = ()
) -> tuple[Match, dict[int, Cards]]:
    """The match that a log leads to, and by round the cards that the computer played in it at a live table.

    The log may carry on from `earlier` rounds. A damaged one raises a `ValueError`.
    """
    rounds, by_computer = list(earlier), dict[int, Cards]()
    for kind, detail in log:
        if kind == LogEntry.DEAL or not rounds:
            rounds.append(read_round(detail))
        elif kind == LogEntry.BY_COMPUTER:
            by_computer[len(rounds)] = Cards.of(detail)
        elif kind == LogEntry.TAKE_BACK:
            rounds[-1] = Match(tuple(rounds), first_dealer).take_back(int(detail)).round
        else:
            rounds[-1] = rounds[-1].play(detail)  # a `Match` would copy every earlier round for each move
            if kind == LogEntry.COMPUTER_MOVE:
                card = rounds[-1].history[-1].move.card
                by_computer[len(rounds)] = by_computer.get(len(rounds), NO_CARDS).plus([card])
    return Match(tuple(rounds), first_dealer), by_computer
