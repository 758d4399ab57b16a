"""A puzzle's themes, from its goal, the shape of its answer, and what the most tempting mistake loses."""

from collections.abc import Iterator
from functools import reduce

from scopa_learn.coach.counting import unpaired
from scopa_learn.coach.players import greedy
from scopa_learn.game import SETTEBELLO, Move, Point, Round, Rules
from scopa_learn.game.captures import ranks_pair_up
from scopa_learn.puzzles.attempt import Attempt
from scopa_learn.puzzles.goals import Aim
from scopa_learn.puzzles.puzzle import Proof, Puzzle
from scopa_learn.puzzles.themes import THEMES

LONG = 4  # moves
_OF_AIM = {
    Aim.SWEEP: "sweep",
    Aim.NO_SWEEP: "deny-sweep",
    Aim.SETTEBELLO: "win-settebello",
    Aim.SAVE_SETTEBELLO: "save-settebello",
    Aim.PRIMIERA: "primiera",
    Aim.COINS: "coins-race",
    Aim.CARDS: "cards-race",
    Aim.LAST_CAPTURE: "last-capture",
    Aim.BEST: "judgement",
}
_OF_POINT = {Point.PRIMIERA: "primiera", Point.COINS: "coins-race", Point.CARDS: "cards-race"}


def themes_of(puzzle: Puzzle) -> tuple[str, ...]:
    """The ids of the themes that a proved puzzle has, in the order of `THEMES`."""
    rules, view = puzzle.round.rules, puzzle.view
    found = {*_shapes(puzzle), _OF_AIM.get(puzzle.goal.aim), puzzle.game}
    if puzzle.depth >= LONG:
        found.add("long-ending")
    if is_variant(rules):
        found.add("variants")
    if puzzle.proof is not Proof.SIMULATED and not rules.a_perdere:  # there, every prize is a penalty
        end = reduce(Round.play, puzzle.solution, puzzle.round)
        slip = Attempt(puzzle).play(_temptation(puzzle)).rounds[-1]
        found.update(_plans(puzzle, end, slip))
        if puzzle.goal.aim is Aim.MARGIN:
            found.update(_stakes(puzzle, end, slip))
    if "sweep" in found and not any(map(view.is_scopa, puzzle.answers)):
        found.add("set-up-sweep")
    if "last-capture" in found and _unpairs(puzzle):
        found.add("spariglio")
    return tuple(theme for theme in THEMES if theme in found)


def is_variant(rules: Rules) -> bool:
    """Whether a house rule is in force."""
    return rules.name == "scopa-casual" or bool(rules.changes.keys() - {"players", "target"})


def _temptation(puzzle: Puzzle) -> Move:
    """The wrong first move that the greedy player likes best."""
    gains = greedy.gains(puzzle.view)
    return max((move for move in gains if move not in puzzle.answers), key=gains.__getitem__)


def _shapes(puzzle: Puzzle) -> Iterator[str]:
    """The themes that follow from how the first move differs from the others."""
    view, answers = puzzle.view, puzzle.answers
    wrong = [move for move in view.legal_moves() if move not in answers]
    if answers[0].taken:
        if any(move.card == answers[0].card for move in wrong):
            yield "choose-capture"
    else:
        yield "decline-capture" if any(move.taken for move in wrong) else "right-discard"
    if not view.rules.a_perdere and any(map(view.is_scopa, wrong)) and not any(map(view.is_scopa, answers)):
        yield "sacrifice"


def _unpairs(puzzle: Puzzle) -> bool:
    """Whether the first move takes a sum that leaves some rank newly unpaired."""
    view, first = puzzle.view, puzzle.solution[0]
    after = puzzle.round.play(first).view(view.seat)
    is_sum = len(first.taken) > 1 and ranks_pair_up(view.rules)
    return is_sum and not set(unpaired(after)) <= set(unpaired(view))


def _plans(puzzle: Puzzle, end: Round, slip: Round) -> Iterator[str]:
    """The themes of what the first move allows. `end` follows it, and `slip` the tempting mistake."""
    line, reply = puzzle.solution, len(puzzle.round.history) + 1
    if puzzle.proof is Proof.EXACT and len(line) > 2:
        if puzzle.round.rules.players == 4 and not line[0].taken and line[0].card in line[2].taken:
            yield "feed-partner"
        if end.history[reply].scopa and not any(play.scopa for play in slip.history[reply : reply + 1]):
            yield "sacrifice"


def _stakes(puzzle: Puzzle, end: Round, slip: Round) -> Iterator[str]:
    """The themes of the points that the mistake loses."""
    side = puzzle.view.side

    def lead(round_: Round, point: Point) -> int:
        points = round_.score()[point].points
        return 2 * points[side] - sum(points)

    yield from (theme for point, theme in _OF_POINT.items() if lead(end, point) > lead(slip, point))
    if SETTEBELLO in end.piles[side] and SETTEBELLO not in slip.piles[side]:
        yield "save-settebello" if SETTEBELLO in puzzle.view.hand else "win-settebello"
    if end.scope[side] > slip.scope[side]:
        yield "sweep"
    if sum(end.scope) - end.scope[side] < sum(slip.scope) - slip.scope[side]:
        yield "deny-sweep"
    if end.last_capture == side != slip.last_capture and (end.leftovers or slip.leftovers):
        yield "last-capture"
