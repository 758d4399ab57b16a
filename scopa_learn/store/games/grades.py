"""A learner's graded rounds and their slips, and which games are still to be graded."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from sqlalchemy import Connection, Select, delete, insert, select, update

from scopa_learn.game import Move, View
from scopa_learn.game.notation import write_rules
from scopa_learn.store.database import LearnerQueries
from scopa_learn.store.game_log import Log, LogEntry, read_log
from scopa_learn.store.games.choices import LEARNER, RoundChoices, note_first_choice, read_choices
from scopa_learn.store.games.saved import SavedGame
from scopa_learn.store.memory import OWN_MISTAKE, Item, Schedule
from scopa_learn.store.schema.games import games
from scopa_learn.store.schema.grades import graded_rounds, slips
from scopa_learn.store.schema.learning import memory

SHORTEST_ROUND = 36  # moves
WORST = 3  # mistakes of a match that come back for review
RECENT = 5  # matches whose mistakes do. Catching up on a long history should not bury the learner


@dataclass(frozen=True, slots=True)
class Slip:
    """An own choice that lost something."""

    game_id: int
    number: int  # of the round
    ply: int
    position: str  # as `write_round` gives it
    totals: str  # the match score by side
    move: str
    stands: bool  # as in `OwnChoice`
    best: str
    idea: str
    cost: float
    is_bad: bool  # a mistake or a blunder

    @property
    def item(self) -> Item:
        return Item(OWN_MISTAKE, self.position, f"{self.move} {self.totals}")


@dataclass(frozen=True, slots=True)
class GradedRound:
    game_id: int
    number: int
    rules: str
    own: int  # choices, as in `RoundChoices`
    helped: int
    margin: float
    won: bool | None  # the match, if this round ended it
    opponent: str
    costs: dict[str, float]  # by idea

    @property
    def is_own(self) -> bool:
        """Whether the learner made at least half of the choices alone."""
        return self.own >= max(self.helped, 1)

    @property
    def rate(self) -> float:
        """The points lost, in a whole round."""
        return sum(map(self.rate_of, self.costs))

    def rate_of(self, idea: str) -> float:
        """The points lost to one idea, scaled to a whole round. Or more hints would look like better play."""
        return self.costs.get(idea, 0.0) * (self.own + self.helped) / max(self.own, 1)


class Grades(LearnerQueries):
    def note_help(self, view: View, stopped: Move | None = None) -> None:
        """Note that the learner has asked for a hint here, or that the tutor has `stopped` their move."""
        with self._writing() as connection:
            note_first_choice(connection, self._learner_id, view, stopped)

    def waiting(self) -> list[int]:
        """The games that may have a round to grade, the newest first. One that is only imported has none."""
        query = self._ids().where(games.c.entries > games.c.graded, games.c.entries > SHORTEST_ROUND)
        return self._database.values(query)

    def next_round(self, game: SavedGame) -> RoundChoices | None:
        """The game's first finished round that has no grade, unless its cards are still secret."""
        with self._database.reading() as connection:
            done = set(connection.scalars(select(graded_rounds.c.number).filter_by(game_id=game.id)))
            number = min(set(range(1, len(game.match.scores) + 1)) - done, default=None)
            log_id = connection.scalar(select(games.c.log_id).filter_by(id=game.id))
            if number is None or log_id is None or game.is_secret(number):
                return None
            log = _by_round(read_log(connection, log_id, 0, game.entries))[number]
            then = replace(game.match, rounds=game.match.rounds[:number])
            return read_choices(connection, self._learner_id, then, log)

    def save(
        self, game: SavedGame, choices: RoundChoices, margin: float, found: Sequence[Slip], new: Schedule
    ) -> None:
        """Keep a round's grade, unless another tab has, or has deleted the game.

        The worst mistakes of the match so far enter the learner's memory, with the schedule `new`.
        """
        match, key = choices.match, {"game_id": game.id, "number": len(choices.match.rounds)}
        won = match.winner == match.rules.side_of(LEARNER) if match.is_over else None
        row = {"rules": write_rules(match.rules), "own": len(choices.own), "helped": choices.helped}
        with self._writing() as connection:
            is_there = connection.scalar(self._ids().filter_by(id=game.id))
            if not is_there or connection.execute(select(graded_rounds).filter_by(**key)).first():
                return
            connection.execute(insert(graded_rounds).values(**key, **row, margin=margin, won=won))
            before = _worst(connection, game.id)
            for slip in found:
                connection.execute(insert(slips).values(asdict(slip)))
            if game.id in connection.scalars(self._ids().limit(RECENT)).all():
                self._bring_back(connection, before, _worst(connection, game.id), new)

    def finish(self, game_id: int, entries: int | None = None) -> None:
        """Note that nothing is left to grade in so much of a game's log, or else in all of it."""
        row = update(games).filter_by(**self._own, id=game_id)
        self._database.write(row.values(graded=entries or games.c.entries))

    def rounds(self) -> list[GradedRound]:
        """Every graded round, in the order in which the matches began."""
        costs = defaultdict[tuple[int, int], dict[str, float]](dict)
        query = select(*slips.c["game_id", "number", "idea", "cost"]).join(games).filter_by(**self._own)
        for game_id, number, idea, cost in self._database.rows(query):
            costs[game_id, number][idea] = costs[game_id, number].get(idea, 0.0) + cost
        graded = select(graded_rounds, games.c.opponent).join(games).filter_by(**self._own)
        rows = self._database.rows(graded.order_by(games.c.started_at, games.c.id, graded_rounds.c.number))
        return [GradedRound(**row._asdict(), costs=costs[row.game_id, row.number]) for row in rows]

    def slips_in(self, game_ids: Collection[int]) -> list[Slip]:
        """The slips of these games, the costliest first."""
        query = _SLIPS.join(games).filter_by(**self._own).where(games.c.id.in_(game_ids))
        return [Slip(*row) for row in self._database.rows(query)]

    def source_of(self, item: Item) -> int | None:
        """The id of the game that an exercise was made from."""
        query = select(slips.c.game_id).filter_by(position=item.subject).join(games).filter_by(**self._own)
        game_id: int | None = self._database.value(query.limit(1))
        return game_id

    def _ids(self) -> Select[Any]:
        played_here = ~games.c.imported | games.c.opened.is_not(None)
        return select(games.c.id).filter_by(**self._own).where(played_here).order_by(games.c.id.desc())

    def _bring_back(self, connection: Connection, before: set[Item], worst: set[Item], new: Schedule) -> None:
        for item in before - worst:  # outdone by a later mistake. It stays if the learner has tried it
            connection.execute(delete(memory).filter_by(**self._own, **item._asdict(), reviewed=new.reviewed))
        for item in worst - before:
            key = self._own | item._asdict()
            if not connection.execute(select(memory).filter_by(**key)).first():
                connection.execute(insert(memory).values(**key, **asdict(new)))


_SLIPS = select(*(slips.c[field.name] for field in fields(Slip))).order_by(
    slips.c.cost.desc(), slips.c.game_id, slips.c.number, slips.c.ply
)


def _worst(connection: Connection, game_id: int) -> set[Item]:
    rows = connection.execute(_SLIPS.filter_by(game_id=game_id, is_bad=True).limit(WORST))
    return {Slip(*row).item for row in rows}


def _by_round(log: Log) -> dict[int, Log]:
    rounds: dict[int, Log] = {}
    for entry in log:
        rounds.setdefault(len(rounds) + (entry[0] == LogEntry.DEAL), []).append(entry)
    return rounds
