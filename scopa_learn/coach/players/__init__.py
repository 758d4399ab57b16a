"""The computer players."""

import random
from collections.abc import Callable, Collection, Mapping

from scopa_learn.coach.budget import Budget
from scopa_learn.coach.checks import read_seed, require_turn
from scopa_learn.coach.players import classic, greedy
from scopa_learn.game import Move, ScopaError, View
from scopa_learn.i18n import _

CONVENTION_WORTH = 0.08  # points


def choose(
    view: View,
    player: str = "master",
    *,
    seconds: float | None = None,
    iterations: int | None = None,
    seed: int | None = None,
) -> Move:
    """The move that `player` makes: "random", "greedy", "classic", "ismcts", "master", and so on.

    A search stops after `seconds` or `iterations`, whichever comes first. With `iterations` alone, the
    same `seed` gives the same move. The first search waits for the compiler; that time is not counted.
    """
    require_player(player, PLAYERS)
    require_turn(view)
    return PLAYERS[player](view, Budget.of(iterations, seconds), read_seed(seed))


def require_player(player: str, known: Collection[str]) -> None:
    if not isinstance(player, str) or player not in known:
        raise ScopaError(
            _("There is no player called {name}. The players are: {known}.").format(
                name=repr(player)[:40], known=", ".join(known)
            )
        )


def _ismcts(view: View, budget: Budget, seed: int) -> Move:
    from scopa_learn.coach.compiled import ismcts

    ismcts.prepare()  # even for a forced move, so that a caller can count on any first call to warm up
    moves = view.legal_moves()
    return moves[0] if len(moves) == 1 else ismcts.best_move(view, budget, seed)


def _instinct(view: View, _budget: Budget, _seed: int) -> Move:
    from scopa_learn.coach.compiled import master

    return master.instinct(view)


def _master(view: View, budget: Budget, seed: int) -> Move:
    from scopa_learn.coach.compiled import master

    return master.race(view, budget, seed)


def _partner(view: View, budget: Budget, seed: int) -> Move:
    """The most conventional of the nearly best moves, since a person can read only conventional play."""
    from scopa_learn.coach.compiled import master

    equal = [each.move for each in master.compare(view, budget, seed) if each.loss <= CONVENTION_WORTH]
    return max(equal, key=classic.scores(view).__getitem__)


def _any_best(scores: Mapping[Move, float], seed: int) -> Move:
    best = max(scores.values())
    return random.Random(seed).choice([move for move, score in scores.items() if score == best])


PLAYERS: dict[str, Callable[[View, Budget, int], Move]] = {
    "random": lambda view, _budget, seed: random.Random(seed).choice(view.legal_moves()),
    "greedy": lambda view, _budget, seed: _any_best(greedy.gains(view), seed),
    "classic": lambda view, _budget, seed: _any_best(classic.scores(view), seed),
    "instinct": _instinct,
    "ismcts": _ismcts,
    "master": _master,
    "partner": _partner,
}
