"""A round robin among a folder of bots."""

import itertools
import os
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from scopa_learn.coach.arena.bots import BotError
from scopa_learn.coach.arena.entrants import Entrant
from scopa_learn.coach.arena.folder import Submission, find_submissions, printable
from scopa_learn.coach.arena.isolated import TimeLimits
from scopa_learn.coach.arena.matchup import read_terms
from scopa_learn.coach.arena.referee import Forfeit, Pairing, Referee
from scopa_learn.coach.arena.result import Result
from scopa_learn.coach.arena.standings import Standings
from scopa_learn.coach.budget import read_seconds
from scopa_learn.coach.players import PLAYERS, require_player
from scopa_learn.game import Rules, ScopaError
from scopa_learn.i18n import _, language
from scopa_learn.workers import WorkerEnded, WorkerPool, result_of


def round_robin(
    folder: str | os.PathLike[str],
    rules: Rules | None = None,
    *,
    deals: int = 100,
    seconds: float = 1.0,
    loading_seconds: float = 20.0,
    yardsticks: str | Iterable[str] = (),
    seed: int = 0,
    cores: int | None = None,
    matches: bool = False,
    progress: Callable[[int, int], object] | None = None,
) -> Standings:
    """Play a duel between every two bots in `folder`, all on the same deals, and rank them.

    A bot is a .py file with a `play` function, or a subfolder with such a file. It has `seconds` for each
    move and `loading_seconds` to load. One that fails forfeits, and none of its games count. `yardsticks`
    are players of the coach's that join in, such as "greedy". `progress` is told how many pairings are
    done, and of how many. Ctrl-C returns the standings so far. Bots are not sandboxed.
    """
    rules, seeds, cores = read_terms(rules, deals, seed, cores)
    limits = TimeLimits(read_seconds("seconds", seconds), read_seconds("loading_seconds", loading_seconds))
    coachs = _read_yardsticks(yardsticks)
    root = Path(folder).expanduser().resolve()
    submissions, passed_over = find_submissions(root, taken=coachs)
    if not submissions:
        raise ScopaError(_("There is no bot in {folder}: a bot is a .py file.").format(folder=root))
    players: list[Submission | Entrant] = [*submissions, *coachs.values()]
    if len(players) < 2:
        raise ScopaError(_("A round robin needs two players. Add a bot, or a yardstick such as greedy."))
    # One deal first, which does not count, finds most broken bots before anybody has waited for them.
    trials = [Pairing((submission, Entrant.of("random")), seeds[:1]) for submission in submissions]
    pairings = [Pairing(pair, seeds) for pair in itertools.combinations(players, 2)]
    play = _RoundRobinPlay(len(trials) + len(pairings), progress)
    interrupted = False
    with TemporaryDirectory(prefix="scopa-bots-", ignore_cleanup_errors=True) as logs:
        referee = Referee(rules, matches, tuple(coachs.values()), limits, Path(logs), language())
        try:
            with closing(WorkerPool(referee.play, cores, prepare=referee.warm_up, tries=2)) as pool:
                pool.start()
                play.run(pool, trials, counts=False)
                play.run(pool, pairings, counts=True)
        except KeyboardInterrupt:
            if not (play.duels or play.forfeits):
                raise
            interrupted = True
        except WorkerEnded as ended:
            message = _("The referee's process ended, with exit code {code}.")
            raise BotError(message.format(code=ended.exit_code)) from None
    causes = sorted(play.forfeits.items())
    return Standings(
        players=tuple(player.name for player in players),
        rules=rules,
        matches=matches,
        deals=len(seeds),
        interrupted=interrupted,
        duels={duel.players: duel for duel in play.duels if play.forfeits.keys().isdisjoint(duel.players)},
        forfeits={name: printable(cause.replace(f"{root}{os.sep}", "")) for name, cause in causes},
        passed_over=tuple(passed_over),
    )


class _RoundRobinPlay:
    """The duels and forfeits so far."""

    def __init__(self, total: int, progress: Callable[[int, int], object] | None) -> None:
        self.duels: list[Result] = []
        self.forfeits: dict[str, str] = {}
        self._done, self._total, self._progress = 0, total, progress

    def run(
        self, pool: WorkerPool[Pairing, list[Result] | Forfeit], pairings: Sequence[Pairing], *, counts: bool
    ) -> None:
        """Take the pairings in order, so that who forfeits does not depend on the number of cores."""
        waiting: deque[tuple[Pairing, Future[list[Result] | Forfeit]]] = deque(
            (pairing, pool.submit(pairing)) for pairing in pairings if self._stands(pairing, counts)
        )
        self._done += len(pairings) - len(waiting)
        while waiting:
            pairing, future = waiting.popleft()
            if self._stands(pairing, counts):
                if isinstance(outcome := result_of(future), Forfeit):
                    self.forfeits[outcome.name] = outcome.cause
                    for later, its_future in waiting:
                        if not self._stands(later, counts):
                            its_future.cancel()
                elif counts:
                    self.duels += outcome
            self._done += 1
            if self._progress:
                self._progress(self._done, self._total)

    def _stands(self, pairing: Pairing, counts: bool) -> bool:
        # A trial's opponent is not in the round robin, though a student's file may have its name.
        return not counts or self.forfeits.keys().isdisjoint(pairing.names)


def _read_yardsticks(yardsticks: str | Iterable[str]) -> dict[str, Entrant]:
    entrants = {}
    for text in [yardsticks] if isinstance(yardsticks, str) else yardsticks:
        require_player(text.strip().lower().partition(":")[0] if isinstance(text, str) else text, PLAYERS)
        entrant = Entrant.of(text)
        entrants[entrant.name] = entrant
    return entrants
