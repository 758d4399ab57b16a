"""Each pupil's record in the tournaments of their class."""

from dataclasses import dataclass

from scopa_learn.classroom.tournament.standings import standings
from scopa_learn.store import Store


@dataclass(slots=True)
class TournamentRecord:
    """One pupil's totals. Partners share results. A walkover is won or lost, and a bye is neither."""

    tournaments: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    points: int = 0
    best_place: int | None = None  # in a tournament that has finished

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost


def tournament_records(store: Store, class_id: int) -> dict[int, TournamentRecord]:
    """The record of every pupil of the class, by their id."""
    records = {pupil.id: TournamentRecord() for pupil in store.pupils.of(class_id)}
    for number in store.tournaments.names(class_id):
        if not (tournament := store.tournaments.find(class_id, number)):
            continue
        rows = {row.team: row for row in standings(tournament)}
        for player in tournament.players:
            record, row = records.setdefault(player.id, TournamentRecord()), rows[player.team]
            record.tournaments += 1
            record.won += row.won
            record.drawn += row.drawn
            record.lost += row.lost
            record.points += row.points
            if tournament.finished and row.won + row.drawn + row.lost:
                record.best_place = min(row.place, record.best_place or row.place)
    return records
