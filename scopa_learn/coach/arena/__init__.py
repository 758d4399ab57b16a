"""Which of two players is stronger? Each deal is played from every side, so that the cards favour neither."""

from collections.abc import Callable
from contextlib import closing

from scopa_learn.coach.arena.bots import Bot, BotError
from scopa_learn.coach.arena.entrants import Entrant
from scopa_learn.coach.arena.intervals import Interval, WinCount
from scopa_learn.coach.arena.matchup import Matchup
from scopa_learn.coach.arena.result import Result
from scopa_learn.coach.checks import read_whole
from scopa_learn.game import Rules
from scopa_learn.game.rules import require_rules
from scopa_learn.workers import usable_cores

__all__ = ["BotError", "Interval", "Result", "WinCount", "duel"]

_MOST_DEALS, _MOST_CORES, _LAST_SEED = 1_000_000, 256, 2**63 - 1


def duel(
    first: str | Bot,
    second: str | Bot,
    rules: Rules | None = None,
    *,
    deals: int = 200,
    seed: int = 0,
    cores: int | None = None,
    matches: bool = False,
    progress: Callable[[int], object] | None = None,
) -> Result:
    """Play the deals of `seed`, `seed + 1`, ... and say how `first` did against `second`.

    A player is a name ("greedy", "ismcts:4000", "master:0.1s"), a bot's address ("my_bot.py:play") or any
    function from a view to a move. With `matches`, each deal opens a whole match. `progress` is told how
    many deals are done. Ctrl-C returns the result so far. With `cores=1` everything runs in this process.
    """
    rules = Rules() if rules is None else rules
    require_rules(rules)
    deals, seed = read_whole("deals", deals, 1, _MOST_DEALS), read_whole("seed", seed, 0, _LAST_SEED)
    cores = usable_cores() if cores is None else read_whole("cores", cores, 1, _MOST_CORES)
    matchup = Matchup(rules, Entrant.of(first), Entrant.of(second), matches)
    played, interrupted = [], False
    try:
        with closing(matchup.play_deals(range(seed, seed + deals), cores)) as finished:
            for deal in finished:
                played.append(deal)
                if progress:
                    progress(len(played))
    except KeyboardInterrupt:
        if not played:
            raise
        interrupted = True
    return Result.of(matchup, played, interrupted=interrupted)
