"""Past matches: review, continue or delete one, and send them in and out as text."""

from __future__ import annotations

import asyncio
import binascii
import math
from base64 import b64decode
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import quote

from scopa_learn.app.dates import day_of
from scopa_learn.app.learner import Learner
from scopa_learn.app.opponents import DEFAULT_OPPONENT, OPPONENTS
from scopa_learn.app.pages.page import Page
from scopa_learn.classroom.table_sitting import labels_of, short_names
from scopa_learn.classroom.tournament import ruling
from scopa_learn.coach.review import Replay
from scopa_learn.game import Match, ScopaError
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.records import LIVE, MAX_CHARACTERS, read_records, write_record
from scopa_learn.i18n import _, ngettext
from scopa_learn.store import SavedGame, StoreError
from scopa_learn.store.table_rows import Result
from scopa_learn.widgets.component import Fields, Message
from scopa_learn.widgets.house_rules import in_force
from scopa_learn.widgets.screen import spawn

YOU = 0
PER_PAGE = 10  # each is replayed from its log


class SecretDeal(ScopaError):
    """Another live table has yet to finish the same deal."""

    def __init__(self) -> None:
        super().__init__(
            _("Other tables are still playing this deal. You can see its cards once they have finished it.")
        )


def replay_of(game: SavedGame, number: int) -> Replay:
    """A finished round with all its cards. Every page that shows a saved round gets it here."""
    replay = Replay.of(game.match, number, YOU, game.by_computer.get(number, NO_CARDS))
    if game.is_secret(number):
        raise SecretDeal
    return replay


def route_to_table(learner: Learner, game: SavedGame, labels: Mapping[int, str]) -> str | None:
    """The way back to a live table that is still open, if the learner has a seat there."""
    table, own = game.table, learner.store.learner_id
    if not (table and table.is_open and own in table.seated):
        return None
    return f"class/table/{table.id}" if own in labels else f"teach/{table.class_id}/tables/{table.id}/play"


def continue_match(learner: Learner, game: SavedGame, go: Callable[[str], None]) -> None:
    """An imported match may name no opponent, or one that this version does not have."""
    opponent = game.opponent if game.opponent in OPPONENTS else DEFAULT_OPPONENT
    learner.store.games.reopen(game, opponent=opponent)
    go("play")


@dataclass(frozen=True)
class Row:
    game: SavedGame
    company: tuple[str, ...] = ()  # the others at its live table
    table_route: str | None = None
    ruling: str = ""  # the result that a teacher has entered in place of the table's own

    @staticmethod
    def of(learner: Learner, game: SavedGame) -> Row:
        if not (table := game.table):
            return Row(game)
        labels = labels_of(learner.store, table.class_id)
        names = zip(short_names(table.people, labels), table.people, strict=True)
        others = tuple(name for name, person in names if person not in (None, learner.store.learner_id))
        entered = ruling(learner.store, table, table.player_of(learner.store.learner_id))
        return Row(game, others, route_to_table(learner, game, labels), entered)

    @property
    def is_secret(self) -> bool:
        """Whether any of its rounds must not be shown yet."""
        return self.game.is_secret(len(self.game.match.rounds))

    @property
    def has_round_in_play(self) -> bool:
        return not self.game.match.round.is_over

    @cached_property
    def rounds(self) -> list[str]:
        """The score of each finished round, the learner's first."""
        return [_dashed(points) for points in self.game.match.scores]

    @property
    def rounds_to_review(self) -> list[str]:
        return [score for number, score in enumerate(self.rounds, 1) if not self.game.is_secret(number)]

    @cached_property
    def score(self) -> str:
        return _dashed(self.game.match.totals)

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
        if self.game.by_computer and not any(self.own_moves):
            return "absent"
        if not self.game.has_result:
            return "open" if self.game.can_continue or self.table_route else "stopped"
        winner = Result.of(self.game.match.rules, self.game.match.totals).winner
        return "drawn" if winner is None else "won" if winner == YOU else "lost"

    @property
    def date(self) -> str:
        return f"{day_of(self.game.started)}, {self.game.started.astimezone():%H:%M}"

    @property
    def details(self) -> list[str]:
        game, rules = self.game, self.game.match.rules
        level = _(OPPONENTS[game.opponent].title) if game.opponent in OPPONENTS else _("unknown")
        rounds, missed = game.rounds_to_play or 0, self.own_moves.count(False)
        length = ngettext("{count} round", "{count} rounds", rounds).format(count=rounds)
        stand_in = ngettext(
            "The computer made {count} move for you", "The computer made {count} moves for you", missed
        )
        return [
            _("Live table") if game.opponent == LIVE else _("Opponent: {level}").format(level=level),
            *([_("With {names}").format(names=", ".join(self.company))] if self.company else []),
            _("{count} players").format(count=rules.players),
            length if rounds else _("Playing to {target}").format(target=rules.target),
            *(_(rule.title) for rule in in_force(rules)),
            *([stand_in.format(count=missed)] if missed else []),
            *([_("Imported")] if game.imported else []),
        ]


@dataclass(frozen=True, slots=True)
class Export:
    game_id: int
    text: str
    file_name: str

    @property
    def address(self) -> str:
        return f"data:text/plain;charset=utf-8,{quote(self.text)}"


class GamesPage(Page):
    template = "app/templates/games.html.j2"
    max_characters = MAX_CHARACTERS

    def __init__(self, learner: Learner, go: Callable[[str], None], page: int = 1) -> None:
        self.title = _("Games")
        self.is_importing = False  # whether the box is open
        self._is_reading = False
        self.imports = 0  # a new box is drawn after each, and the old one is left alone after a fault
        self.message = Message()
        self.arrived: int | None = None  # the id of a match that was just imported and can be reviewed
        self.export: Export | None = None
        self.deleting: int | None = None  # the id of the match that the learner is being asked about
        self._learner, self._go = learner, go
        self._turn_to(page)

    @property
    def moment(self) -> Hashable:
        return self.deleting

    def _turn_to(self, page: int) -> None:
        store = self._learner.store
        self.pages = max(1, math.ceil(store.archive.count() / PER_PAGE))
        self.page = min(max(page, 1), self.pages)
        self.kept = store.games.of_a_class()
        self.rows: dict[int, Row | str] = {}  # a damaged game has its error in place of a row
        for game_id in store.archive.ids((self.page - 1) * PER_PAGE, PER_PAGE):
            try:
                self.rows[game_id] = Row.of(self._learner, store.games.load(game_id))
            except StoreError as error:
                self.rows[game_id] = str(error)

    def tick(self) -> bool:
        """Let a deal be seen as soon as the other tables have finished it."""
        is_secret = self._learner.store.tables.play.is_secret
        games = [row.game for row in self.rows.values() if isinstance(row, Row) and row.is_secret]
        if all(is_secret(game.table.id, game.first_secret_round or 1) for game in games if game.table):
            return False
        self._turn_to(self.page)
        return True

    def resume(self, game_id: int) -> None:
        try:
            game = self._learner.store.games.load(game_id)
            if not game.can_continue:  # in another tab, since this page was drawn
                self._turn_to(self.page)
            else:
                continue_match(self._learner, game, self._go)
        except StoreError as error:
            self._say(str(error), "error")

    def ask_to_delete(self, game_id: int) -> None:
        self.deleting, self.export = game_id, None
        self._say("")

    def cancel(self) -> None:
        self.deleting = None

    def delete(self, game_id: int) -> None:
        self.deleting = None
        try:
            self._learner.store.games.delete(game_id)
            self._say(_("The match has been deleted."), "success")
            self._turn_to(self.page)
        except StoreError as error:
            self._say(str(error), "error")

    def toggle_export(self, game_id: int) -> None:
        row = self.rows[game_id]
        if isinstance(row, str) or row.is_secret or (self.export and self.export.game_id == game_id):
            self.export = None
        else:
            name = f"scopa-{row.game.started.astimezone():%Y-%m-%d-%H%M}.txt"
            self.export = Export(game_id, write_record(row.game.record), name)

    def toggle_import(self) -> None:
        self.is_importing = not self.is_importing
        self._say("")

    def import_text(self, fields: Fields) -> None:
        self._import(fields.get("huge-text", ""))

    def import_file(self, fields: Fields) -> None:
        try:
            data = b64decode(fields["huge-file"].encode("ascii", "replace"), validate=True)
        except (KeyError, binascii.Error):
            self._say(_("That file could not be read."), "error")
        else:
            self._import(data)

    def _import(self, source: str | bytes) -> None:
        if not self._is_reading:
            self._is_reading = True
            self._say(_("Checking every move…"))
            spawn(self._read_and_save(source))

    async def _read_and_save(self, source: str | bytes) -> None:
        try:
            records = await asyncio.to_thread(read_records, source)
            arrivals = await asyncio.to_thread(self._learner.store.archive.add, records)
        except (ScopaError, StoreError) as error:
            self._say(_("Nothing was imported. {cause}").format(cause=error), "error")
            return
        finally:
            self._is_reading = False
        new = sum(arrival.is_new for arrival in arrivals)
        known = len(arrivals) - new
        added = ngettext("{count} match was imported.", "{count} matches were imported.", new)
        skipped = ngettext("{count} match was already here.", "{count} matches were already here.", known)
        counts = (added, new), (skipped, known)
        self._say(" ".join(text.format(count=count) for text, count in counts if count), "success")
        if len(records) == 1 and records[0].match.rounds[0].is_over:
            self.arrived = arrivals[0].game_id
        self.is_importing, self.imports, self.export = False, self.imports + 1, None
        with suppress(StoreError):  # they are saved, and the next visit lists them
            self._turn_to(1)

    def _say(self, text: str, tone: str = "plain") -> None:
        self.message, self.arrived = Message(text, tone), None


def _dashed(points: tuple[int, ...]) -> str:
    return "\N{EN DASH}".join(map(str, points))
