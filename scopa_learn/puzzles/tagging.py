"""A puzzle's themes, from its goal, the shape of its answer, and what the most tempting mistake loses."""

from collections.abc import Iterator
from functools import reduce

from scopa_learn.coach import greedy
from scopa_learn.coach.classic import unpaired
from scopa_learn.game import SETTEBELLO, Move, Point, Round
from scopa_learn.puzzles.attempt import Attempt
from scopa_learn.puzzles.goals import Aim
from scopa_learn.puzzles.puzzle import Proof, Puzzle
from scopa_learn.puzzles.themes import THEMES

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
    """Ids, in the order of `THEMES`."""
    rules, view = puzzle.round.rules, puzzle.view
    found = {*_shapes(puzzle), _OF_AIM.get(puzzle.goal.aim)}
    if rules.name == "scopa-casual" or rules.changes.keys() - {"players", "target"}:
        found.add("variants")
    if puzzle.proof is not Proof.SIMULATED and not rules.a_perdere:  # there, every prize is a penalty
        end = reduce(Round.play, puzzle.solution, puzzle.round)
        slip = Attempt(puzzle).play(_temptation(puzzle)).rounds[-1]
        found.update(_plans(puzzle, end, slip))
        if puzzle.goal.aim is Aim.MARGIN:
            found.update(_stakes(puzzle, end, slip))
    if "sweep" in found and not any(map(view.is_scopa, puzzle.answers)):
        found.add("set-up-sweep")
    return tuple(theme for theme in THEMES if theme in found)


def _temptation(puzzle: Puzzle) -> Move:
    """The wrong first move that the greedy player likes best."""
    gains = greedy.gains(puzzle.view)
    return max((move for move in gains if move not in puzzle.answers), key=gains.__getitem__)


def _shapes(puzzle: Puzzle) -> Iterator[str]:
    """What the first move looks like beside the others."""
    view, answers = puzzle.view, puzzle.answers
    wrong = [move for move in view.legal_moves() if move not in answers]
    if answers[0].taken:
        if any(move.card == answers[0].card for move in wrong):
            yield "choose-capture"
    else:
        yield "decline-capture" if any(move.taken for move in wrong) else "right-discard"
    if not view.rules.a_perdere and any(map(view.is_scopa, wrong)) and not any(map(view.is_scopa, answers)):
        yield "sacrifice"


def _plans(puzzle: Puzzle, end: Round, slip: Round) -> Iterator[str]:
    """What the first move prepares. `end` follows the main line, and `slip` the tempting mistake."""
    view, first, line = puzzle.view, puzzle.solution[0], puzzle.solution
    if (
        end.is_over
        and end.last_capture == view.side
        and not (slip.is_over and slip.last_capture == view.side)
    ):
        after = puzzle.round.play(first).view(view.seat)
        if len(first.taken) > 1 and not view.rules.fifteen and set(unpaired(after)) - set(unpaired(view)):
            yield "spariglio"
    if puzzle.proof is Proof.EXACT and len(line) > 2:
        if view.rules.players == 4 and not first.taken and first.card in line[2].taken:
            yield "feed-partner"
        reply, other_reply = (round_.history[len(view.history) + 1 :][:1] for round_ in (end, slip))
        if reply[0].scopa and other_reply and not other_reply[0].scopa:
            yield "sacrifice"


def _stakes(puzzle: Puzzle, end: Round, slip: Round) -> Iterator[str]:
    """The points that the mistake loses."""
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
