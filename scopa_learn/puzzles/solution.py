"""A puzzle's main line, move by move. The prover's findings go to the coach's explainer for their reasons."""

from collections.abc import Iterator
from functools import partial, reduce
from itertools import accumulate

from scopa_learn.coach.reasons import proofs
from scopa_learn.coach.reasons.explain import explain_choice
from scopa_learn.coach.reasons.reason import Reason
from scopa_learn.exercises.outcome import Explained
from scopa_learn.game import Cards, Move, Point
from scopa_learn.game.cards import NO_CARDS
from scopa_learn.game.public import PublicRound
from scopa_learn.game.races import Races
from scopa_learn.i18n import _
from scopa_learn.puzzles.feedback import leftovers, success
from scopa_learn.puzzles.goals import DEFENSIVE, POINT_OF, Aim
from scopa_learn.puzzles.prover.knowledge import KnownState
from scopa_learn.puzzles.prover.layouts import punishing_layout
from scopa_learn.puzzles.prover.lines import best_line, most_tempting
from scopa_learn.puzzles.prover.search import Search
from scopa_learn.puzzles.prover.simulation import LEAD
from scopa_learn.puzzles.puzzle import Proof, Puzzle

MOST_POSITIONS = 600  # with more ways to reach the solver's next turn, nothing is said of it
_TOLD = (Point.SETTEBELLO, Point.PRIMIERA, Point.COINS, Point.CARDS)  # once they are certain

# For each player, a discard and then a capture.
_YOU = (_("You lay down the {card}."), _("You take the {cards} with the {card}."))
_OPPONENT = (
    _("Your opponent lays down the {card}."),
    _("Your opponent takes the {cards} with the {card}."),
)
_PARTNER = (_("Your partner lays down the {card}."), _("Your partner takes the {cards} with the {card}."))
_NEXT = (
    _("The player after you lays down the {card}."),
    _("The player after you takes the {cards} with the {card}."),
)
_PREVIOUS = (
    _("The player before you lays down the {card}."),
    _("The player before you takes the {cards} with the {card}."),
)
_SEATS = {2: [_YOU, _OPPONENT], 3: [_YOU, _NEXT, _PREVIOUS], 4: [_YOU, _NEXT, _PARTNER, _PREVIOUS]}


def explained(puzzle: Puzzle, search: Search) -> tuple[Explained, ...]:
    """Each move of the main line: who plays what, what that settles, and why the solver's are right."""
    line = puzzle.solution[:1] if puzzle.proof is Proof.SIMULATED else puzzle.solution
    round_, state, found = puzzle.round, search.start, []
    for place, move in enumerate(line, 1):
        seat, round_ = round_.turn, round_.play(move)
        said: list[str | Reason] = [move.in_words(*_SEATS[round_.rules.players][seat - puzzle.round.turn])]
        if round_.history[-1].scopa:
            said.append(f"{round_.rules.scopa_name.capitalize()}!")
        said += _settled(search, state, move)
        if round_.leftovers:
            said.append(leftovers(puzzle, round_))
        if place == len(line) and not (round_.leftovers and puzzle.goal.aim is Aim.LAST_CAPTURE):
            said.append(success(puzzle, round_))
        if puzzle.proof is Proof.SIMULATED:
            said += explain_choice(puzzle.view, move, LEAD)[move]
        elif seat == puzzle.round.turn:
            said += merits(search, state, move)
        found.append(Explained(seat, move, round_, tuple(map(str, said))))
        state = search.game.after(state, move)
    return tuple(found)


def merits(search: Search, state: KnownState, move: Move) -> Iterator[Reason]:
    """The reasons for a right move of the solver's. There are none if every move is right."""
    options, answers = search.options(state), search.answers(state)
    if len(answers) == len(options):
        return
    after, tempting = options[move], most_tempting(search, state)
    is_exact = search.counts_points and search.start.is_open
    rules = search.game.rules
    is_key = is_exact and state == search.start and rules.sides == 2 and not rules.a_perdere
    proved = proofs.Proved(
        rules=rules,
        seat=search.game.solver,
        counts_points=search.counts_points,
        point=POINT_OF.get(search.goal.aim),
        is_defence=search.goal.aim in DEFENSIVE,
        has_deadline=bool(search.goal.turns),
        move=move,
        is_settled=search.result(after) is not None,
        after={other: _moment(search, then) for other, then in options.items()},
        answers=answers,
        next_turns=[(then.public.table, set(search.answers(then))) for then in _next_turns(search, after)],
        tempting=tempting,
        loss=search.worth(after) - search.worth(options[tempting]) if is_exact else None,
        defeat=partial(_defeat, search, options[tempting]),
        endings=[_ending(search, options[each]) for each in (move, tempting) if is_key],
    )
    yield from proofs.merits(proved)


def _settled(search: Search, state: KnownState, move: Move) -> Iterator[Reason]:
    """What a capture makes certain. The last card is left to the final count, and the goal to the result."""
    game, after = search.game, search.game.after(state, move)
    if move.taken and not after.public.is_over and (search.counts_points or search.result(after) is None):
        points = _TOLD if search.counts_points else [Point.SETTEBELLO]
        races = Races(game.rules, state.public.piles, state.loose)
        yield from proofs.settled(races, game.rules.side_of(state.turn), move, points, game.side)


def _moment(search: Search, state: KnownState) -> proofs.Moment:
    playable = state.hands[state.turn].plus(state.unseen if state.hidden[state.turn] else ())
    usable: Cards = state.hands[search.game.solver] if state.turns_left else NO_CARDS
    return proofs.Moment(state.public, playable, usable)


def _ending(search: Search, state: KnownState) -> PublicRound:
    return reduce(search.game.after, best_line(search, state), state).public


def _defeat(search: Search, wrong: KnownState) -> proofs.Defeat:
    face_up, state = punishing_layout(search, wrong) or (search, wrong)
    moves = best_line(face_up, state)
    states = list(accumulate(moves, face_up.game.after, initial=state))
    shortfall = search.target - (search.result(states[-1]) or 0)
    return proofs.Defeat(moves, [_moment(search, each) for each in states], shortfall)


def _next_turns(search: Search, after: KnownState) -> set[KnownState]:
    """Every position that the solver may meet next. Empty if the puzzle ends first, or they are too many."""
    game, turns = search.game, {after}
    if not after.turns_left or search.result(after) is not None:
        return set()
    while any(state.turn != game.solver for state in turns):
        turns = {game.after(state, move) for state in turns for move in game.moves(state)}
        if len(turns) > MOST_POSITIONS:
            return set()
    return turns
