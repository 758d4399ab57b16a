"""A tournament for those who only look at it: a pupil, and the projector."""

from collections.abc import Hashable

from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tournament import rounds
from scopa_learn.classroom.tournament.standings import Standing, standings
from scopa_learn.i18n import _
from scopa_learn.pages.page import Page
from scopa_learn.store import StoreError
from scopa_learn.store.tournaments.tournament import Tournament, TournamentGame


class TournamentView(Page):
    """A page that shows one tournament, or with no `number` the latest, and keeps up with it."""

    tournament: Tournament | None
    playing: set[int]  # the games whose table is open
    _changes: int

    def __init__(self, room: Room, number: int | None = None) -> None:
        self.title, self.room, self._number = _("Tournament"), room, number
        self.problem = ""
        self._reload()

    @property
    def standings(self) -> list[Standing]:
        return standings(self.tournament) if self.tournament else []

    @property
    def rounds_in_all(self) -> int:
        return rounds.rounds_in_all(self.tournament) if self.tournament else 0

    def tick(self) -> bool:
        if self._changes == self.room.group.changes:
            return False
        before = self.tournament, self.playing
        self._reload()
        return (self.tournament, self.playing) != before

    def _reload(self) -> None:
        store, group = self.room.store, self.room.group
        number = self._number or max(store.tournaments.names(group.id), default=None)
        self.tournament = store.tournaments.find(group.id, number) if number else None
        self.playing = rounds.in_play(store, self.tournament) if self.tournament else set()
        self._changes = group.changes


class TournamentBoard(TournamentView):
    def __init__(self, room: Room, number: int) -> None:
        super().__init__(room, number)
        self._choices: dict[Hashable, bool] = {}

    @property
    def wants_standings(self) -> bool:
        """Whether to show the standings: once a round's results are in, or as the teacher has chosen."""
        round_, is_waiting = self._stage
        return self._choices.get(self._stage, bool(round_) and not is_waiting and self.room.group.ranking)

    @property
    def _stage(self) -> tuple[int, bool]:
        return (self.tournament.round, bool(self.tournament.waiting)) if self.tournament else (0, False)

    def show(self, wants_standings: bool) -> None:
        self._choices = {self._stage: wants_standings}

    def set_ranking(self, on: bool) -> None:
        try:
            self.room.store.classes.set_ranking(self.room.group.id, on)
            self.problem = ""
        except StoreError as error:
            self.problem = str(error)


class PupilTournament(TournamentView):
    @property
    def team(self) -> int | None:
        return self.tournament.team_of(self.room.store.learner_id) if self.tournament else None

    @property
    def is_away(self) -> bool:
        players = self.tournament.players if self.tournament else ()
        return any(player.away for player in players if player.id == self.room.store.learner_id)

    @property
    def games(self) -> list[TournamentGame]:
        return [game for game in self.tournament.games if self.team in game.teams] if self.tournament else []
