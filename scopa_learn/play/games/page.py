"""Past matches: review, continue or delete one, and send them in and out as text."""

import binascii
import math
from base64 import b64decode
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import quote

from scopa_learn.coach.review import PlayedRound
from scopa_learn.game import ScopaError
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.records import MAX_CHARACTERS, read_records, write_record
from scopa_learn.i18n import _, joined, ngettext
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.opponents import DEFAULT_OPPONENT, OPPONENTS
from scopa_learn.pages.page import Page
from scopa_learn.play.games.row import YOU, GameRow
from scopa_learn.slow import run_slow
from scopa_learn.store import SavedGame, StoreError
from scopa_learn.widgets.component import Fields, Message
from scopa_learn.widgets.screen import spawn

PER_PAGE = 10  # each is replayed from its log
ROUNDS_IN_SIGHT = 24  # any more are folded away


class SecretDeal(ScopaError):
    """Another live table has yet to finish the same deal."""

    def __init__(self) -> None:
        super().__init__(
            _("Other tables are still playing this deal. You can see its cards once they have finished it.")
        )


def replay_of(game: SavedGame, number: int) -> PlayedRound:
    """A finished round with all its cards. Every page that shows a saved round gets it here."""
    replay = PlayedRound.of(game.match, number, YOU, game.by_computer.get(number, NO_CARDS))
    if game.is_secret(number):
        raise SecretDeal
    return replay


def continue_match(learner: Learner, game: SavedGame, go: Callable[[str], None]) -> None:
    """Bring a match to the table. An imported one whose opponent is unknown gets the default one."""
    opponent = game.opponent if game.opponent in OPPONENTS else DEFAULT_OPPONENT
    learner.store.games.reopen(game, opponent=opponent)
    go("play")


@dataclass(frozen=True, slots=True)
class Export:
    game_id: int
    text: str
    file_name: str

    @property
    def address(self) -> str:
        return f"data:text/plain;charset=utf-8,{quote(self.text)}"


class GamesPage(Page):
    max_characters, rounds_in_sight = MAX_CHARACTERS, ROUNDS_IN_SIGHT

    def __init__(self, learner: Learner, go: Callable[[str], None], page: int = 1) -> None:
        self.title, self.look = _("Games"), learner.look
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
        self.rows: dict[int, GameRow | str] = {}  # a damaged game has its error in place of a row
        for game_id in store.archive.ids((self.page - 1) * PER_PAGE, PER_PAGE):
            try:
                self.rows[game_id] = GameRow.of(self._learner, store.games.load(game_id))
            except StoreError as error:
                self.rows[game_id] = str(error)

    def tick(self) -> bool:
        """Let a deal be seen as soon as the other tables have finished it."""
        is_secret = self._learner.store.tables.play.is_secret
        games = [row.game for row in self.rows.values() if isinstance(row, GameRow) and row.is_secret]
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
            records = await run_slow(read_records, source)
            arrivals = await run_slow(self._learner.store.archive.add, records, here=True)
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
        self._say(joined(" ", (text.format(count=count) for text, count in counts if count)), "success")
        if len(records) == 1 and records[0].match.rounds[0].is_over:
            self.arrived = arrivals[0].game_id
        self.is_importing, self.imports, self.export = False, self.imports + 1, None
        with suppress(StoreError):  # they are saved, and the next visit lists them
            self._turn_to(1)

    def _say(self, text: str, tone: str = "plain") -> None:
        self.message, self.arrived = Message(text, tone), None
