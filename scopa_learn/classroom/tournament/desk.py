"""The teacher's page for running a tournament: starting rounds, taking results, marking who is away."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress

from scopa_learn.classroom.room import Room
from scopa_learn.classroom.tournament import rounds
from scopa_learn.classroom.tournament.setup import TournamentSetup
from scopa_learn.classroom.tournament.views import TournamentBoard, TournamentView
from scopa_learn.i18n import _
from scopa_learn.pages.page import Notice, Page
from scopa_learn.store import StoreError
from scopa_learn.store.pupils import Pupil
from scopa_learn.store.tournaments.tournament import GameOutcome, Tournament, TournamentGame
from scopa_learn.widgets.component import Fields

TYPED_SCORES = "tournament_scores"  # the kind of draft
Typed = tuple[str, str]  # what stands in a game's two score boxes


class TournamentDesk(TournamentView):
    outcomes = GameOutcome

    def __init__(self, room: Room, number: int) -> None:
        self.editing: int | None = None  # the game whose result is open for change
        self.faulty: int | None = None  # the game that `problem` is about
        self.next_up: int | None = None  # the game whose score takes the focus
        self.asking = ""
        self._shown: int | None = None
        self.typed: dict[int, Typed] = {}  # by game, the scores that are not saved yet
        super().__init__(room, number)

    @property
    def moment(self) -> Hashable:
        return self.tournament and (self.tournament.round, self.tournament.finished)

    @property
    def shown(self) -> int:
        return min(self._shown or self._current.round, self._current.round)

    @property
    def is_played_out(self) -> bool:
        return self._current.round >= self.rounds_in_all

    @property
    def can_start_round(self) -> bool:
        return rounds.can_start_round(self._current)

    @property
    def can_undo(self) -> bool:
        return rounds.can_undo(self._current)

    @property
    def latecomers(self) -> list[Pupil]:
        return [pupil for pupil in self._pupils if self._current.team_of(pupil.id) is None]

    def tick(self) -> bool:
        before = self._pupils, self.typed
        return super().tick() or (self._pupils, self.typed) != before

    def is_open(self, game: TournamentGame) -> bool:
        """Whether a game's result is being changed. It stays so until what was typed is saved or dropped."""
        return game.id == self.editing or (game.id in self.typed and not self.awaits_scores(game))

    def awaits_scores(self, game: TournamentGame) -> bool:
        return not (game.outcome or self._current.terms.on_devices)

    def boxes(self, game: TournamentGame) -> Typed:
        return self.typed.get(game.id, _saved(game))

    def show(self, round_: int) -> None:
        self._shown = round_

    def edit(self, game_id: int) -> None:
        self.editing, self.problem = game_id, ""

    def keep(self, fields: Fields) -> None:
        """Store each keystroke, so that scores outlive a look elsewhere and a reload."""
        if not (game := self._game(fields.get("game"))):
            return
        typed = fields.get("first", ""), fields.get("second", "")
        if typed == _saved(game):
            self.typed.pop(game.id, None)
            self.editing = self.editing if self.awaits_scores(game) else game.id
        else:
            self.typed[game.id] = typed
        with suppress(StoreError):  # they are still in their boxes, and Save will explain
            self._keep_typed(game, self.typed.get(game.id))

    def cancel(self, game_id: int) -> None:
        if game := self._game(game_id):
            with self._acting(game):
                if not self.awaits_scores(game):
                    self._keep_typed(game, None)

    def ask(self, question: str) -> None:
        self.asking = question

    def start_round(self) -> None:
        with self._acting() as tournament:
            rounds.start_round(self.room.store, tournament)
            self._shown = None

    def undo(self) -> None:
        with self._acting() as tournament:
            rounds.undo_round(self.room.store, tournament)

    def save(self, fields: Fields) -> None:
        if game := self._game(fields.get("game")):
            with self._acting(game) as tournament:
                scores = rounds.read_scores(fields.get("first", ""), fields.get("second", ""))
                self._record(game, scores)
                self.next_up = next((other.id for other in tournament.waiting if other.id > game.id), None)

    def rule(self, game_id: int, outcome: GameOutcome) -> None:
        if game := self._game(game_id):
            with self._acting(game):
                self._record(game, outcome)

    def save_cappotto(self, game_id: int, side: int) -> None:
        """Save the scores in the boxes, with the game won by the first or second `side` whatever they are."""
        if game := self._game(game_id):
            with self._acting(game):
                self._record(game, rounds.read_scores(*self.boxes(game)), side)

    def reopen(self, game_id: int) -> None:
        if game := self._game(game_id):
            with self._acting(game) as tournament:
                rounds.open_table(self.room.store, tournament, game)

    def set_away(self, learner_id: int, away: bool) -> None:
        with self._acting() as tournament:
            self.room.store.tournaments.set_away(tournament, learner_id, away)

    def enter(self, learner_id: int) -> None:
        with self._acting() as tournament:
            self.room.store.tournaments.enter(tournament, learner_id)

    def finish(self) -> None:
        with self._acting() as tournament:
            self.room.store.tournaments.finish(tournament)

    def delete(self) -> None:
        with self._acting() as tournament:
            self.room.store.tournaments.delete(tournament)
        if self.tournament is None:
            self.room.visit.go(self.room.teacher_route("tournament"))

    @property
    def _current(self) -> Tournament:
        assert self.tournament  # nothing is offered without one
        return self.tournament

    def _game(self, game_id: object) -> TournamentGame | None:
        return next(
            (game for game in self._current.games if game.second and str(game.id) == str(game_id)), None
        )

    def _record(
        self, game: TournamentGame, result: tuple[int, int] | GameOutcome, cappotto: int | None = None
    ) -> None:
        rounds.record(self.room.store, self._current, game, result, cappotto)
        self._keep_typed(game, None)

    def _load_typed(self) -> dict[int, Typed]:
        kept = self.room.store.drafts.load(TYPED_SCORES, dict, str(self._current.id)) or {}
        return {game.id: tuple(kept[game.id]) for game in self._current.games if game.id in kept}

    def _keep_typed(self, game: TournamentGame, typed: Typed | None) -> None:
        """Change one game's part of the draft. Another tab may have changed the rest."""
        scores = self._load_typed() | {game.id: typed}
        kept = [(game_id, each) for game_id, each in scores.items() if each]
        self.room.store.drafts.keep(TYPED_SCORES, kept, str(self._current.id))

    @contextmanager
    def _acting(self, game: TournamentGame | None = None) -> Iterator[Tournament]:
        """Around a change to the tournament, or to one `game`: show what it leads to, or why it failed."""
        self.problem, self.asking, self.faulty = "", "", game.id if game else None
        try:
            try:
                yield self._current
                if game and game.id == self.editing:
                    self.editing = None
            finally:
                self._reload()
        except (StoreError, rounds.TournamentError) as error:
            self.problem = str(error)

    def _reload(self) -> None:
        self._pupils = self.room.store.pupils.of(self.room.group.id)
        self.names = self.room.store.tournaments.names(self.room.group.id)
        super()._reload()
        self.typed = self._load_typed() if self.tournament else {}


def _saved(game: TournamentGame) -> Typed:
    return (str(game.scores[0]), str(game.scores[1])) if game.scores else ("", "")


def open_tournament(room: Room, address: list[str]) -> Page | None:
    numbers = {str(number): number for number in room.store.tournaments.names(room.group.id)}
    match address or [next(iter(numbers), "new")]:
        case ["new"]:
            return TournamentSetup(room)
        case [number] if number in numbers:
            return TournamentDesk(room, numbers[number])
        case [number, "board"] if number in numbers:
            return TournamentBoard(room, numbers[number])
    return Notice(_("There is no such tournament"), _("It may have been deleted."))
