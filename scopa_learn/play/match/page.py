"""The app's match against the computer. Each change is saved before it is shown."""

from __future__ import annotations

import time
from collections.abc import Callable, Hashable
from contextlib import suppress

from scopa_learn.game import Match, Move, Round, Rules, View
from scopa_learn.i18n import _
from scopa_learn.pages.ids import read_id
from scopa_learn.pages.learner import Learner
from scopa_learn.pages.opponents import OPPONENTS, usual_opponent
from scopa_learn.play.hints.hints import HintStep
from scopa_learn.play.match.computer_page import YOU, ComputerPage
from scopa_learn.play.match.next_level import NextLevel
from scopa_learn.store import OutOfDate, SavedGame, Store, StoreError
from scopa_learn.widgets.screen import play_sound

ROUND_ENDED = "round-ended"  # a setting, since a game's log holds no times
OPEN_HINT = "hint"  # a draft: the game, the length of its log and the step


def last_round_ended(store: Store) -> float | None:
    """The Unix time at which the learner last finished a round here."""
    text = store.settings().get(ROUND_ENDED, "")
    return float(text) if text.isdecimal() else None


def open_play(learner: Learner, address: list[str], set_route: Callable[[str], None]) -> PlayPage | None:
    """The page for `#play`: the open match, or a new one. `#play/7` shows match 7 if it is over."""
    match address:
        case []:
            return PlayPage(learner, set_route)
        case [number] if (game_id := read_id(number)) is not None:
            game = learner.store.games.load(game_id)
            if game.opponent in OPPONENTS:
                return PlayPage(learner, set_route, game if game.match.is_over else None)
    return None


class PlayPage(ComputerPage):
    next_level: NextLevel | None = None

    def __init__(
        self, learner: Learner, set_route: Callable[[str], None], game: SavedGame | None = None
    ) -> None:
        self.title = _("Play")
        self._store, self._games, self._set_route = learner.store, learner.store.games, set_route
        game = game or self._games.open_game()
        if game is None:
            game = self._games.start(Match.start(Rules()), opponent=usual_opponent(learner), practice=True)
            play_sound("deal")
        self.game = game
        super().__init__(learner, self.match.view(YOU))
        self._resume()
        if self.is_your_turn and (step := self._store.drafts.load(OPEN_HINT, self._read_hint)):
            self.hints.open_at(step)

    @property
    def match(self) -> Match:
        return self.game.match

    @property
    def moment(self) -> Hashable:
        return self.game.id, self.game.entries, self.round_end is not None, self.tutor.held

    @property
    def opponent(self) -> str:
        return OPPONENTS[self.game.opponent].against(self.match.rules.players)

    @property
    def is_practice(self) -> bool:
        return self.game.practice

    @property
    def leads_elsewhere(self) -> bool:
        return bool(self.onward or self.next_level)

    # The buttons

    def hint(self) -> None:
        super().hint()
        self._keep_hint()

    def toggle_figures(self) -> None:
        super().toggle_figures()
        self._keep_hint()

    def take_back(self) -> None:
        if self.can_take_back and self._save(lambda: self._games.take_back(self.game, YOU)):
            self._resume(_("Your move was taken back."))

    def next_round(self) -> None:
        if self._save(lambda: self._games.deal(self.game, Round.deal(self.match.rules))):
            play_sound("deal")
            self._resume()

    def play_again(self) -> None:
        self._start(self.game.opponent)

    def move_up(self) -> None:
        if self.next_level:
            self._start(self.next_level.level)

    def stay(self) -> None:
        if self.next_level:
            self.next_level.decline(self._store)
        self.next_level = None

    def _start(self, opponent: str) -> None:
        match, practice = Match.start(self.match.rules), self.game.practice
        if self._save(lambda: self._games.start(match, opponent=opponent, practice=practice)):
            play_sound("deal")
            self._resume()

    # The flow of play

    def _resume(self, news: str = "") -> None:
        if self.round_end and not self.match.round.is_over:
            self.onward = None  # the learner has chosen to play on
        self.table.names = OPPONENTS[self.game.opponent].names(self.match.rules, self.match.seat_of(YOU))
        self._face(self.game.opponent)
        super()._resume(news)

    def _show_sheet(self) -> None:
        super()._show_sheet()
        self.next_level = NextLevel.after(self._store, self.game)

    def _follow_position(self) -> None:
        """From the learner's last card on, the match may end at any moment, so the address names it."""
        super()._follow_position()
        view = self.table.view
        self._set_route("play" if view.hand or view.stock_size else f"play/{self.game.id}")

    async def _opponents_move(self, view: View) -> Move:
        return await self._players_move(view, self.game.opponent)

    # Saving

    def _keep_hint(self) -> None:
        with suppress(StoreError):  # then a reload only closes it
            self._store.drafts.keep(OPEN_HINT, [self.game.id, self.game.entries, self.hints.step])

    def _read_hint(self, draft: list[int]) -> HintStep:
        return HintStep(draft[2]) if draft[:2] == [self.game.id, self.game.entries] else HintStep.NONE

    def _record(self, move: Move) -> bool:
        is_saved = self._save(lambda: self._games.play(self.game, move))
        if is_saved and self.match.round.is_over:
            with suppress(StoreError):  # the round itself is safe
                self._store.save_setting(ROUND_ENDED, str(int(time.time())))
        return is_saved

    def _save(self, change: Callable[[], SavedGame]) -> bool:
        """Make a change, or say why it was not made."""
        try:
            try:
                self.game = change()
            except OutOfDate as news:
                self.game = self._games.load(self.game.id)
                self._resume(str(news))
                return False
        except StoreError as error:
            self.stalled = not self.is_your_turn
            self._say_not_saved(error)
            return False
        return True
