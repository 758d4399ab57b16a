"""The app's searches. Fixed iterations and a seed from the view give one answer, wherever they run."""

from collections.abc import Callable
from typing import Any

from scopa_learn.coach.advice import advice_from, search
from scopa_learn.coach.budget import Budget
from scopa_learn.coach.checks import require_turn, require_view, seed_from
from scopa_learn.coach.players import choose
from scopa_learn.coach.reasons.options import Advice
from scopa_learn.coach.service import wire
from scopa_learn.game import View
from scopa_learn.game.captures import like_takes_like

MOVE_ITERATIONS = 5_000
_ADVICE_WORK, _FEWEST, _MOST = 1_800_000, 1_000, 8_000


def prepare(before_compiling: Callable[[], object] | None = None) -> None:
    """Load numba and the compiled search. If it has to be compiled, call `before_compiling` first."""
    from scopa_learn.coach.compiled import cache, guesses

    cache.before_compiling = before_compiling
    try:
        guesses.prepare()
    finally:
        cache.before_compiling = None


def advice(view: View) -> Advice:
    """The hint that the app would give, searched here and now."""
    found = search(view, Budget(advice_iterations(view)), seed_from(wire.write_view(view)))
    return advice_from(view, *found, searched=True)


def answer(job: wire.Job, view_text: str) -> Any:
    """A player's move, the beliefs, or the estimates with their beliefs, ready for the wire."""
    from scopa_learn.coach.compiled import master

    view, seed = wire.read_view(view_text), seed_from(view_text)
    if job in wire.SEARCHERS:
        return str(choose(view, job, iterations=MOVE_ITERATIONS, seed=seed))
    if job == "beliefs":
        require_view(view)
        return wire.write_beliefs(master.believe(view, seed))
    require_turn(view)
    return wire.write_advice(*search(view, Budget(advice_iterations(view)), seed))


def advice_iterations(view: View) -> int:
    """As many playouts as keep a hint quick. Longer rounds, hands and tables all make them slower."""
    crowding = 2 if view.rules.a_perdere or not like_takes_like(view.rules) else 1
    enough = min(_MOST, _FEWEST + 450 * view.cards_left)  # near the end there is less luck to average out
    return min(max(_ADVICE_WORK // (view.cards_left * (len(view.hand) + 4) * crowding), _FEWEST), enough)
