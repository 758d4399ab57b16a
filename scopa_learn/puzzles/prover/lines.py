"""Choosing the moves to show, where the search finds several of equal worth."""

from scopa_learn.game import SETTEBELLO, Move, Suit
from scopa_learn.puzzles.goals import DEFENSIVE, POINTS, Aim
from scopa_learn.puzzles.prover.knowledge import KnownState
from scopa_learn.puzzles.prover.search import Search


def is_finished(search: Search, state: KnownState) -> bool:
    """Whether there is nothing left to show. Replies that cannot hurt a finished defence are left out."""
    if search.result(state) is not None:
        return True
    return search.goal.aim in DEFENSIVE and not state.turns_left and search.reaches(state)


def best_line(search: Search, state: KnownState) -> list[Move]:
    """Best play by every seat until the goal is settled."""
    line = []
    while not is_finished(search, state):
        line.append(best_move(search, state))
        state = search.game.after(state, line[-1])
    return line


def best_move(search: Search, state: KnownState) -> Move:
    """A perfect move. The winner hurries, and the loser holds out and sets traps; then looks decide."""
    worth, helps = search.worth(state), search.helps(state)
    options = {
        move: after
        for move, after in search.options(state).items()
        if (search.reaches(after, worth) if helps else not search.reaches(after, worth + 1))
    }
    if len(options) == 1:
        return next(iter(options))
    is_winning = helps == (worth >= search.target)
    sets_traps = not is_winning and not search.game.is_ours(state)

    def rank(move: Move) -> tuple[float, ...]:
        delay = _delay(search, options[move])
        ease = _ease(search, options[move]) if sets_traps else 0
        return delay if is_winning else -delay, ease, -_appeal(search, state, move)

    return min(options, key=rank)


def most_tempting(search: Search, state: KnownState) -> Move:
    """The wrong move that looks best at a glance."""
    wrong = (move for move, after in search.options(state).items() if not search.reaches(after))
    return max(wrong, key=lambda move: _appeal(search, state, move))


def _appeal(search: Search, state: KnownState, move: Move) -> int:
    """How good a move looks at a glance. It orders moves and proves nothing."""
    cards = (move.card, *move.taken)
    prizes = sum((card.suit is Suit.COINS) + (card.value == 7) + 4 * (card == SETTEBELLO) for card in cards)
    gain = 2 * prizes + len(cards) + 10 * (move.taken == state.bare.table) if move.taken else -prizes
    return search.game.rules.aim * gain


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
    return len(search.answers(state)) / len(search.game.moves(state))
