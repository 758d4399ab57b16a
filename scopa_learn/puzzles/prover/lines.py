"""Choosing the moves to show, where the search finds several of equal worth."""

from scopa_learn.puzzles.goals import DEFENSIVE, POINTS, Aim
from scopa_learn.puzzles.prover import masks
from scopa_learn.puzzles.prover.knowledge import KnownState, Step
from scopa_learn.puzzles.prover.search import Search


def is_finished(search: Search, state: KnownState) -> bool:
    """Whether there is nothing left to show. Replies that cannot hurt a finished defence are left out."""
    if search.result(state) is not None:
        return True
    return search.goal.aim in DEFENSIVE and not state.turns_left and search.reaches(state)


def best_line(search: Search, state: KnownState) -> list[Step]:
    """Best play by every seat until the goal is settled."""
    line = []
    while not is_finished(search, state):
        line.append(best_step(search, state))
        state = search.game.after(state, line[-1])
    return line


def best_step(search: Search, state: KnownState) -> Step:
    """The winner hurries, and the loser holds out and sets traps. After that, the richest capture."""
    worth, helps = search.worth(state), search.helps[state.turn]
    options = {
        step: after
        for step, after in search.options(state).items()
        if (search.reaches(after, worth) if helps else not search.reaches(after, worth + 1))
    }
    if len(options) == 1:
        return next(iter(options))
    is_winning = helps == (worth >= search.target)
    is_opponent = search.game.sides[state.turn] != search.game.side

    def rank(step: Step) -> tuple[float, ...]:
        after = options[step]
        delay = _delay(search, after)
        ease = _ease(search, after) if is_opponent and not is_winning else 0
        return delay if is_winning else -delay, ease, -appeal(search, state, step)

    return min(options, key=rank)


def appeal(search: Search, state: KnownState, step: Step) -> int:
    """How good a move looks at a glance. It orders moves and proves nothing."""
    card, taken = step
    cards = card | taken
    prizes = (cards & masks.COINS).bit_count() + (cards & masks.VALUES[7]).bit_count()
    prizes += 4 * bool(cards & masks.SETTEBELLO_BIT)
    gain = 2 * prizes + cards.bit_count() + 10 * (taken == state.table) if taken else -prizes
    return -gain if search.game.rules.a_perdere else gain


def _delay(search: Search, state: KnownState) -> int:
    """Roughly how long the goal stays unsettled."""
    if search.result(state) is not None:
        return 0
    if not (search.goal.aim is Aim.SWEEP or search.goal.aim in POINTS) or not search.reaches(state):
        return 1
    sooner = (n for n in range(state.turns_left) if search.reaches(state._replace(turns_left=n)))
    return 1 + next(sooner, state.turns_left)


def _ease(search: Search, state: KnownState) -> float:
    """The share of the solver's moves that are right."""
    if state.turn != search.game.solver or search.result(state) is not None:
        return 1
    return len(search.answers(state)) / len(search.game.steps(state))
