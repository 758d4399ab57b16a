"""Which of two players is stronger? Each deal is played from every side, so that the cards favour neither."""

from collections.abc import Callable
from contextlib import closing

from scopa_learn.coach.arena.bots import Bot, BotError
from scopa_learn.coach.arena.entrants import Entrant
from scopa_learn.coach.arena.intervals import Interval, WinCount
from scopa_learn.coach.arena.league import round_robin
from scopa_learn.coach.arena.ledger import Ledger
from scopa_learn.coach.arena.matchup import Matchup, read_terms
from scopa_learn.coach.arena.result import Result
from scopa_learn.coach.arena.standings import Standings
from scopa_learn.game import Rules

__all__ = ["BotError", "Interval", "Result", "Standings", "WinCount", "duel", "round_robin"]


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
    rules, seeds, cores = read_terms(rules, deals, seed, cores)
    matchup = Matchup(rules, Entrant.of(first), Entrant.of(second), matches)
    ledger, interrupted = Ledger(matchup), False
    try:
        with closing(matchup.play_deals(seeds, cores)) as finished:
            for deal in finished:
                ledger.add(deal)
                if progress:
                    progress(len(ledger.outcomes))
    except KeyboardInterrupt:
        if not ledger.outcomes:
            raise
        interrupted = True
    return Result.of(ledger, interrupted=interrupted)
