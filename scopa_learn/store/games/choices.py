"""Which of a round's choices were the learner's own: each as they first made it, before any help."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, insert, select

from scopa_learn.game import Match, Move, Round, View
from scopa_learn.store.game_log import Log, LogEntry, replay
from scopa_learn.store.schema.grades import first_choices

LEARNER = 0  # the player, in every saved game


class OwnChoice(NamedTuple):
    position: Round
    view: View
    move: Move
    stands: bool  # it was neither stopped by the tutor nor taken back


@dataclass(frozen=True, slots=True)
class RoundChoices:
    """A finished round, as the learner's part in it is to be graded."""

    match: Match  # as it stood after the round
    own: tuple[OwnChoice, ...]
    helped: int  # choices made with a hint, by a stand-in, or before an import


def note_first_choice(connection: Connection, learner_id: int, view: View, move: Move | None) -> None:
    """Keep the move chosen here, or with None that a hint was asked for, unless either came before."""
    key = {"learner_id": learner_id, "position": _digest(view)}
    if not connection.execute(select(first_choices).filter_by(**key)).first():
        connection.execute(insert(first_choices).values(**key, move=str(move or "")))


def read_choices(connection: Connection, learner_id: int, match: Match, log: Log) -> RoundChoices:
    """The choices in the last round of `match`, whose entries, from its deal on, are `log`."""
    end = match.view(LEARNER)
    final = {len(at.history): at for at in _positions(match.round) if _is_choice(at, end.seat)}
    own = []
    for at, move in _first_moves(match, log):
        view, ply = at.view(end.seat, end.totals), len(at.history)
        query = select(first_choices.c.move).filter_by(learner_id=learner_id, position=_digest(view))
        noted = connection.scalar(query)
        if noted != "" and _is_choice(at, end.seat):
            first = Move.of(noted or move)
            stands = end.history[:ply] == at.history and end.history[ply].move == first
            own.append(OwnChoice(at, view, first, stands))
    return RoundChoices(match, tuple(own), len(final.keys() - {len(each.view.history) for each in own}))


def _first_moves(match: Match, log: Log) -> Iterator[tuple[Round, Move]]:
    """The learner's first move at each of their turns. After a take-back they know what is to come."""
    seat, reached = match.seat_of(LEARNER), -1
    now, _by_computer = replay(log[:1], match.first_dealer, match.rounds[:-1])
    for kind, detail in log[1:]:
        if kind == LogEntry.MOVE and now.round.turn == seat and len(now.round.history) > reached:
            reached = len(now.round.history)
            yield now.round, Move.of(detail)
        now, _by_computer = replay([(kind, detail)], match.first_dealer, now.rounds)


def _positions(end: Round) -> Iterator[Round]:
    while earlier := end.previous:
        yield (end := earlier)


def _is_choice(at: Round, seat: int) -> bool:
    return at.turn == seat and len(at.legal_moves()) > 1


def _digest(view: View) -> str:
    moves = " ".join(str(play.move) for play in view.history)
    return hashlib.sha256(f"{view.hand} | {view.table} | {moves}".encode()).hexdigest()[:16]
