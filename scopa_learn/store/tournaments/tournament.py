"""A tournament as it stands: its terms, its players and its games."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from scopa_learn.game import Rules
from scopa_learn.i18n import _, joined
from scopa_learn.store.tables.live_table import TableResult

Pairing = tuple[int, int | None]  # two teams, of which the first leads; or one that has the bye


class GameOutcome(StrEnum):
    FIRST = "first"
    SECOND = "second"
    DRAW = "draw"
    BYE = "bye"
    NOT_PLAYED = "not_played"

    @staticmethod
    def of(rules: Rules, scores: Sequence[int], cappotto: int | None = None) -> GameOutcome:
        winner = TableResult.of(rules, scores, cappotto).winner
        return {0: GameOutcome.FIRST, 1: GameOutcome.SECOND, None: GameOutcome.DRAW}[winner]


@dataclass(frozen=True, slots=True)
class Terms:
    """How a tournament is played."""

    name: str
    rules: Rules
    swiss_rounds: int | None = None  # None in a round robin
    on_devices: bool = False
    deals: int | None = None  # in each game; None to play to the target
    same_deals: bool = False
    hints: bool = False

    @property
    def is_swiss(self) -> bool:
        return self.swiss_rounds is not None

    @property
    def team_size(self) -> int:
        return self.rules.players // self.rules.sides


@dataclass(frozen=True, slots=True)
class Player:
    id: int  # as a learner
    name: str
    team: int
    away: bool


@dataclass(frozen=True, slots=True)
class TournamentGame:
    id: int
    round: int
    number: int  # of its table in the room
    first: int
    second: int | None
    seed: int | None = None
    table_id: int | None = None
    outcome: GameOutcome | None = None
    scores: tuple[int, int] | None = None  # a walkover has none

    @property
    def teams(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def winner(self) -> int | None:
        return {GameOutcome.FIRST: self.first, GameOutcome.SECOND: self.second, None: None}.get(self.outcome)

    @property
    def is_decided(self) -> bool:
        return self.outcome in (GameOutcome.FIRST, GameOutcome.SECOND, GameOutcome.DRAW)

    def is_cappotto(self, rules: Rules) -> bool:
        """Whether it went to a team that its scores alone would not have given it to."""
        return self.scores is not None and self.outcome is not GameOutcome.of(rules, self.scores)

    def opponent(self, team: int) -> int | None:
        return self.second if team == self.first else self.first

    def scores_of(self, team: int) -> tuple[int, int] | None:
        """The game's scores, with this team's first."""
        return self.scores if self.scores is None or team == self.first else self.scores[::-1]


@dataclass(frozen=True, slots=True)
class Tournament:
    id: int
    class_id: int
    terms: Terms
    finished: bool
    players: tuple[Player, ...]
    games: tuple[TournamentGame, ...]

    @property
    def round(self) -> int:
        """The round that was paired last, or 0."""
        return max((game.round for game in self.games), default=0)

    @property
    def teams(self) -> list[int]:
        """The numbers of the teams that still have a pupil."""
        return sorted({player.team for player in self.players})

    @property
    def present(self) -> list[int]:
        """The teams of which someone is here."""
        return sorted({player.team for player in self.players if not player.away})

    @property
    def waiting(self) -> list[TournamentGame]:
        """The games that have no result yet."""
        return [game for game in self.games if game.outcome is None]

    def games_in(self, round_: int) -> list[TournamentGame]:
        return [game for game in self.games if game.round == round_]

    def members(self, team: int) -> list[Player]:
        return [player for player in self.players if player.team == team]

    def team_of(self, learner_id: int) -> int | None:
        return next((player.team for player in self.players if player.id == learner_id), None)

    def seats(self, game: TournamentGame) -> list[int | None]:
        """A game's pupils in playing order. The computer, as None, takes the seat of a missing partner."""
        size, sides = self.terms.team_size, []
        for members in map(self.members, game.teams):
            here = [player for player in members if not player.away] or members
            sides.append([*(player.id for player in here), *[None] * (size - len(here))])
        return [side[place] for place in range(size) for side in sides]

    def name_of(self, team: int) -> str:
        """Its members' names. A missing partner is named only until the end: they may be a former pupil."""
        names = [player.name for player in self.members(team)]
        if not names:
            return _("Former pupil")
        if len(names) < self.terms.team_size and not self.finished:
            names.append(_("computer") if self.terms.on_devices else _("guest"))
        return joined(" & ", names)
