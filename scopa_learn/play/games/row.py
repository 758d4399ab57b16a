"""What the list of games says of one match."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from scopa_learn.game import Match
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.match import match_leader
from scopa_learn.game.records import LIVE
from scopa_learn.i18n import _, ngettext
from scopa_learn.pages.dates import day_of
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.opponents import OPPONENTS
from scopa_learn.play.games.ruling import Ruling, dashed, outcome_for
from scopa_learn.play.match.player_names import short_names
from scopa_learn.store import SavedGame
from scopa_learn.widgets.character import Character
from scopa_learn.widgets.game_words import departures

YOU = 0


def route_to_table(learner: Learner, game: SavedGame, labels: Mapping[int, str]) -> str | None:
    """The way back to a live table that is still open, if the learner has a seat there."""
    table, own = game.table, learner.store.learner_id
    if not (table and table.is_open and own in table.seated):
        return None
    return f"class/table/{table.id}" if own in labels else f"teach/{table.class_id}/tables/{table.id}/play"


@dataclass(frozen=True)
class GameRow:
    game: SavedGame
    company: tuple[str, ...] = ()  # the others at its live table
    table_route: str | None = None
    ruling: Ruling | None = None

    @staticmethod
    def of(learner: Learner, game: SavedGame) -> GameRow:
        if not (table := game.table):
            return GameRow(game)
        labels = learner.store.pupils.labels(table.class_id)
        names = zip(short_names(table.people, labels), table.people, strict=True)
        others = tuple(name for name, person in names if person not in (None, learner.store.learner_id))
        return GameRow(game, others, route_to_table(learner, game, labels), Ruling.at(learner.store, table))

    @property
    def is_secret(self) -> bool:
        """Whether any of its rounds must not be shown yet."""
        return self.game.is_secret(len(self.game.match.rounds))

    @cached_property
    def rounds(self) -> list[str]:
        """The score of each finished round, the learner's first."""
        return [dashed(points) for points in self.game.match.scores]

    @property
    def rounds_to_review(self) -> list[str]:
        return [score for number, score in enumerate(self.rounds, 1) if not self.game.is_secret(number)]

    @cached_property
    def score(self) -> str:
        return self.ruling.score if self.ruling and self.ruling.outcome else dashed(self.game.match.totals)

    @cached_property
    def own_moves(self) -> list[bool]:
        """For each move of the learner's seat, whether they made it themselves, and not a stand-in."""
        match, made = self.game.match, []
        for number, round_ in enumerate(match.rounds, 1):
            seat = Match(match.rounds[:number], match.first_dealer).seat_of(YOU)
            by_computer = self.game.by_computer.get(number, NO_CARDS)
            made += [play.move.card not in by_computer for play in round_.history if play.seat == seat]
        return made

    @cached_property
    def outcome(self) -> str:
        """One of won, lost, drawn, open, stopped and absent."""
        if self.ruling and self.ruling.outcome:
            return self.ruling.outcome
        if self.game.by_computer and not any(self.own_moves):
            return "absent"
        if not self.game.has_result:
            return "open" if self.game.can_continue or self.table_route else "stopped"
        match = self.game.match
        return outcome_for(YOU, match.winner if match.is_over else match_leader(match.rules, match.totals))

    @property
    def opponents(self) -> list[Character]:
        level = OPPONENTS.get(self.game.opponent)
        return level.characters[: self.game.match.rules.players - 1] if level else []

    @property
    def date(self) -> str:
        return f"{day_of(self.game.started)}, {self.game.started.astimezone():%H:%M}"

    @property
    def details(self) -> list[str]:
        game, rules = self.game, self.game.match.rules
        level = OPPONENTS.get(game.opponent)
        against = level.against(rules.players) if level else _("Opponent: {level}").format(level=_("unknown"))
        rounds, missed = game.rounds_to_play or 0, self.own_moves.count(False)
        length = ngettext("{count} round", "{count} rounds", rounds).format(count=rounds)
        stand_in = ngettext(
            "The computer made {count} move for you", "The computer made {count} moves for you", missed
        )
        return [
            _("Live table") if game.opponent == LIVE else against,
            *([_("With {names}").format(names=", ".join(self.company))] if self.company else []),
            _("{count} players").format(count=rules.players),
            length if rounds else _("Playing to {target}").format(target=rules.target),
            *departures(rules),
            *([_("Ended by cappotto")] if game.match.cappotto is not None else []),
            *([stand_in.format(count=missed)] if missed else []),
            *([_("Imported")] if game.imported else []),
        ]
