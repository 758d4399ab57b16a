"""When to suggest a stronger opponent."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from scopa_learn.game.notation import write_rules
from scopa_learn.pages.opponents import OPPONENTS, Opponent
from scopa_learn.play.match.computer_page import YOU
from scopa_learn.play.progress.track_record import TrackRecord, game_of
from scopa_learn.store import SavedGame, Store, StoreError

DECLINED = "level-declined"  # the setting that names the match after which the learner said "Not now"
MOST_MATCHES, LEAD = 12, 6


def convincing_run(results: Sequence[bool]) -> Sequence[bool]:
    """The latest matches, if the last of them has just made them convincing. Otherwise none.

    A loss cancels two wins, so it takes 6 of 6, 8 of 9 or 10 of 12. Counting then starts afresh, so a
    suggestion that is passed over has to be earned again.
    """
    run: list[bool] = []
    is_convincing = False
    for won in results:
        run = [won] if is_convincing else [*run, won][-MOST_MATCHES:]
        is_convincing = run.count(True) - 2 * run.count(False) >= LEAD
    return run if is_convincing else []


@dataclass(frozen=True, slots=True)
class NextLevel:
    """A suggestion to move up to `level`, after the match `game`."""

    game: SavedGame
    level: str
    run: Sequence[bool]

    @staticmethod
    def after(store: Store, game: SavedGame | None) -> NextLevel | None:
        levels = list(OPPONENTS)
        if not (game and game.match.is_over and game.opponent in levels[:-1]):
            return None
        with suppress(StoreError):
            run = convincing_run(_results(store, game))
            if run and store.settings().get(DECLINED) != str(game.id):
                return NextLevel(game, levels[levels.index(game.opponent) + 1], run)
        return None

    @property
    def beaten(self) -> Opponent:
        return OPPONENTS[self.game.opponent]

    @property
    def opponent(self) -> Opponent:
        return OPPONENTS[self.level]

    def decline(self, store: Store) -> None:
        with suppress(StoreError):  # then it stands until the next match
            store.save_setting(DECLINED, str(self.game.id))


def _results(store: Store, game: SavedGame) -> list[bool]:
    """Whether each match like `game` was won, ending with it. A win that was mostly the coach's is left out.

    `game` itself may have only just ended, so its result is not taken from the grades.
    """
    rules = game_of(write_rules(game.match.rules))
    record = TrackRecord.of(store, rules)
    rounds = [each for each in record.graded if record.rules == rules and each.opponent == game.opponent]
    unaided = Counter[int]()
    for each in rounds:
        unaided[each.game_id] += each.own - each.helped
    if game.match.winner != game.match.rules.side_of(YOU) or unaided[game.id] < 0:
        return []
    ends = [each for each in rounds if each.won is not None and each.game_id != game.id]
    return [*(bool(each.won) for each in ends if not each.won or unaided[each.game_id] >= 0), True]
